// Which device is in the player's hands, so that the screen can name its controls or offer its buttons.
#pragma once

#include "input/input_event.h"

// All zeroes is the keyboard.
typedef struct {
    Device device;
    bool has_rest;
    float rest_x, rest_y; // where the pointer was first seen since the last press, in pixels
} Grip;

// A press takes up its device. The mouse is also taken up by being moved, though not by a nudge.
void grip_follow(Grip *grip, InputEvent event);
