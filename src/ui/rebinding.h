// Gives an action a new control, and finds the words for what that did to the other actions.
#pragma once

#include "ui/key_labels.h"

typedef struct {
    bool is_done;       // or else nothing has changed
    bool has_clashed;   // with another action
    const char *remark; // lives as long as the program
} Rebinding;

Rebinding rebind(Bindings *bindings, Action action, Control control, KeyCharacter character);
