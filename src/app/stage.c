#include "app/stage.h"

#include "gfx/gfx.h"
#include "platform/system.h"

Stage *stage_create(Quality quality, bool with_hud) {
    Stage *stage = g_new(Stage, 1);
    *stage = (Stage){.data_folder = system_data_folder(), .quality = quality, .with_hud = with_hud};
    stage->images = image_queue_create(stage->data_folder);
    renderer_request_images(stage->images, quality);
    if (with_hud)
        canvas_request_images(stage->images);
    return stage;
}

void stage_destroy(Stage *stage) {
    if (!stage)
        return;
    canvas_destroy(stage->canvas);
    renderer_destroy(stage->renderer);
    batch_destroy(stage->batch);
    image_queue_destroy(stage->images);
    g_free(stage->data_folder);
    g_free(stage);
}

bool stage_set_quality(Stage *stage, Quality quality, GError **error) {
    Renderer *renderer = renderer_create(&(RendererDesc){.data_folder = stage->data_folder,
                                                         .images = stage->images,
                                                         .batch = stage->batch,
                                                         .quality = quality},
                                         error);
    if (!renderer)
        return false;
    renderer_destroy(stage->renderer);
    renderer_set_map(renderer, stage->map);
    stage->renderer = renderer;
    stage->quality = quality;
    return true;
}

bool stage_reload(Stage *stage, const Map *map, GError **error) {
    const Map *old = stage->map;
    stage->map = map;
    bool is_loaded = stage_set_quality(stage, stage->quality, error);
    stage->map = is_loaded ? map : old;
    return is_loaded;
}

bool stage_open(Stage *stage, GlLoader loader, const Map *map, GError **error) {
    if (!gfx_start(loader, error))
        return false;
    stage->map = map;
    stage->batch = batch_create(stage->data_folder, error);
    if (!stage->batch || !stage_set_quality(stage, stage->quality, error))
        return false;
    if (stage->with_hud)
        stage->canvas = canvas_create(stage->data_folder, stage->images, stage->batch, error);
    return stage->canvas || !stage->with_hud;
}

void stage_draw(Stage *stage, const Session *session, const Target *target) {
    Scene scene = session_scene(session);
    renderer_draw(stage->renderer, &scene, target);
    if (!stage->canvas)
        return;
    canvas_begin(stage->canvas, target->width, target->height);
    interface_draw(session->interface, stage->canvas, session->game, walk_marker(session->walk));
    session_draw_tools(session, stage->canvas);
    canvas_end(stage->canvas);
}
