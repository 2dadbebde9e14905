// When the window draws and when it sleeps. Times are in seconds.
#pragma once

#include "platform/window.h"

typedef struct {
    WindowState window;
    double frame;       // the screen's refresh period
    double since_drawn; // from the start of the last frame
    double rest;        // until something changes by itself: 0 during a move, INFINITY if nothing will
    bool stale;         // the picture no longer shows the truth
    bool flames_burn;   // they are worth redrawing for: on a GPU, but not on a software renderer
} Pace;

// How long to wait for input before going on. It may be INFINITY.
double pace_wait(const Pace *pace);

bool pace_should_draw(const Pace *pace);
