// How the interface answers a press, for the ear.
#pragma once

#include "input/action.h"

typedef enum {
    FEEDBACK_NONE,
    FEEDBACK_MOVE,
    FEEDBACK_ACCEPT,
    FEEDBACK_BACK,
    FEEDBACK_REFUSED,
    FEEDBACK_PAGE,
    FEEDBACK_COUNT
} Feedback;

// On any screen that says nothing else.
Feedback feedback_of(Action action);
