// One moment of the dungeon, as the renderer is asked to draw it.
#pragma once

#include "view/camera.h"
#include "view/passage.h"

typedef struct {
    Viewpoint eye;
    Passage passage;
    double seconds; // for the flames
    // For tests: draw every cell in range; leave pure magenta wherever nothing is drawn.
    bool unculled, show_gaps;
} Scene;
