// The panel of faults in the files. It stays until it is put away, for its reader may be in another window.
#pragma once

#include "base/diagnostic.h"
#include "ui/key_labels.h"

#define NOTICES_KEY CONTROL_F4

typedef struct Notices Notices;

Notices *notices_create(void);
void notices_destroy(Notices *notices);

// Each copies what it is given, and opens the panel. Errors are listed before warnings.
void notices_add(Notices *notices, const char *heading, const char *text);
void notices_add_once(Notices *notices, const char *heading, const char *text); // unless that is listed
void notices_add_diagnostics(Notices *notices, const Diagnostics *diagnostics);

// Until the next clearing the panel has this title, and putting it away only folds it.
void notices_pin(Notices *notices, const char *title);

void notices_clear(Notices *notices);

// Whether that press asks to put the panel away: NOTICES_KEY unless it has another use, a pad's button for
// help, or a click on the panel's head.
bool notices_are_addressed(Control control, const Bindings *bindings, Screen screen, vec2s pointer);

// What such a press does. False if there was nothing to put away or unfold.
bool notices_dismiss(Notices *notices);

// The text of one, in the order shown; NULL past the last, and while the panel is folded.
const char *notices_text(const Notices *notices, int index);

void notices_draw(const Notices *notices, Canvas *canvas, const KeyNames *keys);
