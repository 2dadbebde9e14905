#include "app/stage.h"

#include "app/foresight.h"
#include "app/output.h"
#include "app/stage_fault.h"
#include "gfx/gfx.h"
#include "gfx/rehearsal.h"
#include "platform/system.h"
#include "ui/party_card.h"
#include "view/palette.h"

// Room is not kept for a map with more surfaces than this, as the party may never go there.
enum { MOST_LAYERS_RESERVED = 24 };

enum { UPLOADS_PER_FRAME = 1 };

static RendererDesc renderer_desc(const Stage *stage, Quality quality) {
    return (RendererDesc){.data_folder = stage->data_folder,
                          .images = stage->images,
                          .batch = stage->batch,
                          .quality = quality,
                          .layers = stage->layers};
}

Stage *stage_create(const Map *map, Quality quality, bool with_hud) {
    Stage *stage = g_new(Stage, 1);
    *stage = (Stage){.data_folder = system_data_folder(), .quality = quality, .with_hud = with_hud};
    stage->images = image_queue_create(stage->data_folder);
    RendererDesc desc = renderer_desc(stage, quality);
    renderer_request_images(&desc, map);
    if (with_hud)
        canvas_request_images(stage->images);
    return stage;
}

void stage_reserve(Stage *stage, const Dungeon *dungeon) {
    for (int i = 0; i < dungeon_map_count(dungeon); i++) {
        g_autoptr(Palette) palette = palette_create(dungeon_map(dungeon, i), stage->data_folder, true);
        if (palette->swatches->len <= MOST_LAYERS_RESERVED)
            stage->layers = MAX(stage->layers, (int)palette->swatches->len);
    }
}

void stage_destroy(Stage *stage) {
    if (!stage)
        return;
    compositor_destroy(stage->compositor);
    canvas_destroy(stage->canvas);
    renderer_destroy(stage->renderer);
    batch_destroy(stage->batch);
    image_queue_destroy(stage->images);
    g_free(stage->data_folder);
    g_free(stage);
}

void stage_forget_frames(Stage *stage) {
    if (stage->compositor)
        compositor_forget(stage->compositor);
}

static void forget_pictures(Stage *stage) {
    stage->outlook = (Outlook){0};
    stage_forget_frames(stage);
}

static bool replace_renderer(Stage *stage, Quality quality, const Map *map, GError **error) {
    RendererDesc desc = renderer_desc(stage, quality);
    Renderer *renderer = renderer_create(&desc, map, error);
    if (!renderer)
        return false;
    renderer_destroy(stage->renderer);
    stage->renderer = renderer;
    stage->quality = quality;
    forget_pictures(stage);
    return true;
}

bool stage_set_quality(Stage *stage, Quality quality, GError **error) {
    return replace_renderer(stage, quality, renderer_map(stage->renderer), error);
}

static bool replace_canvas(Stage *stage, GError **error) {
    if (!stage->with_hud)
        return true;
    Canvas *canvas = canvas_create(stage->data_folder, stage->images, stage->batch, error);
    if (canvas) {
        canvas_destroy(stage->canvas);
        stage->canvas = canvas;
    }
    return canvas;
}

bool stage_reload(Stage *stage, const Map *map, GError **error) {
    forget_pictures(stage);
    stage->rehearsed = 0;
    return batch_reload(stage->batch, stage->data_folder, error) && replace_canvas(stage, error) &&
           renderer_reload(stage->renderer, map, error);
}

bool stage_open(Stage *stage, GlLoader loader, const Map *map, GError **error) {
    if (!gfx_start(loader, error))
        return false;
    stage->batch = batch_create(stage->data_folder, error);
    if (stage->with_hud && gfx_is_software())
        stage->compositor = compositor_create(stage->batch);
    return stage->batch && replace_renderer(stage, stage->quality, map, error) &&
           replace_canvas(stage, error);
}

// Behind a screen the flames rest. A battle is over in the rules before it is on screen, so the commands
// given in it change nothing in the view.
static Underlay underlay_of(const Session *session, const Scene *scene) {
    bool is_still = interface_top_screen(session->interface, session->game) &&
                    (!walk_is_lively(session->walk) || battle_screen_presence(session_battle(session)) >= 1);
    Digest view = digest_number(DIGEST_OF_NOTHING, scene->in_battle ? -1 : (int)session->game->turns);
    view = digest_bytes(view, (const void *)&scene->map, sizeof(void *));
    view = digest_bytes(view, (const void *)&scene->game, sizeof(void *));
    view = digest_number(view, scene->comfort.widening);
    view = digest_number(view, 2 * scene->comfort.is_calm + scene->comfort.is_steady);
    return (Underlay){is_still, digest_bytes(view, &scene->eye, sizeof scene->eye), scene->hidden_rows};
}

// Returns the wash that is left for the interface to lay over the view, so that a still one is not drawn anew
// as it dims.
static vec4s draw_view(Stage *stage, const Session *session, Scene scene, const Target *target) {
    Underlay underlay = underlay_of(session, &scene);
    vec4s wash = {0};
    if (stage->compositor && underlay.is_still) {
        wash = scene.veil.wash;
        scene.veil.wash = (vec4s){0};
    }
    if (!stage->compositor || compositor_begin(stage->compositor, target, underlay))
        renderer_draw(stage->renderer, &scene, target);
    return wash;
}

static void draw_ground(Canvas *canvas, vec4s wash, int hidden_rows) {
    Screen screen = canvas_screen(canvas);
    float foot = (float)hidden_rows / screen.scale;
    if (wash.w > 0)
        canvas_fill(canvas, (Rect){0, 0, screen.width, screen.height - foot}, wash);
    if (hidden_rows > 0)
        canvas_fill(canvas, (Rect){0, screen.height - foot, screen.width, foot}, paint(0, 1));
}

void stage_draw(Stage *stage, const Session *session, const Target *target) {
    stage_draw_scene(stage, session, session_scene(session), target);
}

static void draw_frame(Stage *stage, const Session *session, Scene scene, const Target *target) {
    g_autoptr(GError) error = NULL;
    if (scene.map != renderer_map(stage->renderer) && !renderer_show(stage->renderer, scene.map, &error)) {
        g_autoptr(Diagnostics) faults = diagnostics_create();
        stage_fault_report(error, session->game->dungeon->world, faults);
        print_diagnostics(faults, stderr);
        notices_add_diagnostics(session_notices(session), faults);
    }
    Screen screen = session_screen(session, screen_of_pixels(target->width, target->height));
    if (stage->canvas && interface_shows_cards(session->interface, session->game))
        scene.hidden_rows = (int)(PARTY_CARDS_GROUND * screen.scale);
    vec4s wash = draw_view(stage, session, scene, target);
    if (!stage->canvas)
        return;
    canvas_begin_at_scale(stage->canvas, screen);
    canvas_compose(stage->canvas, stage->compositor);
    draw_ground(stage->canvas, wash, scene.hidden_rows);
    interface_draw(session->interface, stage->canvas, session->game, walk_marker(session->walk));
    session_draw_tools(session, stage->canvas);
    canvas_end(stage->canvas);
}

// True if there were any.
static bool tell_of_bad_pictures(const Stage *stage, const Session *session) {
    static const char *const heading = "A picture cannot be shown";
    bool has_told = false;
    for (char *fault; (fault = image_queue_take_fault(stage->images)); g_free(fault)) {
        complain("%s: %s", heading, fault);
        notices_add_once(session_notices(session), heading, fault);
        has_told = true;
    }
    return has_told;
}

// Some pictures are first read as they are drawn, and there may be no next frame to tell of them.
void stage_draw_scene(Stage *stage, const Session *session, Scene scene, const Target *target) {
    draw_frame(stage, session, scene, target);
    if (tell_of_bad_pictures(stage, session))
        draw_frame(stage, session, scene, target);
}

static void prepare_map(Stage *stage, const Game *game, Leeway *leeway) {
    Outlook *outlook = &stage->outlook;
    const Map *shown = renderer_map(stage->renderer);
    const Map *next = foresight_map(game, shown);
    if (shown != outlook->shown || next != outlook->next) {
        *outlook = (Outlook){.shown = shown, .next = next};
        image_queue_forget(stage->images);
        renderer_sweep(stage->renderer);
    }
    if (!outlook->is_ready) {
        renderer_expect(stage->renderer, next, leeway);
        outlook->is_ready = !leeway->is_unfinished;
    }
}

bool stage_prepare(Stage *stage, const Game *game) {
    Leeway leeway = {.uploads = UPLOADS_PER_FRAME};
    prepare_map(stage, game, &leeway);
    g_autoptr(GPtrArray) pictures = foresight_pictures(game);
    for (guint i = 0; i < pictures->len; i++)
        canvas_expect_picture(stage->canvas, pictures->pdata[i], &leeway);
    return leeway.is_unfinished;
}

bool stage_rehearse(Stage *stage, const Target *target) {
    if (!gfx_is_software())
        return false;
    if (stage->rehearsed < REHEARSAL_STEPS)
        rehearse(stage->rehearsed, stage->batch, target);
    else if (!renderer_rehearse(stage->renderer, stage->rehearsed - REHEARSAL_STEPS, target))
        return false;
    stage->rehearsed++;
    return true;
}
