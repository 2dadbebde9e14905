// Random features on a map that wraps and has no walls, held against a plain model of where each stands.
#include "mutation.h"
#include "support.h"
#include "support/worlds.h"
#include "topics.h"

#include "game/game.h"

enum { SIDE = 4, FEATURES = 7, ROUNDS = 1500 };

typedef struct {
    FeatureKind kind;
    bool stands[SIDE][SIDE];
    Direction side;
    unsigned dungeons, puzzles; // a bit for each level
} Model;

typedef struct {
    Model models[FEATURES];
    char marks[SIDE][2 * SIDE + 1];
    GString *xml; // the feature numbered n is on line n + 2
} Sample;

static const struct {
    FeatureKind kind;
    bool has_side;
    const char *attributes;
} kinds[] = {
    {FEATURE_KEY, false, "name='k'"},
    {FEATURE_GOAL, false, ""},
    {FEATURE_PIT, false, "to='0,0' map='M'"},
    {FEATURE_STAIRS, false, "to='1,2'"},
    {FEATURE_FACE, true, "is='wall'"},
    {FEATURE_GATE, true, "name='g'"},
    {FEATURE_GATE, true, "name='h' open='true'"},
    {FEATURE_SWITCH, true, "toggles='always'"},
    {FEATURE_SIGN, true, "text='Hm'"},
    {FEATURE_PAINT, true, "wall='oak-door'"},
};

static int below(GRand *random, int count) {
    return g_rand_int_range(random, 0, count);
}

static void write_place(Sample *sample, Model *model, GRand *random) {
    Cell a = {below(random, SIDE), below(random, SIDE)};
    Cell b = g_rand_boolean(random) ? a : (Cell){below(random, SIDE), below(random, SIDE)};
    char mark = sample->marks[a.y][2 * a.x];
    if (mark == '.')
        g_string_append_printf(sample->xml, " at='%d,%d-%d,%d'", a.x, a.y, b.x, b.y);
    else
        g_string_append_printf(sample->xml, " at='%c'", mark);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            model->stands[y][x] =
                mark == '.' ? (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0
                            : sample->marks[y][2 * x] == mark || sample->marks[y][2 * x + 1] == mark;
}

static unsigned write_levels(GString *xml, const char *attribute, GRand *random) {
    if (g_rand_boolean(random))
        return ~0U;
    unsigned levels = 1 + below(random, (1 << LEVEL_COUNT) - 1);
    g_string_append_printf(xml, " %s='", attribute);
    for (int level = 0; level < LEVEL_COUNT; level++)
        if (levels >> level & 1)
            g_string_append_printf(xml, "%s%c", level_names[level], g_rand_boolean(random) ? ',' : ' ');
    g_string_append_c(xml, '\'');
    return levels;
}

static void write_feature(Sample *sample, Model *model, GRand *random) {
    int choice = below(random, G_N_ELEMENTS(kinds));
    model->kind = kinds[choice].kind;
    model->side = below(random, DIRECTION_COUNT);
    g_string_append_printf(sample->xml, "\n<%s %s", feature_names[model->kind], kinds[choice].attributes);
    if (kinds[choice].has_side)
        g_string_append_printf(sample->xml, " side='%s'", direction_name(model->side));
    write_place(sample, model, random);
    model->dungeons = write_levels(sample->xml, "dungeon", random);
    model->puzzles = write_levels(sample->xml, "puzzles", random);
    g_string_append(sample->xml, "/>");
}

static Sample create_sample(GRand *random) {
    Sample sample = {.xml = g_string_new("<maps><map name='M' wrap='true'>")};
    for (int y = 0; y < SIDE; y++)
        for (int column = 0; column < 2 * SIDE; column++)
            sample.marks[y][column] = ".....Aa7"[below(random, 8)];
    for (int i = 0; i < FEATURES; i++)
        write_feature(&sample, &sample.models[i], random);
    g_string_append(sample.xml, "\n<marks>");
    for (int y = 0; y < SIDE; y++)
        g_string_append_printf(sample.xml, "%s\n", sample.marks[y]);
    g_string_append(sample.xml, "</marks><walls>");
    append_repeated(sample.xml, "........\n", SIDE);
    g_string_append(sample.xml, "</walls></map><map name='N'><walls>....</walls>"
                                "<gate at='0,0' side='e' name='always'/></map></maps>");
    return sample;
}

static bool stands(const Model *model, Difficulty difficulty, Cell cell) {
    return model->dungeons >> difficulty.dungeon & model->puzzles >> difficulty.puzzles & 1 &&
           model->stands[wrap_index(cell.y, SIDE)][wrap_index(cell.x, SIDE)];
}

static bool is_walled(const Sample *sample, Difficulty difficulty, Cell cell, Direction side) {
    for (const Model *model = sample->models; model < sample->models + FEATURES; model++)
        if (model->kind == FEATURE_FACE && model->side == side && stands(model, difficulty, cell))
            return true;
    return false;
}

static bool is_link(const Model *model) {
    return model->kind == FEATURE_PIT || model->kind == FEATURE_STAIRS;
}

static bool clashes_in(const Sample *sample, const Model *model, Difficulty difficulty, Cell cell) {
    if (!stands(model, difficulty, cell))
        return false;
    for (const Model *earlier = sample->models; earlier < model; earlier++)
        if (is_link(model) && is_link(earlier) && stands(earlier, difficulty, cell))
            return true;
    return model->kind == FEATURE_GATE && is_walled(sample, difficulty, cell, model->side) &&
           is_walled(sample, difficulty, cell_toward(cell, model->side), direction_opposite(model->side));
}

static char *expected_faults(const Sample *sample) {
    GString *faults = g_string_new(NULL);
    for (int i = 0; i < FEATURES; i++) {
        bool clashes = false;
        for (int level = 0; level < LEVEL_COUNT * LEVEL_COUNT; level++)
            for (int cell = 0; cell < SIDE * SIDE; cell++)
                clashes |= clashes_in(sample, &sample->models[i],
                                      (Difficulty){level / LEVEL_COUNT, level % LEVEL_COUNT},
                                      (Cell){cell % SIDE, cell / SIDE});
        if (clashes)
            g_string_append_printf(faults, "structure@%d:1 ", i + 2);
    }
    return g_strchomp(g_string_free(faults, FALSE));
}

static void assert_cell_matches(const Sample *sample, const Dungeon *dungeon, Cell cell) {
    const Map *map = dungeon_map(dungeon, 0);
    for (int side = 0; side < DIRECTION_COUNT; side++)
        g_assert_true((map_face(map, cell, side) == FACE_WALL) ==
                      is_walled(sample, dungeon->difficulty, cell, side));
    int counts[FEATURES] = {0};
    for (Standings here = map_standing(map, cell); here.first < here.end; here.first++)
        counts[here.first->feature->origin.line - 2]++;
    for (int i = 0; i < FEATURES; i++) {
        const Model *model = &sample->models[i];
        int expected = model->kind != FEATURE_FACE && stands(model, dungeon->difficulty, cell);
        if (model->kind == FEATURE_GATE)
            expected +=
                stands(model, dungeon->difficulty, cell_toward(cell, direction_opposite(model->side)));
        g_assert_cmpint(counts[i], ==, expected);
    }
}

static Difficulty random_difficulty(GRand *random) {
    Level dungeon = below(random, LEVEL_COUNT);
    return (Difficulty){dungeon, below(random, LEVEL_COUNT)};
}

static void test_match_the_model(void) {
    int loaded = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
        Sample sample = create_sample(random);
        g_autoptr(GString) xml = sample.xml;
        g_autoptr(Diagnostics) diagnostics = diagnostics_create();
        g_autoptr(World) world =
            world_load_bytes("test.xml", xml->str, xml->len, BARE_DATA_FOLDER, diagnostics);
        g_autofree char *faults = expected_faults(&sample);
        assert_faults(diagnostics, faults);
        g_autoptr(Dungeon) dungeon = world ? dungeon_create(world, random_difficulty(random)) : NULL;
        for (int cell = 0; dungeon && cell < SIDE * SIDE; cell++)
            assert_cell_matches(&sample, dungeon, (Cell){cell % SIDE, cell / SIDE});
        loaded += world != NULL;
    }
    g_assert_true(loaded > ROUNDS / 2 && loaded < ROUNDS);
}

static void play_at_random(const World *world, GRand *random) {
    g_autoptr(Dungeon) dungeon = dungeon_create(world, random_difficulty(random));
    g_autoptr(Game) game =
        game_create(&(GameDesc){.dungeon = dungeon, .start = dungeon_map(dungeon, 0)->start});
    for (int turn = 0; turn < 50; turn++) {
        CommandKind kind = below(random, 4) == 0 ? COMMAND_USE : COMMAND_GO;
        game_apply(game, (Command){.kind = kind, .direction = below(random, DIRECTION_COUNT)});
        g_assert_true(map_contains(game->map, game->pose.cell));
    }
}

static void test_whatever_loads_can_be_played(void) {
    int loaded = 0;
    for (int seed = 0; seed < 2 * ROUNDS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
        g_autoptr(GString) xml = create_sample(random).xml;
        g_autoptr(World) world = load_mutated(xml->str, xml->len, BARE_DATA_FOLDER, random);
        if (world)
            play_at_random(world, random);
        loaded += world != NULL;
    }
    g_assert_cmpint(loaded, >, 0);
}

void add_random_worlds_tests(void) {
    g_test_add_func("/random-worlds/match-the-model", test_match_the_model);
    g_test_add_func("/random-worlds/whatever-loads-can-be-played", test_whatever_loads_can_be_played);
}
