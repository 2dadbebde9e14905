#include "gfx/image.h"
#include "samples.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"
#include "ui/palette.h"

#include <string.h>

static void test_text(void) {
    scratch_write("world.xml", "<maps><map name='Cellar'><walls>\n|..+|.\n|_?_|_\n</walls><start at='0,0'/>"
                               "<key at='1,0' name='iron'/><lock at='1,0' side='s' key='iron'/>"
                               "<stairs at='1,1' map='Crypt' to='0,0'/></map>"
                               "<map name='Crypt'><walls>..</walls><goal at='0,0'/></map></maps>");
    g_auto(Outcome) outcome = run_game("draw", "world.xml");
    assert_status(outcome, 0);
    g_assert_cmpstr(outcome.out, ==,
                    "Cellar (3×2)\n"
                    "    0   1   2\n"
                    "  +---+---+---+\n"
                    "0 | S   K |...|\n"
                    "  +   +-&-+   +\n"
                    "1 |   ? D |...|\n"
                    "  +---+---+---+\n"
                    "Key at 1,0: iron\n"
                    "Stairs down at 1,1: to 0,0 of Crypt\n"
                    "Lock at 1,0 south: needs iron\n"
                    "\n"
                    "Crypt (1×1)\n"
                    "    0\n"
                    "  +---+\n"
                    "0 | G |\n"
                    "  +---+\n"
                    "\n"
                    "D stairs down   K key   & lock   G goal   S start   |- wall   ? secret door\n"
                    ". unreachable\n");
}

static void test_text_shows_a_route(void) {
    scratch_write("world.xml", WORLD_XML("", "|_._>_"));
    g_auto(Outcome) outcome = run_game("draw", "world.xml");
    assert_status(outcome, 0);
    assert_contains(outcome.out, "0 | S*  * > a |");
    assert_contains(outcome.out, "* leads to a, no-return at world.xml:2: ");
    assert_contains(outcome.out, "ends at 2,0 of Test");
}

static void test_one_map_and_wrong_calls(void) {
    scratch_write("world.xml", SOUND_WORLD);
    scratch_write("broken.xml", WORLD_WITH_ERROR);
    g_auto(Outcome) one = run_game("draw", "world.xml", "--map=Crypt");
    assert_contains(one.out, "Crypt (2×1)");
    assert_lacks(one.out, "Cellar (");
    g_auto(Outcome) unknown = run_game("draw", "world.xml", "--map=Cript");
    assert_status(unknown, 2);
    g_auto(Outcome) over_the_world = run_game("draw", "--out", "world.xml");
    assert_status(over_the_world, 2);
    g_auto(Outcome) broken = run_game("draw", "broken.xml");
    assert_status(broken, 1);
    assert_contains(broken.err, "broken.xml:2:3");
    g_auto(Outcome) nowhere = run_game_with_gl("draw", "world.xml", "--out=missing/map.png");
    assert_status(nowhere, 1);
}

static void test_names_cannot_steer_the_terminal(void) {
    scratch_write(
        "world.xml",
        "<maps><map name='%s&#x9b;2J'><walls>....</walls><key at='1,0' name='&#x9b;H'/></map></maps>");
    g_auto(Outcome) outcome = run_game("draw", "world.xml");
    assert_contains(outcome.out, "%s");
    assert_lacks(outcome.out, "\xc2\x9b");
}

static Image picture_by(const char *command, const char *world) {
    scratch_write("world.xml", world);
    g_auto(Outcome) outcome = run_game_with_gl(command, "world.xml", "--out=map.png");
    assert_status(outcome, 0);
    g_autofree char *path = scratch_path("map.png");
    Image picture = {0};
    g_assert_true(image_load(&picture, path, NULL));
    return picture;
}

static int count_pixels(const Image *picture, unsigned colour) {
    const uint8_t wanted[] = {colour >> 16, colour >> 8 & 255, colour & 255};
    int count = 0;
    for (size_t i = 0; i < image_size(picture); i += IMAGE_CHANNELS)
        count += memcmp(picture->pixels + i, wanted, sizeof wanted) == 0;
    return count;
}

static void test_picture_shows_only_what_is_there(void) {
    g_auto(Image) plain = picture_by("draw", WORLD_XML("", "|_._._"));
    g_auto(Image) faulty = picture_by("draw", WORLD_XML("", "|_?_>_|_"));
    g_assert_cmpint(count_pixels(&plain, COLOUR_MAP_FLOOR), >, 10000);
    const unsigned colours[] = {COLOUR_SOUL, COLOUR_MAP_ONE_WAY, COLOUR_MAP_UNREACHABLE, COLOUR_MAP_ROUTE};
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        g_assert_cmpint(count_pixels(&plain, colours[i]), ==, 0);
        g_assert_cmpint(count_pixels(&faulty, colours[i]), >, 50);
    }
}

static void test_minimap_is_blank_in_the_dark(void) {
    g_auto(Image) lit = picture_by("shot", WORLD_XML("", "...."));
    g_auto(Image) dark =
        picture_by("shot", "<maps><map name='Test'><walls>....</walls><darkness at='0,0'/></map></maps>");
    g_assert_cmpint(count_pixels(&lit, COLOUR_MAP_FLOOR), >, 100);
    g_assert_cmpint(count_pixels(&dark, COLOUR_MAP_FLOOR) + count_pixels(&dark, COLOUR_MAP_DARK), <, 10);
}

static void test_picture_is_bounded(void) {
    g_autofree char *row = g_strnfill(2 * MAP_MAX_SIDE, '.');
    g_autoptr(GString) world = g_string_new("<maps>");
    for (int i = 0; i < 40; i++)
        g_string_append_printf(world, "<map name='%d'><walls>%s</walls></map>", i, row);
    g_string_append(world, "</maps>");
    scratch_write("world.xml", world->str);
    g_auto(Outcome) outcome = run_game_with_gl("draw", "world.xml", "--out=map.png");
    assert_status(outcome, 0);
    assert_contains(outcome.err, "no room for the last 8 maps");
}

void add_draw_tests(void) {
    g_test_add_func("/draw/text", test_text);
    g_test_add_func("/draw/text-shows-a-route", test_text_shows_a_route);
    g_test_add_func("/draw/one-map-and-wrong-calls", test_one_map_and_wrong_calls);
    g_test_add_func("/draw/names-cannot-steer-the-terminal", test_names_cannot_steer_the_terminal);
    g_test_add_func("/draw/picture-shows-only-what-is-there", test_picture_shows_only_what_is_there);
    g_test_add_func("/draw/minimap-is-blank-in-the-dark", test_minimap_is_blank_in_the_dark);
    g_test_add_func("/draw/picture-is-bounded", test_picture_is_bounded);
}
