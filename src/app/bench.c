#include "app/bench_player.h"
#include "app/launch.h"
#include "app/output.h"
#include "app/stage.h"
#include "app/subcommands.h"
#include "gfx/gfx.h"
#include "platform/headless.h"
#include "platform/system.h"
#include "platform/window.h"

#include <math.h>

typedef struct {
    double first_frame; // seconds
    GArray *gaps;       // the same, from each frame to the next
    int map_changes;
} Timing;

static int compare_doubles(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

static double in_milliseconds(double seconds) {
    return round(seconds * 1e5) / 100;
}

static void report(const Stage *stage, const Target *target, const BenchPlayer *player,
                   const Timing *timing) {
    g_array_sort(timing->gaps, compare_doubles);
    const double *gaps = &g_array_index(timing->gaps, double, 0);
    int count = (int)timing->gaps->len;
    g_autofree char *size = g_strdup_printf("%dx%d", target->width, target->height);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "first_frame_ms", round(timing->first_frame * 1000));
    cJSON_AddNumberToObject(json, "frame_ms_median",
                            in_milliseconds((gaps[(count - 1) / 2] + gaps[count / 2]) / 2));
    cJSON_AddNumberToObject(json, "frame_ms_p99", in_milliseconds(gaps[(int)ceil(0.99 * count) - 1]));
    cJSON_AddNumberToObject(json, "frame_ms_max", in_milliseconds(gaps[count - 1]));
    cJSON_AddNumberToObject(json, "peak_rss_mb", round(system_peak_memory() * 10) / 10);
    cJSON_AddNumberToObject(json, "frames", count + 1);
    cJSON_AddNumberToObject(json, "turns", (double)player->session->game->turns);
    cJSON_AddNumberToObject(json, "map_changes", timing->map_changes);
    cJSON_AddStringToObject(json, "screen", bench_screen_names[player->screen]);
    cJSON_AddStringToObject(json, "size", size);
    cJSON_AddStringToObject(json, "quality", quality_names[renderer_quality(stage->renderer)]);
    cJSON_AddStringToObject(json, "renderer", gfx_renderer_name());
    cJSON_AddBoolToObject(json, "window", !target->framebuffer);
    print_json(json);
}

static void show(Stage *stage, const BenchPlayer *player, Window *window, const Target *target) {
    stage_draw_scene(stage, player->session, bench_player_scene(player), target);
    if (window) {
        window_present(window);
        window_wait(window, 0);
    } else {
        gfx_finish();
    }
}

// A world may open with a scene, which would hide what is to be timed, and keep the keys from it.
static void skip_opening_scene(Game *game) {
    enum { MOST_SPEECHES = 100 };
    for (int i = 0; i < MOST_SPEECHES && game->mode == MODE_DIALOGUE; i++)
        game_apply(game, (Command){.kind = COMMAND_CHOOSE});
}

// What the window does at rest, before the player has pressed anything.
static void settle(Stage *stage, const Game *game, const Target *target) {
    while (stage->with_hud && (stage_prepare(stage, game) || stage_rehearse(stage, target)))
        g_usleep(G_TIME_SPAN_MILLISECOND);
}

static bool time_frames(const Options *options, Game *game, Stage *stage, Window *window,
                        const Target *target, GError **error) {
    // Not the player's own, so that the work is the same for everyone.
    Settings settings = settings_default();
    g_autoptr(Session) session = session_create(game, &settings, NULL);
    g_auto(BenchPlayer) player =
        bench_player_create(options->screen, session, screen_of_pixels(target->width, target->height));
    g_autoptr(GArray) gaps = g_array_new(false, false, sizeof(double));
    session_begin(session, NULL);
    show(stage, &player, window, target);
    Timing timing = {.first_frame = system_seconds_since_launch(), .gaps = gaps};
    settle(stage, game, target);
    for (int frame = 1; frame < options->frames; frame++) {
        double began = system_seconds();
        const Map *map = renderer_map(stage->renderer);
        if (!bench_player_advance(&player, error))
            return false;
        show(stage, &player, window, target);
        if (stage->with_hud)
            stage_prepare(stage, game);
        double gap = system_seconds() - began;
        g_array_append_val(gaps, gap);
        timing.map_changes += renderer_map(stage->renderer) != map;
    }
    report(stage, target, &player, &timing);
    return true;
}

static bool bench(const Options *options, Game *game, GError **error) {
    g_autoptr(Window) window = NULL;
    g_autoptr(Headless) context = NULL;
    if (options->screen != BENCH_VIEW)
        skip_opening_scene(game);
    g_autoptr(Stage) stage = stage_create(game->map, options->quality, options->screen != BENCH_VIEW);
    if (stage->with_hud)
        stage_reserve(stage, game->dungeon);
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
    return time_frames(options, game, stage, window, &target, error);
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
