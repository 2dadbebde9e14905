#include "input/bindings.h"

Action bindings_action(const Bindings *bindings, Context context, Control control) {
    if (context & CONTEXT_EXPLORE && bindings->exploring[control])
        return bindings->exploring[control];
    if (context & CONTEXT_MENU && bindings->in_menus[control])
        return bindings->in_menus[control];
    return context & CONTEXT_BATTLE ? bindings->in_battle[control] : ACTION_NONE;
}

bool bindings_has(const Bindings *bindings, Action action, Control control) {
    return bindings_action(bindings, action_def(action)->context, control) == action;
}

Control bindings_next(const Bindings *bindings, Action action, Control previous) {
    for (int control = (int)previous + 1; control < CONTROL_COUNT; control++)
        if (bindings_has(bindings, action, control))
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

static bool works_menus(Action action) {
    return action == ACTION_MENU || action == ACTION_CLICK ||
           (action >= ACTION_UP && action <= ACTION_CANCEL);
}

// An action that works the menus holds on to the first of its defaults on each device.
static bool is_anchor(Action action, Control control) {
    const Control *defaults = action_def(action)->defaults;
    for (int i = 0; works_menus(action) && i < ACTION_MAX_DEFAULTS && defaults[i]; i++)
        if (control_device(defaults[i]) == control_device(control))
            return defaults[i] == control;
    return false;
}

static bool has_lost_anchor(const Bindings *before, const Bindings *after) {
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        for (Control held = CONTROL_NONE;
             works_menus(action) && (held = bindings_next(before, action, held));)
            if (is_anchor(action, held) && !bindings_has(after, action, held))
                return true;
    return false;
}

// Returns the first of those that it gave up.
static Control give_up(Bindings *bindings, Action action, Device device) {
    Control first = CONTROL_NONE;
    for (Control old = CONTROL_NONE; (old = bindings_next(bindings, action, old));) {
        if (control_device(old) != device || is_anchor(action, old))
            continue;
        fill_slots(bindings, action_def(action)->context, old, ACTION_NONE);
        first = first ? first : old;
    }
    return first;
}

bool bindings_rebind(Bindings *bindings, Action action, Control control) {
    Device device = control_device(control);
    Bindings changed = *bindings;
    Control given_up = give_up(&changed, action, device);
    bindings_add(&changed, action, control);

    Action stranded = first_stranded(bindings, &changed, device);
    if (stranded && given_up)
        bindings_add(&changed, stranded, given_up);
    if (first_stranded(bindings, &changed, device) || has_lost_anchor(bindings, &changed))
        return false;
    *bindings = changed;
    return true;
}

// A key that is given back may strand another action. No two of them want the same key, so this ends.
void bindings_keep_menus_in_reach(Bindings *bindings) {
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        Control usual = action_def(action)->defaults[0];
        if (works_menus(action) && !first_on(bindings, action, control_device(usual))) {
            bindings_add(bindings, action, usual);
            action = ACTION_NONE;
        }
    }
}
