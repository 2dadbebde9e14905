#include "ui/key_labels.h"

#include <string.h>

static const char *const special_labels[CONTROL_COUNT] = {
    [CONTROL_UP] = "↑",
    [CONTROL_DOWN] = "↓",
    [CONTROL_LEFT] = "←",
    [CONTROL_RIGHT] = "→",
    [CONTROL_ESCAPE] = "Esc",
    [CONTROL_KP_ADD] = "Keypad +",
    [CONTROL_KP_SUBTRACT] = "Keypad −",
    [CONTROL_MOUSE_LEFT] = "Left click",
    [CONTROL_MOUSE_RIGHT] = "Right click",
    [CONTROL_MOUSE_MIDDLE] = "Middle click",
    [CONTROL_PAD_A] = "Pad A",
    [CONTROL_PAD_B] = "Pad B",
    [CONTROL_PAD_X] = "Pad X",
    [CONTROL_PAD_Y] = "Pad Y",
    [CONTROL_PAD_LEFT_BUMPER] = "Pad LB",
    [CONTROL_PAD_RIGHT_BUMPER] = "Pad RB",
    [CONTROL_PAD_LEFT_TRIGGER] = "Pad LT",
    [CONTROL_PAD_RIGHT_TRIGGER] = "Pad RT",
    [CONTROL_PAD_LEFT_THUMB] = "Pad L3",
    [CONTROL_PAD_RIGHT_THUMB] = "Pad R3",
    [CONTROL_PAD_DPAD_UP] = "Pad ↑",
    [CONTROL_PAD_DPAD_DOWN] = "Pad ↓",
    [CONTROL_PAD_DPAD_LEFT] = "Pad ←",
    [CONTROL_PAD_DPAD_RIGHT] = "Pad →",
    [CONTROL_PAD_STICK_UP] = "Stick ↑",
    [CONTROL_PAD_STICK_DOWN] = "Stick ↓",
    [CONTROL_PAD_STICK_LEFT] = "Stick ←",
    [CONTROL_PAD_STICK_RIGHT] = "Stick →",
    [CONTROL_PAD_RIGHT_STICK_LEFT] = "R stick ←",
    [CONTROL_PAD_RIGHT_STICK_RIGHT] = "R stick →",
};

static char *label_from_name(const char *name) {
    char *label =
        g_str_has_prefix(name, "kp-") ? g_strconcat("keypad", strchr(name, '-'), NULL) : g_strdup(name);
    label[0] = g_ascii_toupper(label[0]);
    return g_strdelimit(label, "-", ' ');
}

const char *key_label(Control control, KeyCharacter character) {
    if (special_labels[control])
        return special_labels[control];
    const char *printed = character ? character(control) : NULL;
    bool is_text = printed && g_utf8_validate(printed, -1, NULL);
    g_autofree char *label = is_text ? g_utf8_strup(printed, -1) : label_from_name(control_name(control));
    return g_intern_string(label);
}

Widget key_row(const Bindings *bindings, Action action, Device last_device, KeyCharacter character) {
    Widget row = {.id = action, .label = action_def(action)->label};
    Control control = bindings_next(bindings, action, CONTROL_NONE);
    for (int i = 0; i < WIDGET_MAX_KEYS && control && control_device(control) <= last_device; i++) {
        row.keys[i] = key_label(control, character);
        control = bindings_next(bindings, action, control);
    }
    return row;
}

Widget key_row_in_hand(const KeyNames *keys, Action action) {
    if (keys->device != DEVICE_PAD)
        return key_row(keys->bindings, action, DEVICE_KEYBOARD, keys->character);
    // A pad's names are too long for more than one.
    const char *name = key_name(keys, action);
    return (Widget){.id = action, .label = action_def(action)->label, .keys = {*name ? name : NULL}};
}

const char *key_name(const KeyNames *keys, Action action) {
    Control first = bindings_next(keys->bindings, action, CONTROL_NONE);
    while (first && keys->is_typing && control_types(first))
        first = bindings_next(keys->bindings, action, first);
    for (Control control = first; control && keys->device == DEVICE_PAD;
         control = bindings_next(keys->bindings, action, control))
        if (control_device(control) == DEVICE_PAD)
            return key_label(control, keys->character);
    return first ? key_label(first, keys->character) : "";
}
