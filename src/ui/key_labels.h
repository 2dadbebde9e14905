// Controls by the names that a player knows them by.
#pragma once

#include "input/bindings.h"
#include "ui/form.h"

// What the user's layout prints on a key, or NULL. The window supplies it; without one it may be NULL.
typedef const char *(*KeyCharacter)(Control control);

// Lives as long as the program.
const char *key_label(Control control, KeyCharacter character);

// A row that shows an action with its controls, up to and including those of `last_device`. Its id is the
// action.
Widget key_row(const Bindings *bindings, Action action, Device last_device, KeyCharacter character);

// For naming an action's control on the device that is in the player's hands.
typedef struct {
    const Bindings *bindings;
    KeyCharacter character;
    Device device;
    bool is_typing; // the keys that type have no other use
} KeyNames;

// The same row with only the controls of the pad, if that is in hand, or else of the keyboard.
Widget key_row_in_hand(const KeyNames *keys, Action action);

// Empty if the action has no control. Lives as long as the program.
const char *key_name(const KeyNames *keys, Action action);
