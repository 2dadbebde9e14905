// What happened in a turn, in order. The rules are finished by then; the screen catches up.
#pragma once

#include "content/feature.h"

typedef enum {
    EVENT_TURN,     // the party now faces `direction`
    EVENT_STEP,     // it moved one cell toward `direction`
    EVENT_BUMP,     // it tried to, and was stopped: by `feature`, if that is a lock or gate that it can see
    EVENT_DOOR,     // it opened a door, plain or secret; the step through it follows
    EVENT_SECRET,   // it found a secret door; the opening follows
    EVENT_FEATURE,  // it set off `feature`, read it or unlocked it; a spinner or link left it facing
                    // `direction`
    EVENT_GATE,     // the gates of `flag` moved, and are now `open` or not
    EVENT_DARKNESS, // it went from the light into the dark
    EVENT_NOTHING,  // there was nothing to use
} EventKind;

typedef struct {
    EventKind kind;
    Direction direction;
    bool one_way; // a door that is a wall from the far side
    bool at_door; // a bump against a door that will not let the party through
    const Feature *feature;
    int damage; // from a pit or a trap, at this difficulty
    int flag;
    bool open;
} Event;

// For EVENT_FEATURE it is the feature's.
const char *event_name(const Event *event);
