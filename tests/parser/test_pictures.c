// A modder's pictures. The loader never opens one, so empty files serve.
#include "base/text.h"
#include "load/picture_files.h"
#include "load/surfaces.h"
#include "support.h"
#include "support/suite.h"
#include "topics.h"

#include <sys/stat.h>
#include <unistd.h>

static World *paint_with(const char *list, const char *faults, const char *says) {
    g_autofree char *xml = g_strdup_printf(HALL("<paint at='0,0' wall='%s'/>"), list);
    scratch_write("w/map.xml", xml);
    return assert_scratch_loads_with("w", faults, says);
}

static const Variants *painted(const World *world) {
    return &feature_number(world, 0)->paint[ROLE_WALL];
}

static void assert_is_scratch(const char *path, const char *name) {
    g_autofree char *expected = scratch_path(name);
    g_assert_cmpstr(path, ==, expected);
}

static void make_link(const char *name, const char *target) {
    g_autofree char *path = scratch_path(name);
    g_assert_no_errno(symlink(target, path));
}

static void test_names_in_a_list(void) {
    const char *const *names =
        NAMES("old  moss.PNG", "art/é.jpeg", "oak-door", "v1.2, wet.jpg", "oak-door 2.png");
    for (int i = 0; names[i]; i++) {
        g_autofree char *file = g_strconcat("w/", names[i], NULL);
        scratch_write(file, "");
    }
    g_autoptr(World) world =
        paint_with(" old  moss.PNG art/é.jpeg,oak-door v1.2, wet.jpg, oak-door 2.png", "", NULL);
    g_assert_cmpint(painted(world)->count, ==, 5);
    for (int i = 0; names[i]; i++) {
        g_assert_cmpstr(painted(world)->items[i]->name, ==, names[i]);
        g_assert_true(painted(world)->items[i]->is_modders == (i != 2));
    }
    assert_is_scratch(painted(world)->items[1]->path, "w/art/é.jpeg");
    g_assert_cmpint(painted(world)->items[1]->origin.line, ==, 7);
}

// The game's own pictures take nothing from the limit.
static void test_pictures_in_a_world(void) {
    enum { IN_MAP = 25 };
    g_autoptr(GString) xml = g_string_new("<maps>");
    scratch_write("w/extra.png", "");
    for (int i = 0; i < WORLD_MAX_OWN_PICTURES; i++) {
        g_autofree char *path = scratch_path("w/"), *file = g_strdup_printf("%s/%d.png", path, i);
        g_assert_true(g_file_set_contents(file, "", 0, NULL));
        if (i % IN_MAP == 0)
            g_string_append_printf(xml, "<map name='%d'><walls>|_</walls>", i);
        g_string_append_printf(xml, "<paint at='0,0' floor='%d.png'/>%s", i,
                               (i + 1) % IN_MAP ? "" : "</map>");
    }
    scratch_write("w/map.xml", g_string_append(xml, "</maps>")->str);
    world_destroy(assert_scratch_loads_with("w", "", NULL));
    scratch_write("w/more.xml", HALL("<paint at='0,0' wall='extra.png'/>"));
    assert_scratch_loads_with("w", "limit@7:1", "2000 pictures");
}

static void test_one_surface_to_a_path(void) {
    scratch_write("w/art/a.png", "");
    g_autoptr(World) world = paint_with("art/a.png ./art//a.png", "", NULL);
    g_assert_true(painted(world)->items[0] == painted(world)->items[1]);
}

static void test_normal_maps(void) {
    scratch_write("w/a.jpg", "");
    scratch_write("w/a-normal.png", "");
    scratch_write("w/b.png", "");
    g_autoptr(World) world = paint_with("a.jpg b.png", "", NULL);
    assert_is_scratch(painted(world)->items[0]->normal_path, "w/a-normal.png");
    g_assert_null(painted(world)->items[1]->normal_path);
}

static void test_sky_beside_a_lone_file(void) {
    scratch_write("w/red dawn.jpg", "");
    scratch_write(
        "w/map.xml",
        "<maps><theme name='gaol' sky='red dawn.jpg'/><map name='M'><walls>|_</walls></map></maps>");
    g_autoptr(World) world = assert_scratch_loads_with("w/map.xml", "", NULL);
    assert_is_scratch(world_map(world, 0)->theme->sky->path, "w/red dawn.jpg");
}

static void test_suggestions(void) {
    scratch_write("w/Art/Old Moss.PNG", "");
    scratch_write("w/slate.png", "");
    scratch_write("w/old slate.bmp", "");
    paint_with("art/old moss.png", "unknown-name@7:1", "did you mean \"Art/Old Moss.PNG\"?");
    paint_with("slate", "unknown-name@7:1", "did you mean \"slate.png\"?");
    paint_with("slate.jpg", "unknown-name@7:1", "did you mean \"slate.png\"?");
    paint_with("old slate.bmp", "unknown-name@7:1", ".png or .jpg");
    paint_with("gone, slate.png, lost.png", "unknown-name@7:1 unknown-name@7:1", "\"gone\"");
}

static void test_paths_stay_inside(void) {
    scratch_write("outside.png", "");
    scratch_write("w/art/a.png", "");
    g_autofree char *absolute = scratch_path("outside.png");
    for (const char *const *path = NAMES("../outside.png", "art/../../outside.png", absolute, "art\\a.png");
         *path; path++)
        paint_with(*path, "bad-value@7:1", "not a path down");
}

static void test_links_stay_inside(void) {
    scratch_write("w-other/b.png", "");
    scratch_write("w/a.png", "");
    scratch_write("w/c.png", "");
    make_link("w/inside.png", "a.png");
    make_link("w/out.png", "../w-other/b.png");
    make_link("w/broken.png", "gone.png");
    make_link("w/art", "../w-other");
    make_link("w/c-normal.png", "../w-other/b.png");
    world_destroy(paint_with("inside.png", "", NULL));
    for (const char *const *list = NAMES("out.png out.png", "broken.png", "art/b.png", "c.png"); *list;
         list++)
        paint_with(*list, "file@7:1", "inside the world's folder");
}

static void test_only_ordinary_files(void) {
    scratch_write("w/folder.png/a", "");
    g_autofree char *pipe = scratch_path("w/pipe.png");
    g_assert_no_errno(mkfifo(pipe, 0600));
    paint_with("pipe.png folder.png", "file@7:1 file@7:1", "not an ordinary file");
}

static void test_size(void) {
    scratch_write("w/a.png", "");
    g_autofree char *path = scratch_path("w/a.png");
    g_assert_no_errno(truncate(path, PICTURE_MAX_MIB << 20));
    world_destroy(paint_with("a.png", "", NULL));
    g_assert_no_errno(truncate(path, (PICTURE_MAX_MIB << 20) + 1));
    paint_with("a.png", "limit@7:1", "32 MiB");
}

void add_pictures_tests(void) {
    g_test_add_func("/pictures/names-in-a-list", test_names_in_a_list);
    g_test_add_func("/pictures/one-surface-to-a-path", test_one_surface_to_a_path);
    g_test_add_func("/pictures/in-a-world", test_pictures_in_a_world);
    g_test_add_func("/pictures/normal-maps", test_normal_maps);
    g_test_add_func("/pictures/sky-beside-a-lone-file", test_sky_beside_a_lone_file);
    g_test_add_func("/pictures/suggestions", test_suggestions);
    g_test_add_func("/pictures/paths-stay-inside", test_paths_stay_inside);
    g_test_add_func("/pictures/links-stay-inside", test_links_stay_inside);
    g_test_add_func("/pictures/only-ordinary-files", test_only_ordinary_files);
    g_test_add_func("/pictures/size", test_size);
}
