// Small sums that every picture needs. Colours are display values from 0 to 1, never linear light.
#pragma once

#include <cglm/struct.h>
#include <math.h>
#include <stdbool.h>

static inline vec2s xy(float x, float y) {
    return (vec2s){{x, y}};
}

static inline vec3s xyz(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

// `turns` runs from the x axis toward the y axis.
static inline vec2s polar(float radius, float turns) {
    return xy(radius * cosf(2 * GLM_PIf * turns), radius * sinf(2 * GLM_PIf * turns));
}

// Takes 0xRRGGBB.
static inline vec3s rgb(int hex) {
    return xyz((hex >> 16) / 255.0f, (hex >> 8 & 255) / 255.0f, (hex & 255) / 255.0f);
}

static inline float saturate(float value) {
    return glm_clamp_zo(value);
}

static inline float fract(float value) {
    return value - floorf(value);
}

// Eases from 0 at `from` to 1 at `to`. Either may be the greater.
static inline float ramp(float from, float to, float value) {
    float t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

// Faster than hypotf, which guards against overflow that cannot happen here.
static inline float length(float x, float y) {
    return sqrtf(x * x + y * y);
}

// The height of a unit hemisphere at `offset` from its centre.
static inline float dome(float offset) {
    return sqrtf(saturate(1 - offset * offset));
}

static inline vec3s mix(vec3s from, vec3s to, float amount) {
    return glms_vec3_lerp(from, to, amount);
}

static inline vec3s advance(vec3s point, vec3s direction, float distance) {
    return glms_vec3_add(point, glms_vec3_scale(direction, distance));
}
