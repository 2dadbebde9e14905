// Sentences that the player must not miss, such as why a save failed. They stay until they are put away.
#pragma once

#include "ui/screen.h"

typedef struct {
    const char *title;
    GPtrArray *sentences; // NULL while it is closed
    float scroll, most_scroll;
} ReportScreen;

extern const ScreenDef report_screen;

// Copies the sentence. It is added to any that are on show. The title must live as long as the program.
void report_add(Interface *interface, const char *title, const char *sentence);
