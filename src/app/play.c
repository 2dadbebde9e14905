#include "app/launch.h"
#include "app/output.h"
#include "app/pace.h"
#include "app/preferences.h"
#include "app/reloader.h"
#include "app/route_file.h"
#include "app/soundtrack.h"
#include "app/stage.h"
#include "app/steward.h"
#include "app/subcommands.h"
#include "gfx/gfx.h"
#include "platform/system.h"
#include "save/setting.h"

#include <math.h>

// After a stall the party does not run on unseen.
static const double LONGEST_FRAME = 0.1;

typedef struct {
    const Options *options;
    Launch *launch;
    Reloader *reloader;  // NULL for the campaign
    const GArray *route; // may be NULL
    Window *window;
    Stage *stage;
    Session *session;
    Steward *steward;
    Preferences *preferences;
    Speaker *speaker;
} Play;

static void show_error(const Play *play, const char *heading, GError **error) {
    complain("%s: %s", heading, (*error)->message);
    notices_add(session_notices(play->session), heading, (*error)->message);
    g_clear_error(error);
}

static void apply_settings(const Play *play) {
    Settings *settings = &play->preferences->now;
    GError *error = NULL;
    if (settings->quality != play->stage->quality &&
        !stage_set_quality(play->stage, settings->quality, &error)) {
        show_error(play, "The picture cannot be changed", &error);
        settings->quality = play->stage->quality;
    }
    window_set_full_screen(play->window, settings->full_screen);
    if (!preferences_keep(play->preferences, &error))
        show_error(play, "The settings were not saved", &error);
}

static void remember_size(const Play *play) {
    int width = 0, height = 0;
    if (!window_own_size(play->window, &width, &height))
        return;
    setting_set(&play->preferences->now, SETTING_WINDOW_WIDTH, width);
    setting_set(&play->preferences->now, SETTING_WINDOW_HEIGHT, height);
    if (preferences_have_changed(play->preferences))
        apply_settings(play);
}

// A mod that has been updated may have new pictures under the old names.
static void show_chosen_world(const Play *play) {
    GError *error = NULL;
    if (!stage_reload(play->stage, play->launch->game->map, &error))
        show_error(play, "The world's pictures were not all read", &error);
}

// True if the picture must be drawn again.
static bool take_input(const Play *play, const GArray *events) {
    WindowState window = window_state(play->window);
    const World *world = play->launch->world;
    bool stale = false;
    for (guint i = 0; i < events->len; i++) {
        stale |= session_handle(play->session, g_array_index(events, InputEvent, i),
                                screen_of_pixels(window.width, window.height));
        stale |= steward_serve(play->steward);
    }
    if (play->launch->world != world)
        show_chosen_world(play);
    if (preferences_have_changed(play->preferences))
        apply_settings(play);
    return stale;
}

static bool restage(void *stage, const Map *map, GError **error) {
    return stage_reload(stage, map, error);
}

// An endless run is not played in the world that was named.
static bool is_reloading(const Play *play) {
    return play->reloader && !play->launch->storey;
}

// True if the picture must be drawn again.
static bool follow_saves(const Play *play) {
    ReloadTarget target = {play->launch, play->session, restage, play->stage};
    return is_reloading(play) && !play->launch->left_storeys &&
           reloader_advance(play->reloader, &target, system_seconds());
}

static double next_wait(const Play *play, const Pace *pace) {
    double wait = fmin(pace_wait(pace), steward_rest(play->steward));
    return is_reloading(play) ? MIN(wait, reloader_next_time(play->reloader) - system_seconds()) : wait;
}

// A player whose autosave has failed is told, and may stay; but a window that is closed is closed.
static bool is_over(const Play *play, bool is_closing) {
    Menu *menu = play->session->interface->menu;
    if (!is_closing && !menu->quit)
        return false;
    menu->quit = false;
    return steward_take_leave(play->steward) || is_closing;
}

// A message waits for as long as the keys are being read.
static double rest_of(const Session *session) {
    const Interface *interface = session->interface;
    double message = interface->showing_keys ? INFINITY : messages_rest(interface->messages);
    return session_is_moving(session) ? 0 : fmin(message, interface_rest(interface));
}

// True if there is more to do.
static bool prepare(const Play *play, const Target *target) {
    return stage_prepare(play->stage, play->session->game) ||
           (!session_is_moving(play->session) && stage_rehearse(play->stage, target));
}

static void run_loop(const Play *play) {
    Session *session = play->session;
    Messages *messages = session->interface->messages;
    Pace pace = {.frame = window_frame_seconds(), .stale = true, .flames_burn = !gfx_is_software()};
    double drawn_at = 0;
    Target drawn_on = {0};
    double then = system_seconds();
    for (double wait = 0;; wait = next_wait(play, &pace)) {
        bool was_moving = session_is_moving(session);
        double rest = interface_rest(session->interface);
        const GArray *events = window_wait(play->window, wait);
        double now = system_seconds();
        // Before the input, or what a press has to say would be as old as the wait for that press.
        pace.stale |= !session->interface->showing_keys && messages_advance(messages, now - then);
        pace.stale |= take_input(play, events);
        pace.window = window_state(play->window);
        if (is_over(play, pace.window.closing))
            return;
        // A move begun from rest is given one frame's start, so that the very next picture shows it.
        double moving = was_moving ? MIN(now - then, LONGEST_FRAME) : pace.frame;
        double shown = isinf(rest) ? pace.frame : MIN(now - then, rest + LONGEST_FRAME);
        pace.stale |= interface_advance(session->interface, session->game, shown);
        pace.stale |= session_advance(session, moving);
        pace.stale |= steward_advance(play->steward, now - then);
        then = now;
        pace.stale |= follow_saves(play);
        pace.stale |= soundtrack_play(session, play->speaker, pace.window.focused);
        pace.since_drawn = now - drawn_at;
        if (pace_should_draw(&pace)) {
            session->flame_seconds += MIN(pace.since_drawn, LONGEST_FRAME);
            // A driver may resize its buffers only at the swap, so the first picture of a size is drawn
            // twice.
            pace.stale = drawn_on.width != pace.window.width || drawn_on.height != pace.window.height;
            drawn_on = (Target){.width = pace.window.width, .height = pace.window.height};
            stage_draw(play->stage, session, &drawn_on);
            window_present(play->window);
            if (pace.stale)
                stage_forget_frames(play->stage);
            launch_free_left_storeys(play->launch);
            drawn_at = now;
        }
        bool is_preparing = !pace.stale && prepare(play, &drawn_on);
        pace.since_drawn = system_seconds() - drawn_at;
        pace.rest = fmin(rest_of(session), is_preparing ? pace.frame : INFINITY);
    }
}

static bool set_icon(const Play *play, GError **error) {
    ImageQueue *images = play->stage->images;
    g_auto(Mipmaps) icon = {0};
    if (!image_queue_take(images, image_queue_path(images, "ui/icon"), mipmaps_of, &icon, error))
        return false;
    window_set_icon(play->window, icon.levels[0].width, icon.levels[0].height, icon.levels[0].pixels);
    return true;
}

static bool play_in_window(Play play, GError **error) {
    const Options *options = play.options;
    const Launch *launch = play.launch;
    g_auto(Preferences) preferences = {0};
    preferences_load(&preferences, options);
    g_autoptr(Window) window = NULL;
    g_autoptr(Stage) stage = stage_create(launch->game->map, preferences.now.quality, true);
    stage_reserve(stage, launch->game->dungeon);
    window = window_create(
        &(WindowDesc){.title = "Cad Anam",
                      .width = options->has_size ? options->width : preferences.now.window_width,
                      .height = options->has_size ? options->height : preferences.now.window_height,
                      .full_screen = preferences.now.full_screen,
                      .vsync = true},
        error);
    g_autoptr(Session) session = session_create(launch->game, &preferences.now, window_key_character);
    g_autoptr(Steward) steward = steward_create(play.launch, session, options);
    g_autoptr(Speaker) speaker = speaker_create(stage->data_folder, window_wake);
    play.speaker = speaker;
    play.steward = steward;
    play.window = window;
    play.stage = stage;
    play.session = session;
    play.preferences = &preferences;
    if (!window || !stage_open(stage, window_gl_loader(), launch->game->map, error) ||
        !set_icon(&play, error))
        return false;
    notices_add_diagnostics(session_notices(session), launch->diagnostics);
    notices_add_diagnostics(session_notices(session), preferences.diagnostics);
    session->interface->owes_keys = preferences.is_first_start && !play.route && !options->is_the_game;
    // Writing the file is what marks the first start as past, and it gives the player something to edit.
    if (preferences.is_first_start)
        apply_settings(&play);
    session->trace = options->trace;
    session->has_overlay = options->has_world;
    session_begin(session, play.route);
    run_loop(&play);
    if (!options->has_size)
        remember_size(&play);
    return true;
}

static GArray *read_route(const char *path) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    GArray *route = route_file_read(path, diagnostics);
    print_diagnostics(diagnostics, stderr);
    return route;
}

int play_main(const Options *options) {
    speaker_hush();
    g_auto(Launch) launch = {0};
    g_autoptr(Reloader) reloader = options->has_world ? reloader_create(options->worlds[0]) : NULL;
    int status = launch_start(&launch, options);
    if (status != EXIT_FINE)
        return status;
    g_autoptr(GArray) route = options->route ? read_route(options->route) : NULL;
    if (options->route && !route)
        return EXIT_FAULT;
    if (!window_system_start()) {
        complain("there is no display to open a window on. These commands need none: check, run, shot, draw "
                 "and bench");
        return EXIT_FAULT;
    }
    g_autoptr(GError) error = NULL;
    if (!play_in_window((Play){.options = options, .launch = &launch, .reloader = reloader, .route = route},
                        &error))
        status = complain_of(error);
    window_system_stop();
    return status;
}
