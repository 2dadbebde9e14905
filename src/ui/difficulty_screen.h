// The separate settings of difficulty, each level explained: for a new game, or for the one being played.
// Nothing changes until the last row is chosen.
#pragma once

#include "ui/errand.h"
#include "ui/list.h"
#include "ui/screen.h"

typedef enum { DIAL_COMBAT, DIAL_DUNGEON, DIAL_PUZZLES, DIAL_AUTOMAP, DIAL_MINIMAP, DIAL_COUNT } Dial;

typedef struct {
    bool is_open;
    ErrandKind purpose;
    int levels[DIAL_COUNT];
    List list;
    char refusal[256];
} DifficultyScreen;

extern const ScreenDef difficulty_screen;

// `purpose` is the errand that it will send.
void difficulty_open(const Occasion *occasion, ErrandKind purpose);

// The app's answer to its errand. With no refusal, it sets the maps' levels too, and closes.
void difficulty_answer(Interface *interface, const char *refusal);

void difficulty_close(Interface *interface);

const char *combat_label(Combat combat);
