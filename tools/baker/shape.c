#include "shape.h"

#include "noise.h"

#include <glib.h>

// Catmull-Rom: runs from b to c.
static float spline(float a, float b, float c, float d, float t) {
    return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

Knot shape_curve_at(const Knot *knots, int count, float place) {
    int span = CLAMP((int)place, 0, count - 1);
    float t = place - span;
    Knot a = knots[MAX(span - 1, 0)];
    Knot b = knots[span];
    Knot c = knots[MIN(span + 1, count - 1)];
    Knot d = knots[MIN(span + 2, count - 1)];
    return (Knot){.x = spline(a.x, b.x, c.x, d.x, t),
                  .y = spline(a.y, b.y, c.y, d.y, t),
                  .z = spline(a.z, b.z, c.z, d.z, t),
                  .radius = spline(a.radius, b.radius, c.radius, d.radius, t)};
}

Limb shape_limb_through(const Knot *knots, int count) {
    g_assert(count >= 2 && count <= LIMB_MAX_KNOTS);
    int steps = count > 2 ? LIMB_STEPS : 1;
    Limb limb = {.count = (count - 1) * steps + 1};
    for (int i = 0; i < limb.count; i++)
        limb.knots[i] = shape_curve_at(knots, count, (float)i / steps);
    return limb;
}

static float egg_distance(const Egg *egg, vec3s point) {
    vec3s on_unit_ball = glms_vec3_div(glms_vec3_sub(point, egg->centre), egg->radii);
    float reach = glms_vec3_norm(on_unit_ball);
    return reach * (reach - 1) / (glms_vec3_norm(glms_vec3_div(on_unit_ball, egg->radii)) + 1e-6f);
}

static float limb_distance(const Limb *limb, vec3s point) {
    float nearest = INFINITY;
    for (int i = 0; i + 1 < limb->count; i++) {
        Knot from = limb->knots[i];
        Knot to = limb->knots[i + 1];
        vec3s run = glms_vec3_sub(knot_point(to), knot_point(from));
        vec3s offset = glms_vec3_sub(point, knot_point(from));
        float t = saturate(glms_vec3_dot(offset, run) / glms_vec3_norm2(run));
        float from_axis = glms_vec3_norm(advance(offset, run, -t));
        nearest = glm_min(nearest, from_axis - glm_lerp(from.radius, to.radius, t));
    }
    return nearest;
}

static float slab_distance(const Plate *plate, float outside, float from_middle) {
    float distance = glm_max(outside, from_middle - plate->half_thickness);
    if (plate->bevel == 0)
        return distance;
    float slope = plate->half_thickness / plate->bevel;
    return glm_max(distance, (from_middle + outside * slope) / length(1, slope));
}

static float plate_distance(const Plate *plate, vec3s point) {
    float outside = polygon_distance(&plate->outline, xy(point.x, point.y));
    if (plate->folds == 0)
        return slab_distance(plate, outside, fabsf(point.z - plate->z));
    float crease = fabsf(noise_solid(xyz(point.x, point.y * 0.13f, 0), 0.13f));
    float sheet = plate->z + plate->folds * (1 - 3 * crease);
    // The slopes of the folds make this an overestimate, so it is scaled down to keep rays from overshooting.
    return 0.6f * glm_max(outside, fabsf(point.z - sheet) - plate->half_thickness);
}

static float lathe_distance(const Lathe *lathe, vec3s point) {
    return polygon_distance(&lathe->outline, xy(length(point.x, point.z), point.y)) - lathe->rounding;
}

static float facet_distance(const Facet *facet, vec3s point) {
    const vec3s *corners = facet->corners;
    vec3s normal =
        glms_vec3_crossn(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[2], corners[0]));
    bool is_over_face = true;
    float nearest_squared = INFINITY;
    for (int i = 0; i < 3; i++) {
        vec3s edge = glms_vec3_sub(corners[(i + 1) % 3], corners[i]);
        vec3s offset = glms_vec3_sub(point, corners[i]);
        float t = saturate(glms_vec3_dot(offset, edge) / glms_vec3_norm2(edge));
        nearest_squared = glm_min(nearest_squared, glms_vec3_norm2(advance(offset, edge, -t)));
        is_over_face &= glms_vec3_dot(glms_vec3_cross(edge, offset), normal) > 0;
    }
    float from_face = fabsf(glms_vec3_dot(glms_vec3_sub(point, corners[0]), normal));
    return (is_over_face ? from_face : sqrtf(nearest_squared)) - facet->half_thickness;
}

float shape_distance(const Shape *shape, vec3s point) {
    if (shape->kind == SHAPE_EGG)
        return egg_distance(&shape->egg, point);
    if (shape->kind == SHAPE_LIMB)
        return limb_distance(&shape->limb, point);
    if (shape->kind == SHAPE_LATHE)
        return lathe_distance(&shape->lathe, point);
    if (shape->kind == SHAPE_FACET)
        return facet_distance(&shape->facet, point);
    return plate_distance(&shape->plate, point);
}

static Sphere limb_bounds(const Limb *limb) {
    Sphere bounds = {.centre =
                         mix(knot_point(limb->knots[0]), knot_point(limb->knots[limb->count - 1]), 0.5f)};
    for (int i = 0; i < limb->count; i++) {
        float reach = glms_vec3_distance(knot_point(limb->knots[i]), bounds.centre) + limb->knots[i].radius;
        bounds.radius = glm_max(bounds.radius, reach);
    }
    return bounds;
}

static Sphere plate_bounds(const Plate *plate) {
    vec2s first = plate->outline.corners[0];
    float reach = 0;
    for (int i = 1; i < plate->outline.count; i++)
        reach = glm_max(reach, glms_vec2_distance(plate->outline.corners[i], first));
    return (Sphere){.centre = xyz(first.x, first.y, plate->z),
                    .radius = reach + plate->half_thickness + 2 * plate->folds};
}

static Sphere lathe_bounds(const Lathe *lathe) {
    float reach = 0;
    for (int i = 0; i < lathe->outline.count; i++)
        reach = glm_max(reach, glms_vec2_norm(lathe->outline.corners[i]));
    return (Sphere){.radius = reach + lathe->rounding};
}

static Sphere facet_bounds(const Facet *facet) {
    const vec3s *corners = facet->corners;
    float reach =
        glm_max(glms_vec3_distance(corners[0], corners[1]), glms_vec3_distance(corners[0], corners[2]));
    return (Sphere){.centre = corners[0], .radius = reach + facet->half_thickness};
}

Sphere shape_bounds(const Shape *shape) {
    if (shape->kind == SHAPE_LATHE)
        return lathe_bounds(&shape->lathe);
    if (shape->kind == SHAPE_FACET)
        return facet_bounds(&shape->facet);
    if (shape->kind == SHAPE_EGG)
        return (Sphere){.centre = shape->egg.centre, .radius = glms_vec3_max(shape->egg.radii)};
    return shape->kind == SHAPE_LIMB ? limb_bounds(&shape->limb) : plate_bounds(&shape->plate);
}
