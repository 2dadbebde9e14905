// Shapes for fades and tweens.
#pragma once

static inline double clamp01(double value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

// From 0 to 1 as `t` goes from 0 to 1, starting and ending at rest.
static inline double ease(double t) {
    t = clamp01(t);
    return t * t * (3 - 2 * t);
}
