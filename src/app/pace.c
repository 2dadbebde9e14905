#include "app/pace.h"

#include <math.h>

// Frames are capped here, for displays with no vsync. The cap is a little quicker than the screen, so that
// where there is vsync, it rules.
static const double CAP_SHARE = 0.9;

static const double FLAME_SECONDS = 1.0 / 24;

static double until_drawing(const Pace *pace) {
    if (!pace->window.visible)
        return INFINITY;
    if (pace->stale)
        return CAP_SHARE * pace->frame - pace->since_drawn;
    return pace->flames_burn && pace->window.focused ? FLAME_SECONDS - pace->since_drawn : INFINITY;
}

double pace_wait(const Pace *pace) {
    double next_frame = pace->window.visible ? CAP_SHARE * pace->frame - pace->since_drawn : pace->frame;
    return fmax(fmin(until_drawing(pace), fmax(pace->rest, next_frame)), 0);
}

bool pace_should_draw(const Pace *pace) {
    return until_drawing(pace) <= 0;
}
