// A closed outline, which need not be convex.
#pragma once

#include "maths.h"

enum { POLYGON_MAX_CORNERS = 32 };

typedef struct {
    int count;
    vec2s corners[POLYGON_MAX_CORNERS];
} Polygon;

// POLYGON(xy(0, 0), xy(1, 0), xy(0, 1))
#define POLYGON(...)                                                                                         \
    ((Polygon){.count = sizeof((vec2s[]){__VA_ARGS__}) / sizeof(vec2s), .corners = {__VA_ARGS__}})

void polygon_add(Polygon *polygon, vec2s corner);

// Angles are turns, clockwise from the right where y runs down.
Polygon polygon_arc(vec2s centre, float radius, float from, float to);
Polygon polygon_star(int points, vec2s centre, float inner, float outer);

// Negative inside.
float polygon_distance(const Polygon *polygon, vec2s point);

// To the line through the corners, without the edge that would close it.
float polygon_path_distance(const Polygon *path, vec2s point);
