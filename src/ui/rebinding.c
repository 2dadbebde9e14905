#include "ui/rebinding.h"

// The first that the action has in the one table and not in the other.
static Control control_beyond(const Bindings *one, const Bindings *other, Action action) {
    Control control = CONTROL_NONE;
    do
        control = bindings_next(one, action, control);
    while (control && bindings_has(other, action, control));
    return control;
}

static void tell_of_refusal(GString *remark, const Bindings *bindings, Action action, Control control,
                            KeyCharacter character) {
    g_string_printf(remark, "Nothing has changed: %s is needed for", key_label(control, character));
    const char *separator = " ";
    for (Action rival = ACTION_NONE + 1; rival < ACTION_COUNT; rival++) {
        bool clashes = rival != action && action_def(rival)->context & action_def(action)->context;
        if (!clashes || !bindings_has(bindings, rival, control))
            continue;
        g_string_append_printf(remark, "%s“%s”", separator, action_def(rival)->label);
        separator = " and ";
    }
    g_string_append_c(remark, '.');
}

static bool tell_of_loss(GString *remark, const Bindings *before, const Bindings *after, Action action,
                         KeyCharacter character) {
    Control lost = control_beyond(before, after, action);
    Control gained = control_beyond(after, before, action);
    if (!lost)
        return false;
    g_string_append_printf(remark, " “%s” loses %s", action_def(action)->label, key_label(lost, character));
    if (gained)
        g_string_append_printf(remark, " and takes %s", key_label(gained, character));
    g_string_append_c(remark, '.');
    return true;
}

Rebinding rebind(Bindings *bindings, Action action, Control control, KeyCharacter character) {
    Bindings before = *bindings;
    Rebinding result = {.is_done = bindings_rebind(bindings, action, control)};
    g_autoptr(GString) remark = g_string_new(NULL);
    if (result.is_done)
        g_string_printf(remark, "“%s” is on %s.", action_def(action)->label, key_label(control, character));
    else
        tell_of_refusal(remark, bindings, action, control, character);
    result.has_clashed = !result.is_done;
    for (Action other = ACTION_NONE + 1; other < ACTION_COUNT; other++)
        result.has_clashed |= other != action && tell_of_loss(remark, &before, bindings, other, character);
    result.remark = g_intern_string(remark->str);
    return result;
}
