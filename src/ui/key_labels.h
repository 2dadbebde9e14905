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
