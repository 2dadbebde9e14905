// The game's name over the view of the town, and the ways into it.
#pragma once

#include "ui/screen.h"

typedef enum {
    TITLE_CONTINUE,
    TITLE_NEW_GAME,
    TITLE_ENDLESS,
    TITLE_LOAD,
    TITLE_WORLDS,
    TITLE_SETTINGS,
    TITLE_QUIT,
    TITLE_ITEM_COUNT
} TitleItem;

typedef struct {
    GPtrArray *saves; // each SaveEntry; NULL while it is closed
    Surface lettering;
    TitleItem focus;
} TitleScreen;

extern const ScreenDef title_screen;

void title_open(Interface *interface, const char *data_folder);
// If it is open.
void title_list_saves(Interface *interface);
void title_close(Interface *interface);
bool title_is_open(const Interface *interface);

Rect title_item_place(Screen screen, TitleItem item);
