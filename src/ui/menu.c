#include "ui/menu.h"

#include "ui/difficulty_screen.h"
#include "ui/interface.h"
#include "ui/palette.h"
#include "ui/settings_screen.h"
#include "ui/slots_screen.h"

enum {
    ITEM_RESUME,
    ITEM_SAVE,
    ITEM_LOAD,
    ITEM_END_RUN,
    ITEM_DIFFICULTY,
    ITEM_SETTINGS,
    ITEM_TITLE,
    ITEM_QUIT
};

static Widget peaceful_row(const Menu *menu, int id, const char *label, const char *hint) {
    return (Widget){.id = id,
                    .label = label,
                    .hint = menu->is_in_battle ? "Not until the battle is over." : hint,
                    .is_disabled = menu->is_in_battle};
}

static Widget quitting_row(const Menu *menu, int id, const char *label, const char *hint) {
    return (Widget){.id = id,
                    .label = label,
                    .hint = menu->is_in_battle ? "Saves as if you had fled, wounds and all." : hint};
}

Form menu_form(const Menu *menu) {
    Form form = {.title = "Cad Anam", .width = 460, .focus = menu->focus};
    form_add(&form, (Widget){.id = ITEM_RESUME, .label = "Resume", .hint = "Back to the game."});
    form_add(&form, peaceful_row(menu, ITEM_SAVE, "Save", "Keep the game as it stands."));
    if (menu->is_in_run)
        form_add(&form, peaceful_row(menu, ITEM_END_RUN, "End the run", "Stop here, and record your score."));
    else
        form_add(&form, (Widget){.id = ITEM_LOAD, .label = "Load", .hint = "Go on from any of your saves."});
    form_add(&form,
             peaceful_row(menu, ITEM_DIFFICULTY, "Difficulty", "Combat, dungeon, puzzles and automap."));
    form_add(
        &form,
        (Widget){.id = ITEM_SETTINGS, .label = "Settings", .hint = "Picture, comfort, sound and controls."});
    form_add(&form, quitting_row(menu, ITEM_TITLE, "Quit to title", "An autosave is made first."));
    form_add(&form, quitting_row(menu, ITEM_QUIT, "Quit", "Make an autosave, and leave the game."));
    return form;
}

void menu_open(Menu *menu) {
    menu->is_open = true;
    menu->ending.is_open = false;
    menu->focus = 0;
}

static void obey(Menu *menu, FormAnswer answer, const Occasion *occasion) {
    switch (answer.id) {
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
    case ITEM_SETTINGS:
        settings_open(occasion->interface);
        break;
    case ITEM_QUIT:
        menu->quit = true;
        break;
    default:
        menu->is_open = false;
    }
}

static void act(void *state, Action action, const Occasion *occasion) {
    Menu *menu = state;
    if (menu->ending.is_open) {
        if (question_act(&menu->ending, action, occasion->screen, occasion->pointer))
            occasion->interface->errand.kind = ERRAND_END_RUN;
        return;
    }
    Form form = menu_form(menu);
    FormAnswer answer = form_act(&form, action, occasion->screen, occasion->pointer);
    menu->focus = form.focus;
    if (action == ACTION_CANCEL)
        menu->is_open = false;
    else if (form.widgets[form.focus].is_disabled && feedback_of(action) == FEEDBACK_ACCEPT)
        occasion->interface->feedback = FEEDBACK_REFUSED;
    else if (answer.change)
        obey(menu, answer, occasion);
}

static bool point(void *state, const Occasion *occasion) {
    Menu *menu = state;
    if (menu->ending.is_open)
        return question_point(&menu->ending, occasion->screen, occasion->pointer);
    Form form = menu_form(menu);
    form_point(&form, occasion->screen, occasion->pointer);
    if (form.focus == menu->focus)
        return false;
    menu->focus = form.focus;
    return true;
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
    return menu->is_open;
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
                               .point = point,
                               .follow = follow,
                               .draw = draw};
