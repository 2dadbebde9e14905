#include "studio.h"

#include "view/visible.h"

#include <string.h>

// Small enough that its far corner is within the view's range, so that every pixel is of something.
enum { CLOSED_SIDE = 6 };

// Low has no pillars to hide a bad joint behind, so it gets the most looks. High is slow in software.
static const int looks_at[QUALITY_COUNT] = {[QUALITY_LOW] = 100, [QUALITY_MEDIUM] = 40, [QUALITY_HIGH] = 3};

// `-m thorough` tries ten times as many maps.
static guint32 map_count(void) {
    return g_test_thorough() ? 120 : 12;
}

static void assert_no_gaps(Studio *studio, const Map *map, Quality quality, guint32 seed) {
    studio_show(studio, map, quality);
    g_autoptr(GArray) scenes =
        scenes_of_walk(map, (Pose){{map->width / 2, map->height / 2}, 0}, seed, looks_at[quality]);
    for (guint i = 0; i < scenes->len; i++) {
        Scene scene = g_array_index(scenes, Scene, i);
        scene.show_gaps = true;
        g_auto(Image) picture = studio_shoot(studio, scene);
        if (pixels_of_gap(&picture) > 0)
            g_test_fail_printf("%d pixels of gap: quality %d, seed %u, scene %u", pixels_of_gap(&picture),
                               quality, seed, i);
    }
}

static void test_no_cracks(const void *studio) {
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        for (guint32 seed = 1; seed <= map_count(); seed++) {
            g_autoptr(Map) map = map_at_random(seed, CLOSED_SIDE, false);
            assert_no_gaps((Studio *)studio, map, quality, seed);
        }
    }
}

// A wall with two free ends, an outer corner, a T and a cross, each with room to walk round it.
static void test_no_cracks_at_any_joint(const void *studio) {
    static const char *const joints[] = {"|.....\n|.._..\n|_._._", "|.....\n|.|_..\n|_._._",
                                         "|.......\n|.._._..\n|...|...\n|_._._._",
                                         "|.......\n|.._|_..\n|...|...\n|_._._._"};
    for (size_t i = 0; i < G_N_ELEMENTS(joints); i++) {
        g_autoptr(Map) map = map_of_rows(joints[i], false);
        for (guint32 seed = 1; seed <= 3; seed++)
            assert_no_gaps((Studio *)studio, map, QUALITY_LOW, seed);
    }
}

static void test_no_gaps_on_a_cell_border(const void *data) {
    Studio *studio = (Studio *)data;
    g_autoptr(Map) hall = map_of_size(4, 4, false);
    studio_show(studio, hall, QUALITY_LOW);
    for (int step = -12; step <= 12; step++) {
        for (int yaw = 0; yaw < 360; yaw += 45) {
            g_auto(Image) picture =
                studio_shoot(studio, (Scene){.eye = {1.5 + step * 0.00025, 2, yaw}, .show_gaps = true});
            g_assert_cmpint(pixels_of_gap(&picture), ==, 0);
        }
    }
}

static void test_a_gap_would_be_seen(const void *data) {
    Studio *studio = (Studio *)data;
    g_autoptr(Map) endless = map_of_rows("..", true);
    studio_show(studio, endless, QUALITY_LOW);
    g_auto(Image) picture = studio_shoot(studio, (Scene){.show_gaps = true});
    g_assert_cmpint(pixels_of_gap(&picture), >, 100);
}

// From the flat side of a T, the picture is the same as if the stem were not there.
static void test_stem_does_not_poke_through(const void *data) {
    Studio *studio = (Studio *)data;
    g_autoptr(Map) with_stems = map_of_rows("|.|.|.|.\n|_|_|_|_\n|.......\n|_._._._", false);
    g_autoptr(Map) without = map_of_rows("|.......\n|_._._._\n|.......\n|_._._._", false);
    g_autoptr(GArray) scenes = scenes_of_walk(without, (Pose){{1, 2}, DIRECTION_NORTH}, 1, 150);
    for (guint i = 0; i < scenes->len; i++) {
        Scene scene = g_array_index(scenes, Scene, i);
        scene.unculled = true;
        studio_show(studio, with_stems, QUALITY_LOW);
        g_auto(Image) first = studio_shoot(studio, scene);
        studio_show(studio, without, QUALITY_LOW);
        g_auto(Image) second = studio_shoot(studio, scene);
        g_assert_cmpint(pixels_differing(&first, &second), ==, 0);
    }
}

// This also shows that nothing from behind a wall pokes through it, or is seen through a crack in it.
static void assert_culling_is_unseen(Studio *studio, const Map *map, Quality quality, guint32 seed, int looks,
                                     const float *flags) {
    studio_show(studio, map, quality);
    // On a map that wraps, the walk begins beside both seams.
    Pose start = {map->wraps ? (Cell){0, 0} : (Cell){2, 2}, DIRECTION_NORTH};
    g_autoptr(GArray) scenes = scenes_of_walk(map, start, seed, looks);
    for (guint i = 0; i < scenes->len; i++) {
        Scene scene = g_array_index(scenes, Scene, i);
        scene.flags = flags;
        g_auto(Image) culled = studio_shoot(studio, scene);
        scene.unculled = true;
        g_auto(Image) whole = studio_shoot(studio, scene);
        if (pixels_differing(&culled, &whole) > 0)
            g_test_fail_printf("%d pixels differ: quality %d, seed %u, scene %u",
                               pixels_differing(&culled, &whole), quality, seed, i);
    }
}

static void test_culling_changes_nothing(const void *studio) {
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
        for (guint32 seed = 1; seed <= map_count(); seed++) {
            g_autoptr(Map) map = map_at_random(seed, CLOSED_SIDE, false);
            assert_culling_is_unseen((Studio *)studio, map, quality, seed, looks_at[quality] / 2, NULL);
        }
    }
}

// A hall has the most small stones far off. The picture changes only where there is little left to see.
static void test_faint_quads_are_not_missed(const void *data) {
    enum { NOTICED = 12, MOST_NOTICED = 10 };
    Studio *studio = (Studio *)data;
    g_autoptr(Map) hall = map_of_size(32, 32, false);
    studio_show(studio, hall, QUALITY_MEDIUM);
    g_autoptr(GArray) scenes = scenes_of_walk(hall, (Pose){{16, 16}, DIRECTION_NORTH}, 1, 12);
    int changed = 0;
    for (guint i = 0; i < scenes->len; i++) {
        Scene scene = g_array_index(scenes, Scene, i);
        g_auto(Image) sieved = studio_shoot(studio, scene);
        scene.keeps_faint = true;
        g_auto(Image) whole = studio_shoot(studio, scene);
        int noticed = 0;
        for (size_t byte = 0; byte < image_size(&whole); byte++)
            noticed += ABS(sieved.pixels[byte] - whole.pixels[byte]) >= NOTICED;
        g_assert_cmpint(noticed, <=, MOST_NOTICED);
        changed += pixels_differing(&sieved, &whole);
    }
    g_assert_cmpint(changed, >, 0);
}

// Random walls, with a gate on about a third of the open edges between cells. The seed picks the kinds of
// arch and pillar in turn.
static Fixture gated_at_random(guint32 seed, bool wraps) {
    static const char *const arches[ARCH_STYLE_COUNT] = {"round", "pointed", "segmental", "lintel", "corbel"};
    static const char *const pillars[PILLAR_STYLE_COUNT] = {"square", "round", "post", "trunk", "buttress"};
    g_autoptr(Map) walls = map_at_random(seed, CLOSED_SIDE, wraps);
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GString) xml = g_string_new(NULL);
    g_string_printf(xml, "<maps><theme name='gaol' arch='%s' pillar='%s'/><map name='A' wrap='%s'><walls>\n",
                    arches[seed % ARCH_STYLE_COUNT],
                    pillars[(seed + seed / ARCH_STYLE_COUNT) % PILLAR_STYLE_COUNT], wraps ? "true" : "false");
    for (int y = 0; y < CLOSED_SIDE; y++)
        g_string_append_printf(xml, "%s\n",
                               wraps                 ? "............"
                               : y + 1 < CLOSED_SIDE ? "|..........."
                                                     : "|_._._._._._");
    g_string_append(xml, "</walls>");
    for (int i = 0; i < 2 * CLOSED_SIDE * CLOSED_SIDE; i++) {
        Cell cell = {i / 2 % CLOSED_SIDE, i / 2 / CLOSED_SIDE};
        Direction side = i % 2 ? DIRECTION_WEST : DIRECTION_SOUTH;
        if (map_face(walls, cell, side) == FACE_OPEN && g_rand_int_range(dice, 0, 3) == 0)
            g_string_append_printf(xml, "<gate at='%d,%d' side='%c' name='g%d'/>", cell.x, cell.y,
                                   i % 2 ? 'w' : 's', g_rand_int_range(dice, 0, 3));
    }
    g_string_append(xml, "</map></maps>");
    World *world = world_from(xml->str);
    memcpy(world_map(world, 0)->faces, walls->faces, map_cell_count(walls));
    return fixture_of(world, NORMAL_DIFFICULTY, NULL);
}

static void test_culling_through_gates_and_seams(const void *studio) {
    enum { LOOKS = 10 };
    static const float risen[] = {0, 0.5F, 1};
    for (guint32 seed = 1; seed <= map_count(); seed++) {
        g_auto(Fixture) fixture = gated_at_random(seed, seed % 2);
        for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++)
            assert_culling_is_unseen((Studio *)studio, fixture.game->map, quality, seed, LOOKS, risen);
    }
}

static int cells_drawn(const Map *map, Pose pose) {
    Scene scene = scene_at(pose);
    scene.map = map;
    Lens lens = lens_at(&scene, 1280, 720);
    Visible visible;
    visible_find(&visible, &scene, &lens);
    return visible.count;
}

static void test_only_cells_in_view_are_drawn(void) {
    g_autoptr(Map) corridor = map_of_rows("|.|.|.\n|.|.|.\n|.|.|.\n|_|_|_", false);
    g_assert_cmpint(cells_drawn(corridor, (Pose){{1, 3}, DIRECTION_NORTH}), ==, 4);
    g_assert_cmpint(cells_drawn(corridor, (Pose){{1, 0}, DIRECTION_NORTH}), ==, 1);
    g_autoptr(Map) small = map_of_size(64, 64, false);
    g_autoptr(Map) large = map_of_size(MAP_MAX_SIDE, MAP_MAX_SIDE, false);
    Pose middle = {{32, 32}, DIRECTION_EAST};
    g_assert_cmpint(cells_drawn(large, middle), ==, cells_drawn(small, middle));
    g_assert_cmpint(cells_drawn(large, middle), <, VISIBLE_ACROSS * VISIBLE_ACROSS / 3);
}

static void test_view_crosses_the_seam(const void *data) {
    Studio *studio = (Studio *)data;
    g_autoptr(Map) wall_beyond = map_of_rows("._|_._", true);
    g_autoptr(Map) door_beyond = map_of_rows("._+_._", true);
    Scene at_the_seam = scene_at((Pose){{2, 0}, DIRECTION_EAST});
    at_the_seam.show_gaps = true;
    studio_show(studio, wall_beyond, QUALITY_MEDIUM);
    g_auto(Image) wall = studio_shoot(studio, at_the_seam);
    studio_show(studio, door_beyond, QUALITY_MEDIUM);
    g_auto(Image) door = studio_shoot(studio, at_the_seam);
    g_assert_cmpint(pixels_of_gap(&door), ==, 0);
    g_assert_cmpint(pixels_differing(&wall, &door), >, 1000);
}

// The camera walks on past the seam, through chunks that replace those behind it.
static void test_each_lap_looks_the_same(const void *data) {
    Studio *studio = (Studio *)data;
    enum { SIDE = 5 };
    g_autoptr(Map) map = map_at_random(3, SIDE, true);
    studio_show(studio, map, QUALITY_MEDIUM);
    for (int facing = 0; facing < DIRECTION_COUNT; facing++) {
        Scene scene = {.eye = {0.25, 4.125, direction_angle(facing) + 20}};
        g_auto(Image) first = studio_shoot(studio, scene);
        for (int laps = -7; laps < 100000; laps = laps * laps) {
            Scene later = scene;
            later.eye.x += laps * SIDE;
            later.eye.z -= laps * SIDE;
            g_auto(Image) again = studio_shoot(studio, later);
            g_assert_cmpint(pixels_differing(&first, &again), ==, 0);
        }
    }
}

void add_wall_tests(Studio *studio) {
    g_test_add_data_func("/walls/no-cracks", studio, test_no_cracks);
    g_test_add_data_func("/walls/no-cracks-at-any-joint", studio, test_no_cracks_at_any_joint);
    g_test_add_data_func("/walls/no-gaps-on-a-cell-border", studio, test_no_gaps_on_a_cell_border);
    g_test_add_data_func("/walls/a-gap-would-be-seen", studio, test_a_gap_would_be_seen);
    g_test_add_data_func("/walls/stem-does-not-poke-through", studio, test_stem_does_not_poke_through);
    g_test_add_data_func("/walls/culling-changes-nothing", studio, test_culling_changes_nothing);
    g_test_add_data_func("/walls/culling-through-gates-and-seams", studio,
                         test_culling_through_gates_and_seams);
    g_test_add_data_func("/walls/faint-quads-are-not-missed", studio, test_faint_quads_are_not_missed);
    g_test_add_func("/walls/only-cells-in-view-are-drawn", test_only_cells_in_view_are_drawn);
    g_test_add_data_func("/walls/view-crosses-the-seam", studio, test_view_crosses_the_seam);
    g_test_add_data_func("/walls/each-lap-looks-the-same", studio, test_each_lap_looks_the_same);
}
