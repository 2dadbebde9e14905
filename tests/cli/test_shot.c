#include "gfx/image.h"
#include "samples.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

#include <string.h>

static void shoot(const char *name, const char *option, const char *another) {
    scratch_write("world.xml", SOUND_WORLD);
    g_auto(Outcome) outcome = run_game_with_gl("shot", "world.xml", "--out", name, option, another);
    assert_status(outcome, 0);
}

static Image picture_with(const char *option, const char *another) {
    shoot("shot.png", option, another);
    g_autofree char *path = scratch_path("shot.png");
    Image picture = {0};
    g_assert_true(image_load(&picture, path, NULL));
    return picture;
}

static GBytes *read_bytes(const char *name) {
    g_autofree char *path = scratch_path(name);
    char *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

static void test_same_bytes_twice(void) {
    shoot("first.png", "--size=320x180", NULL);
    shoot("second.png", "--size=320x180", NULL);
    shoot("turned.png", "--size=320x180", "--facing=east");
    g_autoptr(GBytes) first = read_bytes("first.png");
    g_autoptr(GBytes) second = read_bytes("second.png");
    g_autoptr(GBytes) turned = read_bytes("turned.png");
    g_assert_true(g_bytes_equal(first, second));
    g_assert_false(g_bytes_equal(first, turned));
}

static void assert_size(const char *option, int width, int height) {
    g_auto(Image) picture = picture_with("--quality=low", option);
    g_assert_cmpint(picture.width, ==, width);
    g_assert_cmpint(picture.height, ==, height);
}

static void test_sizes(void) {
    assert_size(NULL, 1280, 720);
    assert_size("--size=101x333", 101, 333);
    assert_size("--size=1x1", 1, 1);
}

static bool same_pixel(const Image *a, const Image *b, int x, int y) {
    return memcmp(image_pixel(a, x, y), image_pixel(b, x, y), IMAGE_CHANNELS) == 0;
}

static void test_no_hud(void) {
    g_auto(Image) with = picture_with("--size=320x180", NULL);
    g_auto(Image) without = picture_with("--size=320x180", "--no-hud");
    // In the minimap, and then along a row between it and the key reminders.
    g_assert_false(same_pixel(&with, &without, 300, 20));
    for (int x = 0; x < with.width; x++)
        g_assert_true(same_pixel(&with, &without, x, 90));
}

static void test_unwritable_file(void) {
    g_auto(Outcome) outcome = run_game_with_gl("shot", "--size=32x18", "--out", "missing/shot.png");
    assert_status(outcome, 1);
    assert_contains(outcome.err, "missing/shot.png");
}

static void test_only_a_picture_is_replaced(void) {
    scratch_write("world.xml", SOUND_WORLD);
    g_auto(Outcome) onto_map = run_game("shot", "world.xml", "--out", "world.xml");
    assert_status(onto_map, 2);
    scratch_write("folder.png/kept", "");
    g_auto(Outcome) onto_folder = run_game_with_gl("shot", "--size=32x18", "--out", "folder.png");
    assert_status(onto_folder, 1);
    assert_contains(onto_folder.err, "not an ordinary file");
}

static void test_link_is_followed(void) {
    scratch_write("target.png", "");
    g_auto(Outcome) linked =
        call_run(&(Call){.program = "ln", .arguments = NAMES("-s", "target.png", "link.png")});
    assert_status(linked, 0);
    shoot("link.png", "--size=32x18", NULL);
    g_autoptr(GBytes) target = read_bytes("target.png");
    g_assert_cmpuint(g_bytes_get_size(target), >, 0);
}

void add_shot_tests(void) {
    g_test_add_func("/shot/only-a-picture-is-replaced", test_only_a_picture_is_replaced);
    g_test_add_func("/shot/link-is-followed", test_link_is_followed);
    g_test_add_func("/shot/same-bytes-twice", test_same_bytes_twice);
    g_test_add_func("/shot/sizes", test_sizes);
    g_test_add_func("/shot/no-hud", test_no_hud);
    g_test_add_func("/shot/unwritable-file", test_unwritable_file);
}
