#include "studio.h"

enum { SIDE = 6 };

static int differences(Studio *studio, const Map *a, const Map *b, Quality quality, Scene scene) {
    studio_show(studio, a, quality);
    g_auto(Image) first = studio_shoot(studio, scene);
    studio_show(studio, b, quality);
    g_auto(Image) second = studio_shoot(studio, scene);
    return pixels_differing(&first, &second);
}

static void set_all(Map *map, Face from, Face to) {
    for (int i = 0; i < SIDE * SIDE * DIRECTION_COUNT; i++) {
        Cell cell = {i / DIRECTION_COUNT % SIDE, i / DIRECTION_COUNT / SIDE};
        Direction side = i % DIRECTION_COUNT;
        Cell beyond = cell_toward(cell, side);
        if (map_face(map, cell, side) == from && map_locate(map, &beyond))
            map_set_edge(map, cell, side, to, map_face(map, beyond, direction_opposite(side)));
    }
}

static void test_secret_door_is_a_wall(const void *studio) {
    for (guint32 seed = 1; seed <= 6; seed++) {
        g_autoptr(Map) walled = map_at_random(seed, SIDE, seed % 2);
        g_autoptr(Map) secret = map_at_random(seed, SIDE, seed % 2);
        set_all(walled, FACE_SECRET, FACE_WALL);
        set_all(secret, FACE_WALL, FACE_SECRET);
        g_autoptr(GArray) scenes = scenes_of_walk(walled, (Pose){{2, 3}, 0}, seed, 24);
        for (guint i = 0; i < scenes->len; i++) {
            Quality quality = i == 0 ? QUALITY_HIGH : i % 3 ? QUALITY_MEDIUM : QUALITY_LOW;
            g_assert_cmpint(
                differences((Studio *)studio, walled, secret, quality, g_array_index(scenes, Scene, i)), ==,
                0);
        }
    }
}

// The wall stands free in a hall, so that any light from its door side could come round its ends.
static void test_one_way_door_is_a_wall_from_behind(const void *data) {
    Studio *studio = (Studio *)data;
    for (int i = 0; i < 3 * DIRECTION_COUNT; i++) {
        Cell cell = {2 + i / DIRECTION_COUNT, 3};
        Direction side = i % DIRECTION_COUNT;
        g_autoptr(Map) walled = map_of_size(7, 7, false);
        g_autoptr(Map) one_way = map_of_size(7, 7, false);
        map_set_edge(walled, cell, side, FACE_WALL, FACE_WALL);
        map_set_edge(one_way, cell, side, FACE_WALL, FACE_DOOR);
        Cell behind = cell_toward(cell, direction_opposite(side));
        const Pose poses[] = {{cell, side},
                              {behind, side},
                              {cell_toward(cell, direction_left(side)), direction_right(side)},
                              {cell_toward(behind, direction_right(side)), side}};
        for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
            for (size_t pose = 0; pose < G_N_ELEMENTS(poses); pose++)
                g_assert_cmpint(differences(studio, walled, one_way, quality, scene_at(poses[pose])), ==, 0);
            Scene from_the_front = scene_at((Pose){cell_toward(cell, side), direction_opposite(side)});
            g_assert_cmpint(differences(studio, walled, one_way, quality, from_the_front), >, 10000);
        }
    }
}

static void test_one_way_door_is_a_door_from_the_front(const void *studio) {
    g_autoptr(Map) door = map_of_rows("|_+_", false);
    g_autoptr(Map) one_way = map_of_rows("|_>_", false);
    Scene scene = scene_at((Pose){{0, 0}, DIRECTION_EAST});
    g_assert_cmpint(differences((Studio *)studio, door, one_way, QUALITY_MEDIUM, scene), ==, 0);
}

void add_secret_tests(Studio *studio) {
    g_test_add_data_func("/secrets/secret-door-is-a-wall", studio, test_secret_door_is_a_wall);
    g_test_add_data_func("/secrets/one-way-door-is-a-wall-from-behind", studio,
                         test_one_way_door_is_a_wall_from_behind);
    g_test_add_data_func("/secrets/one-way-door-is-a-door-from-the-front", studio,
                         test_one_way_door_is_a_door_from_the_front);
}
