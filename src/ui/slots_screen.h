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
    bool is_deleting; // if the answer is yes
} SlotsScreen;

extern const ScreenDef slots_screen;

void slots_open(Interface *interface, bool is_saving);
void slots_close(Interface *interface);

// The button that deletes the save of a row that is in sight.
Rect slots_delete_place(const SlotsScreen *slots, Screen screen, int row);
