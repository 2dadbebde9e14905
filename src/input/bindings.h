// The one table from controls to actions. It has a single slot for a control in each context, so two
// actions can never share a key.
#pragma once

#include "input/action.h"

typedef struct {
    Action exploring[CONTROL_COUNT];
    Action in_menus[CONTROL_COUNT];
    Action in_battle[CONTROL_COUNT];
} Bindings;

Bindings bindings_default(void);

// The control's action in that context; for several, in the first that has one.
Action bindings_action(const Bindings *bindings, Context context, Control control);

bool bindings_has(const Bindings *bindings, Action action, Control control);

// The next control after `previous` that is bound to the action, or CONTROL_NONE. Start from CONTROL_NONE.
Control bindings_next(const Bindings *bindings, Action action, Control previous);

// Takes the control from whatever action it would clash with.
void bindings_add(Bindings *bindings, Action action, Control control);

void bindings_clear(Bindings *bindings, Action action);

// Makes `control` the action's only one on that device. An action that would be left with nothing on the
// device gets the one given up; if there is none to give, nothing changes and the result is false.
// What opens and works the menus cannot be taken or given up: Esc, Enter, the arrows, and their like on the
// mouse and the pad.
bool bindings_rebind(Bindings *bindings, Action action, Control control);

// An action that opens or works the menus, and has no key, takes back its usual one.
void bindings_keep_menus_in_reach(Bindings *bindings);
