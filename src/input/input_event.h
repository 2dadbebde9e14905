// What the window reports, in the order that it happened.
#pragma once

#include "input/control.h"

typedef enum {
    INPUT_PRESS,
    INPUT_REPEAT, // the system's key repeat, which only menus follow
    INPUT_RELEASE,
    INPUT_POINTER, // the pointer moved
    INPUT_FOCUS_LOST,
    INPUT_EXPOSE, // the picture must be drawn again
} InputKind;

typedef struct {
    InputKind kind;
    Control control;
    float x, y; // the pointer, in pixels of the picture
} InputEvent;
