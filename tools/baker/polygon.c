#include "polygon.h"

#include <glib.h>

void polygon_add(Polygon *polygon, vec2s corner) {
    g_assert(polygon->count < POLYGON_MAX_CORNERS);
    polygon->corners[polygon->count++] = corner;
}

static float squared_distance_to_edge(vec2s edge, vec2s offset) {
    float t = saturate(glms_vec2_dot(offset, edge) / glms_vec2_norm2(edge));
    return glms_vec2_distance2(offset, glms_vec2_scale(edge, t));
}

float polygon_path_distance(const Polygon *path, vec2s point) {
    float nearest_squared = INFINITY;
    for (int i = 0; i + 1 < path->count; i++) {
        vec2s edge = glms_vec2_sub(path->corners[i + 1], path->corners[i]);
        vec2s offset = glms_vec2_sub(point, path->corners[i]);
        nearest_squared = glm_min(nearest_squared, squared_distance_to_edge(edge, offset));
    }
    return sqrtf(nearest_squared);
}

float polygon_distance(const Polygon *polygon, vec2s point) {
    float nearest_squared = INFINITY;
    bool inside = false;
    for (int i = 0; i < polygon->count; i++) {
        vec2s from = polygon->corners[i];
        vec2s to = polygon->corners[(i + 1) % polygon->count];
        vec2s edge = glms_vec2_sub(to, from);
        vec2s offset = glms_vec2_sub(point, from);
        nearest_squared = glm_min(nearest_squared, squared_distance_to_edge(edge, offset));
        if ((point.y >= from.y) != (point.y >= to.y) && offset.x < edge.x * offset.y / edge.y)
            inside = !inside;
    }
    return inside ? -sqrtf(nearest_squared) : sqrtf(nearest_squared);
}

Polygon polygon_arc(vec2s centre, float radius, float from, float to) {
    enum { STEPS = 24 };
    Polygon path = {0};
    for (int i = 0; i <= STEPS; i++)
        polygon_add(&path, glms_vec2_add(centre, polar(radius, glm_lerp(from, to, (float)i / STEPS))));
    return path;
}

Polygon polygon_star(int points, vec2s centre, float inner, float outer) {
    Polygon star = {0};
    for (int i = 0; i < 2 * points; i++)
        polygon_add(&star, glms_vec2_add(centre, polar(i % 2 ? inner : outer, 0.5f * i / points - 0.25f)));
    return star;
}
