// What happened in a turn, in order. The rules are finished by then; the screen catches up.
#pragma once

#include "base/direction.h"

typedef enum {
    EVENT_TURN,   // the party now faces `direction`
    EVENT_STEP,   // it moved one cell toward `direction`
    EVENT_BUMP,   // it tried to, and was stopped
    EVENT_DOOR,   // it opened a door, plain or secret; the step through it follows
    EVENT_SECRET, // it found a secret door; the opening follows
} EventKind;

typedef struct {
    EventKind kind;
    Direction direction;
    bool one_way; // a door that is a wall from the far side
    bool at_door; // a bump against a door that will not let the party through
} Event;

const char *event_kind_name(EventKind kind);
