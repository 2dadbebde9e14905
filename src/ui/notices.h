// The panel of faults in the files. It stays until it is put away, for its reader may be in another window.
#pragma once

#include "base/diagnostic.h"
#include "input/control.h"
#include "ui/canvas.h"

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

// What NOTICES_KEY does. False if there was nothing to put away or unfold.
bool notices_dismiss(Notices *notices);

// The text of one, in the order shown; NULL past the last, and while the panel is folded.
const char *notices_text(const Notices *notices, int index);

void notices_draw(const Notices *notices, Canvas *canvas);
