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
    Control newest;     // of those that are down
    double next_repeat; // its time; 0 until `pad_repeat` has seen the press
} Pad;

enum { PAD_PORTS = 16 };

// False if no gamepad is in that port.
typedef bool (*PadReader)(void *data, int port, PadState *state);

// All the pads that are plugged in now, as one: whichever the player picks up is heard, and one that has gone
// holds nothing down. False if there is none.
bool pad_gather(PadReader read, void *data, PadState *state);

// Appends an InputEvent to `events` for each change since the last call.
void pad_update(Pad *pad, const PadState *state, GArray *events);

// Repeats the control that was pressed last, as a keyboard does. `now` is in seconds.
void pad_repeat(Pad *pad, double now, GArray *events);
