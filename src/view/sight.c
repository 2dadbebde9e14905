#include "view/sight.h"

#include <cglm/struct.h>

// A point exactly on an edge would see it as a half turn. Both margins are far less than a wall's thickness,
// so what they lose is hidden anyway.
static const float FURTHEST_OFFSET = 0.499F;
static const float THINNEST_WEDGE = 1e-5F; // radians

static vec2s centre_of(const Sight *sight, Cell cell) {
    return (vec2s){{cell.x - sight->cell.x - sight->offset.x, cell.y - sight->cell.y - sight->offset.y}};
}

// Cuts an edge down to its part on one side of a ray: clockwise of it for a `sign` of 1.
static bool clip(Wedge *edge, vec2s ray, float sign) {
    float left = sign * turn_between(ray, edge->left);
    float right = sign * turn_between(ray, edge->right);
    if (left <= 0 && right <= 0)
        return false;
    if (left < 0 || right < 0)
        *(left < 0 ? &edge->left : &edge->right) =
            glms_vec2_lerp(edge->left, edge->right, left / (left - right));
    return true;
}

static bool is_in_range(const Sight *sight, Cell cell) {
    vec2s centre = centre_of(sight, cell);
    float x = glm_max(fabsf(centre.x) - 0.5F, 0);
    float z = glm_max(fabsf(centre.y) - 0.5F, 0);
    return x * x + z * z < sight->range * sight->range;
}

static bool looks_open(const Map *map, Cell cell, Direction side) {
    return map_locate(map, &cell) && map_face(map, cell, side) == FACE_OPEN;
}

static bool is_open(const Sight *sight, Cell cell, Direction side) {
    if (sight->is_light && !looks_open(sight->map, cell_toward(cell, side), direction_opposite(side)))
        return false;
    return looks_open(sight->map, cell, side) || passage_swing(&sight->passage, cell, side);
}

static void leave(const Sight *sight, Cell cell, Direction side, const Wedge *wedge) {
    if (!is_open(sight, cell, side))
        return;
    vec2s out = {{0.5F * direction_dx(side), 0.5F * direction_dy(side)}};
    vec2s rightward = {{-out.y, out.x}};
    vec2s middle = glms_vec2_add(centre_of(sight, cell), out);
    Wedge edge = {glms_vec2_sub(middle, rightward), glms_vec2_add(middle, rightward)};
    if (wedge && !(clip(&edge, wedge->left, 1) && clip(&edge, wedge->right, -1)))
        return;
    Cell next = cell_toward(cell, side);
    // An edge that leads back toward the point runs anticlockwise, and counts as thin.
    bool is_thin =
        turn_between(edge.left, edge.right) <= THINNEST_WEDGE * fabsf(glms_vec2_dot(edge.left, edge.right));
    if (is_thin || !is_in_range(sight, next))
        return;
    sight->visit(sight->context, next, edge);
    for (int turn = -1; turn <= 1; turn++)
        leave(sight, next, direction_turned(side, turn), &edge);
}

void sight_cast(const Sight *sight) {
    Sight inside = *sight;
    inside.offset = glms_vec2_clamp(sight->offset, -FURTHEST_OFFSET, FURTHEST_OFFSET);
    for (int side = 0; side < DIRECTION_COUNT; side++)
        leave(&inside, sight->cell, side, sight->field);
}
