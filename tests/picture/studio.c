#include "studio.h"

#include "gfx/gfx.h"
#include "platform/headless.h"
#include "view/walk.h"

#include <string.h>

enum { WIDTH = 480, HEIGHT = 270 };

struct Studio {
    Headless *context;
    ImageQueue *images;
    Batch *batch;
    Target target;
    Renderer *renderers[QUALITY_COUNT];
    Renderer *in_use;
};

// It lives as long as the program.
static const Theme *default_theme(void) {
    static World *world;
    if (!world)
        world = world_from(WORLD_XML("", "|_"));
    return world_map(world, 0)->theme;
}

Map *map_of_size(int width, int height, bool wraps) {
    Map *map = map_create("Test", width, height, wraps);
    map->theme = default_theme();
    return map;
}

static Map *copy_walls(const Map *map) {
    Map *copy = map_of_size(map->width, map->height, map->wraps);
    memcpy(copy->faces, map->faces, map_cell_count(map));
    return copy;
}

Map *map_of_rows(const char *rows, bool wraps) {
    g_autofree char *text = g_strdup_printf(WORLD_XML("wrap='%s'", "%s"), wraps ? "true" : "false", rows);
    g_autoptr(World) world = world_from(text);
    return copy_walls(world_map(world, 0));
}

Map *map_at_random(guint32 seed, int side, bool wraps) {
    static const Face edges[][2] = {
        {FACE_WALL, FACE_WALL},     {FACE_WALL, FACE_WALL}, {FACE_DOOR, FACE_DOOR}, {FACE_DOOR, FACE_WALL},
        {FACE_SECRET, FACE_SECRET}, {FACE_WALL, FACE_DOOR}, {FACE_OPEN, FACE_WALL}, {FACE_DOOR, FACE_OPEN}};
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    Map *map = map_of_size(side, side, wraps);
    double solid_share = g_rand_double_range(dice, 0.1, 0.6);
    for (int i = 0; i < 2 * side * side; i++) {
        const Face *edge = edges[g_rand_int_range(dice, 0, G_N_ELEMENTS(edges))];
        if (g_rand_double(dice) < solid_share)
            map_set_edge(map, (Cell){i / 2 % side, i / 2 / side}, i % 2 ? DIRECTION_WEST : DIRECTION_SOUTH,
                         edge[0], edge[1]);
    }
    return map;
}

Fixture fixture_on(const Map *map, Pose start) {
    World *world = world_create();
    world_add_map(world, copy_walls(map));
    return fixture_of(world, NORMAL_DIFFICULTY, &start);
}

GArray *scenes_of_walk(const Map *map, Pose start, guint32 seed, int count) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_auto(Fixture) fixture = fixture_on(map, start);
    Game *game = fixture.game;
    g_autoptr(Walk) walk = walk_create(game);
    GArray *scenes = g_array_new(FALSE, FALSE, sizeof(Scene));
    while ((int)scenes->len < count) {
        if (!walk_is_busy(walk)) {
            game_apply(game, (Command){.kind = g_rand_int_range(dice, 0, 4) ? COMMAND_STEP : COMMAND_TURN,
                                       .quarter_turns = g_rand_int_range(dice, 0, 4)});
            walk_follow(walk, game);
        }
        walk_advance(walk, g_rand_double_range(dice, 0, CAMERA_STEP_SECONDS * 0.8));
        // Every other one is at the widest field.
        Scene scene =
            walk_scene(walk, (Comfort){.widening = scenes->len % 2 ? WIDEST_FIELD - USUAL_FIELD : 0});
        scene.pageant = NULL; // it dies with the walk
        g_array_append_val(scenes, scene);
    }
    return scenes;
}

Scene scene_at(Pose pose) {
    Camera camera = camera_at((Viewpoint){pose.cell.x, pose.cell.y, direction_angle(pose.facing)});
    return (Scene){.eye = camera_eye(&camera)};
}

Studio *studio_open(void) {
    g_autoptr(GError) error = NULL;
    Studio *studio = g_new0(Studio, 1);
    studio->context = headless_create(&error);
    g_assert_no_error(error);
    gfx_start(headless_gl_loader(), &error);
    g_assert_no_error(error);
    studio->images = image_queue_create(DATA_FOLDER);
    studio->batch = batch_create(DATA_FOLDER, &error);
    g_assert_no_error(error);
    target_create(&studio->target, WIDTH, HEIGHT, 0, &error);
    g_assert_no_error(error);
    return studio;
}

void studio_close(Studio *studio) {
    for (int i = 0; i < QUALITY_COUNT; i++)
        renderer_destroy(studio->renderers[i]);
    target_clear(&studio->target);
    batch_destroy(studio->batch);
    image_queue_destroy(studio->images);
    headless_destroy(studio->context);
    g_free(studio);
}

void studio_show(Studio *studio, const Map *map, Quality quality) {
    g_autoptr(GError) error = NULL;
    if (!studio->renderers[quality])
        studio->renderers[quality] = renderer_create(&(RendererDesc){.data_folder = DATA_FOLDER,
                                                                     .images = studio->images,
                                                                     .batch = studio->batch,
                                                                     .quality = quality},
                                                     map, &error);
    g_assert_no_error(error);
    studio->in_use = studio->renderers[quality];
    renderer_show(studio->in_use, map, &error);
    g_assert_no_error(error);
}

Image studio_shoot(Studio *studio, Scene scene) {
    scene.map = renderer_map(studio->in_use);
    renderer_draw(studio->in_use, &scene, &studio->target);
    return target_read(&studio->target);
}

Image studio_look(Studio *studio, const Game *game, Quality quality) {
    g_autoptr(Walk) walk = walk_create(game);
    studio_show(studio, game->map, quality);
    return studio_shoot(studio, walk_scene(walk, (Comfort){0}));
}

Renderer *studio_renderer(const Studio *studio) {
    return studio->in_use;
}

Batch *studio_batch(const Studio *studio) {
    return studio->batch;
}

ImageQueue *studio_images(const Studio *studio) {
    return studio->images;
}

int pixels_differing(const Image *a, const Image *b) {
    g_assert_cmpuint(image_size(a), ==, image_size(b));
    const uint32_t *first = (const uint32_t *)a->pixels;
    const uint32_t *second = (const uint32_t *)b->pixels;
    int count = 0;
    for (size_t i = 0; i < image_size(a) / IMAGE_CHANNELS; i++)
        count += first[i] != second[i];
    return count;
}

int pixels_of_gap(const Image *image) {
    // Nothing in the dungeon has both much more red and much more blue than green.
    enum { EXCESS = 45 };
    int count = 0;
    for (const uint8_t *pixel = image->pixels; pixel < image->pixels + image_size(image);
         pixel += IMAGE_CHANNELS)
        count += pixel[0] > pixel[1] + EXCESS && pixel[2] > pixel[1] + EXCESS;
    return count;
}
