// A state-variable filter, which stays stable however fast it is swept.
#pragma once

typedef struct {
    double low, band, high; // its latest outputs; the band's peak gain is 1
    double states[2];
} Filter;

// Returns the band.
double filter_step(Filter *filter, double input, double pitch, double sharpness);
