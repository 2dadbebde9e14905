// A row of keys, each with what it does. A click on one stands for its action.
#pragma once

#include "ui/key_labels.h"

enum { MAX_HINTS = 8 };

typedef struct {
    Action action;
    const char *label;
    Action second; // for a pair of keys, such as left and right; a click stands for this one
} Hint;

// They stand at the right of the place, the first rightmost.
typedef struct {
    Rect place;
    Hint items[MAX_HINTS];
    int count;
} Hints;

void hints_add(Hints *hints, Hint hint);
Rect hint_place(const Hints *hints, int index);

// For a click on a hint, its action; else the one that was given.
Action hints_translate(const Hints *hints, Action action, vec2s pointer);

void hints_draw(const Hints *hints, Canvas *canvas, const KeyNames *keys);
