// The pause menu.
#pragma once

#include "ui/question.h"
#include "ui/screen.h"

// All zeroes is closed.
typedef struct {
    bool is_open;
    int focus;
    bool is_in_battle, is_in_run;
    Question ending; // of that run
    bool quit;
} Menu;

extern const ScreenDef menu_screen;

void menu_open(Menu *menu);

// As it now stands.
Form menu_form(const Menu *menu);
