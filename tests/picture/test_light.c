#include "studio.h"

#include "view/lighting.h"

#include <cglm/struct.h>

enum { SIDE = 8 };

// Creeps along the line, as a check that owes nothing to the wedges. At a corner either way round will do.
static bool is_clear(const Map *map, vec2s from, vec2s to) {
    enum { STEPS = 1500 };
    Cell cell = {(int)lroundf(from.x), (int)lroundf(from.y)};
    for (int step = 1; step <= STEPS; step++) {
        vec2s point = glms_vec2_lerp(from, to, (float)step / STEPS);
        Cell next = {(int)lroundf(point.x), (int)lroundf(point.y)};
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            Cell on_map = cell;
            if (direction_dx(side) * (next.x - cell.x) + direction_dy(side) * (next.y - cell.y) <= 0)
                continue;
            if (!map_locate(map, &on_map) || map_face(map, on_map, side) != FACE_OPEN)
                return false;
            cell = cell_toward(cell, side);
        }
    }
    return true;
}

typedef struct {
    int lit_from_afar, shadowed;
} Tally;

static void check_cell(const Map *map, Cell cell, const CellLights *lights, GRand *dice, Tally *tally) {
    for (int i = 0; i < lights->count * 10; i++) {
        const Light *light = &lights->lights[i / 10];
        vec3s point = {{(float)g_rand_double_range(dice, -0.49, 0.49), 0,
                        (float)g_rand_double_range(dice, -0.49, 0.49)}};
        bool is_lit = light_cover(light, glms_vec3_sub(point, light->position)) > 0.05F;
        vec2s lamp = {{cell.x + light->position.x, cell.y + light->position.z}};
        if (is_lit)
            g_assert_true(is_clear(map, lamp, (vec2s){{cell.x + point.x, cell.y + point.z}}));
        tally->lit_from_afar += is_lit && hypotf(light->position.x, light->position.z) > 1;
        tally->shadowed += !is_lit;
    }
}

static void test_no_lamp_shines_through_a_wall(void) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    Tally tally = {0};
    for (guint32 seed = 1; seed <= 20; seed++) {
        g_autoptr(Map) map = map_at_random(seed, SIDE, seed % 2);
        CellLights cells[SIDE * SIDE];
        lighting_find(map, (Cell){0, 0}, SIDE, cells);
        for (int i = 0; i < SIDE * SIDE; i++)
            check_cell(map, (Cell){i % SIDE, i / SIDE}, &cells[i], dice, &tally);
    }
    g_assert_cmpint(tally.lit_from_afar, >, 1000);
    g_assert_cmpint(tally.shadowed, >, 1000);
}

static int flicker_in(Studio *studio, const Map *map, Pose pose, Comfort comfort) {
    studio_show(studio, map, QUALITY_MEDIUM);
    Scene scene = scene_at(pose);
    scene.comfort = comfort;
    g_auto(Image) before = studio_shoot(studio, scene);
    scene.seconds = 0.2;
    g_auto(Image) after = studio_shoot(studio, scene);
    return pixels_differing(&before, &after);
}

// Only torchlight flickers, so a picture that keeps still has none in it.
static void test_torch_stops_at_a_wall_or_a_door(const void *studio) {
    g_autoptr(Map) map = map_of_size(16, 1, false);
    Cell torch = {0, 0};
    while (decor_lamp(map, torch).kind != LAMP_TORCH)
        g_assert_cmpint(++torch.x, <, map->width - 2);
    Pose next_door = {cell_toward(torch, DIRECTION_EAST), DIRECTION_EAST};
    map_set_edge(map, next_door.cell, DIRECTION_EAST, FACE_WALL, FACE_WALL);
    g_assert_cmpint(flicker_in((Studio *)studio, map, next_door, (Comfort){0}), >, 1000);
    for (Face face = FACE_WALL; face <= FACE_SECRET; face++) {
        map_set_edge(map, torch, DIRECTION_EAST, face, face);
        g_assert_cmpint(flicker_in((Studio *)studio, map, next_door, (Comfort){0}), ==, 0);
    }
}

static void test_torches_can_burn_steadily(const void *studio) {
    g_autoptr(Map) map = map_of_size(16, 1, false);
    Pose pose = {{0, 0}, DIRECTION_EAST};
    g_assert_cmpint(flicker_in((Studio *)studio, map, pose, (Comfort){.is_calm = true}), >, 0);
    g_assert_cmpint(flicker_in((Studio *)studio, map, pose, (Comfort){.is_steady = true}), ==, 0);
}

static void test_bare_map_gets_both_lights(void) {
    g_autoptr(Map) map = map_of_size(22, 22, false);
    int counts[LAMP_MOON + 1] = {0};
    for (size_t i = 0; i < map_cell_count(map); i++)
        counts[decor_lamp(map, (Cell){(int)i % map->width, (int)i / map->width}).kind]++;
    g_assert_cmpint(counts[LAMP_MOON], >, 0);
    g_assert_cmpint(counts[LAMP_TORCH], >, counts[LAMP_MOON]);
    g_assert_cmpint(counts[LAMP_NONE], >, 3 * counts[LAMP_TORCH]);
}

void add_light_tests(Studio *studio) {
    g_test_add_func("/light/no-lamp-shines-through-a-wall", test_no_lamp_shines_through_a_wall);
    g_test_add_data_func("/light/torch-stops-at-a-wall-or-a-door", studio,
                         test_torch_stops_at_a_wall_or_a_door);
    g_test_add_data_func("/light/torches-can-burn-steadily", studio, test_torches_can_burn_steadily);
    g_test_add_func("/light/bare-map-gets-both-lights", test_bare_map_gets_both_lights);
}
