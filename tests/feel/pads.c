#include "pads.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

static const PadState AT_REST = {
    .axes = {[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = -1, [GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = -1}};

void pads_plug(Pads *pads, int port) {
    pads->is_plugged[port] = true;
    pads->states[port] = AT_REST;
}

void pads_set(Pads *pads, int port, Control control, bool is_down) {
#define BUTTON(name) [CONTROL_PAD_##name] = {GLFW_GAMEPAD_BUTTON_##name, 0},
#define AXIS(name, axis, sign) [CONTROL_PAD_##name] = {GLFW_GAMEPAD_AXIS_##axis, sign},
    static const struct {
        int index;
        float tilt; // 0 for a button
    } parts[CONTROL_COUNT] = {PAD_BUTTON_CONTROLS(BUTTON) PAD_AXIS_CONTROLS(AXIS)};
    int index = parts[control].index;
    if (parts[control].tilt == 0)
        pads->states[port].buttons[index] = is_down;
    else
        pads->states[port].axes[index] = is_down ? parts[control].tilt : AT_REST.axes[index];
}

static bool read_port(void *data, int port, PadState *state) {
    const Pads *pads = data;
    *state = pads->states[port];
    return pads->is_plugged[port];
}

GArray *pads_poll(Pads *pads) {
    GArray *events = g_array_new(FALSE, FALSE, sizeof(InputEvent));
    PadState state;
    pad_gather(read_port, pads, &state);
    pad_update(&pads->heard, &state, events);
    return events;
}
