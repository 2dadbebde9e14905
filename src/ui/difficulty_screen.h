// The separate settings of difficulty, each level explained: for a new game, or for the one being played.
// Nothing changes until the last row is chosen.
#pragma once

#include "ui/list.h"
#include "ui/screen.h"

typedef enum { DIAL_COMBAT, DIAL_DUNGEON, DIAL_PUZZLES, DIAL_AUTOMAP, DIAL_MINIMAP, DIAL_COUNT } Dial;

typedef struct {
    bool is_open, is_for_new_game;
    int levels[DIAL_COUNT];
    List list;
    char refusal[256];
} DifficultyScreen;

extern const ScreenDef difficulty_screen;

void difficulty_open(const Occasion *occasion, bool is_for_new_game);

// The app's answer to its errand. With no refusal, it sets the maps' levels too, and closes.
void difficulty_answer(Interface *interface, const char *refusal);

void difficulty_close(Interface *interface);
