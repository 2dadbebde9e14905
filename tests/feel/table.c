#include "table.h"

#include "support/suite.h"

Table *table_open_at(const char *world, bool is_the_game, const char *save) {
    scratch_folder();
    Table *table = g_new(Table, 1);
    *table = (Table){.options = {.program = GAME_PROGRAM,
                                 .worlds = g_strdupv((char *[]){(char *)world, NULL}),
                                 .is_the_game = is_the_game,
                                 .load = g_strdup(save),
                                 .difficulty = NORMAL_DIFFICULTY,
                                 .combat = COMBAT_NORMAL},
                     .settings = settings_default()};
    g_assert_cmpint(launch_start(&table->launch, &table->options), ==, EXIT_FINE);
    table->session = session_create(table->launch.game, &table->settings, NULL);
    table->steward = steward_create(&table->launch, table->session, &table->options);
    return table;
}

Table *table_open(const char *world, bool is_the_game) {
    return table_open_at(world, is_the_game, NULL);
}

void table_close(Table *table) {
    steward_destroy(table->steward);
    session_destroy(table->session);
    launch_clear(&table->launch);
    options_clear(&table->options);
    g_free(table);
}

void table_send(Table *table, InputEvent event) {
    session_handle(table->session, event, screen_of_pixels(1280, 720));
    steward_serve(table->steward);
}

void table_tap_each(Table *table, const Control *controls) {
    for (; *controls; controls++) {
        table_send(table, (InputEvent){.kind = INPUT_PRESS, .control = *controls});
        table_send(table, (InputEvent){.kind = INPUT_RELEASE, .control = *controls});
        session_advance(table->session, 1);
        shelf_wait(table->session->interface->shelf);
        steward_advance(table->steward, 1);
    }
}

void table_click(Table *table, Rect place) {
    vec2s centre = rect_centre(place);
    table_send(table, (InputEvent){.kind = INPUT_POINTER, .x = centre.x, .y = centre.y});
    tap(table, CONTROL_MOUSE_LEFT);
}

void table_choose_in_menu(Table *table, const char *label) {
    Menu *menu = table->session->interface->menu;
    menu_open(menu);
    for (int i = 0; !g_str_equal(menu_form(menu).widgets[menu->focus].label, label); i++) {
        g_assert_cmpint(i, <, FORM_MAX_WIDGETS);
        tap(table, CONTROL_DOWN);
    }
    tap(table, CONTROL_ENTER);
}

const ScreenDef *table_top(const Table *table) {
    return interface_top_screen(table->session->interface, table->launch.game);
}
