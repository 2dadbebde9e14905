#include "filter.h"

#include "track.h"

#include <math.h>

double filter_step(Filter *filter, double input, double pitch, double sharpness) {
    double gain = tan(G_PI * fmin(pitch / RATE, 0.45)), damping = 1 / sharpness;
    filter->high =
        (input - (damping + gain) * filter->states[0] - filter->states[1]) / (1 + gain * (gain + damping));
    double band = gain * filter->high + filter->states[0];
    filter->low = gain * band + filter->states[1];
    filter->states[0] = gain * filter->high + band;
    filter->states[1] = gain * band + filter->low;
    filter->band = damping * band;
    return filter->band;
}
