// The Settings screen, over the title or the menu. It edits the settings; the app puts them to work.
#pragma once

#include "ui/list.h"
#include "ui/question.h"
#include "ui/screen.h"
#include "ui/settings_page.h"

// All zeroes is closed.
typedef struct {
    bool is_open;
    SettingsTab tab;
    List list;
    Action listening;   // the action that the next press will be bound to
    const char *remark; // in place of the row's hint, until the focus moves
    bool is_warning;
    Question restoring;
} SettingsScreen;

extern const ScreenDef settings_screen;

void settings_open(Interface *interface);
void settings_close(Interface *interface);

Rect settings_tab_place(Screen screen, SettingsTab tab);
Rect settings_row_place(const SettingsScreen *state, const SettingsPage *page, Screen screen, int row);
