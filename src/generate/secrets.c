#include "generate/secrets.h"

#include "base/text.h"
#include "generate/dice.h"
#include "generate/generate.h"
#include "generate/spots.h"
#include "generate/treasure.h"

enum { LEAST_ENCLOSED_PERCENT = 70, CELLS_FOR_A_SECRET = 450, HINT_PERCENT = 50, BOOMERANG_EVERY = 4 };

typedef struct {
    Pose wall;
    Outline outline;
    int merit;
} Hole;

static bool is_solid(const Plan *plan, Area area) {
    for (Cell cell = area.first; area_holds(area, cell); cell = area_next(area, cell))
        if (plan_kind(plan, cell) != TILE_ROCK && plan_kind(plan, cell) != TILE_CORE)
            return false;
    return true;
}

// How much of its outline has floor on the other side.
static int enclosed_percent(const Plan *plan, Area area) {
    int edges = 0, open = 0;
    for (Cell cell = area.first; area_holds(area, cell); cell = area_next(area, cell))
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            Cell beyond = cell_toward(cell, side);
            edges += !area_holds(area, beyond);
            open += plan_is_open(plan, beyond);
        }
    return 100 * open / MAX(edges, 1);
}

static bool is_hole(const Plan *plan, Hole *hole) {
    Area bounds = outline_bounds(hole->outline, pose_ahead(hole->wall));
    if (!is_solid(plan, bounds) || !plan_suits_doorway(plan, hole->wall))
        return false;
    int enclosed = enclosed_percent(plan, bounds);
    hole->merit = enclosed + 4 * hole->outline.width * hole->outline.length;
    return enclosed >= LEAST_ENCLOSED_PERCENT;
}

static int by_merit(const void *a, const void *b) {
    return ((const Hole *)b)->merit - ((const Hole *)a)->merit;
}

// The plainest first.
static GArray *find_holes(Floor *floor) {
    static const Outline outlines[] = {{SHAPE_CLOSET, 3, 3}, {SHAPE_CLOSET, 3, 2}, {SHAPE_CLOSET, 2, 3},
                                       {SHAPE_CLOSET, 2, 2}, {SHAPE_CLOSET, 1, 2}, {SHAPE_CLOSET, 1, 1}};
    const Plan *plan = floor->plan;
    GArray *holes = g_array_new(FALSE, FALSE, sizeof(Hole));
    Area all = plan_bounds(plan);
    for (Cell cell = all.first; area_holds(all, cell); cell = area_next(all, cell))
        for (int side = 0; side < DIRECTION_COUNT && plan_is_open(plan, cell); side++)
            for (size_t i = 0; i < G_N_ELEMENTS(outlines) && !plan_is_open(plan, cell_toward(cell, side));
                 i++) {
                Hole hole = {{cell, side}, outlines[i], 0};
                if (!is_hole(plan, &hole))
                    continue;
                hole.merit += rng_below(&floor->rng, 8);
                g_array_append_val(holes, hole);
            }
    g_array_sort(holes, by_merit);
    return holes;
}

static void put_hint(Floor *floor, Cell cell) {
    const char *hint = dice_word(&floor->rng, NAMES("The lantern’s flame leans toward the wall.",
                                                    "The dust here has been swept in an arc.",
                                                    "Footprints walk up to the wall, and do not come back.",
                                                    "The mortar here is newer than the rest."));
    floor_put(floor, (Piece){TOPIC_SECRETS, "sign", 0}, cell, "text=\"%s\"", hint);
}

static void hide_room(Floor *floor, const Hole *hole, bool is_first, bool has_boomerang) {
    Plan *plan = floor->plan;
    int room = plan_add_room(plan, hole->outline, pose_ahead(hole->wall));
    plan_connect(plan, hole->wall, NULL, 0, room);
    plan_open_way(plan, hole->wall, FACE_SECRET);
    plan_room(plan, room)->is_spoken_for = true;
    Cell head = room_head(plan_room(plan, room));
    if (is_first && !has_boomerang && floor->depth % BOOMERANG_EVERY == 2)
        floor_put_actor(floor, TOPIC_SECRETS, head, "chest", "gives=\"" BOOMERANG_KEY "\"");
    else
        treasure_put_chest(floor, TOPIC_SECRETS, head, HOARD_PRIZE);
    if (is_first || rng_percent(&floor->rng, HINT_PERCENT))
        put_hint(floor, hole->wall.cell);
}

void secrets_hide(Floor *floor, bool has_boomerang) {
    g_autoptr(GArray) holes = find_holes(floor);
    int wanted = 1 + plan_area(floor->plan) / CELLS_FOR_A_SECRET, hidden = 0;
    for (guint i = 0; i < holes->len && hidden < wanted; i++)
        if (is_hole(floor->plan, &g_array_index(holes, Hole, i)))
            hide_room(floor, &g_array_index(holes, Hole, i), hidden++ == 0, has_boomerang);
}
