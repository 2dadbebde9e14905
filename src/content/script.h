// A <script>: Lua source, and when it runs. Each belongs to a FEATURE_SCRIPT, which has its cells, its side
// and the effects that it declares. One that is typed inside a placed <actor> is among its map's features
// too, in the cells where that actor begins. The world owns it. See docs/scripts.md.
#pragma once

#include "base/digest.h"
#include "content/theme.h"

typedef enum {
    TRIGGER_ENTER,
    TRIGGER_USE,
    TRIGGER_STRIKE,
    TRIGGER_COLLIDE,
    TRIGGER_TICK,
    TRIGGER_COUNT
} Trigger;

// As the XML spells them, and ended by NULL.
extern const char *const trigger_names[TRIGGER_COUNT + 1];

typedef struct {
    const char *name; // by which a save knows it: no other in the world has it
    Trigger on;
    bool is_on_actor; // its actor sets it off, and its cells do not
    int every;        // turns between ticks
    int cooldown;     // turns after a run in which it does not run again
    int runs;         // the most that it ever makes; 0 for no limit

    const char *title;      // of who speaks in it; NULL for its actor's, or for nobody
    const Surface *picture; // likewise

    const char *source;
    Digest digest; // of the source
    Origin start;  // of the source's first character
} Script;
