// The game as the window has it, with its steward and real files, but no window.
#pragma once

#include "app/steward.h"

typedef struct {
    Options options;
    Launch launch;
    Settings settings;
    Session *session;
    Steward *steward;
} Table;

Table *table_open(const char *world, bool is_the_game);
Table *table_open_at(const char *world, bool is_the_game, const char *save); // as with --load
void table_close(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_close)

void table_send(Table *table, InputEvent event);

// A second passes after each.
void table_tap_each(Table *table, const Control *controls);
#define tap(table, ...) table_tap_each(table, (const Control[]){__VA_ARGS__, CONTROL_NONE})

void table_click(Table *table, Rect place);
void table_choose_in_menu(Table *table, const char *label);
const ScreenDef *table_top(const Table *table);
