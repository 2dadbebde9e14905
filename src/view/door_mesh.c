#include "view/door_mesh.h"

#include "view/dimensions.h"

#include <cglm/struct.h>

enum { JAMB_STONES = 4, HEAD_STONES = 8, STONES = 2 * JAMB_STONES + HEAD_STONES };

// These match the door's picture.
static const float HALF_WIDTH = 0.27F;
static const float SPRINGING = 0.58F;
static const float FRAME_WIDTH = 0.1F;

static const float FRAME_DEPTH = 0.045F;
static const float WIDEST_SWING = 1.53F; // radians

// The outline runs up the left jamb, over the head and down the right, through joints 0 to STONES.
static vec2s outline(int joint, float outward) {
    float radius = HALF_WIDTH + outward;
    int from_floor = MIN(joint, STONES - joint);
    if (from_floor <= JAMB_STONES)
        return (vec2s){{joint == from_floor ? -radius : radius, SPRINGING * from_floor / JAMB_STONES}};
    float angle = (float)(2 * joint - STONES) / HEAD_STONES * GLM_PI_2f;
    return (vec2s){{radius * sinf(angle), SPRINGING + radius * cosf(angle)}};
}

void door_add_frame(Mason *mason, Direction side) {
    for (int joint = 0; joint < STONES; joint++) {
        // It laps the doorway a little, to hide the edge of the picture and of an opened wall.
        vec2s inner[] = {outline(joint, -0.004F), outline(joint + 1, -0.004F)};
        vec2s outer[] = {outline(joint, FRAME_WIDTH), outline(joint + 1, FRAME_WIDTH)};
        mason_add_arch_stone(mason, side, inner, outer, FRAME_DEPTH, joint);
        mason_add_soffit(mason, side, outer[1], outer[0], FRAME_DEPTH, joint);
    }
}

static void add_surround(Mason *mason, const Panel *wall) {
    // The panels beside the doorway overlap those above it, as they share no vertex at the springing.
    const float edge = HALF_WIDTH - 0.001F;
    Panel part = *wall;
    part.right.x = -edge;
    mason_add_panel(mason, &part);
    part = *wall;
    part.left.x = edge;
    mason_add_panel(mason, &part);
    for (int joint = 0; joint < STONES; joint++) {
        part.left = outline(joint, 0);
        part.right = outline(joint + 1, 0);
        if (part.left.x < part.right.x)
            mason_add_panel(mason, &part);
        mason_add_soffit(mason, wall->side, part.left, part.right, WALL_INSET, joint);
    }
}

// Turns a quad of a closed leaf about its hinge. `hinge` is -1 for the left leaf and 1 for the right.
static void add_swung(Mason *mason, Quad quad, Direction side, float hinge, float swing) {
    vec3s pivot = side_point(side, hinge * HALF_WIDTH, 0, 0);
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec3s arm = glms_vec3_sub(quad.corners[i], pivot);
        quad.corners[i] = glms_vec3_add(pivot, glms_vec3_rotate(arm, hinge * swing * WIDEST_SWING, GLMS_YUP));
    }
    mason_add(mason, &quad);
}

static void add_leaf(Mason *mason, const Panel *wall, float hinge, float swing) {
    Panel strip = *wall;
    strip.level = 0;
    int first = hinge < 0 ? JAMB_STONES : STONES / 2;
    for (int joint = first; joint < first + HEAD_STONES / 2; joint++) {
        strip.left = outline(joint, 0);
        strip.right = outline(joint + 1, 0);
        add_swung(mason, panel_quad(&strip), wall->side, hinge, swing);
    }
    // The edge where the leaves meet shows the sliver of the picture that is next to it.
    float top = SPRINGING + HALF_WIDTH;
    strip.left = (vec2s){{hinge < 0 ? 0 : -WALL_INSET, top}};
    strip.right = (vec2s){{strip.left.x + WALL_INSET, top}};
    Quad edge = panel_quad(&strip);
    for (int i = hinge < 0 ? 2 : 0, last = i + 1; i <= last; i++)
        edge.corners[i] = side_point(wall->side, 0, edge.corners[i].y, 0);
    add_swung(mason, edge, wall->side, hinge, swing);
}

void door_add_opened(Mason *mason, const Panel *wall, float swing) {
    add_leaf(mason, wall, -1, swing);
    add_leaf(mason, wall, 1, swing);
    add_surround(mason, wall);
}

void door_add_archway(Mason *mason, Direction side, Layer layer, float rise) {
    guint first = mason->vertices->len;
    door_add_frame(mason, side);
    for (int joint = JAMB_STONES; joint < JAMB_STONES + HEAD_STONES; joint++)
        mason_add_panel(mason, &(Panel){side, outline(joint, 0), outline(joint + 1, 0),
                                        .depth = 2 * WALL_INSET, .layer = layer, .tone = 0.3F});
    for (guint i = first; i < mason->vertices->len; i++)
        g_array_index(mason->vertices, Vertex, i).position[1] += rise;
}
