// What the window reports, in the order that it happened.
#pragma once

#include "input/control.h"

#include <stdint.h>

typedef enum {
    INPUT_PRESS,
    INPUT_REPEAT, // a key's or a pad's repeat, which only menus follow
    INPUT_RELEASE,
    INPUT_TEXT,    // a character was typed
    INPUT_POINTER, // the pointer moved
    INPUT_FOCUS_LOST,
    INPUT_EXPOSE, // the picture must be drawn again
} InputKind;

typedef struct {
    InputKind kind;
    Control control;
    float x, y;         // the pointer, in pixels of the picture
    uint32_t character; // in Unicode
} InputEvent;
