// The player's hands: from controls to actions, and from those to the game's commands.
#include "ui/interface.h"

#include "ui/explore.h"
#include "ui/helm.h"
#include "ui/narration.h"
#include "ui/prompts.h"

// The screen that has the controls, if any, with its state.
typedef struct {
    const ScreenDef *screen;
    void *state;
} Top;

static bool is_typing(Top top) {
    return top.screen && top.screen->is_typing && top.screen->is_typing(top.state);
}

static void explore(Interface *interface, Action action, Control control, const Occasion *occasion) {
    Action pointed = action == ACTION_CLICK ? explore_action_at(occasion) : ACTION_NONE;
    if (pointed) {
        action = pointed;
        interface->clicking = control;
    }
    for (int i = 0; i < interface->screen_count; i++) {
        const ScreenDef *screen = interface->screens[i];
        if (screen->open && screen->open(interface->states[i], action, occasion)) {
            interface->moves = (MoveQueue){0};
            interface->feedback = FEEDBACK_PAGE;
            return;
        }
    }
    if (action != ACTION_CLICK)
        move_queue_press(&interface->moves, control, action);
    // Only the helm can be held: a click on a door is one step.
    if (pointed && !helm_button_at(occasion->screen, occasion->pointer))
        move_queue_release(&interface->moves, control);
}

static void act(Interface *interface, Top top, Action action, Control control, const Occasion *occasion) {
    if (top.screen)
        interface->feedback = feedback_of(action);
    if (action == ACTION_FULL_SCREEN)
        interface->settings->full_screen = !interface->settings->full_screen;
    else if (action == ACTION_HELP)
        interface->showing_keys = true;
    else if (action == ACTION_QUICK_SAVE || action == ACTION_QUICK_LOAD)
        interface->errand.kind = action == ACTION_QUICK_SAVE ? ERRAND_QUICK_SAVE : ERRAND_QUICK_LOAD;
    else if (top.screen)
        top.screen->act(top.state, action, occasion);
    else
        explore(interface, action, control, occasion);
}

static Action action_of(const Interface *interface, Top top, Control control) {
    const Bindings *bindings = &interface->settings->bindings;
    if (is_typing(top) && control_types(control))
        return ACTION_NONE;
    // The HUD can be clicked, unless the button has been given another use.
    if (!top.screen && !bindings_action(bindings, CONTEXT_EXPLORE, control) &&
        bindings_action(bindings, CONTEXT_MENU, control) == ACTION_CLICK)
        return ACTION_CLICK;
    return bindings_action(bindings, screen_context(top.screen), control);
}

static bool repeats(Top top, Action action) {
    if (top.screen && top.screen->repeats)
        return top.screen->repeats(top.state, action);
    return action == ACTION_UP || action == ACTION_DOWN;
}

static bool press(Interface *interface, Top top, InputEvent event, const Occasion *occasion) {
    Action action = action_of(interface, top, event.control);
    // A key that was held to walk into a house or a battle must not run down its menu.
    bool is_held_over = event.control == interface->pressed && top.screen != interface->pressed_on;
    if (event.kind == INPUT_REPEAT && (is_held_over || !repeats(top, action)))
        return false;
    interface->pressed = event.control;
    interface->pressed_on = top.screen;
    bool is_loose_click =
        action == ACTION_CLICK && (top.screen || !helm_button_at(occasion->screen, occasion->pointer));
    // Any press halts the party, but for the second half of the double click that sent it off.
    if (!is_loose_click)
        g_clear_pointer(&interface->travel, travel_destroy);
    bool was_showing_keys = interface->showing_keys;
    interface->showing_keys = false;
    // The press that puts the keys away does nothing else, unless it is a move.
    bool is_spent = was_showing_keys && (top.screen || is_loose_click || action == ACTION_USE ||
                                         action == ACTION_MENU || action == ACTION_HELP);
    if (action && !is_spent)
        act(interface, top, action, event.control, occasion);
    return action || was_showing_keys;
}

static void stop(Interface *interface) {
    interface->moves = (MoveQueue){0};
    g_clear_pointer(&interface->travel, travel_destroy);
}

static bool point(Interface *interface, Top top, const Occasion *occasion) {
    bool has_moved =
        !interface->showing_keys && top.screen && top.screen->point && top.screen->point(top.state, occasion);
    // Over the map it would rattle at every cell.
    if (has_moved && top.screen != &map_screen)
        interface->feedback = FEEDBACK_MOVE;
    return has_moved;
}

static bool dispatch(Interface *interface, Top top, InputEvent event, const Occasion *occasion) {
    if (event.kind == INPUT_RELEASE)
        move_queue_release(&interface->moves, event.control);
    if (top.screen && top.screen->hear && top.screen->hear(top.state, event, occasion))
        return true;
    switch (event.kind) {
    case INPUT_PRESS:
    case INPUT_REPEAT:
        return press(interface, top, event, occasion);
    case INPUT_TEXT:
        if (!is_typing(top))
            return false;
        top.screen->type(top.state, event.character);
        return true;
    case INPUT_POINTER:
        return point(interface, top, occasion);
    case INPUT_FOCUS_LOST:
        stop(interface);
        return false;
    default:
        return event.kind == INPUT_EXPOSE;
    }
}

// True if what is lit has changed. A held button lets go when the pointer leaves it.
static bool follow_pointer(Interface *interface, InputEvent event, const Occasion *before,
                           const Occasion *now) {
    bool has_left =
        helm_button_at(before->screen, before->pointer) != helm_button_at(now->screen, now->pointer);
    bool lets_go = interface->clicking &&
                   (has_left || (event.kind == INPUT_RELEASE && event.control == interface->clicking));
    if (lets_go) {
        move_queue_release(&interface->moves, interface->clicking);
        interface->clicking = CONTROL_NONE;
    }
    return lets_go || before->keys.device != now->keys.device ||
           (event.kind == INPUT_POINTER && now->keys.device == DEVICE_MOUSE &&
            !interface_top_screen(interface, now->game) &&
            (has_left || explore_action_at(before) != explore_action_at(now)));
}

bool interface_handle(Interface *interface, const Game *game, InputEvent event, Screen screen) {
    interface_resize(interface, screen);
    Occasion before = interface_occasion(interface, game);
    if (event.kind == INPUT_POINTER)
        interface->pointer = (vec2s){{event.x / screen.scale, event.y / screen.scale}};
    grip_follow(&interface->grip, event);
    Occasion occasion = interface_occasion(interface, game);
    bool is_stale = follow_pointer(interface, event, &before, &occasion);
    // A click that brings out the helm does not press it unseen.
    occasion.keys.device = before.keys.device;
    const ScreenDef *top = interface_top_screen(interface, game);
    is_stale |= dispatch(interface, (Top){top, interface_state(interface, top)}, event, &occasion);
    if (interface->map->travel) {
        travel_destroy(interface->travel);
        interface->travel = g_steal_pointer(&interface->map->travel);
    }
    return is_stale;
}

bool interface_take_edit(Interface *interface, MapEdit *edit) {
    bool has_edit = interface->map->has_edit;
    interface->map->has_edit = false;
    *edit = interface->map->edit;
    return has_edit;
}

static bool travel_on(Interface *interface, const Game *game, Command *command) {
    if (travel_next(interface->travel, game, command))
        return true;
    g_autofree char *story = narrate(game);
    if (travel_has_steps_left(interface->travel) && !story)
        messages_say(interface->messages, "You stop at the sight of something new.");
    g_clear_pointer(&interface->travel, travel_destroy);
    return false;
}

bool interface_take_command(Interface *interface, const Game *game, Command *command) {
    const ScreenDef *top = interface_top_screen(interface, game);
    for (int i = 0; i < interface->screen_count; i++) {
        const ScreenDef *screen = interface->screens[i];
        if ((!top || screen == top) && screen->take_command &&
            screen->take_command(interface->states[i], game, command))
            return true;
    }
    if (top)
        return false;
    if (interface->travel)
        return travel_on(interface, game, command);
    Action move = interface->last_move = move_queue_take(&interface->moves);
    // Held down, these would only spin the party, rattle a lever or throw what was just lifted.
    if (move == ACTION_TURN_AROUND || move == ACTION_USE || move == ACTION_STRIKE || move == ACTION_HANDLE)
        move_queue_halt(&interface->moves, move);
    if (move == ACTION_HANDLE)
        *command = handling_command(game);
    return move == ACTION_HANDLE || (move && command_parse(action_def(move)->name, command));
}

void interface_refuse(Interface *interface, const char *refusal) {
    messages_say(interface->messages, refusal);
    interface->feedback = FEEDBACK_REFUSED;
    stop(interface);
}

void interface_follow(Interface *interface, const Game *game) {
    g_autofree char *story = narrate(game);
    if (story)
        messages_say(interface->messages, story);
    // A held key must not batter a wall, nor carry the party on past stairs, a trap or into danger.
    for (int i = 0; i < game_event_count(game); i++) {
        Event event = game_event(game, i);
        if (event.kind == EVENT_BUMP)
            move_queue_halt(&interface->moves, interface->last_move);
        if (event.kind == EVENT_FEATURE && feature_upsets(event.feature))
            interface->moves = (MoveQueue){0};
        if (event.kind == EVENT_ALARM || (event.kind == EVENT_HIT && !event.prop_kind))
            stop(interface);
    }
    Occasion occasion = interface_occasion(interface, game);
    for (int i = 0; i < interface->screen_count; i++)
        if (interface->screens[i]->follow)
            interface->screens[i]->follow(interface->states[i], &occasion);
    if (interface_top_screen(interface, game))
        stop(interface);
}
