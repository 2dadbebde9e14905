#include "ui/settings_screen.h"

#include "ui/dialog.h"
#include "ui/interface.h"
#include "ui/ornament.h"
#include "ui/rebinding.h"
#include "ui/tabs.h"

static const float TABS_HEIGHT = 38;
static const float TALLEST_ROW = 54;

typedef struct {
    Dialog dialog;
    Tabs tabs;
    ListShape shape;
} Layout;

void settings_open(Interface *interface) {
    *(SettingsScreen *)interface_state(interface, &settings_screen) = (SettingsScreen){.is_open = true};
}

void settings_close(Interface *interface) {
    *(SettingsScreen *)interface_state(interface, &settings_screen) = (SettingsScreen){0};
}

// The controls are many, so their page reaches further down. The tabs stay where they are.
static Layout layout_of(SettingsTab tab, int row_count, Screen screen) {
    const float width = 860, usual = 490, tallest = 590;
    float height = tab == TAB_CONTROLS ? tallest : usual;
    screen.height += height - usual;
    Dialog dialog = dialog_of(screen, width, height);
    Rect body = dialog.body;
    float taken = TABS_HEIGHT + 14;
    return (Layout){.dialog = dialog,
                    .tabs = {{body.x, body.y, body.width, TABS_HEIGHT}, SETTINGS_TAB_COUNT, (int)tab},
                    .shape = {.place = {body.x + 50, body.y + taken, body.width - 100, body.height - taken},
                              .count = row_count,
                              .tallest_row = TALLEST_ROW,
                              .row_height = 32}};
}

Rect settings_tab_place(Screen screen, SettingsTab tab) {
    Layout layout = layout_of(tab, 0, screen);
    return tab_place(&layout.tabs, (int)tab);
}

Rect settings_row_place(const SettingsScreen *state, const SettingsPage *page, Screen screen, int row) {
    Layout layout = layout_of(state->tab, page->count, screen);
    return list_row_place(&state->list, &layout.shape, row);
}

static void restore(SettingsScreen *screen, Settings *settings) {
    SettingsPage page = settings_page(screen->tab, settings);
    for (const SettingsRow *row = page.rows; row < page.rows + page.count; row++)
        if (row->kind == ROW_OF_SETTING)
            setting_set(settings, row->setting, setting_def(row->setting)->usual);
    if (screen->tab == TAB_CONTROLS)
        settings->bindings = bindings_default();
    screen->remark = "All on this page is as it was at first.";
}

static void act_on_row(SettingsScreen *screen, const SettingsPage *page, const ListShape *shape,
                       Action action, const Occasion *occasion) {
    bool is_chosen = list_act(&screen->list, shape, action, occasion->pointer);
    const SettingsRow *row = &page->rows[screen->list.focus];
    int change = is_chosen + (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    Rect place = list_row_place(&screen->list, shape, screen->list.focus);
    // A number heeds only its arrows, or a second click would undo a new scale, which has moved them.
    int arrow = list_step_at(place, occasion->pointer);
    if (action == ACTION_CLICK && (arrow || setting_def(row->setting)->step))
        change = arrow;
    if (row->kind == ROW_OF_SETTING && change && !setting_step(occasion->settings, row->setting, change))
        occasion->interface->feedback = FEEDBACK_REFUSED;
    if (row->kind == ROW_OF_ACTION && is_chosen)
        screen->listening = row->action;
    if (row->kind == ROW_OF_DEFAULTS && is_chosen)
        screen->restoring = question_ask("Put all on this page back as it was at first?");
}

static void act(void *state, Action action, const Occasion *occasion) {
    SettingsScreen *screen = state;
    if (screen->restoring.is_open) {
        if (question_act(&screen->restoring, action, occasion->screen, occasion->pointer))
            restore(screen, occasion->settings);
        return;
    }
    SettingsPage page = settings_page(screen->tab, occasion->settings);
    Layout layout = layout_of(screen->tab, page.count, occasion->screen);
    action = hints_translate(&layout.dialog.hints, action, occasion->pointer);
    SettingsTab tab = tabs_act(&layout.tabs, action, occasion->pointer);
    screen->remark = NULL;
    screen->is_warning = false;
    if (action == ACTION_CANCEL)
        settings_close(occasion->interface);
    else if (tab != screen->tab)
        *screen = (SettingsScreen){.is_open = true, .tab = tab};
    else
        act_on_row(screen, &page, &layout.shape, action, occasion);
}

static bool point(void *state, const Occasion *occasion) {
    SettingsScreen *screen = state;
    if (screen->restoring.is_open)
        return question_point(&screen->restoring, occasion->screen, occasion->pointer);
    Layout layout =
        layout_of(screen->tab, settings_page(screen->tab, occasion->settings).count, occasion->screen);
    if (screen->listening || !list_point(&screen->list, &layout.shape, occasion->pointer))
        return false;
    // A clash stays told until the next press, as the hand may drift on its way back to the mouse.
    if (!screen->is_warning)
        screen->remark = NULL;
    return true;
}

// A click here is the second half of a double click, or a change of mind.
static bool backs_out(Control control) {
    return control == CONTROL_ESCAPE || control == CONTROL_MOUSE_LEFT || control == CONTROL_PAD_START;
}

static bool hear(void *state, InputEvent event, const Occasion *occasion) {
    SettingsScreen *screen = state;
    Action action = screen->listening;
    if (!action || event.kind != INPUT_PRESS)
        return false;
    screen->listening = ACTION_NONE;
    occasion->interface->feedback = FEEDBACK_BACK;
    if (backs_out(event.control))
        return true;
    Rebinding result = rebind(&occasion->settings->bindings, action, event.control, occasion->keys.character);
    occasion->interface->feedback = result.is_done ? FEEDBACK_ACCEPT : FEEDBACK_REFUSED;
    screen->remark = result.remark;
    screen->is_warning = result.has_clashed;
    return true;
}

// An arrow that has just been bound may still be held, and must not carry the focus away from the news.
static bool repeats(const void *state, Action action) {
    const SettingsScreen *screen = state;
    bool slides = screen->tab == TAB_SOUND && (action == ACTION_LEFT || action == ACTION_RIGHT);
    return !screen->listening && !screen->remark && !screen->restoring.is_open &&
           (action == ACTION_UP || action == ACTION_DOWN || slides);
}

static bool is_shown(const void *state, G_GNUC_UNUSED const Game *game) {
    return ((const SettingsScreen *)state)->is_open;
}

static void draw_controls(Canvas *canvas, Action action, Rect place, const KeyNames *keys) {
    Widget caps = key_row(keys->bindings, action, DEVICE_PAD, keys->character);
    float right = place.x + place.width - 8;
    for (int i = WIDGET_MAX_KEYS; i-- > 0;)
        if (caps.keys[i])
            right = ornament_key_cap(canvas, caps.keys[i], right, rect_centre(place).y) - 6;
}

static void draw_rows(const SettingsScreen *screen, const SettingsPage *page, const ListShape *shape,
                      Canvas *canvas, const KeyNames *keys) {
    for (int i = screen->list.top; i < list_end(&screen->list, shape); i++) {
        const SettingsRow *row = &page->rows[i];
        Rect place = list_row_place(&screen->list, shape, i);
        bool is_awaited = screen->listening && row->action == screen->listening;
        list_draw_row(canvas,
                      &(ListRow){.label = row->label,
                                 .value = is_awaited ? "Press a key or button…" : row->value,
                                 .is_stepped = row->kind == ROW_OF_SETTING},
                      place, i == screen->list.focus);
        if (row->kind == ROW_OF_ACTION && !is_awaited)
            draw_controls(canvas, row->action, place, keys);
    }
    list_draw_scroll_bar(canvas, &screen->list, shape);
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    const SettingsScreen *screen = state;
    SettingsPage page = settings_page(screen->tab, occasion->settings);
    Layout layout = layout_of(screen->tab, page.count, occasion->screen);
    const char *remark = screen->remark ? screen->remark : page.rows[screen->list.focus].hint;
    dialog_draw(&layout.dialog, canvas, occasion, "Settings",
                screen->listening ? "Esc, a click or the pad's Start leaves it as it is." : remark,
                screen->is_warning);
    tabs_draw(&layout.tabs, settings_tab_labels, canvas, &occasion->keys);
    draw_rows(screen, &page, &layout.shape, canvas, &occasion->keys);
    if (screen->restoring.is_open)
        question_draw(&screen->restoring, canvas);
}

const ScreenDef settings_screen = {.size = sizeof(SettingsScreen),
                                   .is_shown = is_shown,
                                   .hides_hud = true,
                                   .act = act,
                                   .repeats = repeats,
                                   .point = point,
                                   .hear = hear,
                                   .draw = draw};
