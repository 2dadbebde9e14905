#include "ui/interface.h"

#include "ui/hud.h"
#include "ui/label.h"
#include "ui/narration.h"
#include "ui/ornament.h"
#include "ui/palette.h"

Interface *interface_create(Settings *settings, KeyCharacter key_character) {
    Interface *interface = g_new0(Interface, 1);
    interface->menu = (Menu){.settings = settings, .key_character = key_character};
    interface->messages = messages_create();
    return interface;
}

void interface_destroy(Interface *interface) {
    if (!interface)
        return;
    messages_destroy(interface->messages);
    g_free(interface);
}

static void act(Interface *interface, Action action, Control control, Screen screen) {
    Menu *menu = &interface->menu;
    if (action == ACTION_FULL_SCREEN) {
        menu->settings->full_screen = !menu->settings->full_screen;
    } else if (action == ACTION_HELP) {
        interface->showing_keys = true;
    } else if (menu->page) {
        menu_act(menu, action, screen, interface->pointer);
    } else if (action == ACTION_MENU) {
        interface->moves = (MoveQueue){0};
        menu_open(menu);
    } else {
        move_queue_press(&interface->moves, control, action);
    }
}

static bool press(Interface *interface, InputEvent event, Screen screen) {
    Menu *menu = &interface->menu;
    Action action = bindings_action(&menu->settings->bindings, menu->page ? CONTEXT_MENU : CONTEXT_EXPLORE,
                                    event.control);
    if (event.kind == INPUT_REPEAT && (menu->listening || (action != ACTION_UP && action != ACTION_DOWN)))
        return false;
    if (menu->listening) {
        menu_hear(menu, event.control);
        return true;
    }
    bool was_showing_keys = interface->showing_keys;
    interface->showing_keys = false;
    // The press that puts the keys away does nothing else, unless it is a move.
    bool is_spent = was_showing_keys && (menu->page || action == ACTION_MENU || action == ACTION_HELP);
    if (action && !is_spent)
        act(interface, action, event.control, screen);
    return action || was_showing_keys;
}

static bool point(Interface *interface, InputEvent event, Screen screen) {
    interface->pointer = (vec2s){{event.x / screen.scale, event.y / screen.scale}};
    int focus = interface->menu.focus;
    if (interface->menu.page && !interface->showing_keys)
        menu_point(&interface->menu, screen, interface->pointer);
    return interface->menu.focus != focus;
}

bool interface_handle(Interface *interface, InputEvent event, Screen screen) {
    switch (event.kind) {
    case INPUT_PRESS:
    case INPUT_REPEAT:
        return press(interface, event, screen);
    case INPUT_POINTER:
        return point(interface, event, screen);
    case INPUT_RELEASE:
        move_queue_release(&interface->moves, event.control);
        return false;
    case INPUT_FOCUS_LOST:
        interface->moves = (MoveQueue){0};
        return false;
    case INPUT_EXPOSE:
        break;
    }
    return true;
}

bool interface_take_command(Interface *interface, Command *command) {
    interface->last_move = move_queue_take(&interface->moves);
    // Held down, these would only spin the party or rattle a lever.
    if (interface->last_move == ACTION_TURN_AROUND || interface->last_move == ACTION_USE)
        move_queue_halt(&interface->moves, interface->last_move);
    return interface->last_move && command_parse(action_def(interface->last_move)->name, command);
}

void interface_follow(Interface *interface, const Game *game) {
    g_autofree char *story = narrate(game);
    if (story)
        messages_say(interface->messages, story);
    // A held key must not batter a wall, nor carry the party on past stairs or a trap.
    for (int i = 0; i < game_event_count(game); i++) {
        Event event = game_event(game, i);
        if (event.kind == EVENT_BUMP)
            move_queue_halt(&interface->moves, interface->last_move);
        if (event.kind == EVENT_FEATURE && event.feature->kind >= FEATURE_TRAP &&
            event.feature->kind <= FEATURE_PIT)
            interface->moves = (MoveQueue){0};
    }
}

static Form keys_card(const Menu *menu) {
    Form card = {
        .title = "Keys", .width = 340, .focus = -1, .at_left = true, .footer = "Any key puts this away."};
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (action_def(action)->context & CONTEXT_EXPLORE)
            form_add(&card, key_row(&menu->settings->bindings, action, DEVICE_KEYBOARD, menu->key_character));
    return card;
}

static void draw_reminder(const Menu *menu, Canvas *canvas) {
    Widget help = key_row(&menu->settings->bindings, ACTION_HELP, DEVICE_KEYBOARD, menu->key_character);
    if (!help.keys[0])
        return;
    Screen screen = canvas_screen(canvas);
    LabelStyle style = {
        .size = 19, .colour = paint(COLOUR_MUTED, 1), .typeface = TYPEFACE_ITALIC, .align = ALIGN_RIGHT};
    float right = screen.width - 18;
    label_draw(canvas, "Keys", right, screen.height - 20, &style);
    ornament_key_cap(canvas, help.keys[0], right - label_width(canvas, "Keys", &style) - 8,
                     screen.height - 26);
}

void interface_draw(const Interface *interface, Canvas *canvas, const Game *game, Viewpoint place) {
    const Menu *menu = &interface->menu;
    hud_draw(canvas, game, place);
    draw_reminder(menu, canvas);
    messages_draw(interface->messages, canvas);
    if (menu->page) {
        Screen screen = canvas_screen(canvas);
        canvas_fill(canvas, (Rect){0, 0, screen.width, screen.height}, paint(COLOUR_INK, 0.5F));
    }
    if (interface->showing_keys || menu->page) {
        Form form = interface->showing_keys ? keys_card(menu) : menu_form(menu);
        form_draw(&form, canvas);
    }
}
