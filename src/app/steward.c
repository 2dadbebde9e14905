#include "app/steward.h"

#include "app/launch_change.h"
#include "app/output.h"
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

static const char *const NOT_SAVED = "The game was not saved";
static const double RECEIPT_SECONDS = 0.02;

// A game that is left alone for longer is not being played.
static const double LONGEST_IDLE = 60;

struct Steward {
    Launch *launch;
    Session *session;
    const Options *options;
    Shelf *shelf, *run_shelf;
    Survey *survey; // NULL unless this is the game itself
    RunEnd ended;
    int map; // these three as they were before the latest command
    Mode mode;
    bool was_setting_out;
    bool is_failing;        // the latest save was not written, and the player has been told
    bool may_leave_unsaved; // and has since tried to quit, and done nothing more
};

static void tell_of(const Steward *steward, const char *heading, const char *text) {
    complain("%s: %s", heading, text);
    report_add(steward->session->interface, heading, text);
}

static Shelf *shelf_in_use(const Steward *steward) {
    return steward->launch->storey ? steward->run_shelf : steward->shelf;
}

static void autosave(const Steward *steward) {
    const Game *game = steward->launch->game;
    if (!title_is_open(steward->session->interface) && game->party.member_count > 0 && !game->descent.is_over)
        shelf_put(shelf_in_use(steward), launch_snapshot(steward->launch), SAVE_AUTO, NULL);
}

static void brief(const Steward *steward) {
    const char *briefing = steward->session->game->map->briefing;
    if (briefing)
        messages_say(steward->session->interface->messages, briefing);
}

// At once, so that closing the window cannot undo a defeat.
static void record_run(Steward *steward) {
    g_autoptr(Snapshot) snapshot = launch_snapshot(steward->launch);
    steward->ended = run_end(steward->run_shelf, snapshot, steward->session->interface);
}

static void follow(void *data, bool is_command) {
    Steward *steward = data;
    const Game *game = steward->session->game;
    bool is_due =
        game->map->index != steward->map || (steward->mode >= MODE_GUILD && game->mode < MODE_GUILD);
    for (int i = 0; i < game_event_count(game); i++)
        is_due |= game_event(game, i).kind == EVENT_VICTORY;
    if (is_command && is_due && game->mode != MODE_BATTLE)
        autosave(steward);
    if (is_command && game->descent.is_over)
        record_run(steward);
    // The keys and the briefing wait for the end of an opening scene.
    bool is_setting_out = game_is_founding(game) || (steward->was_setting_out && game->mode == MODE_DIALOGUE);
    if (is_command && steward->was_setting_out && !is_setting_out) {
        steward->session->interface->showing_keys = true;
        brief(steward);
    }
    steward->may_leave_unsaved = false;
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
    g_autofree char *folder = save_folder_of(options->is_the_game ? NULL : options->worlds[0]);
    g_autofree char *run_folder = save_folder_of_run();
    Steward *steward = g_new(Steward, 1);
    *steward = (Steward){.launch = launch,
                         .session = session,
                         .options = options,
                         .shelf = shelf_create(folder),
                         .run_shelf = shelf_create(run_folder),
                         .survey = options->is_the_game ? survey_create(session->interface, options->program)
                                                        : NULL};
    follow(steward, false);
    session->interface->shelf = steward->shelf;
    session->interface->run_shelf = steward->run_shelf;
    session->follower = (Follower){follow, steward};
    if (options_open_on_title(options))
        show_title(steward);
    tell_of_changes(steward);
    return steward;
}

void steward_destroy(Steward *steward) {
    if (!steward)
        return;
    steward->session->interface->shelf = steward->session->interface->run_shelf = NULL;
    steward->session->follower = (Follower){0};
    survey_destroy(steward->survey);
    shelf_destroy(steward->shelf);
    shelf_destroy(steward->run_shelf);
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
    run_end_saved(steward->run_shelf, steward->session->interface);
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
    Interface *interface = steward->session->interface;
    if (title_is_open(interface))
        return;
    if (launch_save_refusal(steward->launch)) {
        toast_say(interface, launch_save_refusal(steward->launch));
        return;
    }
    // A run is taken up from its latest save, so it has no use for slots.
    shelf_put(shelf_in_use(steward), launch_snapshot(steward->launch),
              steward->launch->storey ? SAVE_QUICK : kind, path);
    if (kind == SAVE_IN_SLOT)
        close_menus(steward);
}

static void load(const Steward *steward, const char *path) {
    g_autofree char *refusal = launch_load(steward->launch, path);
    if (refusal) {
        tell_of(steward, "The save was not loaded", refusal);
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
    g_autoptr(GPtrArray) saves = shelf_list(steward->shelf);
    for (guint i = 0; i < saves->len; i++) {
        const SaveEntry *entry = g_ptr_array_index(saves, i);
        if (entry->kind == SAVE_QUICK) {
            load(steward, entry->path);
            return;
        }
    }
    toast_say(steward->session->interface, "There is no quick save yet.");
}

static void tell_of_failure(const Steward *steward, const GError *error) {
    g_autofree char *reason = g_strdup_printf("%c%s.", g_ascii_toupper(*error->message), error->message + 1);
    tell_of(steward, NOT_SAVED, reason);
    report_add(steward->session->interface, NOT_SAVED, "Your earlier saves are unharmed.");
}

// One failure of the autosaves is told, and not each that follows it.
static bool take_receipts(Steward *steward) {
    bool has_news = false;
    for (Receipt receipt;
         shelf_take_receipt(steward->shelf, &receipt) || shelf_take_receipt(steward->run_shelf, &receipt);) {
        g_autoptr(GError) error = receipt.error;
        bool is_news = receipt.kind != SAVE_AUTO || (error && !steward->is_failing);
        if (is_news && error)
            tell_of_failure(steward, error);
        else if (is_news)
            toast_say(steward->session->interface, "Saved");
        steward->is_failing = error;
        has_news |= is_news;
    }
    return has_news;
}

bool steward_take_leave(Steward *steward) {
    autosave(steward);
    shelf_wait(shelf_in_use(steward));
    take_receipts(steward);
    if (steward->may_leave_unsaved || !steward->is_failing)
        return true;
    steward->may_leave_unsaved = true;
    close_menus(steward);
    report_add(steward->session->interface, NOT_SAVED, "Quit again to leave without saving.");
    return false;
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
        tell_of(steward, "The world was not opened", fault);
        return;
    }
    g_autofree char *folder = mod ? save_folder_of_mod(mod) : save_folder_of(NULL);
    shelf_destroy(steward->shelf);
    interface->shelf = steward->shelf = shelf_create(folder);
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
        tell_of(steward, "The way down is shut", fault);
        go_to_title(steward);
        return;
    }
    const Descent *descent = &steward->launch->game->descent;
    g_autofree char *line = g_strdup_printf("The stairs fall in behind you. Depth %d, and your score is %d.",
                                            descent->depth, descent->score);
    session_change_game(steward->session, steward->launch->game);
    messages_say(steward->session->interface->messages, line);
    autosave(steward);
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
    bool has_news = take_receipts(steward);
    has_news |= steward->survey && survey_advance(steward->survey, seconds);
    return follow_run(steward) || has_news;
}

double steward_rest(const Steward *steward) {
    if (shelf_is_busy(steward->shelf) || shelf_is_busy(steward->run_shelf))
        return RECEIPT_SECONDS;
    return steward->survey ? survey_rest(steward->survey) : INFINITY;
}
