#include "fixture.h"
#include "topics.h"

// A word for each row, with # for a cell that has been seen.
static const char *seen(const Fixture *fixture) {
    const Map *map = fixture->game->map;
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++)
            g_string_append_c(rows, atlas_has_seen(game_atlas(fixture->game), (Cell){x, y}) ? '#' : '.');
        g_string_append_c(rows, ' ');
    }
    return g_intern_string(g_strchomp(rows->str));
}

static void test_sees_ahead_and_remembers(void) {
    g_auto(Fixture) fixture = fixture_start(WORLD_XML("", "................"), 1, 0, DIRECTION_EAST);
    g_assert_cmpstr(seen(&fixture), ==, ".#####..");
    fixture_play(&fixture, "forward");
    g_assert_cmpstr(seen(&fixture), ==, ".######.");
    fixture_play(&fixture, "turn-around");
    g_assert_cmpstr(seen(&fixture), ==, "#######.");
}

static void test_view_widens(void) {
    g_auto(Fixture) fixture =
        fixture_start(WORLD_XML("", "..........\n..........\n..........\n.........."), 2, 2, DIRECTION_NORTH);
    g_assert_cmpstr(seen(&fixture), ==, "##### .###. .###. .....");
}

static void test_only_through_open_edges(void) {
    for (const char *glyph = "|+?<>"; *glyph; glyph++) {
        g_autofree char *xml = g_strdup_printf(WORLD_XML("", "....%c..."), *glyph);
        g_auto(Fixture) fixture = fixture_start(xml, 0, 0, DIRECTION_EAST);
        g_assert_cmpstr(seen(&fixture), ==, "##..");
    }
}

static void test_not_into_the_next_corridor(void) {
    g_auto(Fixture) fixture = fixture_start(WORLD_XML("", "._._._..\n........"), 0, 0, DIRECTION_EAST);
    g_assert_cmpstr(seen(&fixture), ==, "#### ....");
}

static void test_across_the_seam(void) {
    g_auto(Fixture) fixture = fixture_start(WORLD_XML("wrap='true'", "._._|_._._"), 4, 0, DIRECTION_EAST);
    g_assert_cmpstr(seen(&fixture), ==, "##..#");
}

static void test_secret_is_a_wall_until_found(void) {
    g_auto(Fixture) fixture = fixture_start(WORLD_XML("", "..?.?."), 0, 0, DIRECTION_EAST);
    const Atlas *atlas = game_atlas(fixture.game);
    g_assert_cmpint(atlas_face(atlas, (Cell){0, 0}, DIRECTION_EAST), ==, FACE_WALL);
    g_assert_cmpint(atlas_face(atlas, (Cell){1, 0}, DIRECTION_WEST), ==, FACE_WALL);
    fixture_play(&fixture, "forward");
    g_assert_cmpint(atlas_face(atlas, (Cell){0, 0}, DIRECTION_EAST), ==, FACE_SECRET);
    g_assert_cmpint(atlas_face(atlas, (Cell){1, 0}, DIRECTION_WEST), ==, FACE_SECRET);
    g_assert_cmpint(atlas_face(atlas, (Cell){1, 0}, DIRECTION_EAST), ==, FACE_WALL);
    g_assert_cmpstr(seen(&fixture), ==, "##.");
}

void add_atlas_tests(void) {
    g_test_add_func("/atlas/sees-ahead-and-remembers", test_sees_ahead_and_remembers);
    g_test_add_func("/atlas/view-widens", test_view_widens);
    g_test_add_func("/atlas/only-through-open-edges", test_only_through_open_edges);
    g_test_add_func("/atlas/not-into-the-next-corridor", test_not_into_the_next_corridor);
    g_test_add_func("/atlas/across-the-seam", test_across_the_seam);
    g_test_add_func("/atlas/secret-is-a-wall-until-found", test_secret_is_a_wall_until_found);
}
