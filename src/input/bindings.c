#include "input/bindings.h"

Action bindings_action(const Bindings *bindings, Context context, Control control) {
    if (context & CONTEXT_EXPLORE && bindings->exploring[control])
        return bindings->exploring[control];
    if (context & CONTEXT_MENU && bindings->in_menus[control])
        return bindings->in_menus[control];
    return context & CONTEXT_BATTLE ? bindings->in_battle[control] : ACTION_NONE;
}

Control bindings_next(const Bindings *bindings, Action action, Control previous) {
    for (int control = (int)previous + 1; control < CONTROL_COUNT; control++)
        if (bindings_action(bindings, action_def(action)->context, control) == action)
            return control;
    return CONTROL_NONE;
}

static void fill_slots(Bindings *bindings, Context context, Control control, Action action) {
    if (context & CONTEXT_EXPLORE)
        bindings->exploring[control] = action;
    if (context & CONTEXT_MENU)
        bindings->in_menus[control] = action;
    if (context & CONTEXT_BATTLE)
        bindings->in_battle[control] = action;
}

void bindings_add(Bindings *bindings, Action action, Control control) {
    Context context = action_def(action)->context;
    // The rival may hold the slot of another context too.
    for (Action rival; (rival = bindings_action(bindings, context, control));)
        fill_slots(bindings, action_def(rival)->context, control, ACTION_NONE);
    fill_slots(bindings, context, control, action);
}

void bindings_clear(Bindings *bindings, Action action) {
    for (Control control; (control = bindings_next(bindings, action, CONTROL_NONE));)
        fill_slots(bindings, action_def(action)->context, control, ACTION_NONE);
}

Bindings bindings_default(void) {
    Bindings bindings = {0};
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        for (int i = 0; i < ACTION_MAX_DEFAULTS && action_def(action)->defaults[i]; i++)
            bindings_add(&bindings, action, action_def(action)->defaults[i]);
    return bindings;
}

static Control first_on(const Bindings *bindings, Action action, Device device) {
    Control control = CONTROL_NONE;
    do
        control = bindings_next(bindings, action, control);
    while (control && control_device(control) != device);
    return control;
}

static Action first_stranded(const Bindings *before, const Bindings *after, Device device) {
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (first_on(before, action, device) && !first_on(after, action, device))
            return action;
    return ACTION_NONE;
}

bool bindings_rebind(Bindings *bindings, Action action, Control control) {
    Device device = control_device(control);
    Control given_up = first_on(bindings, action, device);
    Bindings changed = *bindings;
    for (Control old; (old = first_on(&changed, action, device));)
        fill_slots(&changed, action_def(action)->context, old, ACTION_NONE);
    bindings_add(&changed, action, control);

    Action stranded = first_stranded(bindings, &changed, device);
    if (stranded && given_up)
        bindings_add(&changed, stranded, given_up);
    if (first_stranded(bindings, &changed, device))
        return false;
    *bindings = changed;
    return true;
}
