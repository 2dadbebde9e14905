// What a script says: the speaker over the view, the words a page at a time, and then the choices.
#pragma once

#include "ui/list.h"
#include "ui/screen.h"

typedef struct {
    List choices;
    int page, page_count; // the second as it was last drawn
    float age;            // seconds for which these words have been shown
    float presence;       // from 0 to 1, as it fades in
    int answer;           // from 1; 0 until one is given
    bool is_waiting;      // it has words, and is not under another screen
} DialogueScreen;

extern const ScreenDef dialogue_screen;

// Where a choice is offered, on the last page.
Rect dialogue_choice_place(const Dialogue *dialogue, Screen screen, int index);
