// The way into the endless mode, over the title: the run under way, a new one, and the best scores.
#pragma once

#include "save/scores.h"
#include "ui/list.h"
#include "ui/question.h"
#include "ui/screen.h"

typedef struct {
    GPtrArray *saves; // each SaveEntry; NULL while it is closed
    Scores scores;
    Combat table; // that is shown
    Score ended;  // the run that has just ended; its depth is 0 if none has
    int place;    // its row, or -1
    List list;
    Question question;
} EndlessScreen;

extern const ScreenDef endless_screen;

void endless_open(Interface *interface);
void endless_close(Interface *interface);

// Opens it on the run that has just ended. `place` is as `scores_record` gave it.
void endless_show_result(Interface *interface, const Score *score, int place);
