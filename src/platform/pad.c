#include "platform/pad.h"

#include <GLFW/glfw3.h>
#include <math.h>

G_STATIC_ASSERT(PAD_PORTS == GLFW_JOYSTICK_LAST + 1);

// A stick must pass the first to press and fall under the second to release, so that it cannot chatter.
// The first is past a diagonal, so that one push is never two moves.
static const float PRESS_TILT = 0.75F;
static const float RELEASE_TILT = 0.5F;

static const double REPEAT_DELAY = 0.35;
static const double REPEAT_PERIOD = 0.07;

// A trigger rests at -1, and a stick at 0.
static void merge(PadState *all, const PadState *one) {
    for (size_t i = 0; i < G_N_ELEMENTS(all->buttons); i++)
        all->buttons[i] |= one->buttons[i];
    for (size_t i = 0; i < G_N_ELEMENTS(all->axes); i++)
        if ((i >= GLFW_GAMEPAD_AXIS_LEFT_TRIGGER ? one->axes[i] : fabsf(one->axes[i])) > fabsf(all->axes[i]))
            all->axes[i] = one->axes[i];
}

bool pad_gather(PadReader read, void *data, PadState *state) {
    bool has_pad = false;
    *state = (PadState){0};
    for (int port = 0; port < PAD_PORTS; port++) {
        PadState one;
        if (read(data, port, &one)) {
            merge(state, &one);
            has_pad = true;
        }
    }
    return has_pad;
}

static void set_down(Pad *pad, Control control, bool down, GArray *events) {
    if (pad->down[control] == down)
        return;
    pad->down[control] = down;
    if (down || control == pad->newest) {
        pad->newest = down ? control : CONTROL_NONE;
        pad->next_repeat = 0;
    }
    InputEvent event = {.kind = down ? INPUT_PRESS : INPUT_RELEASE, .control = control};
    g_array_append_val(events, event);
}

static void set_tilt(Pad *pad, Control control, float tilt, GArray *events) {
    set_down(pad, control, tilt > (pad->down[control] ? RELEASE_TILT : PRESS_TILT), events);
}

void pad_update(Pad *pad, const PadState *state, GArray *events) {
#define BUTTON(name) set_down(pad, CONTROL_PAD_##name, state->buttons[GLFW_GAMEPAD_BUTTON_##name], events);
#define AXIS(name, axis, sign)                                                                               \
    set_tilt(pad, CONTROL_PAD_##name, state->axes[GLFW_GAMEPAD_AXIS_##axis] * (sign), events);
    PAD_BUTTON_CONTROLS(BUTTON)
    PAD_AXIS_CONTROLS(AXIS)
}

void pad_repeat(Pad *pad, double now, GArray *events) {
    if (!pad->newest || now < pad->next_repeat)
        return;
    bool is_first = pad->next_repeat == 0;
    if (!is_first)
        g_array_append_vals(events, &(InputEvent){.kind = INPUT_REPEAT, .control = pad->newest}, 1);
    pad->next_repeat = now + (is_first ? REPEAT_DELAY : REPEAT_PERIOD);
}
