// An event at the moment that the screen shows it, which is when it is heard.
#pragma once

#include "game/event.h"

typedef struct {
    Event event;
    double delay;   // the seconds that are still to pass until then
    bool is_secret; // a door looks like a wall
    bool has_flourish;
    Flourish flourish; // in battle, what is seen on its target
} Beat;
