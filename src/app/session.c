#include "app/session.h"

#include "app/output.h"
#include "app/screens.h"
#include "app/soundtrack.h"
#include "game/carry_over.h"
#include "ui/party_strip.h"
#include "ui/settings_screen.h"
#include "ui/toast.h"

static const double ROUTE_PAUSE_SECONDS = 0.8;

Session *session_create(Game *game, Settings *settings, KeyCharacter key_character) {
    Session *session = g_new(Session, 1);
    *session = (Session){.game = game,
                         .walk = walk_create(game),
                         .foley = foley_create(),
                         .interface = interface_create(all_screens, settings, key_character)};
    return session;
}

void session_destroy(Session *session) {
    if (!session)
        return;
    interface_destroy(session->interface);
    walk_destroy(session->walk);
    foley_clear(&session->foley);
    g_free(session);
}

static void tell_of_script_errors(const Session *session) {
    print_script_errors(session->game);
    for (int i = 0; i < game_event_count(session->game); i++)
        if (game_event(session->game, i).kind == EVENT_SCRIPT_ERROR)
            notices_add_once(session_notices(session), "A script failed", game_event(session->game, i).text);
}

static void tell_events(Session *session, bool is_command) {
    tell_of_script_errors(session);
    if (session->trace)
        print_state(session->game, NULL);
    interface_follow(session->interface, session->game);
    if (!is_command)
        soundtrack_begin(session);
    if (session->follower.follow)
        session->follower.follow(session->follower.data, is_command);
}

void session_begin(Session *session, const GArray *route) {
    tell_events(session, false);
    session->route.commands = route;
    session->route.pause = ROUTE_PAUSE_SECONDS;
}

void session_change_game(Session *session, Game *game) {
    session->game = game;
    walk_destroy(session->walk);
    session->walk = walk_create(game);
    session->route.commands = NULL;
    interface_forget(session->interface);
    session->overlay.picker.map = MIN(session->overlay.picker.map, dungeon_map_count(game->dungeon) - 1);
    tell_events(session, false);
}

static bool take_command(Session *session, Command *command) {
    if (descent_is_due(session->game) || session->game->descent.is_over)
        return false;
    if (!session->route.commands)
        return interface_take_command(session->interface, session->game, command);
    if (session->route.pause > 0 || battle_screen_is_behind(session_battle(session)) ||
        session->route.played == (int)session->route.commands->len)
        return false;
    *command = route_step_command(g_array_index(session->route.commands, RouteStep, session->route.played++));
    return true;
}

// A route lingers wherever something happens, and at its end.
static void pause_route(Session *session) {
    bool is_notable = session->route.played == (int)session->route.commands->len;
    for (int i = 0; i < game_event_count(session->game); i++)
        is_notable |= game_event(session->game, i).kind == EVENT_FEATURE;
    session->route.pause = is_notable ? ROUTE_PAUSE_SECONDS : 0;
}

// True if the route has just ended.
static bool advance_route(Session *session, double seconds) {
    session->route.pause -= seconds;
    if (!session->route.commands || session->route.pause > 0 ||
        session->route.played < (int)session->route.commands->len)
        return false;
    session->route.commands = NULL;
    if (!messages_saying(session->interface->messages))
        messages_say(session->interface->messages, "The route ends here.");
    return true;
}

static bool keep_step(Session *session) {
    bool has_changed =
        battle_screen_keep_step(session_battle(session), session->walk, session->interface, session->game);
    return (walk_has_arrived(session->walk) &&
            party_strip_flinch(session->interface, &session->game->party)) ||
           has_changed;
}

bool session_advance(Session *session, double seconds) {
    bool moved = walk_is_lively(session->walk);
    seconds = walk_advance(session->walk, seconds * session->interface->settings->step_speed / 100);
    moved |= advance_route(session, seconds);
    moved |= keep_step(session);
    soundtrack_follow(session);
    Command command;
    while (!walk_is_busy(session->walk) && take_command(session, &command)) {
        const char *refusal = game_apply(session->game, command);
        tell_events(session, true);
        if (refusal)
            interface_refuse(session->interface, refusal);
        if (session->route.commands)
            pause_route(session);
        walk_follow(session->walk, session->game);
        seconds = walk_advance(session->walk, seconds);
        soundtrack_follow(session);
        moved = true;
    }
    walk_idle(session->walk, seconds);
    return moved;
}

bool session_is_moving(const Session *session) {
    return walk_is_lively(session->walk) || session->route.commands;
}

static bool is_exploring(const Session *session) {
    return !interface_top_screen(session->interface, session->game);
}

static bool offer_to_overlay(Session *session, InputEvent event, Screen screen) {
    Interface *interface = session->interface;
    OverlayAnswer answer =
        overlay_handle(&session->overlay, session->game, &interface->settings->bindings, event, screen);
    if (answer == OVERLAY_IGNORED)
        return false;
    interface->showing_keys = false;
    // As the menu does, the list of maps stops a party whose key is still held.
    if (session->overlay.picker.is_open)
        interface_handle(interface, session->game, (InputEvent){.kind = INPUT_FOCUS_LOST}, screen);
    if (answer == OVERLAY_FLIP_GHOST)
        game_set_ghost(session->game, !session->game->ghost);
    if (answer == OVERLAY_JUMP) {
        game_jump(session->game, session->overlay.picker.map);
        session_change_game(session, session->game);
    }
    return true;
}

// Alt begins a switch to another window, and a click may only be bringing this one to the front.
static bool takes_over(InputEvent event) {
    return event.kind == INPUT_PRESS && control_device(event.control) != DEVICE_MOUSE &&
           event.control != CONTROL_LEFT_ALT;
}

// True if the event was theirs.
static bool offer_to_tools(Session *session, InputEvent event, Screen screen) {
    if (session->interface->menu->is_open ||
        interface_top_screen(session->interface, session->game) == &settings_screen)
        return false;
    if (session->has_overlay && is_exploring(session) && offer_to_overlay(session, event, screen))
        return true;
    const Interface *interface = session->interface;
    return event.kind == INPUT_PRESS &&
           notices_are_addressed(event.control, &interface->settings->bindings, screen, interface->pointer) &&
           notices_dismiss(session_notices(session));
}

Screen session_screen(const Session *session, Screen window) {
    return screen_scaled(window, (float)session->interface->settings->interface_scale / 100);
}

bool session_handle(Session *session, InputEvent event, Screen window) {
    Screen screen = session_screen(session, window);
    bool stale = offer_to_tools(session, event, screen) ||
                 interface_handle(session->interface, session->game, event, screen);
    MapEdit edit;
    if (interface_take_edit(session->interface, &edit))
        atlas_jot(session->game->atlases[edit.map], &edit.jotting);
    if (session->route.commands && (takes_over(event) || !is_exploring(session))) {
        session->route.commands = NULL;
        stale = true;
    }
    // Left for the frame's end, the move would be displaced by a second press in the same frame.
    bool began = !walk_is_busy(session->walk) && session_advance(session, 0);
    return stale || began;
}

Scene session_scene(const Session *session) {
    Scene scene = walk_scene(session->walk, settings_comfort(session->interface->settings));
    scene.game = session->game;
    battle_screen_dress(session_battle(session), &scene);
    scene.seconds = session->flame_seconds;
    return scene;
}

void session_draw_tools(const Session *session, Canvas *canvas) {
    if (session->has_overlay && is_exploring(session) && !session->interface->showing_keys)
        overlay_draw(&session->overlay, canvas, session->game);
    if (session->route.commands)
        overlay_draw_progress(canvas, session->route.played, (int)session->route.commands->len);
    toast_draw(session->interface, canvas);
}
