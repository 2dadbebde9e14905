#include "ui/menu.h"

#include "base/cell.h"
#include "ui/difficulty_screen.h"
#include "ui/interface.h"
#include "ui/palette.h"
#include "ui/slots_screen.h"

// A row of the controls page has its action for an id.
enum {
    ITEM_RESUME = ACTION_COUNT,
    ITEM_SAVE,
    ITEM_LOAD,
    ITEM_END_RUN,
    ITEM_DIFFICULTY,
    ITEM_CONTROLS,
    ITEM_QUALITY,
    ITEM_FULL_SCREEN,
    ITEM_MINIMAP,
    ITEM_FULL_MAP,
    ITEM_BATTLE_SPEED,
    ITEM_SOUND,
    ITEM_FIRST_VOLUME,
    ITEM_LAST_VOLUME = ITEM_FIRST_VOLUME + VOLUME_COUNT - 1,
    ITEM_TITLE,
    ITEM_QUIT,
    ITEM_DEFAULTS,
    ITEM_BACK
};

static const struct {
    const char *label, *hint;
} qualities[QUALITY_COUNT] = {
    [QUALITY_AUTO] = {"Automatic", "High on a graphics card, medium without one."},
    [QUALITY_LOW] = {"Low", "Bare stone and the lantern: the fastest."},
    [QUALITY_MEDIUM] = {"Medium", "Arches, torches and relief in the stone."},
    [QUALITY_HIGH] = {"High", "Adds smooth edges, gloss and more lights."},
};

G_STATIC_ASSERT((int)ACTION_COUNT <= (int)FORM_MAX_WIDGETS);

static Widget automap_row(int id, const char *label, Automap detail, const char *hint_when_off) {
    static const char *const values[AUTOMAP_COUNT] = {"Off", "Outline", "Full"};
    const char *hints[AUTOMAP_COUNT] = {hint_when_off, "Walls and doors.", "All that you have found."};
    return (Widget){WIDGET_CHOICE, id, label, values[detail], .hint = hints[detail]};
}

static void add_settings(Form *form, const Settings *settings) {
    form_add(form,
             (Widget){.id = ITEM_CONTROLS, .label = "Controls", .hint = "Change the keys and buttons."});
    form_add(form, (Widget){WIDGET_CHOICE, ITEM_QUALITY, "Picture", qualities[settings->quality].label,
                            .hint = qualities[settings->quality].hint});
    form_add(form,
             (Widget){WIDGET_CHOICE, ITEM_FULL_SCREEN, "Full screen", settings->full_screen ? "On" : "Off",
                      .hint = "Fill the screen, or play in a window."});
    form_add(form, (Widget){WIDGET_CHOICE, ITEM_BATTLE_SPEED, "Battle speed",
                            battle_speed_labels[settings->battle_speed],
                            .hint = "How quickly blows follow one another."});
    form_add(form, automap_row(ITEM_MINIMAP, "Minimap", settings->minimap, "Only the compass."));
    form_add(form,
             automap_row(ITEM_FULL_MAP, "Full map", settings->full_map, "Blank paper, to draw on yourself."));
    form_add(form,
             (Widget){.id = ITEM_SOUND, .label = "Sound", .hint = "How loud the music and all else is."});
}

static Widget peaceful_row(const Menu *menu, int id, const char *label, const char *hint) {
    return (Widget){.id = id,
                    .label = label,
                    .hint = menu->is_in_battle ? "Not until the battle is over." : hint,
                    .is_disabled = menu->is_in_battle};
}

static Form main_page(const Menu *menu) {
    Form form = {.title = "Cad Anam", .width = 460};
    form_add(&form, (Widget){.id = ITEM_RESUME, .label = "Resume", .hint = "Back to the game."});
    form_add(&form, peaceful_row(menu, ITEM_SAVE, "Save", "Keep the game as it stands."));
    if (menu->is_in_run)
        form_add(&form, peaceful_row(menu, ITEM_END_RUN, "End the run", "Stop here, and record your score."));
    else
        form_add(&form, (Widget){.id = ITEM_LOAD, .label = "Load", .hint = "Go on from any of your saves."});
    form_add(&form,
             peaceful_row(menu, ITEM_DIFFICULTY, "Difficulty", "Combat, dungeon, puzzles and automap."));
    add_settings(&form, menu->settings);
    form_add(&form,
             (Widget){.id = ITEM_TITLE, .label = "Quit to title", .hint = "An autosave is made first."});
    form_add(&form,
             (Widget){.id = ITEM_QUIT, .label = "Quit", .hint = "Make an autosave, and leave the game."});
    return form;
}

static Form settings_page(const Menu *menu) {
    Form form = {.title = "Settings", .width = 460};
    add_settings(&form, menu->settings);
    form_add(&form, (Widget){.id = ITEM_BACK, .label = "Back"});
    return form;
}

static Form sound_page(const Menu *menu) {
    static const char *const rows[VOLUME_COUNT][2] = {{"Master", "All that you hear."},
                                                      {"Music", "The title, the town and battle."},
                                                      {"Ambience", "Wind, water, torches and what prowls."},
                                                      {"Effects", "Steps, doors, blows and menus."}};
    Form form = {.title = "Sound", .width = 460};
    for (int volume = 0; volume < VOLUME_COUNT; volume++) {
        int percent = menu->settings->volumes.percent[volume];
        g_autofree char *value = percent ? g_strdup_printf("%d%%", percent) : g_strdup("Off");
        form_add(&form, (Widget){WIDGET_CHOICE, ITEM_FIRST_VOLUME + volume, rows[volume][0],
                                 g_intern_string(value), .hint = rows[volume][1]});
    }
    form_add(&form, (Widget){.id = ITEM_BACK, .label = "Back"});
    return form;
}

static Form controls_page(const Menu *menu) {
    Form form = {.title = "Controls", .width = 600, .footer = menu->remark};
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        // A slip with the keys of the menus themselves could leave no way to undo it.
        if (action >= ACTION_UP && action <= ACTION_CLICK)
            continue;
        Widget row = key_row(&menu->settings->bindings, action, DEVICE_PAD, menu->key_character);
        row.hint = "Choose an action, then press its new key or button.";
        if (action == menu->listening)
            row = (Widget){.id = row.id,
                           .label = row.label,
                           .value = "Press a key or button…",
                           .hint = "Esc leaves it as it is."};
        form_add(&form, row);
    }
    form_add(&form, (Widget){.id = ITEM_DEFAULTS, .label = "Restore the defaults"});
    form_add(&form, (Widget){.id = ITEM_BACK, .label = "Back"});
    return form;
}

Form menu_form(const Menu *menu) {
    Form form = menu->page == PAGE_CONTROLS   ? controls_page(menu)
                : menu->page == PAGE_SOUND    ? sound_page(menu)
                : menu->page == PAGE_SETTINGS ? settings_page(menu)
                                              : main_page(menu);
    form.focus = menu->focus;
    return form;
}

static void turn_to(Menu *menu, MenuPage page, int focused_id) {
    menu->page = page;
    Form form = menu_form(menu);
    for (int i = 0; i < form.count; i++)
        if (form.widgets[i].id == focused_id)
            menu->focus = i;
}

void menu_open(Menu *menu) {
    menu->is_for_title = menu->ending.is_open = false;
    turn_to(menu, PAGE_MAIN, ITEM_RESUME);
}

void menu_open_settings(Menu *menu) {
    menu->is_for_title = true;
    turn_to(menu, PAGE_SETTINGS, ITEM_CONTROLS);
}

static void go_back(Menu *menu) {
    MenuPage first = menu->is_for_title ? PAGE_SETTINGS : PAGE_MAIN;
    turn_to(menu, menu->page >= PAGE_CONTROLS ? first : PAGE_CLOSED,
            menu->page == PAGE_SOUND ? ITEM_SOUND : ITEM_CONTROLS);
}

// Unlike other settings it stops at its ends, or one press too many would go from silence to the loudest.
static void change_volume(Volumes *volumes, FormAnswer answer) {
    enum { STEP = 10 };
    int *percent = &volumes->percent[answer.id - ITEM_FIRST_VOLUME];
    *percent = CLAMP(*percent + STEP * answer.change, 0, FULL_VOLUME);
}

static void obey(Menu *menu, FormAnswer answer, const Occasion *occasion) {
    Settings *settings = menu->settings;
    switch (answer.id) {
    case ITEM_RESUME:
    case ITEM_BACK:
        go_back(menu);
        break;
    case ITEM_SAVE:
    case ITEM_LOAD:
        if (menu->is_in_run)
            occasion->interface->errand.kind = ERRAND_SAVE;
        else
            slots_open(occasion->interface, answer.id == ITEM_SAVE);
        break;
    case ITEM_END_RUN:
        menu->ending = question_ask("End the run for good, and record its score?");
        break;
    case ITEM_DIFFICULTY:
        difficulty_open(occasion, ERRAND_DIFFICULTY);
        break;
    case ITEM_TITLE:
        occasion->interface->errand.kind = ERRAND_TITLE;
        break;
    case ITEM_CONTROLS:
        turn_to(menu, PAGE_CONTROLS, ACTION_FORWARD);
        break;
    case ITEM_SOUND:
        turn_to(menu, PAGE_SOUND, ITEM_FIRST_VOLUME);
        break;
    case ITEM_QUALITY:
        settings->quality = wrap_index((int)settings->quality + answer.change, QUALITY_COUNT);
        break;
    case ITEM_FULL_SCREEN:
        settings->full_screen = !settings->full_screen;
        break;
    case ITEM_MINIMAP:
    case ITEM_FULL_MAP: {
        Automap *detail = answer.id == ITEM_MINIMAP ? &settings->minimap : &settings->full_map;
        *detail = wrap_index((int)*detail + answer.change, AUTOMAP_COUNT);
        break;
    }
    case ITEM_BATTLE_SPEED:
        settings->battle_speed = wrap_index((int)settings->battle_speed + answer.change, BATTLE_SPEED_COUNT);
        break;
    case ITEM_QUIT:
        menu->quit = true;
        break;
    case ITEM_DEFAULTS:
        settings->bindings = bindings_default();
        menu->remark = "The controls are as they were at first.";
        break;
    default:
        menu->listening = answer.id;
    }
}

static void act(void *state, Action action, const Occasion *occasion) {
    Menu *menu = state;
    if (menu->ending.is_open) {
        if (question_act(&menu->ending, action, occasion->screen, occasion->pointer))
            occasion->interface->errand.kind = ERRAND_END_RUN;
        return;
    }
    menu->remark = NULL;
    Form form = menu_form(menu);
    FormAnswer answer = form_act(&form, action, occasion->screen, occasion->pointer);
    menu->focus = form.focus;
    if (action == ACTION_CANCEL)
        go_back(menu);
    else if (form.widgets[form.focus].is_disabled && feedback_of(action) == FEEDBACK_ACCEPT)
        occasion->interface->feedback = FEEDBACK_REFUSED;
    else if (answer.id >= ITEM_FIRST_VOLUME && answer.id <= ITEM_LAST_VOLUME)
        change_volume(&menu->settings->volumes, answer);
    else if (answer.change)
        obey(menu, answer, occasion);
}

static bool point(void *state, const Occasion *occasion) {
    Menu *menu = state;
    if (menu->ending.is_open)
        return question_point(&menu->ending, occasion->screen, occasion->pointer);
    if (menu->listening)
        return false;
    Form form = menu_form(menu);
    form_point(&form, occasion->screen, occasion->pointer);
    if (form.focus == menu->focus)
        return false;
    menu->remark = NULL;
    menu->focus = form.focus;
    return true;
}

static void rebind(Menu *menu, Control control) {
    Action action = menu->listening;
    menu->listening = ACTION_NONE;
    // A click here is the second half of a double click, or a change of mind.
    if (control == CONTROL_ESCAPE || control == CONTROL_MOUSE_LEFT)
        return;
    Bindings *bindings = &menu->settings->bindings;
    Action rival = bindings_action(bindings, action_def(action)->context, control);
    bool rebound = bindings_rebind(bindings, action, control);
    if (!rival || rival == action)
        return;
    g_autofree char *remark =
        g_strdup_printf("%s %s “%s”.", key_label(control, menu->key_character),
                        rebound ? "was taken from" : "is needed for", action_def(rival)->label);
    menu->remark = g_intern_string(remark);
}

static bool hear(void *state, InputEvent event, G_GNUC_UNUSED const Occasion *occasion) {
    Menu *menu = state;
    bool is_awaited = menu->listening && event.kind == INPUT_PRESS;
    if (is_awaited)
        rebind(menu, event.control);
    return is_awaited;
}

static bool repeats(const void *state, Action action) {
    const Menu *menu = state;
    bool slides = menu->page == PAGE_SOUND && (action == ACTION_LEFT || action == ACTION_RIGHT);
    return !menu->listening && (action == ACTION_UP || action == ACTION_DOWN || slides);
}

static bool open_on(void *state, Action action, G_GNUC_UNUSED const Occasion *occasion) {
    if (action == ACTION_MENU)
        menu_open(state);
    return action == ACTION_MENU;
}

static void follow(void *state, const Occasion *occasion) {
    Menu *menu = state;
    menu->is_in_battle = occasion->game->mode == MODE_BATTLE;
    menu->is_in_run = occasion->game->descent.depth > 0;
}

static bool is_shown(const void *state, G_GNUC_UNUSED const Game *game) {
    const Menu *menu = state;
    return menu->page != PAGE_CLOSED;
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    canvas_fill(canvas, (Rect){0, 0, occasion->screen.width, occasion->screen.height},
                paint(COLOUR_INK, 0.5F));
    const Menu *menu = state;
    Form form = menu_form(menu);
    if (!occasion->interface->showing_keys)
        form_draw(&form, canvas);
    if (menu->ending.is_open)
        question_draw(&menu->ending, canvas);
}

const ScreenDef menu_screen = {.size = sizeof(Menu),
                               .is_shown = is_shown,
                               .open = open_on,
                               .act = act,
                               .repeats = repeats,
                               .point = point,
                               .hear = hear,
                               .follow = follow,
                               .draw = draw};
