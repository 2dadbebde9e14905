#include "studio.h"

#include "app/foresight.h"
#include "support/suite.h"
#include "view/relief.h"

#include <glib/gstdio.h>

#define STAIRS_AT_EITHER_END                                                                                 \
    "<maps><map name='A'><walls>|_._._._._._._._._._._</walls><stairs at='0,0' map='B' to='0,0'/>"           \
    "<stairs at='10,0' map='C' to='0,0'/><fight at='9,0' front='gaol-hound' back='sump-rat'/></map>"         \
    "<map name='B' theme='street'><walls>|_._</walls><prop at='1,0' picture='well'/></map>"                  \
    "<map name='C'><walls>|_</walls></map></maps>"

static Fixture standing_at(int x) {
    return fixture_of(world_from(STAIRS_AT_EITHER_END), NORMAL_DIFFICULTY, &(Pose){{x, 0}, DIRECTION_EAST});
}

static char *write_picture(const char *name, int width) {
    scratch_write(name, "");
    char *path = scratch_path(name);
    g_auto(Image) image = image_create(width, 4);
    g_assert_true(image_save(&image, path, NULL));
    return path;
}

static Image noise(int width, int height) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Image image = image_create(width, height);
    for (size_t i = 0; i < image_size(&image); i++)
        image.pixels[i] = i % IMAGE_CHANNELS == 3 ? 255 : (uint8_t)g_rand_int(random);
    return image;
}

static void test_saved_picture_reads_back(void) {
    scratch_write("noise.png", "");
    g_autofree char *path = scratch_path("noise.png");
    for (int height = 1; height < 400; height += 179) {
        g_auto(Image) saved = noise(height + 2, height);
        g_auto(Image) read = {0};
        g_assert_true(image_save(&saved, path, NULL) && image_load(&read, path, NULL));
        g_assert_cmpmem(read.pixels, image_size(&read), saved.pixels, image_size(&saved));
    }
}

// It is read as the shader reads it.
static void assert_keeps_normal(const uint8_t *normal, const uint8_t *colour, int byte) {
    g_assert_cmpint(colour[3], ==, normal[0]);
    g_assert_cmpint(abs(byte - normal[1]), <, 8);
    double dip = byte % 8 + 0.5;
    if (normal[2] > 165)
        g_assert_cmpfloat_with_epsilon(1 - dip * dip / 90, normal[2] / 127.5 - 1, 0.09);
}

static void test_relief_keeps_its_normals(void) {
    enum { SIDE = 128 };
    Image images[] = {noise(SIDE, SIDE), noise(SIDE, SIDE), image_create(SIDE, SIDE)};
    g_auto(Mipmaps) normals = mipmaps_of(&images[0]);
    g_auto(Mipmaps) squeezed = mipmaps_of(&images[1]);
    g_auto(Mipmaps) colours = mipmaps_of(&images[2]);
    relief_squeeze(&squeezed);
    g_auto(Image) bytes = relief_split(&squeezed, &colours);
    for (int level = 0; level < PACKED_LEVELS; level++) {
        TexturePlace corner = texture_packed_corner(SIDE, SIDE, level);
        for (int y = 0; y < SIDE >> level; y++)
            for (int x = 0; x < SIDE >> level; x++)
                assert_keeps_normal(image_pixel(&normals.levels[level], x, y),
                                    image_pixel(&colours.levels[level], x, y),
                                    image_pixel(&bytes, 0, corner.y + y)[corner.x + x]);
    }
}

static void test_file_changed_after_a_request(void) {
    g_autoptr(ImageQueue) images = image_queue_create(DATA_FOLDER);
    g_autofree char *path = write_picture("own.png", 4);
    while (!image_queue_request(images, path, mipmaps_of))
        g_usleep(1000);
    g_free(write_picture("own.png", 16));
    g_auto(Mipmaps) picture = {0};
    g_assert_true(image_queue_take(images, path, mipmaps_of, &picture, NULL));
    g_assert_cmpint(picture.levels[0].width, ==, 16);
    g_assert_cmpint(picture.levels[picture.count - 1].width, ==, 1);
}

static void test_forgotten_request_can_be_taken(void) {
    g_autoptr(ImageQueue) images = image_queue_create(DATA_FOLDER);
    g_autofree char *path = write_picture("own.png", 8);
    for (int i = 0; i < 200; i++) {
        image_queue_request(images, path, mipmaps_of);
        g_usleep((gulong)i);
        image_queue_forget(images);
        g_auto(Mipmaps) picture = {0};
        g_assert_true(image_queue_take(images, path, mipmaps_of, &picture, NULL));
        g_assert_cmpfloat(picture.aspect, ==, 2);
    }
}

// Once the files have gone, a picture is there only if it was kept.
static void test_sweep_frees_only_the_unused(const void *studio) {
    Gallery *gallery = gallery_create(studio_images(studio), mipmaps_premultiplied);
    g_autofree char *used = write_picture("used.png", 4);
    g_autofree char *unused = write_picture("unused.png", 4);
    g_assert_nonnull(gallery_get(gallery, unused)->texture);
    Leeway leeway;
    do {
        leeway = (Leeway){.uploads = 1};
        gallery_expect(gallery, used, &leeway);
        g_usleep(1000);
    } while (leeway.is_unfinished);
    g_assert_cmpint(g_remove(used) | g_remove(unused), ==, 0);
    for (int i = 0; i < 3; i++) {
        gallery_sweep(gallery, 0);
        g_assert_nonnull(gallery_get(gallery, used)->texture);
    }
    g_assert_null(gallery_get(gallery, unused)->texture);
    gallery_destroy(gallery);
}

static void test_expected_map_looks_the_same(const void *data) {
    Studio *studio = (Studio *)data;
    g_auto(Fixture) fixture = standing_at(0);
    const Map *street = dungeon_map(fixture.dungeon, 1);
    Scene scene = scene_at((Pose){{0, 0}, DIRECTION_EAST});
    studio_show(studio, street, QUALITY_MEDIUM);
    g_auto(Image) unforeseen = studio_shoot(studio, scene);
    studio_show(studio, fixture.game->map, QUALITY_MEDIUM);
    g_auto(Image) before = studio_shoot(studio, scene);
    for (int i = 0; i < 2; i++)
        renderer_sweep(studio_renderer(studio));
    Leeway leeway;
    do {
        leeway = (Leeway){.uploads = 1};
        renderer_expect(studio_renderer(studio), street, &leeway);
        g_usleep(1000);
    } while (leeway.is_unfinished);
    g_auto(Image) after = studio_shoot(studio, scene);
    g_assert_cmpint(pixels_differing(&before, &after), ==, 0);
    studio_show(studio, street, QUALITY_MEDIUM);
    g_auto(Image) foreseen = studio_shoot(studio, scene);
    g_assert_cmpint(pixels_differing(&unforeseen, &foreseen), ==, 0);
}

static void test_nearest_link_is_foreseen(void) {
    static const char expected[] = "BBBBAAACCCC";
    for (int x = 0; expected[x]; x++) {
        g_auto(Fixture) fixture = standing_at(x);
        const Game *game = fixture.game;
        g_assert_cmpint(foresight_map(game, game->map)->name[0], ==, expected[x]);
        g_assert_true(foresight_map(game, dungeon_map(fixture.dungeon, 1)) == game->map);
    }
}

static bool foresees_back_row_from(int x) {
    g_auto(Fixture) fixture = standing_at(x);
    const Monster *rat = rules_find(game_rules(fixture.game), DEFINES_MONSTER, "sump-rat");
    g_autoptr(GPtrArray) pictures = foresight_pictures(fixture.game);
    return g_ptr_array_find(pictures, rat->picture, NULL);
}

static void test_near_fight_is_foreseen(void) {
    g_assert_true(foresees_back_row_from(7));
    g_assert_false(foresees_back_row_from(2));
}

void add_loading_tests(Studio *studio) {
    g_test_add_func("/loading/saved-picture-reads-back", test_saved_picture_reads_back);
    g_test_add_func("/loading/relief-keeps-its-normals", test_relief_keeps_its_normals);
    g_test_add_func("/loading/file-changed-after-a-request", test_file_changed_after_a_request);
    g_test_add_func("/loading/forgotten-request-can-be-taken", test_forgotten_request_can_be_taken);
    g_test_add_data_func("/loading/sweep-frees-only-the-unused", studio, test_sweep_frees_only_the_unused);
    g_test_add_data_func("/loading/expected-map-looks-the-same", studio, test_expected_map_looks_the_same);
    g_test_add_func("/loading/nearest-link-is-foreseen", test_nearest_link_is_foreseen);
    g_test_add_func("/loading/near-fight-is-foreseen", test_near_fight_is_foreseen);
}
