#include "made.h"
#include "prove/levels.h"
#include "support/suite.h"
#include "support/worlds.h"
#include "topics.h"

static void assert_sound(const Generator *generator, Recipe recipe) {
    g_auto(Made) made = made_of(generator, recipe);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(Proof) proof = prove_every_level(made.world, diagnostics);
    assert_no_faults(diagnostics, made.text);
    g_assert_cmpint(proof->winnable, ==, WINNABLE_YES);
    g_assert_cmpint(world_map_count(made.world), ==, MAX(recipe.floors, 1));
}

// Small floors are the likeliest to go wrong, and several to a world share the cost of loading the rules.
static void test_every_floor_can_be_won(void) {
    g_autoptr(Generator) generator = generator_of_game();
    Rng rng = {5};
    for (int seed = 0; seed < 60; seed++) {
        int spread = seed % 6 == 0 ? 40 : 2 * (seed % 6);
        Recipe recipe = {.seed = seed, .floors = 5, .growth = seed % GROWTH_COUNT};
        recipe.depth = 1 + rng_below(&rng, seed % 3 ? 6 : DEEPEST_FLOOR);
        recipe.width = SMALLEST_FLOOR_SIDE + rng_below(&rng, spread);
        recipe.height = SMALLEST_FLOOR_SIDE + rng_below(&rng, spread);
        assert_sound(generator, recipe);
    }
}

static void test_extreme_sizes(void) {
    g_autoptr(Generator) generator = generator_of_game();
    assert_sound(generator, (Recipe){.depth = 9, .width = 128, .height = 128});
    assert_sound(generator, (Recipe){.depth = 1, .width = SMALLEST_FLOOR_SIDE, .height = LARGEST_FLOOR_SIDE});
    assert_sound(generator, (Recipe){.depth = 1, .floors = MOST_FLOORS, .width = 8, .height = 8});
}

static char *replaced(const char *text, const char *part, const char *other) {
    assert_contains(text, part);
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);
    return g_strjoinv(other, pieces);
}

// With the key moved onto the goal, what can still be reached is the near half.
static void test_the_lock_halves_the_floor(void) {
    enum { SEEDS = 16 };
    g_autoptr(Generator) generator = generator_of_game();
    int near_percent = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_auto(Made) made =
            made_of(generator, (Recipe){.seed = seed, .depth = 12, .growth = seed % GROWTH_COUNT});
        g_autofree char *keyless = replaced(made.text, "<key at=\"K\"", "<key at=\"D\"");
        g_autoptr(World) world = world_from(keyless);
        g_autoptr(Dungeon) dungeon = dungeon_create(world, NORMAL_DIFFICULTY);
        g_autoptr(Diagnostics) diagnostics = diagnostics_create();
        g_autoptr(Proof) whole = prove_dungeon(made.dungeon, diagnostics);
        g_autoptr(Proof) half = prove_dungeon(dungeon, diagnostics);
        g_assert_cmpint(half->winnable, ==, WINNABLE_NO);
        near_percent += 100 * half->maps[0].count / whole->maps[0].count;
    }
    g_test_message("%d%% of the cells are before the lock", near_percent / SEEDS);
    g_assert_cmpint(near_percent / SEEDS, >, 40);
    g_assert_cmpint(near_percent / SEEDS, <, 65);
}

static void test_floors_are_furnished(void) {
    enum { SEEDS = 30 };
    const struct {
        const char *pattern;
        int least_percent;
    } marks[] = {{"^ +\\S*\\?\\S*$", 90}, {"^ +[|._+?]+[<>]", 70}, {"<switch ", 40},     {"<trap ", 80},
                 {"<darkness ", 70},      {"\"brazier\"", 70},     {"\"chest\"", 100},   {"\"pot\"", 90},
                 {"\"crate\"", 50},       {"\"patrol\"", 70},      {"\"wanderer\"", 90}, {"<prop ", 100},
                 {"<sign ", 100},         {"<fight ", 100}};
    g_autoptr(Generator) generator = generator_of_game();
    int counts[G_N_ELEMENTS(marks)] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autofree char *text = generate_world(generator, &(Recipe){.seed = seed, .depth = 15});
        for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
            counts[i] += g_regex_match_simple(marks[i].pattern, text, G_REGEX_MULTILINE, 0);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (100 * counts[i] < SEEDS * marks[i].least_percent)
            g_error("only %d floors of %d have %s", counts[i], SEEDS, marks[i].pattern);
}

static void test_the_start_is_safe(void) {
    g_autoptr(Generator) generator = generator_of_game();
    for (int seed = 0; seed < 12; seed++) {
        g_autofree char *text =
            generate_world(generator, &(Recipe){seed, 8, 1, 8 + seed, 8 + seed, .growth = seed % 2});
        g_auto(Fixture) fixture = fixture_of(world_from(text), NORMAL_DIFFICULTY, NULL);
        int hp = fixture.game->party.members[0].vitals.hp;
        for (int turn = 0; turn < 200; turn++)
            g_assert_null(game_apply(fixture.game, (Command){.kind = COMMAND_WAIT}));
        g_assert_cmpint(fixture.game->mode, ==, MODE_EXPLORE);
        g_assert_cmpint(fixture.game->party.members[0].vitals.hp, ==, hp);
    }
}

static char *walls_of(const char *text, int floor) {
    g_auto(GStrv) parts = g_regex_split_simple("</?walls>", text, 0, 0);
    return g_strdup(parts[2 * floor + 1]);
}

static void test_a_floor_is_the_same_in_any_company(void) {
    g_autoptr(Generator) generator = generator_of_game();
    g_autofree char *world = generate_world(generator, &(Recipe){.seed = 7, .depth = 1, .floors = 4});
    g_autofree char *alone = generate_world(generator, &(Recipe){.seed = 7, .depth = 3});
    g_autofree char *among = walls_of(world, 2), *by_itself = walls_of(alone, 0), *next = walls_of(world, 3);
    g_assert_cmpstr(among, ==, by_itself);
    g_assert_cmpstr(among, !=, next);
}

void add_floor_tests(void) {
    g_test_add_func("/floors/every-floor-can-be-won", test_every_floor_can_be_won);
    g_test_add_func("/floors/extreme-sizes", test_extreme_sizes);
    g_test_add_func("/floors/the-lock-halves-the-floor", test_the_lock_halves_the_floor);
    g_test_add_func("/floors/are-furnished", test_floors_are_furnished);
    g_test_add_func("/floors/the-start-is-safe", test_the_start_is_safe);
    g_test_add_func("/floors/the-same-in-any-company", test_a_floor_is_the_same_in_any_company);
}
