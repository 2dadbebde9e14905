// Spinners, traps, darkness and signs.
#include "fixture.h"
#include "support/suite.h"
#include "topics.h"

#define SPINNER FURNISHED("", "............", "<spinner at='1,0'/>")

static Direction facing_after_spinner(const Dungeon *dungeon, uint64_t seed) {
    g_autoptr(Game) game = game_create(&(GameDesc){.dungeon = dungeon, .seed = seed});
    game_apply(game, (Command){.kind = COMMAND_GO, .direction = DIRECTION_EAST});
    g_assert_true(cell_equal(game->pose.cell, (Cell){1, 0}));
    return game->pose.facing;
}

static void test_spinner_follows_the_seed(void) {
    g_auto(Fixture) fixture = fixture_begin(SPINNER);
    int counts[DIRECTION_COUNT] = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        Direction facing = facing_after_spinner(fixture.dungeon, seed);
        g_assert_cmpint(facing_after_spinner(fixture.dungeon, seed), ==, facing);
        counts[facing]++;
    }
    for (int i = 0; i < DIRECTION_COUNT; i++)
        g_assert_cmpint(counts[i], >, 25);
}

static void test_spinner_is_off_when_easy(void) {
    g_auto(Fixture) fixture = fixture_of(world_from(SPINNER), (Difficulty){LEVEL_EASY, LEVEL_HARD}, NULL);
    assert_plays(fixture, "east", "turn east, step east: 1,0 east");
    g_assert_false(game_is_lost(fixture.game));
}

static void test_bearings_return_after_three_steps(void) {
    const char *const worlds[] = {SPINNER, FURNISHED("", "............", "<teleporter at='1,0' to='1,0'/>")};
    for (size_t i = 0; i < G_N_ELEMENTS(worlds); i++) {
        g_auto(Fixture) fixture = fixture_begin(worlds[i]);
        for (int x = 1; x <= 4; x++) {
            fixture_play(&fixture, "east");
            fixture_play(&fixture, "north");
            g_assert_true(game_is_lost(fixture.game) == (x < 4));
        }
    }
}

static int damage_of(const Fixture *fixture, const char *command) {
    fixture_play(fixture, command);
    int damage = 0;
    for (int i = 0; i < game_event_count(fixture->game); i++)
        damage += game_event(fixture->game, i).damage;
    return damage;
}

static void test_traps_spring_again_and_are_halved_when_easy(void) {
    const char *xml =
        FURNISHED("", "......", "<trap at='1,0' damage='7'/><pit at='2,0' to='0,0' damage='5'/>");
    for (int level = 0; level < LEVEL_COUNT; level++) {
        g_auto(Fixture) fixture = fixture_of(world_from(xml), (Difficulty){level, LEVEL_NORMAL}, NULL);
        for (int lap = 0; lap < 2; lap++) {
            g_assert_cmpint(damage_of(&fixture, "east"), ==, level == LEVEL_EASY ? 3 : 7);
            g_assert_cmpint(damage_of(&fixture, "turn-left"), ==, 0);
            g_assert_cmpint(damage_of(&fixture, "east"), ==, 5);
        }
    }
}

static void test_darkness_is_told_once(void) {
    g_auto(Fixture) fixture = fixture_begin(FURNISHED("", "........", "<darkness at='1,0-2,0'/>"));
    assert_plays(fixture, "east", "turn east, step east, darkness east: 1,0 east");
    assert_plays(fixture, "east", "step east: 2,0 east");
    g_assert_true(game_is_lost(fixture.game));
    g_assert_false(atlas_has_seen(game_atlas(fixture.game), (Cell){3, 0}));
    assert_plays(fixture, "east", "step east: 3,0 east");
    g_assert_false(game_is_lost(fixture.game));
}

static void test_starting_or_landing_in_darkness(void) {
    g_auto(Fixture) fixture =
        fixture_begin(FURNISHED("", "......", "<darkness at='0,0'/><pit at='2,0' to='0,0'/>"));
    g_assert_cmpstr(fixture_story(&fixture), ==, "darkness north: 0,0 north");
    fixture_play(&fixture, "east");
    assert_plays(fixture, "east", "step east, pit east, darkness east: 0,0 east");
}

static void test_wall_sign_is_read_by_facing_it(void) {
    g_auto(Fixture) fixture =
        fixture_begin(FURNISHED("", "......", "<sign at='1,0-2,0' side='n' text='Hm'/><darkness at='2,0'/>"));
    assert_plays(fixture, "east", "turn east, step east: 1,0 east");
    assert_plays(fixture, "turn-left", "turn north, sign north: 1,0 north");
    assert_plays(fixture, "use", "sign north: 1,0 north");
    assert_plays(fixture, "strafe-right", "step east, darkness north: 2,0 north");
    assert_plays(fixture, "strafe-left", "step west, sign north: 1,0 north");
}

static void test_standing_sign_is_read_on_entering_and_by_use(void) {
    g_auto(Fixture) fixture = fixture_begin(FURNISHED("", "....", "<sign at='1,0'>Hm</sign>"));
    assert_plays(fixture, "east", "turn east, step east, sign east: 1,0 east");
    assert_plays(fixture, "turn-left", "turn north: 1,0 north");
    assert_plays(fixture, "use", "sign north: 1,0 north");
}

static void test_no_sign_is_read_in_the_dark(void) {
    g_auto(Fixture) fixture = fixture_start("<maps><map name='A'><walls>|_._</walls><darkness "
                                            "at='1,0'/><sign at='1,0' text='Hush'/></map></maps>",
                                            0, 0, DIRECTION_EAST);
    assert_lacks(fixture_play(&fixture, "forward"), "sign");
    assert_contains(fixture_play(&fixture, "use"), "nothing");
}

static void test_every_sign_on_a_wall_is_read(void) {
    g_auto(Fixture) fixture = fixture_begin(FURNISHED(
        "", "..",
        "<sign at='0,0' side='e' text='Riddle'/><sign at='0,0' side='e' text='Hint' puzzles='normal'/>"));
    assert_plays(fixture, "turn-right", "turn east, sign east, sign east: 0,0 east");
}

void add_hazards_tests(void) {
    g_test_add_func("/hazards/spinner-follows-the-seed", test_spinner_follows_the_seed);
    g_test_add_func("/hazards/spinner-is-off-when-easy", test_spinner_is_off_when_easy);
    g_test_add_func("/hazards/bearings-return-after-three-steps", test_bearings_return_after_three_steps);
    g_test_add_func("/hazards/traps-spring-again-and-are-halved-when-easy",
                    test_traps_spring_again_and_are_halved_when_easy);
    g_test_add_func("/hazards/darkness-is-told-once", test_darkness_is_told_once);
    g_test_add_func("/hazards/starting-or-landing-in-darkness", test_starting_or_landing_in_darkness);
    g_test_add_func("/hazards/wall-sign-is-read-by-facing-it", test_wall_sign_is_read_by_facing_it);
    g_test_add_func("/hazards/standing-sign-is-read-on-entering-and-by-use",
                    test_standing_sign_is_read_on_entering_and_by_use);
    g_test_add_func("/hazards/no-sign-is-read-in-the-dark", test_no_sign_is_read_in_the_dark);
    g_test_add_func("/hazards/every-sign-on-a-wall-is-read", test_every_sign_on_a_wall_is_read);
}
