#include "prover/layouts/layouts.h"
#include "prover/layouts/sketch.h"

enum { MOST_MAPS = 2, MOST_SIDE = 4, GATES = 3, MOST_FEATURES = 9 };

typedef struct {
    Rng rng;
    int map_count;
    Sketch sketches[MOST_MAPS];
    bool wraps[MOST_MAPS];
    GString *features[MOST_MAPS];
    bool has_link[MOST_MAPS][MOST_SIDE][MOST_SIDE];
    bool bars_fight[MOST_MAPS][MOST_SIDE][MOST_SIDE]; // it has one, or play may begin there
    // For each glyph: a face or a barrier depends on it.
    bool is_settled[MOST_MAPS][2 * MOST_SIDE * MOST_SIDE];
    bool starts_open[GATES];
} Jumble;

static int roll(Jumble *jumble, int count) {
    return rng_below(&jumble->rng, count);
}

static Place any_place(Jumble *jumble) {
    int map = roll(jumble, jumble->map_count);
    int x = roll(jumble, jumble->sketches[map].width);
    return (Place){map, {x, roll(jumble, jumble->sketches[map].height)}};
}

// One in six exists only at some levels.
static void put(Jumble *jumble, const char *element, Place place, const char *attributes) {
    static const char *const levels[] = {"dungeon='hard'", "dungeon='easy normal'", "puzzles='normal hard'"};
    int level = roll(jumble, 6 * G_N_ELEMENTS(levels));
    g_string_append_printf(jumble->features[place.map], "<%s at='%d,%d' %s %s/>\n", element, place.cell.x,
                           place.cell.y, attributes, level < (int)G_N_ELEMENTS(levels) ? levels[level] : "");
}

// Gives the edge one of the glyphs, if it is inside the map and nothing else has settled it.
static bool put_on_edge(Jumble *jumble, const char *element, const char *glyphs, const char *attributes) {
    Place place = any_place(jumble);
    Direction side = roll(jumble, DIRECTION_COUNT);
    const Sketch *sketch = &jumble->sketches[place.map];
    char *glyph = sketch_edge(sketch, place.cell, side);
    bool *is_settled = &jumble->is_settled[place.map][glyph - sketch->glyphs];
    bool is_inside =
        area_holds((Area){{0, 0}, {sketch->width - 1, sketch->height - 1}}, cell_toward(place.cell, side));
    if (!(is_inside || jumble->wraps[place.map]) || (*is_settled && !strchr(glyphs, *glyph)))
        return false;
    if (!*is_settled && *glyphs)
        *glyph = glyphs[roll(jumble, (int)strlen(glyphs))];
    // No barrier may join a face, which could leave it without its door.
    if (!*glyphs && !strchr("|_", *glyph))
        return false;
    *is_settled = true;
    g_autofree char *all = g_strdup_printf("side='%s' %s", direction_name(side), attributes);
    put(jumble, element, place, all);
    return true;
}

static bool put_gate(Jumble *jumble, int gate) {
    g_autofree char *attributes =
        g_strdup_printf("name='g%d' open='%s'", gate, jumble->starts_open[gate] ? "true" : "false");
    return put_on_edge(jumble, "gate", ".", attributes);
}

static void put_link(Jumble *jumble) {
    Place from = any_place(jumble);
    Place to = any_place(jumble);
    bool *has_link = &jumble->has_link[from.map][from.cell.x][from.cell.y];
    g_autofree char *attributes = g_strdup_printf("map='M%d' to='%d,%d'", to.map, to.cell.x, to.cell.y);
    if (!*has_link)
        put(jumble, feature_names[FEATURE_STAIRS + MAX(roll(jumble, 4) - 1, 0)], from, attributes);
    *has_link = true;
}

static void put_mover(Jumble *jumble, int gates, bool is_lever) {
    int first = roll(jumble, gates);
    int second = roll(jumble, gates);
    g_autoptr(GString) attributes = g_string_new(NULL);
    if (is_lever) {
        g_string_printf(attributes, "side='%s' toggles='g%d", direction_name(roll(jumble, 4)), first);
        if (second != first)
            g_string_append_printf(attributes, " g%d", second);
        g_string_append_c(attributes, '\'');
    }
    int effects = is_lever ? 0 : 1 + roll(jumble, 3);
    if (effects & 1)
        g_string_append_printf(attributes, "opens='g%d' ", first);
    if (effects & 2)
        g_string_append_printf(attributes, "closes='g%d'", second);
    put(jumble, is_lever ? "switch" : "plate", any_place(jumble), attributes->str);
}

// It may give a key, open a gate, or do both.
static void put_fight(Jumble *jumble, int gates) {
    Place place = any_place(jumble);
    bool *bars_fight = &jumble->bars_fight[place.map][place.cell.x][place.cell.y];
    g_autoptr(GString) attributes = g_string_new("front='sump-rat'");
    if (roll(jumble, 4) > 0)
        g_string_append_printf(attributes, " gives='k%d'", roll(jumble, 2));
    if (gates > 0 && roll(jumble, 2))
        g_string_append_printf(attributes, " opens='g%d'", roll(jumble, gates));
    if (!*bars_fight)
        put(jumble, "fight", place, attributes->str);
    *bars_fight = true;
}

static void put_any(Jumble *jumble, int gates) {
    static const char *const faces[] = {"is='open'", "is='door'", "is='secret'"};
    static const char *const others[][2] = {{"spinner", ""},        {"sign", "text='Hail'"}, {"darkness", ""},
                                            {"trap", "damage='1'"}, {"key", "name='k0'"},    {"goal", ""}};
    int kind = roll(jumble, 11);
    if (kind < 2) {
        put_on_edge(jumble, "lock", "++?<>", kind ? "key='k1'" : "key='k0'");
    } else if (kind < 4) {
        put_link(jumble);
    } else if (kind == 4) {
        put_on_edge(jumble, "face", "", faces[roll(jumble, G_N_ELEMENTS(faces))]);
    } else if (kind == 10) {
        put_fight(jumble, gates);
    } else if (kind == 5 || gates == 0) {
        const char *const *other = others[roll(jumble, G_N_ELEMENTS(others))];
        put(jumble, other[0], any_place(jumble), other[1]);
    } else if (kind == 6) {
        put_gate(jumble, roll(jumble, gates));
    } else {
        put_mover(jumble, gates, kind == 7);
    }
}

static void add_map(Jumble *jumble, int index) {
    int width = 2 + roll(jumble, MOST_SIDE - 1);
    Sketch *sketch = &jumble->sketches[index];
    *sketch = sketch_create(width, 1 + roll(jumble, MOST_SIDE - 1));
    jumble->wraps[index] = roll(jumble, 5) == 0;
    jumble->bars_fight[index][0][sketch->height - 1] = true;
    jumble->features[index] = g_string_new(NULL);
    sketch_carve(sketch, (Area){{0, 0}, {width - 1, sketch->height - 1}}, 5, &jumble->rng);
    for (int i = 0; i < 2 * width * sketch->height; i++)
        if (roll(jumble, 6) == 0)
            sketch->glyphs[i] = "..+?<>"[roll(jumble, 6)];
}

char *layout_jumble(uint64_t seed) {
    Jumble jumble = {.rng = {seed}};
    jumble.map_count = 1 + (roll(&jumble, 4) == 0);
    for (int i = 0; i < jumble.map_count; i++)
        add_map(&jumble, i);
    int start = roll(&jumble, jumble.sketches[0].width);
    put(&jumble, "start", (Place){0, {start, 0}}, "");
    jumble.bars_fight[0][start][0] = true;
    put(&jumble, "key", any_place(&jumble), "name='k0'");
    put(&jumble, "key", any_place(&jumble), "name='k1'");
    if (roll(&jumble, 4) > 0)
        put(&jumble, "goal", any_place(&jumble), "");
    int gates = 0;
    for (int tries = roll(&jumble, 2 * GATES); tries > 0 && gates < GATES; tries--) {
        jumble.starts_open[gates] = roll(&jumble, 3) == 0;
        if (put_gate(&jumble, gates))
            put_mover(&jumble, ++gates, true);
    }
    for (int count = roll(&jumble, MOST_FEATURES); count > 0; count--)
        put_any(&jumble, gates);
    if (roll(&jumble, 4) == 0)
        put(&jumble, "actor", any_place(&jumble), "is='crate'");
    GString *xml = g_string_new("<maps><actor name='crate' solid='true' broken-by='party'/>");
    g_string_append(xml, roll(&jumble, 3) == 0 ? "<actor name='boomerang' tool='k0' range='2'/>\n" : "\n");
    for (int i = 0; i < jumble.map_count; i++) {
        g_string_append_printf(xml, "<map name='M%d' wrap='%s'>\n", i, jumble.wraps[i] ? "true" : "false");
        sketch_write(&jumble.sketches[i], xml);
        g_string_append_printf(xml, "%s</map>\n", jumble.features[i]->str);
        sketch_clear(&jumble.sketches[i]);
        g_string_free(jumble.features[i], TRUE);
    }
    return g_string_free(g_string_append(xml, "</maps>\n"), FALSE);
}
