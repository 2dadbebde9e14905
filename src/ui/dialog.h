// The frame of a large page over a dimmed view: a title, a body, a remark and a row of keys.
#pragma once

#include "ui/hints.h"
#include "ui/screen.h"

typedef struct {
    Rect frame, body;
    Hints hints; // begins with "Back"
} Dialog;

Dialog dialog_of(Screen screen, float width, float height);

// The remark, which may be NULL, stands beside the keys, in up to three lines.
void dialog_draw(const Dialog *dialog, Canvas *canvas, const Occasion *occasion, const char *title,
                 const char *remark, bool is_warning);
