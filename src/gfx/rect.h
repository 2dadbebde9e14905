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

static inline vec2s rect_centre(Rect rect) {
    return (vec2s){{rect.x + rect.width / 2, rect.y + rect.height / 2}};
}

// Larger by that much on every side.
static inline Rect rect_grown(Rect rect, float margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

static inline bool rect_contains(Rect rect, vec2s point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline bool rects_equal(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline bool rects_overlap(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

// A square texture's cell, counted along its rows.
static inline Rect rect_of_sheet(int index, int across) {
    int row = index / across;
    float side = 1.0F / (float)across;
    return (Rect){(float)(index % across) * side, (float)row * side, side, side};
}
