#include "input/grip.h"

#include <math.h>

static const float NUDGE_PIXELS = 24;

void grip_follow(Grip *grip, InputEvent event) {
    if (event.kind == INPUT_PRESS)
        *grip = (Grip){.device = control_device(event.control)};
    if (event.kind != INPUT_POINTER)
        return;
    if (!grip->has_rest)
        *grip = (Grip){grip->device, true, event.x, event.y};
    else if (hypotf(event.x - grip->rest_x, event.y - grip->rest_y) > NUDGE_PIXELS)
        grip->device = DEVICE_MOUSE;
}
