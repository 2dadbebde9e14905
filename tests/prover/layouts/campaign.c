#include "prover/layouts/layouts.h"
#include "prover/layouts/sketch.h"

// A floor is four zones, clockwise from the north-west. The way on runs through the first three.
enum { ENTRY, MIDDLE, EXIT, VAULT, ZONES };
enum { ZONE_SIDE = 16, LOOPS = 6, WING_FLOORS = 3, NEAR_ZONES = 4 * ZONES };

typedef struct {
    Sketch sketch;
    GString *features;
    GArray *alcoves[ZONES]; // each Cell that is a dead end and still empty
    Place lever;
    GString *toggles;
    bool has_shut_vault; // its key is yet to be chosen
} Floor;

typedef struct {
    CampaignShape shape;
    Rng rng;
    Floor *floors;
    GArray *open; // the zones that the party can have got into so far, each as floor * ZONES + zone
} Designer;

// Where each zone but the first is entered from.
static const Pose doorways[ZONES] = {[MIDDLE] = {{ZONE_SIDE - 1, 4}, DIRECTION_EAST},
                                     [EXIT] = {{ZONE_SIDE + 9, ZONE_SIDE - 1}, DIRECTION_SOUTH},
                                     [VAULT] = {{5, ZONE_SIDE - 1}, DIRECTION_SOUTH}};
static const Pose short_cut = {{ZONE_SIDE, ZONE_SIDE + 7}, DIRECTION_WEST};

static int roll(Designer *designer, int count) {
    return rng_below(&designer->rng, count);
}

static bool is_alcove(const Sketch *sketch, Cell cell) {
    int ways = 0;
    for (int side = 0; side < DIRECTION_COUNT; side++)
        ways += *sketch_edge(sketch, cell, side) == '.';
    // Doorways are cut later, in the zones' borders.
    return ways == 1 && (cell.x + 1) % ZONE_SIDE > 1 && (cell.y + 1) % ZONE_SIDE > 1;
}

static void carve_zone(Designer *designer, Floor *floor, int zone) {
    Cell first = {zone == MIDDLE || zone == EXIT ? ZONE_SIDE : 0, zone >= EXIT ? ZONE_SIDE : 0};
    Area area = {first, {first.x + ZONE_SIDE - 1, first.y + ZONE_SIDE - 1}};
    sketch_carve(&floor->sketch, area, 0, &designer->rng);
    for (int i = 0; i < LOOPS; i++) {
        Cell cell = {first.x + roll(designer, ZONE_SIDE - 1), first.y + roll(designer, ZONE_SIDE)};
        *sketch_edge(&floor->sketch, cell, DIRECTION_EAST) = '.';
    }
    floor->alcoves[zone] = g_array_new(FALSE, FALSE, sizeof(Cell));
    for (CellWalk walk = {0}; feature_next_cell(&(Feature){.areas = &area, .area_count = 1}, &walk);)
        if (is_alcove(&floor->sketch, walk.cell))
            g_array_append_val(floor->alcoves[zone], walk.cell);
}

static int open_zone(Designer *designer) {
    int count = (int)designer->open->len;
    int choices = designer->shape == CAMPAIGN_DESCENT ? MIN(count, NEAR_ZONES) : count;
    return g_array_index(designer->open, int, count - 1 - roll(designer, choices));
}

static void open_up(Designer *designer, int floor, int zone) {
    g_array_append_vals(designer->open, &(int){floor * ZONES + zone}, 1);
}

// In that zone, or in an open one if it is full.
static Place alcove(Designer *designer, int zone) {
    while (designer->floors[zone / ZONES].alcoves[zone % ZONES]->len == 0)
        zone = open_zone(designer);
    GArray *alcoves = designer->floors[zone / ZONES].alcoves[zone % ZONES];
    int index = roll(designer, (int)alcoves->len);
    Place place = {zone / ZONES, g_array_index(alcoves, Cell, index)};
    g_array_remove_index_fast(alcoves, index);
    return place;
}

G_GNUC_PRINTF(4, 5)
static void put(Designer *designer, const char *element, Place place, const char *format, ...) {
    GString *xml = designer->floors[place.map].features;
    g_string_append_printf(xml, "<%s at='%d,%d' ", element, place.cell.x, place.cell.y);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(xml, format, arguments);
    va_end(arguments);
    g_string_append(xml, "/>\n");
}

static void put_link(Designer *designer, const char *element, Place from, Place to) {
    put(designer, element, from, "map='F%d' to='%d,%d'", to.map, to.cell.x, to.cell.y);
}

static void cut(Designer *designer, int floor, Pose doorway, char glyph) {
    *sketch_edge(&designer->floors[floor].sketch, doorway.cell, doorway.facing) = glyph;
}

static void put_lock(Designer *designer, int floor, int zone, int key) {
    cut(designer, floor, doorways[zone], '+');
    put(designer, "lock", (Place){floor, doorways[zone].cell}, "side='%s' key='k%d'",
        direction_name(doorways[zone].facing), key);
    open_up(designer, floor, zone);
}

static void put_gate(Designer *designer, int floor, int zone, bool is_open) {
    cut(designer, floor, doorways[zone], '.');
    put(designer, "gate", (Place){floor, doorways[zone].cell}, "side='%s' name='%c%d' open='%s'",
        direction_name(doorways[zone].facing), zone == VAULT ? 'v' : 'g', floor, is_open ? "true" : "false");
    open_up(designer, floor, zone);
}

// Every third is won in a fight; and some of those fights stand in the doorway, on the way to all that
// follows.
static void put_key(Designer *designer, int floor, int zone) {
    Place place = alcove(designer, open_zone(designer));
    if (floor % 12 == 4)
        place = (Place){floor, doorways[zone].cell};
    if (floor % 3 == 1)
        put(designer, "fight", place, "front='sump-rat' gives='k%d'", floor);
    else
        put(designer, "key", place, "name='k%d'", floor);
}

// The key also opens a vault that was passed earlier.
static void bar_with_key(Designer *designer, int floor, int zone) {
    put_key(designer, floor, zone);
    put_lock(designer, floor, zone, floor);
    int earlier = open_zone(designer) / ZONES;
    if (designer->floors[earlier].has_shut_vault)
        put_lock(designer, earlier, VAULT, floor);
    designer->floors[earlier].has_shut_vault = false;
}

static void bar_with_lever(Designer *designer, int floor, int zone) {
    designer->floors[floor].lever = alcove(designer, open_zone(designer));
    g_string_printf(designer->floors[floor].toggles, "g%d", floor);
    put_gate(designer, floor, zone, false);
}

static void add_vault(Designer *designer, int floor) {
    int kind = roll(designer, 5);
    if (kind == 0) {
        designer->floors[floor].has_shut_vault = true;
    } else if (kind == 1) {
        cut(designer, floor, doorways[VAULT], '?');
        cut(designer, floor, short_cut, one_way_glyph(short_cut.facing));
        open_up(designer, floor, VAULT);
    } else if (kind == 2) {
        put(designer, "plate", alcove(designer, open_zone(designer)), "opens='v%d'", floor);
        put(designer, "plate", alcove(designer, floor * ZONES + ENTRY), "closes='v%d'", floor);
        put_gate(designer, floor, VAULT, false);
    } else {
        // It is open once this floor's lever, or another's, or both have been pulled; or only until then.
        int other = open_zone(designer) / ZONES;
        g_string_append_printf(designer->floors[other].toggles, " v%d", floor);
        if (kind == 3 && other != floor)
            g_string_append_printf(designer->floors[floor].toggles, " v%d", floor);
        put_gate(designer, floor, VAULT, kind == 3);
    }
}

static int zone_above(Designer *designer, int floor) {
    if (designer->shape == CAMPAIGN_TANGLE)
        return open_zone(designer);
    if (designer->shape == CAMPAIGN_HUB && floor % WING_FLOORS == 1)
        return roll(designer, EXIT + 1);
    return (floor - 1) * ZONES + EXIT;
}

static void add_floor(Designer *designer, int index) {
    Floor *floor = &designer->floors[index];
    *floor = (Floor){sketch_create(2 * ZONE_SIDE, 2 * ZONE_SIDE), g_string_new(NULL),
                     .toggles = g_string_new(NULL)};
    for (int zone = 0; zone < ZONES; zone++)
        carve_zone(designer, floor, zone);
    Place entry = alcove(designer, index * ZONES + ENTRY);
    put(designer, "start", entry, "facing='south'");
    if (index > 0) {
        Place above = alcove(designer, zone_above(designer, index));
        put_link(designer, "stairs", above, entry);
        put_link(designer, "stairs", entry, above);
    }
    open_up(designer, index, ENTRY);
    bool is_key_first = roll(designer, 2);
    (is_key_first ? bar_with_key : bar_with_lever)(designer, index, MIDDLE);
    (is_key_first ? bar_with_lever : bar_with_key)(designer, index, EXIT);
    add_vault(designer, index);
    if (roll(designer, 3) == 0) {
        bool is_pit = roll(designer, 2);
        Place to = alcove(designer, is_pit ? open_zone(designer) : ENTRY);
        put_link(designer, is_pit ? "pit" : "teleporter", alcove(designer, index * ZONES + EXIT), to);
    }
}

char *layout_campaign(CampaignShape shape, int floors, uint64_t seed) {
    g_autofree Floor *all = g_new(Floor, floors);
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(int));
    Designer designer = {shape, {seed}, all, open};
    for (int i = 0; i < floors; i++)
        add_floor(&designer, i);
    put(&designer, "goal", alcove(&designer, (floors - 1) * ZONES + EXIT), " ");
    for (int i = 0; i < floors; i++)
        put(&designer, "switch", all[i].lever, "side='north' toggles='%s'", all[i].toggles->str);
    GString *xml = g_string_new("<maps>\n");
    for (int i = 0; i < floors; i++) {
        g_string_append_printf(xml, "<map name='F%d'>\n", i);
        sketch_write(&all[i].sketch, xml);
        g_string_append_printf(xml, "%s</map>\n", all[i].features->str);
        sketch_clear(&all[i].sketch);
        g_string_free(all[i].features, TRUE);
        g_string_free(all[i].toggles, TRUE);
        for (int zone = 0; zone < ZONES; zone++)
            g_array_unref(all[i].alcoves[zone]);
    }
    return g_string_free(g_string_append(xml, "</maps>\n"), FALSE);
}
