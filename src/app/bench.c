#include "app/launch.h"
#include "app/output.h"
#include "app/stage.h"
#include "app/subcommands.h"
#include "gfx/gfx.h"
#include "platform/headless.h"
#include "platform/system.h"
#include "platform/window.h"

#include <math.h>
#include <stdlib.h>

// The tour stops in scattered cells and turns once round in each: see docs/speed.md.
static Viewpoint tour_eye(const Map *map, int frame) {
    enum { FRAMES_PER_STOP = 12 };
    int stop = frame / FRAMES_PER_STOP;
    return (Viewpoint){7 * stop % map->width, 13 * stop % map->height,
                       360.0 / FRAMES_PER_STOP * (frame % FRAMES_PER_STOP)};
}

static int compare_doubles(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

static double in_milliseconds(double seconds) {
    return round(seconds * 1e5) / 100;
}

static void report(const Stage *stage, const Target *target, double first_frame, double *gaps, int count) {
    qsort(gaps, (size_t)count, sizeof *gaps, compare_doubles);
    g_autofree char *size = g_strdup_printf("%dx%d", target->width, target->height);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "first_frame_ms", round(first_frame * 1000));
    cJSON_AddNumberToObject(json, "frame_ms_median",
                            in_milliseconds((gaps[(count - 1) / 2] + gaps[count / 2]) / 2));
    cJSON_AddNumberToObject(json, "frame_ms_p99", in_milliseconds(gaps[(int)ceil(0.99 * count) - 1]));
    cJSON_AddNumberToObject(json, "peak_rss_mb", round(system_peak_memory() * 10) / 10);
    cJSON_AddNumberToObject(json, "frames", count + 1);
    cJSON_AddStringToObject(json, "size", size);
    cJSON_AddStringToObject(json, "quality", quality_names[renderer_quality(stage->renderer)]);
    cJSON_AddStringToObject(json, "renderer", gfx_renderer_name());
    cJSON_AddBoolToObject(json, "window", !target->framebuffer);
    print_json(json);
}

static void tour(Stage *stage, const Game *game, Window *window, const Target *target, int frames) {
    g_autofree double *gaps = g_new(double, frames - 1);
    g_autoptr(Walk) walk = walk_create(game);
    Scene scene = walk_scene(walk);
    double first_frame = 0;
    double previous = 0;
    for (int frame = 0; frame < frames; frame++) {
        scene.eye = scene.party = tour_eye(game->map, frame);
        scene.seconds = frame / 60.0;
        renderer_draw(stage->renderer, &scene, target);
        if (window) {
            window_present(window);
            window_wait(window, 0);
        } else {
            gfx_finish();
        }
        double now = system_seconds();
        if (frame == 0)
            first_frame = system_seconds_since_launch();
        else
            gaps[frame - 1] = now - previous;
        previous = now;
    }
    report(stage, target, first_frame, gaps, frames - 1);
}

static bool bench(const Options *options, const Game *game, GError **error) {
    g_autoptr(Window) window = NULL;
    g_autoptr(Headless) context = NULL;
    g_autoptr(Stage) stage = stage_create(game->map, options->quality, false);
    if (window_system_start())
        window = window_create(&(WindowDesc){.title = "Cad Anam bench",
                                             .width = options->width,
                                             .height = options->height,
                                             .exact_size = true},
                               error);
    else
        context = headless_create(error);
    if ((!window && !context) ||
        !stage_open(stage, window ? window_gl_loader() : headless_gl_loader(), game->map, error))
        return false;
    g_auto(Target) target = {0};
    if (window)
        target = (Target){.width = window_state(window).width, .height = window_state(window).height};
    else if (!target_create(&target, options->width, options->height, 0, error))
        return false;
    tour(stage, game, window, &target, options->frames);
    return true;
}

int bench_main(const Options *options) {
    g_auto(Launch) launch = {0};
    g_autoptr(GError) error = NULL;
    int status = launch_start(&launch, options);
    if (status == EXIT_FINE && !bench(options, launch.game, &error))
        status = complain_of(error);
    window_system_stop();
    return status;
}
