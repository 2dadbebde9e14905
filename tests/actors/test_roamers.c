#include "kinds.h"
#include "topics.h"

#define WATCHING(at) ROAMER("guard", at, "west")

static const Scene scenes[] = {
    {"out-of-sight", PASSAGE(WATCHING("4,0")), "wait", "wait"},
    {"sees", PASSAGE(WATCHING("4,0")), "east", "step, alarm guard 4,0"},
    {"not-in-the-dark", PASSAGE(WATCHING("3,0") "<darkness at='0,0'/>"), "wait", "wait"},
    {"chases", PASSAGE(WATCHING("3,0")), "wait; wait; wait; wait", "wait, battle, appear a"},
    {"from-behind-it-goes-first", PASSAGE(WATCHING("1,0")), "face west; wait",
     "wait, turn, battle ambushed, appear a, act a attack 1, damage 1 4"},
    {"met-face-to-face", PASSAGE(WATCHING("1,0")), "east", "battle, appear a"},
    {"ambushed-from-behind", PASSAGE(ROAMER("guard", "1,0", "east")), "east", "battle ambushing, appear a"},
    {"struck-from-behind", PASSAGE(ROAMER("guard", "1,0", "east")), "strike",
     "strike guard 1,0, battle ambushing, appear a"},
    {"its-side-is-no-opening", PASSAGE(ROAMER("guard", "1,0", "north")), "east", "battle, appear a"},
    {"nor-within-its-reach", PASSAGE(ROAMER("guard", "1,0", "north")), "wait", "wait"},
    {"a-door-stops-it", ROOM("", "..+.", WATCHING("1,0")), "wait; wait", "wait"},
    {"bars-stop-it", PASSAGE(WATCHING("2,0") "<gate at='0,0' side='east' name='g'/>"),
     "wait; wait; wait; wait", "wait"},
    {"beaten", PASSAGE(PUT("guard", "1,0", "facing='west' front='sump-rat' gold='5'")),
     "east; attack a; attack a",
     "act 1 attack a, damage a 4, fall a, victory 5 $10, break guard 1,0, loot $5"},
    {"and-gone", PASSAGE(WATCHING("1,0")), "east; attack a; attack a; east", "step"},
    {"grace-after-flight", PASSAGE(WATCHING("1,0")), "east; flee; wait; wait; wait; wait", "wait"},
    {"but-not-for-ever", PASSAGE(WATCHING("1,0")), "east; flee; wait; wait; wait; wait; wait",
     "wait, battle, appear a"},
    {"a-pot-wounds", PASSAGE(PUT("pot", "0,0", "") ROAMER("guard", "2,0", "north")),
     "lift; throw; east; east", "battle, appear a, damage a 4"},
    {"the-boomerang-stuns", PASSAGE(BOOMERANG WATCHING("2,0")), "throw; east; east",
     "battle ambushing, appear a"},
};

static Pose pose_of(const Fixture *fixture, int index) {
    return troupe_get(game_troupe(fixture->game), index)->pose;
}

// Where the first actor is after each of so many turns.
static const char *trail(const Fixture *fixture, int turns) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < turns; i++) {
        arena_play(fixture, "wait");
        Pose pose = pose_of(fixture, 0);
        g_string_append_printf(text, "%s%d,%d%c", i > 0 ? " " : "", pose.cell.x, pose.cell.y,
                               *direction_name(pose.facing));
    }
    return g_intern_string(text->str);
}

static void test_patrol_paces_its_beat(void) {
    g_auto(Fixture) fixture =
        arena_enter(PASSAGE(PUT("patrol", "3,0", "facing='east' front='sump-rat' within='3,0-4,0'")));
    g_assert_cmpstr(trail(&fixture, 5), ==, "4,0e 4,0w 3,0w 3,0e 4,0e");
}

static void test_patrol_goes_round_a_ring(void) {
    g_auto(Fixture) fixture =
        arena_enter(ROOM("", "..|.._..\n..|.|_|.\n..|.....", ROAMER("patrol", "1,0", "east")));
    g_assert_cmpstr(trail(&fixture, 8), ==, "2,0e 3,0e 3,1s 3,2s 2,2w 1,2w 1,1n 1,0n");
}

static void test_lured_and_back_to_its_post(void) {
    g_auto(Fixture) fixture = arena_enter(
        ROOM("", "........\n|_._|_|.\n........", ROAMER("guard", "3,2", "south") PUT("pot", "0,0", "")));
    assert_contains(arena_play(&fixture, "lift; throw"), "break pot 3,0, spawn mote 3,0, alarm guard 3,2");
    g_assert_cmpstr(trail(&fixture, 10), ==, "3,0n 3,0n 3,0n 3,0n 3,0n 3,0n 3,1s 3,2s 3,2s 3,2s");
}

static void test_chases_round_a_corner(void) {
    g_auto(Fixture) fixture = arena_enter(ROOM("", "..._._\n..|...\n..|...", WATCHING("2,0")));
    arena_play(&fixture, "wait; south; south");
    g_assert_true(cell_equal(pose_of(&fixture, 0).cell, (Cell){0, 0}));
    assert_contains(arena_play(&fixture, "wait; wait"), "battle ambushed");
}

static void test_keeps_out_of_pits(void) {
    g_auto(Fixture) fixture =
        arena_enter(PASSAGE(ROAMER("patrol", "3,0", "east") "<pit at='4,0' to='0,0'/>"));
    g_assert_cmpstr(trail(&fixture, 2), ==, "3,0w 2,0w");
}

static void test_peaceful_walks_through(void) {
    g_auto(Fixture) fixture =
        arena_of(bare_world_from(PASSAGE(WATCHING("1,0"))), (GameDesc){.is_peaceful = true});
    assert_plays(fixture, "east; wait; east", "step");
}

void add_roamer_tests(void) {
    add_scenes("roamers", scenes, G_N_ELEMENTS(scenes));
    g_test_add_func("/roamers/paces", test_patrol_paces_its_beat);
    g_test_add_func("/roamers/ring", test_patrol_goes_round_a_ring);
    g_test_add_func("/roamers/lured", test_lured_and_back_to_its_post);
    g_test_add_func("/roamers/corner", test_chases_round_a_corner);
    g_test_add_func("/roamers/pits", test_keeps_out_of_pits);
    g_test_add_func("/roamers/peaceful", test_peaceful_walks_through);
}
