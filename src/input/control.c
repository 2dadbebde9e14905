#include "input/control.h"

#include <glib.h>

#define KEY(name) #name,
#define MOUSE(name) "MOUSE_" #name,
#define PAD(name) "PAD_" #name,
#define AXIS(name, axis, sign) "PAD_" #name,
static const char *const identifiers[CONTROL_COUNT] = {
    "NONE", KEY_CONTROLS(KEY) MOUSE_CONTROLS(MOUSE) "WHEEL_UP", "WHEEL_DOWN",
    PAD_BUTTON_CONTROLS(PAD) PAD_AXIS_CONTROLS(AXIS)};

Device control_device(Control control) {
    if (control >= CONTROL_PAD_A)
        return DEVICE_PAD;
    return control >= CONTROL_MOUSE_LEFT ? DEVICE_MOUSE : DEVICE_KEYBOARD;
}

bool control_types(Control control) {
    return control <= CONTROL_SPACE || (control >= CONTROL_KP_0 && control <= CONTROL_KP_ADD);
}

const char *control_name(Control control) {
    g_autofree char *name = g_ascii_strdown(identifiers[control], -1);
    return g_intern_string(g_strdelimit(name, "_", '-'));
}

Control control_find(const char *name) {
    g_autofree char *identifier = g_strdelimit(g_strdup(name), "-", '_');
    for (int control = CONTROL_NONE + 1; control < CONTROL_COUNT; control++)
        if (g_ascii_strcasecmp(identifier, identifiers[control]) == 0)
            return control;
    return CONTROL_NONE;
}
