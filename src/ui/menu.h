// The pause menu, and its pages for the controls and the volumes. It edits the settings; the app puts them to
// work.
#pragma once

#include "ui/question.h"
#include "ui/screen.h"

typedef enum { PAGE_CLOSED, PAGE_MAIN, PAGE_SETTINGS, PAGE_CONTROLS, PAGE_SOUND } MenuPage;

// All zeroes but for the first two fields, it is closed.
typedef struct {
    Settings *settings;
    KeyCharacter key_character;
    MenuPage page;
    int focus;
    Action listening; // the action that the next press will be bound to
    const char *remark;
    bool is_for_title; // its first page is then the settings alone
    bool is_in_battle, is_in_run;
    Question ending; // of that run
    bool quit;
} Menu;

extern const ScreenDef menu_screen;

void menu_open(Menu *menu);
void menu_open_settings(Menu *menu);

// The open page, as it now stands.
Form menu_form(const Menu *menu);
