// Flat drawing on the front of the current part, as if thrown on it from +z.
#pragma once

#include "sitter.h"

enum { CURVE_POINTS = POLYGON_MAX_CORNERS / 2 };

typedef struct {
    vec2s points[CURVE_POINTS];
} Curve;

// A point on a line, and half the line's width there.
typedef struct {
    float x, y, reach;
} Dab;

// Bows upward by `height`, most where `skew` says: -1 at the start, 1 at the end.
Curve curve_arch(vec2s from, vec2s to, float height, float skew);

// Moves the start, the middle and the end upward by these amounts.
Curve curve_raise(Curve curve, float start, float middle, float end);

// For a curve that runs to the right.
float curve_height_at(const Curve *curve, float x);

// `softness` is the width of the edge, in centimetres.
void brush_dip(Sitter *sitter, int colour, float softness);

void brush_fill(Sitter *sitter, Polygon outline);
void brush_between(Sitter *sitter, Curve upper, Curve lower);
void brush_spot(Sitter *sitter, vec2s centre, vec2s radii);
void brush_line(Sitter *sitter, const Dab *dabs, int count);

// BRUSH_LINE(sitter, {x, y, reach}, {x, y, reach}, ...)
#define BRUSH_LINE(sitter, ...)                                                                              \
    brush_line(sitter, (Dab[]){__VA_ARGS__}, sizeof((Dab[]){__VA_ARGS__}) / sizeof(Dab))
