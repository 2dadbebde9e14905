#include "studio.h"

#include "load/world_loader.h"
#include "support/suite.h"
#include "view/walk.h"

enum { RED = 0, GREEN = 1, BLUE = 2 };

static void write_picture(const char *name, int width, int height, int channel) {
    g_auto(Image) image = image_create(width, height);
    for (size_t i = 0; i < image_size(&image); i += IMAGE_CHANNELS)
        image.pixels[i + channel] = 255;
    g_autofree char *path = scratch_path(name);
    g_assert_true(image_save(&image, path, NULL));
}

// The party faces the far wall of a room two cells deep.
static Fixture room(const char *attributes, const char *paint) {
    g_autofree char *xml =
        g_strdup_printf("<maps><map name='A' %s><walls>|.\n|_</walls>%s</map></maps>", attributes, paint);
    scratch_write("map.xml", xml);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    World *world = world_load(scratch_folder(), DATA_FOLDER, NULL, diagnostics);
    g_assert_cmpint(diagnostics_count(diagnostics), ==, 0);
    return fixture_of(world, NORMAL_DIFFICULTY, NULL);
}

// The channel that is far stronger than the others there, or -1. The place is in shares of the picture.
static int hue_at(const Image *picture, double x, double y) {
    const uint8_t *pixel = image_pixel(picture, (int)(x * picture->width), (int)(y * picture->height));
    for (int channel = RED; channel <= BLUE; channel++)
        if (2 * pixel[channel] > 3 * MAX(pixel[(channel + 1) % 3], pixel[(channel + 2) % 3]) + 10)
            return channel;
    return -1;
}

static void test_paint_lands_where_it_is_put(const void *studio) {
    scratch_write("map.xml", "");
    write_picture("red.png", 1, 1, RED);
    write_picture("green.png", 1500, 37, GREEN);
    write_picture("blue.png", 1400, 1400, BLUE);
    g_auto(Fixture) fixture = room("", "<paint at='0,0' wall='red.png' floor='blue.png' "
                                       "ceiling='green.png'/><paint at='0,0' side='n' wall='green.png'/>");
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
        g_auto(Image) picture = studio_look((Studio *)studio, fixture.game, quality);
        g_assert_cmpint(hue_at(&picture, 0.5, 0.5), ==, GREEN);
        g_assert_cmpint(hue_at(&picture, 0.34, 0.6), ==, RED);
        g_assert_cmpint(hue_at(&picture, 0.66, 0.6), ==, RED);
        g_assert_cmpint(hue_at(&picture, 0.5, 0.8), ==, BLUE);
        g_assert_cmpint(hue_at(&picture, 0.5, 0.13), ==, GREEN);
    }
}

static void test_sky_and_theme(const void *studio) {
    scratch_write("rules.xml",
                  "<rules><theme name='red' base='street' roof='' sky='red.png'/><theme name='lit' "
                  "lantern='#00ff00' ambient='#00ff00'/></rules>");
    write_picture("red.png", 64, 16, RED);
    g_auto(Fixture) outdoors = room("theme='red'", "");
    g_auto(Image) sky = studio_look((Studio *)studio, outdoors.game, QUALITY_MEDIUM);
    g_assert_cmpint(hue_at(&sky, 0.5, 0.05), ==, RED);
    g_assert_cmpint(image_pixel(&sky, sky.width / 2, 2)[RED], ==, 255);
    g_auto(Fixture) roofed = room("theme='red'", "<paint at='0,0-0,1' ceiling='stone-ceiling'/>");
    g_auto(Image) roof = studio_look((Studio *)studio, roofed.game, QUALITY_MEDIUM);
    g_assert_cmpint(image_pixel(&roof, roof.width / 2, 2)[RED], <, 200);
    g_auto(Fixture) lit = room("theme='lit'", "");
    g_auto(Image) green = studio_look((Studio *)studio, lit.game, QUALITY_LOW);
    g_assert_cmpint(hue_at(&green, 0.5, 0.8), ==, GREEN);
}

// Just east of south, under a sky whose left half is red and whose right half is green.
static int hue_of_halved_sky(Studio *studio, int width, int height) {
    g_auto(Image) halved = image_create(width, height);
    for (int i = 0; i < width * height; i++)
        halved.pixels[i * IMAGE_CHANNELS + (i % width < width / 2 ? RED : GREEN)] = 255;
    g_autofree char *name = g_strdup_printf("halved-%d.png", width);
    g_autofree char *path = scratch_path(name);
    g_assert_true(image_save(&halved, path, NULL));
    g_autofree char *rules =
        g_strdup_printf("<rules><theme name='halved' base='street' roof='' sky='%s'/></rules>", name);
    scratch_write("rules.xml", rules);
    g_auto(Fixture) fixture = room("theme='halved'", "<start at='0,0' facing='south'/>");
    g_auto(Image) picture = studio_look(studio, fixture.game, QUALITY_MEDIUM);
    return hue_at(&picture, 0.45, 0.03);
}

static void test_wide_sky_goes_round_once(const void *studio) {
    g_assert_cmpint(hue_of_halved_sky((Studio *)studio, 256, 64), ==, GREEN);
    g_assert_cmpint(hue_of_halved_sky((Studio *)studio, 512, 64), ==, RED);
}

static int far_wall_hue(Studio *studio, const Game *game) {
    g_autoptr(Walk) walk = walk_create(game);
    g_auto(Image) picture = studio_shoot(studio, walk_scene(walk, (Comfort){0}));
    return hue_at(&picture, 0.5, 0.5);
}

static void test_changed_picture_is_read_again(const void *data) {
    Studio *studio = (Studio *)data;
    scratch_write("map.xml", "");
    write_picture("own.png", 8, 8, RED);
    g_auto(Fixture) fixture = room("", "<paint at='0,0' wall='own.png'/>");
    const Map *map = fixture.game->map;
    studio_show(studio, map, QUALITY_MEDIUM);
    g_assert_cmpint(far_wall_hue(studio, fixture.game), ==, RED);
    write_picture("own.png", 8, 8, GREEN);
    g_assert_true(renderer_reload(studio_renderer(studio), map, NULL));
    g_assert_cmpint(far_wall_hue(studio, fixture.game), ==, GREEN);

    scratch_write("own.png", "half saved");
    g_autoptr(GError) error = NULL;
    g_assert_false(renderer_reload(studio_renderer(studio), map, &error));
    assert_contains(error->message, "own.png");
    g_assert_cmpint(far_wall_hue(studio, fixture.game), ==, GREEN);
    g_assert_false(renderer_show(studio_renderer(studio), map, NULL));
    g_assert_cmpint(far_wall_hue(studio, fixture.game), !=, GREEN);
}

static void test_architecture_and_dressing(const void *data) {
    static const char *const looks[] = {"",
                                        "arch='pointed'",
                                        "arch='segmental'",
                                        "arch='lintel'",
                                        "arch='corbel'",
                                        "pillar='round'",
                                        "pillar='post'",
                                        "pillar='trunk'",
                                        "pillar='buttress'",
                                        "sconce='barrels'",
                                        "flames='false'",
                                        "litter='graves'"};
    Image pictures[G_N_ELEMENTS(looks)];
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
        g_autofree char *xml =
            g_strdup_printf("<maps><theme name='gaol' %s/><map "
                            "name='A'><walls>|...........\n|...........\n|...........\n|...........\n"
                            "|_._..._._._\n|_._|.|_._._\n|_._|_|_._._"
                            "</walls><start at='2,6'/></map></maps>",
                            looks[i]);
        g_auto(Fixture) hall = fixture_of(world_from(xml), NORMAL_DIFFICULTY, NULL);
        pictures[i] = studio_look((Studio *)data, hall.game, QUALITY_MEDIUM);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (pixels_differing(&pictures[i], &pictures[earlier]) == 0)
                g_error("%s looks like \"%s\"", looks[i], looks[earlier]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++)
        image_clear(&pictures[i]);
}

void add_look_tests(Studio *studio) {
    g_test_add_data_func("/looks/architecture-and-dressing", studio, test_architecture_and_dressing);
    g_test_add_data_func("/looks/paint-lands-where-it-is-put", studio, test_paint_lands_where_it_is_put);
    g_test_add_data_func("/looks/sky-and-theme", studio, test_sky_and_theme);
    g_test_add_data_func("/looks/wide-sky-goes-round-once", studio, test_wide_sky_goes_round_once);
    g_test_add_data_func("/looks/changed-picture-is-read-again", studio, test_changed_picture_is_read_again);
}
