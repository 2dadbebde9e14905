#include "app/steward.h"

#include "app/archivist.h"
#include "app/bad_news.h"
#include "app/launch_change.h"
#include "app/run_end.h"
#include "app/survey.h"
#include "platform/system.h"
#include "ui/difficulty_screen.h"
#include "ui/endless_screen.h"
#include "ui/report_screen.h"
#include "ui/settings_screen.h"
#include "ui/slots_screen.h"
#include "ui/title_screen.h"
#include "ui/toast.h"
#include "ui/worlds_screen.h"

#include <math.h>

// A game that is left alone for longer is not being played.
static const double LONGEST_IDLE = 60;

struct Steward {
    Launch *launch;
    Session *session;
    const Options *options;
    Archivist archivist;
    Survey *survey; // NULL unless this is the game itself
    RunEnd ended;
    int map; // these three as they were before the latest command
    Mode mode;
    bool was_setting_out;
};

static void brief(const Steward *steward) {
    const char *briefing = steward->session->game->map->briefing;
    if (briefing)
        messages_say(steward->session->interface->messages, briefing);
}

// At once, so that closing the window cannot undo a defeat.
static void record_run(Steward *steward) {
    g_autoptr(Snapshot) snapshot = launch_snapshot(steward->launch);
    steward->ended = run_end(steward->session->interface->run_shelf, snapshot, steward->session->interface);
}

static void follow(void *data, bool is_command) {
    Steward *steward = data;
    const Game *game = steward->session->game;
    bool is_due =
        game->map->index != steward->map || (steward->mode >= MODE_GUILD && game->mode < MODE_GUILD);
    for (int i = 0; i < game_event_count(game); i++)
        is_due |= game_event(game, i).kind == EVENT_VICTORY;
    if (is_command && is_due && game->mode != MODE_BATTLE)
        archivist_autosave(&steward->archivist);
    if (is_command && game->descent.is_over)
        record_run(steward);
    // The keys and the briefing wait for the end of an opening scene.
    bool is_setting_out = game_is_founding(game) || (steward->was_setting_out && game->mode == MODE_DIALOGUE);
    if (is_command && steward->was_setting_out && !is_setting_out) {
        steward->session->interface->showing_keys = true;
        brief(steward);
    }
    archivist_play_on(&steward->archivist);
    steward->was_setting_out = is_setting_out;
    steward->map = game->map->index;
    steward->mode = game->mode;
}

static void show_title(const Steward *steward) {
    g_autofree char *data_folder = system_data_folder();
    title_open(steward->session->interface, data_folder);
}

static void tell_of_changes(const Steward *steward) {
    for (guint i = 0; i < steward->launch->changes->len; i++)
        report_add(steward->session->interface, "The world has changed since this save",
                   g_ptr_array_index(steward->launch->changes, i));
}

Steward *steward_create(Launch *launch, Session *session, const Options *options) {
    Steward *steward = g_new(Steward, 1);
    *steward = (Steward){
        .launch = launch,
        .session = session,
        .options = options,
        .archivist =
            archivist_create(launch, session->interface, options->is_the_game ? NULL : options->worlds[0]),
        .survey = options->is_the_game ? survey_create(session->interface, options->program) : NULL};
    follow(steward, false);
    session->follower = (Follower){follow, steward};
    if (options_open_on_title(options))
        show_title(steward);
    tell_of_changes(steward);
    return steward;
}

void steward_destroy(Steward *steward) {
    if (!steward)
        return;
    steward->session->follower = (Follower){0};
    survey_destroy(steward->survey);
    archivist_clear(&steward->archivist);
    g_free(steward);
}

static void close_menus(const Steward *steward) {
    Interface *interface = steward->session->interface;
    title_close(interface);
    endless_close(interface);
    worlds_close(interface);
    slots_close(interface);
    difficulty_close(interface);
    settings_close(interface);
    interface->menu->is_open = false;
}

static void go_on_with_new_game(const Steward *steward) {
    Interface *interface = steward->session->interface;
    close_menus(steward);
    interface->map->is_open = false;
    interface->moves = (MoveQueue){0};
    messages_hush(interface->messages);
    session_change_game(steward->session, steward->launch->game);
}

static uint64_t fresh_seed(const Steward *steward) {
    return steward->options->has_seed ? steward->options->seed : (uint64_t)g_get_real_time();
}

static void begin_new_game(const Steward *steward, Errand errand) {
    launch_found_party(steward->launch, errand.difficulty, errand.combat, fresh_seed(steward));
    difficulty_answer(steward->session->interface, NULL);
    go_on_with_new_game(steward);
}

static void begin_new_run(const Steward *steward, Errand errand) {
    g_autofree char *refusal = launch_begin_run(
        steward->launch, errand.difficulty,
        (GameDesc){.seed = fresh_seed(steward), .combat = errand.combat, .is_founding = true});
    difficulty_answer(steward->session->interface, refusal);
    if (refusal)
        return;
    run_end_saved(steward->session->interface->run_shelf, steward->session->interface);
    go_on_with_new_game(steward);
}

static void set_difficulty(const Steward *steward, Errand errand) {
    const Dungeon *before = steward->launch->game->dungeon;
    g_autofree char *refusal = launch_set_difficulty(steward->launch, errand.difficulty, errand.combat);
    difficulty_answer(steward->session->interface, refusal);
    if (steward->launch->game->dungeon != before)
        session_change_game(steward->session, steward->launch->game);
}

static void save(const Steward *steward, SaveKind kind, const char *path) {
    if (archivist_save(&steward->archivist, kind, path) && kind == SAVE_IN_SLOT)
        close_menus(steward);
}

static void load(const Steward *steward, const char *path) {
    g_autofree char *refusal = launch_load(steward->launch, path);
    if (refusal) {
        bad_news_tell(steward->session->interface, "The save was not loaded", refusal);
        return;
    }
    go_on_with_new_game(steward);
    toast_say(steward->session->interface, "Loaded");
    tell_of_changes(steward);
}

static void quick_load(const Steward *steward) {
    if (steward->launch->storey) {
        toast_say(steward->session->interface, "There is no going back in a run.");
        return;
    }
    g_autoptr(GPtrArray) saves = shelf_list(steward->session->interface->shelf);
    for (guint i = 0; i < saves->len; i++) {
        const SaveEntry *entry = g_ptr_array_index(saves, i);
        if (entry->kind == SAVE_QUICK) {
            load(steward, entry->path);
            return;
        }
    }
    toast_say(steward->session->interface, "There is no quick save yet.");
}

bool steward_take_leave(Steward *steward) {
    bool may_leave = archivist_take_leave(&steward->archivist);
    if (!may_leave)
        close_menus(steward);
    return may_leave;
}

static void go_to_title(const Steward *steward) {
    bool has_result = steward->launch->game->descent.is_over;
    launch_visit_home(steward->launch);
    go_on_with_new_game(steward);
    show_title(steward);
    if (has_result)
        endless_show_result(steward->session->interface, &steward->ended.score, steward->ended.place);
}

static void change_world(Steward *steward, const char *mod) {
    Interface *interface = steward->session->interface;
    g_autofree char *fault = launch_visit_world(steward->launch, mod, steward->options->worlds[0]);
    if (fault) {
        bad_news_tell(steward->session->interface, "The world was not opened", fault);
        return;
    }
    archivist_change_world(&steward->archivist, mod);
    interface->mod_name = mod;
    notices_clear(session_notices(steward->session));
    go_on_with_new_game(steward);
    show_title(steward);
}

static void end_run(Steward *steward) {
    if (!steward->launch->game->descent.is_over) {
        descent_end(steward->launch->game);
        record_run(steward);
    }
    go_to_title(steward);
}

static void descend(const Steward *steward) {
    g_autofree char *fault = launch_descend(steward->launch);
    if (fault) {
        bad_news_tell(steward->session->interface, "The way down is shut", fault);
        go_to_title(steward);
        return;
    }
    const Descent *descent = &steward->launch->game->descent;
    g_autofree char *line = g_strdup_printf("The stairs fall in behind you. Depth %d, and your score is %d.",
                                            descent->depth, descent->score);
    session_change_game(steward->session, steward->launch->game);
    messages_say(steward->session->interface->messages, line);
    archivist_autosave(&steward->archivist);
    // A key that was pressed on the stairs has been kept waiting.
    session_advance(steward->session, 0);
}

// The world is changed only when the screen has shown all that happened in the old one. True if it was.
static bool follow_run(const Steward *steward) {
    const Session *session = steward->session;
    if (walk_is_busy(session->walk) || session_battle(session)->phase != PHASE_CLOSED)
        return false;
    bool is_over = session->game->descent.is_over, is_due = descent_is_due(session->game);
    if (is_over)
        go_to_title(steward);
    else if (is_due)
        descend(steward);
    return is_over || is_due;
}

bool steward_serve(Steward *steward) {
    Errand errand = steward->session->interface->errand;
    steward->session->interface->errand = (Errand){0};
    if (errand.kind == ERRAND_NEW_GAME)
        begin_new_game(steward, errand);
    else if (errand.kind == ERRAND_NEW_RUN)
        begin_new_run(steward, errand);
    else if (errand.kind == ERRAND_END_RUN)
        end_run(steward);
    else if (errand.kind == ERRAND_DIFFICULTY)
        set_difficulty(steward, errand);
    else if (errand.kind == ERRAND_SAVE || errand.kind == ERRAND_QUICK_SAVE)
        save(steward, errand.kind == ERRAND_SAVE ? SAVE_IN_SLOT : SAVE_QUICK, errand.path);
    else if (errand.kind == ERRAND_LOAD)
        load(steward, errand.path);
    else if (errand.kind == ERRAND_QUICK_LOAD)
        quick_load(steward);
    else if (errand.kind == ERRAND_WORLD)
        change_world(steward, errand.path);
    else if (errand.kind == ERRAND_TITLE && steward_take_leave(steward))
        go_to_title(steward);
    return errand.kind != ERRAND_NONE;
}

bool steward_advance(Steward *steward, double seconds) {
    if (!steward->session->interface->menu->is_open)
        steward->launch->seconds_played += MIN(seconds, LONGEST_IDLE);
    bool has_news = archivist_take_receipts(&steward->archivist);
    has_news |= steward->survey && survey_advance(steward->survey, seconds);
    return follow_run(steward) || has_news;
}

double steward_rest(const Steward *steward) {
    return fmin(archivist_rest(&steward->archivist),
                steward->survey ? survey_rest(steward->survey) : INFINITY);
}
