#include "fixture.h"
#include "game/carry_over.h"
#include "topics.h"

#define MAP(name, rows, features) "<map name='" name "'><walls>\n" rows "\n</walls>" features "</map>"
#define MAPS(maps) "<maps>" maps "</maps>"
#define CORRIDOR(features) MAPS(MAP("A", "........", features))
#define LEVER_AND_GATE(name, open)                                                                           \
    "<switch at='0,0' side='north' toggles='" name "'/><gate at='2,0' side='east' name='" name               \
    "' open='" open "'/>"

// Frees the old world, so that the sanitizer finds anything that still points into it.
static void edit(Fixture *fixture, const char *xml) {
    Fixture edited = {.world = world_from(xml)};
    edited.dungeon = dungeon_create(edited.world, NORMAL_DIFFICULTY);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    edited.game = game_carry_over(fixture->game, edited.dungeon, changes);
    fixture_clear(fixture);
    *fixture = edited;
    g_assert_cmpint(game_event_count(fixture->game), ==, 0);
}

static const char *whereabouts(const Fixture *fixture) {
    const Game *game = fixture->game;
    g_autofree char *text = g_strdup_printf("%s %d,%d %s", game->map->name, game->pose.cell.x,
                                            game->pose.cell.y, direction_name(game->pose.facing));
    return g_intern_string(text);
}

static bool is_set(const Fixture *fixture, const char *name, bool is_key) {
    for (int i = 0; i < world_flag_count(fixture->world); i++)
        if (world_flag(fixture->world, i)->is_key == is_key &&
            g_str_equal(world_flag(fixture->world, i)->name, name))
            return fixture->game->flags[i];
    g_assert_not_reached();
}

static void test_place_is_kept_or_the_nearest(void) {
    g_auto(Fixture) fixture =
        fixture_start(MAPS(MAP("A", "......\n......\n......", "")), 2, 1, DIRECTION_WEST);
    edit(&fixture, MAPS(MAP("New", "..", "") MAP("A", "........\n........", "")));
    g_assert_cmpstr(whereabouts(&fixture), ==, "A 2,1 west");
    edit(&fixture, MAPS(MAP("New", "..", "") MAP("Renamed", "....", "")));
    g_assert_cmpstr(whereabouts(&fixture), ==, "Renamed 1,0 west");
    edit(&fixture, MAPS(MAP("New", "......", "<start at='2,0' facing='south'/>")));
    g_assert_cmpstr(whereabouts(&fixture), ==, "New 2,0 south");
}

static void test_keys_and_gates_are_kept_by_name(void) {
    g_auto(Fixture) fixture = fixture_start(
        CORRIDOR("<key at='0,0' name='iron'/>" LEVER_AND_GATE("bars", "false")), 0, 0, DIRECTION_NORTH);
    fixture_play(&fixture, "use");
    edit(&fixture, CORRIDOR("<key at='1,0' name='bars'/>" LEVER_AND_GATE("iron", "false")
                                LEVER_AND_GATE("bars", "false") "<key at='3,0' name='iron'/>"));
    g_assert_true(is_set(&fixture, "iron", true));
    g_assert_true(is_set(&fixture, "bars", false));
    g_assert_false(is_set(&fixture, "iron", false));
    g_assert_false(is_set(&fixture, "bars", true));
}

static void test_edited_gate_takes_its_new_value(void) {
    for (int is_pulled = 0; is_pulled <= 1; is_pulled++) {
        g_auto(Fixture) fixture =
            fixture_start(CORRIDOR(LEVER_AND_GATE("bars", "false")), 0, 0, DIRECTION_NORTH);
        if (is_pulled)
            fixture_play(&fixture, "use");
        edit(&fixture, CORRIDOR(LEVER_AND_GATE("bars", "true")));
        g_assert_true(is_set(&fixture, "bars", false));
        edit(&fixture, CORRIDOR(LEVER_AND_GATE("bars", "false")));
        g_assert_false(is_set(&fixture, "bars", false));
    }
}

static void test_atlas_of_every_map_is_kept(void) {
    g_auto(Fixture) fixture =
        fixture_start(MAPS(MAP("A", "..?.|.", "") MAP("B", "..", "")), 0, 0, DIRECTION_EAST);
    fixture_play(&fixture, "forward");
    game_jump(fixture.game, 1);
    edit(&fixture, MAPS(MAP("B", "..", "") MAP("A", "..?.|...", "")));
    const Atlas *atlas = fixture.game->atlases[1];
    g_assert_cmpint(atlas_face(atlas, (Cell){0, 0}, DIRECTION_EAST), ==, FACE_SECRET);
    g_assert_true(atlas_has_seen(atlas, (Cell){1, 0}));
    g_assert_false(atlas_has_seen(atlas, (Cell){2, 0}));
}

static void test_jump_lands_at_a_start_or_a_way_in(void) {
    g_auto(Fixture) fixture = fixture_start(
        MAPS(MAP("A", "......",
                 "<stairs at='1,0' map='B' to='2,0' facing='west'/><pit at='2,0' map='C' to='2,0'/>")
                 MAP("B", "......", "") MAP("C", "......", "<start at='1,0'/>") MAP("D", "..\n..", "")),
        0, 0, DIRECTION_EAST);
    const char *const landings[] = {"A 0,0 north", "B 2,0 west", "C 1,0 north", "D 0,1 north"};
    for (int map = 0; map < (int)G_N_ELEMENTS(landings); map++) {
        game_jump(fixture.game, map);
        g_assert_cmpstr(whereabouts(&fixture), ==, landings[map]);
    }
}

static void test_key_put_underfoot_is_taken(void) {
    g_auto(Fixture) fixture = fixture_start(CORRIDOR(""), 1, 0, DIRECTION_EAST);
    edit(&fixture, CORRIDOR("<key at='1,0' name='iron'/>"));
    g_assert_true(is_set(&fixture, "iron", true));
}

static void test_deleted_gate_is_forgotten(void) {
    g_auto(Fixture) fixture = fixture_start(CORRIDOR(LEVER_AND_GATE("bars", "false")), 1, 0, DIRECTION_EAST);
    fixture_play(&fixture, "turn-around");
    g_assert_true(atlas_gate_was_shut(game_atlas(fixture.game), (Cell){2, 0}, DIRECTION_EAST));
    edit(&fixture, CORRIDOR(""));
    g_assert_false(atlas_gate_was_shut(game_atlas(fixture.game), (Cell){2, 0}, DIRECTION_EAST));
}

void add_carry_over_tests(void) {
    g_test_add_func("/carry-over/key-put-underfoot-is-taken", test_key_put_underfoot_is_taken);
    g_test_add_func("/carry-over/deleted-gate-is-forgotten", test_deleted_gate_is_forgotten);
    g_test_add_func("/carry-over/place-is-kept-or-the-nearest", test_place_is_kept_or_the_nearest);
    g_test_add_func("/carry-over/keys-and-gates-are-kept-by-name", test_keys_and_gates_are_kept_by_name);
    g_test_add_func("/carry-over/edited-gate-takes-its-new-value", test_edited_gate_takes_its_new_value);
    g_test_add_func("/carry-over/atlas-of-every-map-is-kept", test_atlas_of_every_map_is_kept);
    g_test_add_func("/carry-over/jump-lands-at-a-start-or-a-way-in", test_jump_lands_at_a_start_or_a_way_in);
}
