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

static float clearance_of(const Map *map, Viewpoint eye, Passage passage) {
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    float least = INFINITY;
    for (int i = 0; i < 4; i++) {
        Cell cell = {(int)floor(eye.x) + i % 2, (int)floor(eye.z) + i / 2};
        g_array_set_size(vertices, 0);
        cell_mesh_build(&(CellMeshDesc){.map = map, .dressed = true, .passage = passage}, cell, vertices);
        vec3s point = {{(float)(eye.x - cell.x), EYE_HEIGHT, (float)(eye.z - cell.y)}};
        for (guint first = 0; first < vertices->len; first += QUAD_CORNERS)
            least = glm_min(least, distance_to_quad(point, &g_array_index(vertices, Vertex, first)));
    }
    return least;
}

static float least_clearance(const Map *map, Pose start, Command command) {
    g_auto(Fixture) fixture = fixture_on(map, start);
    Game *game = fixture.game;
    g_autoptr(Walk) walk = walk_create(game);
    game_apply(game, command);
    walk_follow(walk, game);
    float least = INFINITY;
    while (walk_is_busy(walk)) {
        walk_advance(walk, 0.002);
        least = glm_min(least, clearance_of(map, camera_eye(walk_camera(walk)), walk_passage(walk)));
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
        g_autoptr(Map) map = map_create("Cell", 16, 6, false);
        Pose start = {.cell = {2, 3}};
        while (decor_lamp(map, start.cell).kind != LAMP_TORCH)
            g_assert_cmpint(++start.cell.x, <, map->width - 1);
        for (int side = 0; side < DIRECTION_COUNT; side++)
            map_set_edge(map, start.cell, side, edges[edge][0], edges[edge][1]);
        for (int i = 0; i < DIRECTION_COUNT * 4; i++) {
            start.facing = i / 4;
            Command step = {.kind = COMMAND_STEP, .quarter_turns = i % 4};
            Command turn = {.kind = COMMAND_TURN, .quarter_turns = i % 4};
            g_assert_cmpfloat(least_clearance(map, start, step), >, LENS_CLEARANCE);
            g_assert_cmpfloat(least_clearance(map, start, turn), >, LENS_CLEARANCE);
        }
    }
}

static void test_a_shut_door_would_be_cut(void) {
    g_autoptr(Map) map = map_of_rows("|_+_", false);
    g_assert_cmpfloat(clearance_of(map, (Viewpoint){.x = 0.5}, (Passage){0}), <, LENS_CLEARANCE);
}

static bool is_in_picture(const Lens *lens, float x, float y, float z) {
    vec4s clip = glms_mat4_mulv(lens->transform, (vec4s){{x, y, z, 1}});
    return fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w;
}

static void test_wall_ahead_is_seen_nearly_whole(void) {
    static const int sizes[][2] = {{1280, 720}, {1024, 768}, {600, 900}, {2560, 1080}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        Lens lens = lens_at(scene_at((Pose){0}).eye, sizes[i][0], sizes[i][1]);
        for (int side = -1; side <= 1; side += 2) {
            g_assert_true(is_in_picture(&lens, 0.5F * side, 0, -0.5F));
            g_assert_true(is_in_picture(&lens, 0.5F * side, 0.8F * CEILING_HEIGHT, -0.5F));
            g_assert_true(is_in_picture(&lens, 0.5F * side, EYE_HEIGHT, -0.35F));
        }
    }
}

static void test_near_plane_is_within_the_clearance(void) {
    static const int sizes[][2] = {{1280, 720}, {5120, 1440}, {4000, 180}, {320, 2000}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        Lens lens = lens_at((Viewpoint){0}, sizes[i][0], sizes[i][1]);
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
    g_test_add_func("/eye/a-shut-door-would-be-cut", test_a_shut_door_would_be_cut);
    g_test_add_func("/eye/wall-ahead-is-seen-nearly-whole", test_wall_ahead_is_seen_nearly_whole);
    g_test_add_func("/eye/near-plane-is-within-the-clearance", test_near_plane_is_within_the_clearance);
    g_test_add_data_func("/eye/open-door-shows-the-room-beyond", studio,
                         test_open_door_shows_the_room_beyond);
}
