#include "app/stage.h"

#include "gfx/gfx.h"
#include "platform/system.h"

Stage *stage_create(Quality quality, bool with_hud) {
    Stage *stage = g_new(Stage, 1);
    *stage = (Stage){.data_folder = system_data_folder(), .quality = quality, .with_hud = with_hud};
    stage->images = image_queue_create(stage->data_folder);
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

static RendererDesc renderer_desc(const Stage *stage, Quality quality) {
    return (RendererDesc){.data_folder = stage->data_folder,
                          .images = stage->images,
                          .batch = stage->batch,
                          .quality = quality};
}

void stage_expect(Stage *stage, const Map *map) {
    RendererDesc desc = renderer_desc(stage, stage->quality);
    renderer_request_images(&desc, map);
}

static bool replace_renderer(Stage *stage, Quality quality, const Map *map, GError **error) {
    RendererDesc desc = renderer_desc(stage, quality);
    Renderer *renderer = renderer_create(&desc, map, error);
    if (!renderer)
        return false;
    renderer_destroy(stage->renderer);
    stage->renderer = renderer;
    stage->quality = quality;
    return true;
}

bool stage_set_quality(Stage *stage, Quality quality, GError **error) {
    return replace_renderer(stage, quality, renderer_map(stage->renderer), error);
}

bool stage_reload(Stage *stage, const Map *map, GError **error) {
    return batch_reload(stage->batch, stage->data_folder, error) &&
           renderer_reload(stage->renderer, map, error);
}

bool stage_open(Stage *stage, GlLoader loader, const Map *map, GError **error) {
    if (!gfx_start(loader, error))
        return false;
    stage->batch = batch_create(stage->data_folder, error);
    if (!stage->batch || !replace_renderer(stage, stage->quality, map, error))
        return false;
    if (stage->with_hud)
        stage->canvas = canvas_create(stage->data_folder, stage->images, stage->batch, error);
    return stage->canvas || !stage->with_hud;
}

void stage_draw(Stage *stage, const Session *session, const Target *target) {
    Scene scene = session_scene(session);
    g_autoptr(GError) error = NULL;
    if (scene.map != renderer_map(stage->renderer) && !renderer_show(stage->renderer, scene.map, &error))
        notices_add(session_notices(session), "A picture is missing", error->message);
    renderer_draw(stage->renderer, &scene, target);
    if (!stage->canvas)
        return;
    canvas_begin(stage->canvas, target->width, target->height);
    interface_draw(session->interface, stage->canvas, session->game, walk_marker(session->walk));
    session_draw_tools(session, stage->canvas);
    canvas_end(stage->canvas);
}
