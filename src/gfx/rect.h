// A rectangle of the screen or of a texture. y runs down.
#pragma once

#include <cglm/types-struct.h>
#include <stdbool.h>

typedef struct {
    float x, y, width, height;
} Rect;

#define WHOLE_TEXTURE ((Rect){0, 0, 1, 1})

// From 0: top left, bottom left, bottom right, top right.
static inline vec2s rect_corner(Rect rect, int corner) {
    return (vec2s){
        {rect.x + (corner >= 2) * rect.width, rect.y + (corner == 1 || corner == 2) * rect.height}};
}

static inline Rect rect_around(float x, float y, float width, float height) {
    return (Rect){x - width / 2, y - height / 2, width, height};
}

static inline bool rect_contains(Rect rect, vec2s point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}
