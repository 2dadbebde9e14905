#include "view/mason.h"

#include "view/dimensions.h"

#include <cglm/struct.h>
#include <string.h>

// The layout of a trim: upright strips, first the shafts and then the stacks of blocks.
enum { TRIM_SHAFTS = 4, TRIM_STACKS = 2, TRIM_STRIPS = TRIM_SHAFTS + TRIM_STACKS, TRIM_BLOCKS = 10 };

static const float DARKNESS_TONE = -0.6F;

const VertexLayout vertex_layout = {.vertex_size = sizeof(Vertex),
                                    .attributes = {{ATTRIBUTE_FLOAT, 3, offsetof(Vertex, position)},
                                                   {ATTRIBUTE_FLOAT, 3, offsetof(Vertex, uv)},
                                                   {ATTRIBUTE_SIGNED_UNIT_BYTE, 4, offsetof(Vertex, normal)},
                                                   {ATTRIBUTE_SIGNED_UNIT_BYTE, 4, offsetof(Vertex, tangent)},
                                                   {ATTRIBUTE_UNIT_BYTE, 4, offsetof(Vertex, clearance)}}};

static uint8_t clearance(bool shades, float distance) {
    return shades ? (uint8_t)lrintf(glm_clamp_zo(distance / CEILING_HEIGHT) * UINT8_MAX) : UINT8_MAX;
}

// Corners are darkened by the distance to the cell's walls, floor and ceiling, but for the two that the
// surface faces. Distances to planes interpolate exactly, so a quad needs no more vertices for it.
static void set_clearance(const Mason *mason, Vertex *vertex, int facing_axis) {
    const float *point = vertex->position;
    uint8_t *next = vertex->clearance;
    if (facing_axis != 0) {
        *next++ = clearance(mason->solid[DIRECTION_WEST], 0.5F + point[0]);
        *next++ = clearance(mason->solid[DIRECTION_EAST], 0.5F - point[0]);
    }
    if (facing_axis != 1) {
        *next++ = clearance(true, point[1]);
        *next++ = clearance(mason->is_roofed, CEILING_HEIGHT - point[1]);
    }
    if (facing_axis != 2) {
        *next++ = clearance(mason->solid[DIRECTION_NORTH], 0.5F + point[2]);
        *next = clearance(mason->solid[DIRECTION_SOUTH], 0.5F - point[2]);
    }
}

static int main_axis(vec3s vector) {
    int axis = fabsf(vector.y) > fabsf(vector.x);
    return fabsf(vector.z) > fabsf(vector.raw[axis]) ? 2 : axis;
}

static int8_t density_of(const Quad *quad) {
    float most = 0;
    for (int i = 0; i < QUAD_CORNERS; i++) {
        int next = (i + 1) % QUAD_CORNERS;
        float length = glms_vec3_distance2(quad->corners[i], quad->corners[next]);
        if (length > FLT_EPSILON)
            most = glm_max(most, glms_vec2_distance2(quad->uv[i], quad->uv[next]) / length);
    }
    return (int8_t)lrintf(glm_clamp(8 * log2f(most) / 2, -INT8_MAX, INT8_MAX));
}

void mason_add(Mason *mason, const Quad *quad) {
    vec3s falling = glms_vec3_sub(quad->corners[2], quad->corners[0]);
    vec3s rising = glms_vec3_sub(quad->corners[3], quad->corners[1]);
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(falling, rising));
    // The mix of the two diagonals along which v does not change.
    vec3s tangent =
        glms_vec3_normalize(glms_vec3_sub(glms_vec3_scale(rising, quad->uv[2].y - quad->uv[0].y),
                                          glms_vec3_scale(falling, quad->uv[3].y - quad->uv[1].y)));
    Vertex shared = {.layer = (float)quad->layer,
                     .density = density_of(quad),
                     .tone = (int8_t)((mason->is_dark ? DARKNESS_TONE : quad->tone) * INT8_MAX)};
    for (int axis = 0; axis < 3; axis++) {
        shared.normal[axis] = (int8_t)(normal.raw[axis] * INT8_MAX);
        shared.tangent[axis] = (int8_t)(tangent.raw[axis] * INT8_MAX);
    }
    Vertex vertices[QUAD_CORNERS];
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vertices[i] = shared;
        memcpy(vertices[i].position, quad->corners[i].raw, sizeof shared.position);
        memcpy(vertices[i].uv, quad->uv[i].raw, sizeof shared.uv);
        set_clearance(mason, &vertices[i], main_axis(normal));
    }
    g_array_append_vals(mason->vertices, vertices, QUAD_CORNERS);
}

void mason_add_patch(Mason *mason, const vec3s corners[QUAD_CORNERS], Layer layer, Rect source) {
    Quad quad = {.layer = layer};
    for (int i = 0; i < QUAD_CORNERS; i++) {
        quad.corners[i] = corners[i];
        quad.uv[i] = rect_corner(source, i);
    }
    mason_add(mason, &quad);
}

void mason_add_level(Mason *mason, float y, Layer layer) {
    float far = y < EYE_HEIGHT ? -0.5F : 0.5F;
    vec3s corners[] = {{{-0.5F, y, far}}, {{-0.5F, y, -far}}, {{0.5F, y, -far}}, {{0.5F, y, far}}};
    mason_add_patch(mason, corners, layer, WHOLE_TEXTURE);
}

void mason_add_box(Mason *mason, const Box *box) {
    // The bits of a corner choose the high end of along, y and depth.
    static const int faces[][QUAD_CORNERS] = {{6, 4, 5, 7}, {2, 6, 7, 3}, {2, 0, 4, 6},
                                              {7, 5, 1, 3}, {3, 1, 0, 2}, {4, 0, 1, 5}};
    for (size_t face = 0; face < G_N_ELEMENTS(faces); face++) {
        Quad quad = {.layer = box->layer, .tone = box->tone};
        for (int i = 0; i < QUAD_CORNERS; i++) {
            int corner = faces[face][i];
            quad.corners[i] = side_point(box->side, box->along[corner & 1], box->y[corner >> 1 & 1],
                                         box->depth[corner >> 2]);
            quad.uv[i] = rect_corner(box->source, i);
        }
        mason_add(mason, &quad);
    }
}

Quad panel_quad(const Panel *panel) {
    vec2s left = panel->left;
    vec2s right = panel->right;
    vec2s outline[QUAD_CORNERS] = {{{left.x, glm_max(left.y, panel->level)}},
                                   {{left.x, glm_min(left.y, panel->level)}},
                                   {{right.x, glm_min(right.y, panel->level)}},
                                   {{right.x, glm_max(right.y, panel->level)}}};
    Quad quad = {.layer = panel->layer, .tone = panel->tone};
    for (int i = 0; i < QUAD_CORNERS; i++) {
        quad.corners[i] = side_point(panel->side, outline[i].x, outline[i].y, panel->depth);
        quad.uv[i] = (vec2s){{outline[i].x + 0.5F, 1 - outline[i].y / CEILING_HEIGHT}};
    }
    return quad;
}

void mason_add_panel(Mason *mason, const Panel *panel) {
    Quad quad = panel_quad(panel);
    mason_add(mason, &quad);
}

Rect trim_shaft(uint32_t choice) {
    return (Rect){(float)(choice % TRIM_SHAFTS) / TRIM_STRIPS, 0, 1.0F / TRIM_STRIPS, 1};
}

Rect trim_block(uint32_t choice) {
    uint32_t block = choice * 7 % (TRIM_STACKS * TRIM_BLOCKS);
    uint32_t row = block / TRIM_STACKS;
    return (Rect){(float)(TRIM_SHAFTS + block % TRIM_STACKS) / TRIM_STRIPS, (float)row / TRIM_BLOCKS,
                  1.0F / TRIM_STRIPS, 1.0F / TRIM_BLOCKS};
}

void mason_add_soffit(Mason *mason, Direction side, vec2s left, vec2s right, float depth, uint32_t choice) {
    Rect half = trim_block(choice);
    half.width /= 2;
    vec3s corners[] = {side_point(side, right.x, right.y, depth), side_point(side, left.x, left.y, depth),
                       side_point(side, left.x, left.y, 0), side_point(side, right.x, right.y, 0)};
    mason_add_patch(mason, corners, mason->trim, half);
}

void mason_add_arch_stone(Mason *mason, Direction side, const vec2s inner[2], const vec2s outer[2],
                          float depth, uint32_t choice) {
    vec3s face[] = {
        side_point(side, outer[1].x, outer[1].y, depth), side_point(side, outer[0].x, outer[0].y, depth),
        side_point(side, inner[0].x, inner[0].y, depth), side_point(side, inner[1].x, inner[1].y, depth)};
    mason_add_patch(mason, face, mason->trim, trim_block(choice));
    mason_add_soffit(mason, side, inner[0], inner[1], depth, choice);
}
