// The solids that every model is made of, as signed distances in their own space.
#pragma once

#include "polygon.h"

enum { LIMB_MAX_KNOTS = 8, LIMB_STEPS = 4 };

typedef struct {
    float x, y, z, radius;
} Knot;

typedef struct {
    vec3s centre, radii;
} Egg;

// A tapered tube, as straight runs between knots.
typedef struct {
    int count;
    Knot knots[(LIMB_MAX_KNOTS - 1) * LIMB_STEPS + 1];
} Limb;

// An outline in x and y, given a thickness.
typedef struct {
    float z, half_thickness;
    float bevel; // the width over which the rim thins to an edge; not for cloth
    float folds; // the depth of hanging folds, for cloth
    Polygon outline;
} Plate;

// An outline in x and y, with x from 0 up, spun around the y axis.
typedef struct {
    float rounding; // added all over, which softens the corners
    Polygon outline;
} Lathe;

// A triangle, given a thickness. Many make a sheet of any form.
typedef struct {
    vec3s corners[3];
    float half_thickness;
} Facet;

typedef struct {
    enum { SHAPE_EGG, SHAPE_LIMB, SHAPE_PLATE, SHAPE_LATHE, SHAPE_FACET } kind;
    union {
        Egg egg;
        Limb limb;
        Plate plate;
        Lathe lathe;
        Facet facet;
    };
} Shape;

typedef struct {
    vec3s centre;
    float radius;
} Sphere;

static inline vec3s knot_point(Knot knot) {
    return xyz(knot.x, knot.y, knot.z);
}

static inline Knot knot_at(vec3s point, float radius) {
    return (Knot){.x = point.x, .y = point.y, .z = point.z, .radius = radius};
}

// On the smooth curve through the knots. `place` is 0 at the first, 1 at the second, and so on.
Knot shape_curve_at(const Knot *knots, int count, float place);

// A smooth curve through 2 to LIMB_MAX_KNOTS knots.
Limb shape_limb_through(const Knot *knots, int count);

// Negative inside. Close to the true distance near the surface, and safe to march by.
float shape_distance(const Shape *shape, vec3s point);

Sphere shape_bounds(const Shape *shape);
