// Gamepads as GLFW would report them, which a test plugs in and presses.
#pragma once

#include "platform/pad.h"

typedef struct {
    bool is_plugged[PAD_PORTS];
    PadState states[PAD_PORTS];
    Pad heard;
} Pads;

// With nothing pressed, and so with its triggers at -1.
void pads_plug(Pads *pads, int port);

void pads_set(Pads *pads, int port, Control control, bool is_down);

// Each InputEvent that the window would now report.
GArray *pads_poll(Pads *pads);
