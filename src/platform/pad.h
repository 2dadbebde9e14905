// Turns a gamepad's state, which can only be polled, into presses and releases like a keyboard's.
#pragma once

#include "input/input_event.h"

#include <glib.h>

// Laid out as GLFW's gamepad state is.
typedef struct {
    unsigned char buttons[15];
    float axes[6];
} PadState;

// All zeroes is a pad with nothing pressed.
typedef struct {
    bool down[CONTROL_COUNT];
} Pad;

// Appends an InputEvent to `events` for each change since the last call.
void pad_update(Pad *pad, const PadState *state, GArray *events);
