// The list of saves, to load one or to write one.
#pragma once

#include "ui/list.h"
#include "ui/question.h"
#include "ui/screen.h"

typedef struct {
    GPtrArray *entries; // each SaveEntry; NULL while it is closed
    bool is_saving;     // the first row is then a new slot, and the others are slots alone
    List list;
    Question question;
} SlotsScreen;

extern const ScreenDef slots_screen;

void slots_open(Interface *interface, bool is_saving);
void slots_close(Interface *interface);
