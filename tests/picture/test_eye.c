#include "studio.h"

#include "view/cell_mesh.h"
#include "view/decor.h"
#include "view/dimensions.h"
#include "view/lens.h"
#include "view/walk.h"

#include <cglm/struct.h>

static float distance_to_segment(vec3s point, vec3s a, vec3s b) {
    vec3s along = glms_vec3_sub(b, a);
    float share =
        glm_clamp_zo(glms_vec3_dot(glms_vec3_sub(point, a), along) / glm_max(glms_vec3_norm2(along), 1e-12F));
    return glms_vec3_distance(point, glms_vec3_muladds(along, share, a));
}

static float distance_to_quad(vec3s point, const Vertex *vertices) {
    vec3s corners[QUAD_CORNERS];
    for (int i = 0; i < QUAD_CORNERS; i++)
        corners[i] = (vec3s){{vertices[i].position[0], vertices[i].position[1], vertices[i].position[2]}};
    vec3s normal = glms_vec3_normalize(
        glms_vec3_cross(glms_vec3_sub(corners[2], corners[0]), glms_vec3_sub(corners[3], corners[1])));
    float to_edges = INFINITY;
    bool is_over = true;
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec3s a = corners[i];
        vec3s b = corners[(i + 1) % QUAD_CORNERS];
        to_edges = glm_min(to_edges, distance_to_segment(point, a, b));
        is_over &= glms_vec3_dot(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(point, a)), normal) >= 0;
    }
    return is_over ? fabsf(glms_vec3_dot(glms_vec3_sub(point, corners[0]), normal)) : to_edges;
}

static float clearance_of(Scene scene) {
    Viewpoint eye = scene.eye;
    g_autoptr(Palette) palette = palette_create(scene.map, DATA_FOLDER, true);
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    float least = INFINITY;
    for (int i = 0; i < 4; i++) {
        Cell cell = {(int)floor(eye.x) + i % 2, (int)floor(eye.z) + i / 2};
        g_array_set_size(vertices, 0);
        cell_mesh_build(&(CellMeshDesc){.scene = &scene, .palette = palette, .dressed = true}, cell,
                        vertices);
        vec3s point = {{(float)(eye.x - cell.x), EYE_HEIGHT + scene.lift, (float)(eye.z - cell.y)}};
        for (guint first = 0; first < vertices->len; first += QUAD_CORNERS)
            least = glm_min(least, distance_to_quad(point, &g_array_index(vertices, Vertex, first)));
    }
    return least;
}

// Takes the fixture.
static float least_clearance(Fixture taken, Command command) {
    g_auto(Fixture) fixture = taken;
    Game *game = fixture.game;
    g_autoptr(Walk) walk = walk_create(game);
    game_apply(game, command);
    walk_follow(walk, game);
    float least = INFINITY;
    while (walk_is_busy(walk)) {
        walk_advance(walk, 0.004);
        least = glm_min(least, clearance_of(walk_scene(walk, (Comfort){0})));
    }
    return least;
}

// Forward, back and sideways through each kind of edge, and turning beside it. The cell has a torch.
static void test_eye_never_cuts_a_surface(void) {
    static const Face edges[][2] = {{FACE_OPEN, FACE_OPEN},
                                    {FACE_WALL, FACE_WALL},
                                    {FACE_DOOR, FACE_DOOR},
                                    {FACE_DOOR, FACE_WALL},
                                    {FACE_SECRET, FACE_SECRET}};
    for (size_t edge = 0; edge < G_N_ELEMENTS(edges); edge++) {
        g_autoptr(Map) map = map_of_size(16, 6, false);
        Pose start = {.cell = {2, 3}};
        while (decor_lamp(map, start.cell).kind != LAMP_TORCH)
            g_assert_cmpint(++start.cell.x, <, map->width - 1);
        for (int side = 0; side < DIRECTION_COUNT; side++)
            map_set_edge(map, start.cell, side, edges[edge][0], edges[edge][1]);
        for (int i = 0; i < DIRECTION_COUNT * 4; i++) {
            start.facing = i / 4;
            Command step = {.kind = COMMAND_STEP, .quarter_turns = i % 4};
            Command turn = {.kind = COMMAND_TURN, .quarter_turns = i % 4};
            g_assert_cmpfloat(least_clearance(fixture_on(map, start), step), >, LENS_CLEARANCE);
            g_assert_cmpfloat(least_clearance(fixture_on(map, start), turn), >, LENS_CLEARANCE);
        }
    }
}

static void test_eye_clears_every_feature(void) {
    static const char *const features[] = {
        "<stairs at='1,0' to='1,0' leads='up'/>",
        "<stairs at='1,0' to='1,0' leads='down'/>",
        "<pit at='1,0' to='1,1'/>",
        "<teleporter at='1,0' to='1,1' transition='fall'/>",
        "<spinner at='1,0'/>",
        "<trap at='1,0'/>",
        "<sign at='1,0' side='n' text='Hush'/>",
        "<face at='1,0' side='s' is='wall'/>",
        "<gate at='1,0' side='s' name='a'/><switch at='1,0' side='e' toggles='a'/>",
        "<gate at='1,0' side='s' name='a' open='true'/><switch at='1,0' side='n' toggles='a'/>"};
    for (size_t feature = 0; feature < G_N_ELEMENTS(features); feature++) {
        g_autofree char *xml = g_strdup_printf(
            "<maps><map name='A'><walls>......\n......</walls>%s</map></maps>", features[feature]);
        for (int i = 0; i < 2 * DIRECTION_COUNT * 6; i++) {
            Pose start = {{1, i % 2}, i / 2 % DIRECTION_COUNT};
            int choice = i / 2 / DIRECTION_COUNT;
            Command command = {.kind = choice < 4    ? COMMAND_STEP
                                       : choice == 4 ? COMMAND_TURN
                                                     : COMMAND_USE,
                               .quarter_turns = choice < 4 ? choice : 2};
            // Going forward through a wall that is open from this side, the eye meets only its unseen back.
            if (g_str_has_prefix(features[feature], "<face") && choice == 0)
                continue;
            float least = least_clearance(fixture_of(world_from(xml), NORMAL_DIFFICULTY, &start), command);
            if (least <= LENS_CLEARANCE)
                g_test_fail_printf("%g from %s, case %d", least, features[feature], i);
        }
    }
}

static void test_a_shut_door_would_be_cut(void) {
    g_autoptr(Map) map = map_of_rows("|_+_", false);
    g_assert_cmpfloat(clearance_of((Scene){.map = map, .eye.x = 0.5}), <, LENS_CLEARANCE);
}

static bool is_in_picture(const Lens *lens, float x, float y, float z) {
    vec4s clip = glms_mat4_mulv(lens->transform, (vec4s){{x, y, z, 1}});
    return fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w;
}

static void test_wall_ahead_is_seen_nearly_whole(void) {
    static const int sizes[][2] = {{1280, 720}, {1024, 768}, {600, 900}, {2560, 1080}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        Scene scene = scene_at((Pose){0});
        Lens lens = lens_at(&scene, sizes[i][0], sizes[i][1]);
        for (int side = -1; side <= 1; side += 2) {
            g_assert_true(is_in_picture(&lens, 0.5F * side, 0, -0.5F));
            g_assert_true(is_in_picture(&lens, 0.5F * side, 0.77F * CEILING_HEIGHT, -0.5F));
            g_assert_true(is_in_picture(&lens, 0.5F * side, EYE_HEIGHT, -0.35F));
        }
    }
}

static void test_near_plane_is_within_the_clearance(void) {
    enum { SIDE = 1000 };
    // From a slit one way to a slit the other, at the usual field and the widest.
    for (int i = 0; i < 2 * 100; i++) {
        Scene scene = {.comfort.widening = i % 2 ? WIDEST_FIELD - USUAL_FIELD : 0};
        Lens lens = lens_at(&scene, (int)(SIDE * pow(1.03, i - 100)), SIDE);
        vec4s corner = glms_mat4_mulv(glms_mat4_inv(lens.transform), (vec4s){{1, -1, -1, 1}});
        g_assert_cmpfloat(glms_vec3_distance(glms_vec3_divs(glms_vec3(corner), corner.w), lens.eye), <,
                          LENS_CLEARANCE);
    }
}

static void test_open_door_shows_the_room_beyond(const void *data) {
    Studio *studio = (Studio *)data;
    g_autoptr(Map) deep = map_of_rows("|_+_._", false);
    g_autoptr(Map) shallow = map_of_rows("|_+_|_", false);
    Scene scene = scene_at((Pose){{0, 0}, DIRECTION_EAST});
    for (int openness = 0; openness <= 1; openness++) {
        scene.passage = (Passage){.direction = DIRECTION_EAST, .openness = (float)openness};
        studio_show(studio, deep, QUALITY_LOW);
        g_auto(Image) first = studio_shoot(studio, scene);
        studio_show(studio, shallow, QUALITY_LOW);
        g_auto(Image) second = studio_shoot(studio, scene);
        g_assert_cmpint(pixels_differing(&first, &second) > 0, ==, openness);
    }
}

void add_eye_tests(Studio *studio) {
    g_test_add_func("/eye/never-cuts-a-surface", test_eye_never_cuts_a_surface);
    g_test_add_func("/eye/clears-every-feature", test_eye_clears_every_feature);
    g_test_add_func("/eye/a-shut-door-would-be-cut", test_a_shut_door_would_be_cut);
    g_test_add_func("/eye/wall-ahead-is-seen-nearly-whole", test_wall_ahead_is_seen_nearly_whole);
    g_test_add_func("/eye/near-plane-is-within-the-clearance", test_near_plane_is_within_the_clearance);
    g_test_add_data_func("/eye/open-door-shows-the-room-beyond", studio,
                         test_open_door_shows_the_room_beyond);
}
