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
    travel_destroy(interface->travel);
    messages_destroy(interface->messages);
    g_free(interface);
}

static MapScene map_scene(const Interface *interface, const Game *game, Screen screen) {
    return (MapScene){game, interface->menu.settings->full_map, screen, interface->pointer};
}

static void act(Interface *interface, Action action, Control control, const MapScene *scene) {
    Menu *menu = &interface->menu;
    if (action == ACTION_FULL_SCREEN) {
        menu->settings->full_screen = !menu->settings->full_screen;
    } else if (action == ACTION_HELP) {
        interface->showing_keys = true;
    } else if (menu->page) {
        menu_act(menu, action, scene->screen, interface->pointer);
    } else if (interface->map.is_open) {
        map_screen_act(&interface->map, action, scene);
    } else if (action == ACTION_MENU) {
        interface->moves = (MoveQueue){0};
        menu_open(menu);
    } else if (action == ACTION_MAP) {
        interface->moves = (MoveQueue){0};
        map_screen_open(&interface->map, scene);
    } else {
        move_queue_press(&interface->moves, control, action);
    }
}

// A key that types is only a character while a note is being written.
static Action action_of(const Interface *interface, Control control) {
    if (interface->map.note.is_open && control_types(control))
        return ACTION_NONE;
    return bindings_action(&interface->menu.settings->bindings,
                           interface_is_in_menu(interface) ? CONTEXT_MENU : CONTEXT_EXPLORE, control);
}

static bool repeats(const Interface *interface, Action action) {
    const MapScreen *map = &interface->map;
    if (map->is_open && !map->note.is_open)
        return action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT ||
               (action >= ACTION_UP && action <= ACTION_RIGHT && !map->is_pen_down);
    return !interface->menu.listening &&
           (action == ACTION_UP || action == ACTION_DOWN || (map->is_open && action == ACTION_ERASE));
}

static bool press(Interface *interface, InputEvent event, const MapScene *scene) {
    Menu *menu = &interface->menu;
    Action action = action_of(interface, event.control);
    if (event.kind == INPUT_REPEAT && !repeats(interface, action))
        return false;
    interface->has_pad_in_hand = control_device(event.control) == DEVICE_PAD;
    interface->map.note.is_deaf = false;
    // Any press halts the party, but for the second half of the double click that sent it off.
    if (action || event.control != CONTROL_MOUSE_LEFT)
        g_clear_pointer(&interface->travel, travel_destroy);
    if (menu->listening) {
        menu_hear(menu, event.control);
        return true;
    }
    bool was_showing_keys = interface->showing_keys;
    interface->showing_keys = false;
    // The press that puts the keys away does nothing else, unless it is a move.
    bool is_spent = was_showing_keys &&
                    (interface_is_in_menu(interface) || action == ACTION_MENU || action == ACTION_HELP);
    if (action && !is_spent)
        act(interface, action, event.control, scene);
    return action || was_showing_keys;
}

static bool release(Interface *interface, Control control, const MapScene *scene) {
    move_queue_release(&interface->moves, control);
    interface->map.note.is_deaf = false;
    bool ends_click = interface->map.is_open && action_of(interface, control) == ACTION_CLICK;
    if (ends_click)
        map_screen_let_go(&interface->map, scene);
    return ends_click;
}

static bool point(Interface *interface, const MapScene *scene) {
    if (interface->showing_keys)
        return false;
    if (interface->map.is_open)
        return map_screen_point(&interface->map, scene);
    int focus = interface->menu.focus;
    if (interface->menu.page)
        menu_point(&interface->menu, scene->screen, interface->pointer);
    return interface->menu.focus != focus;
}

static bool dispatch(Interface *interface, InputEvent event, const MapScene *scene) {
    switch (event.kind) {
    case INPUT_PRESS:
    case INPUT_REPEAT:
        return press(interface, event, scene);
    case INPUT_RELEASE:
        return release(interface, event.control, scene);
    case INPUT_TEXT:
        if (interface->map.note.is_open)
            note_editor_type(&interface->map.note, event.character);
        return interface->map.note.is_open;
    case INPUT_POINTER:
        return point(interface, scene);
    case INPUT_FOCUS_LOST:
        interface->moves = (MoveQueue){0};
        interface->map.is_held = false;
        g_clear_pointer(&interface->travel, travel_destroy);
        return false;
    case INPUT_EXPOSE:
        break;
    }
    return true;
}

bool interface_handle(Interface *interface, const Game *game, InputEvent event, Screen screen) {
    if (event.kind == INPUT_POINTER)
        interface->pointer = (vec2s){{event.x / screen.scale, event.y / screen.scale}};
    MapScene scene = map_scene(interface, game, screen);
    bool is_stale = dispatch(interface, event, &scene);
    if (interface->map.travel) {
        travel_destroy(interface->travel);
        interface->travel = g_steal_pointer(&interface->map.travel);
    }
    return is_stale;
}

bool interface_take_edit(Interface *interface, MapEdit *edit) {
    bool has_edit = interface->map.has_edit;
    interface->map.has_edit = false;
    *edit = interface->map.edit;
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
    if (interface->travel)
        return travel_on(interface, game, command);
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
        if (event.kind == EVENT_FEATURE && feature_upsets(event.feature))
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

// Returns where it starts.
static float draw_reminder(Canvas *canvas, const char *key, const char *label, float right) {
    if (!*key)
        return right;
    float bottom = canvas_screen(canvas).height;
    LabelStyle style = {
        .size = 19, .colour = paint(COLOUR_MUTED, 1), .typeface = TYPEFACE_ITALIC, .align = ALIGN_RIGHT};
    label_draw(canvas, label, right, bottom - 20, &style);
    return ornament_key_cap(canvas, key, right - label_width(canvas, label, &style) - 8, bottom - 26) - 16;
}

static void draw_over_view(const Interface *interface, Canvas *canvas, const Game *game, Viewpoint place,
                           const KeyNames *keys) {
    hud_draw(canvas, game, place, interface->menu.settings->minimap);
    float right =
        draw_reminder(canvas, key_name(keys, ACTION_HELP), "Keys", canvas_screen(canvas).width - 18);
    draw_reminder(canvas, key_name(keys, ACTION_MAP), "Map", right);
    const char *prompt = hud_prompt(game);
    if (prompt)
        hud_draw_prompt(canvas, prompt, key_name(keys, ACTION_USE));
    messages_draw(interface->messages, canvas);
}

void interface_draw(const Interface *interface, Canvas *canvas, const Game *game, Viewpoint place) {
    const Menu *menu = &interface->menu;
    KeyNames keys = {&menu->settings->bindings, menu->key_character, interface->has_pad_in_hand};
    MapScene scene = map_scene(interface, game, canvas_screen(canvas));
    if (interface->map.is_open) {
        map_screen_draw(&interface->map, canvas, &scene, &keys);
        notices_draw(messages_notices(interface->messages), canvas);
    } else {
        draw_over_view(interface, canvas, game, place, &keys);
    }
    if (menu->page) {
        Screen screen = canvas_screen(canvas);
        canvas_fill(canvas, (Rect){0, 0, screen.width, screen.height}, paint(COLOUR_INK, 0.5F));
    }
    if (interface->showing_keys || menu->page) {
        Form form = interface->showing_keys ? keys_card(menu) : menu_form(menu);
        form_draw(&form, canvas);
    }
}
