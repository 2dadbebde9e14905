#include "view/vault_mesh.h"

#include "view/dimensions.h"

#include <cglm/struct.h>

enum { ROUND_ARCH_STONES = 11, WIDE_ARCH_STONES = 16 };

static const float BASE_TOP = 0.09F;
static const float CAPITAL_BOTTOM = 0.62F;
static const float SPRINGING = 0.68F;
static const float MOULDING_HALF_WIDTH = 0.09F;
static const float ARCH_HALF_THICKNESS = 0.06F;
static const float UPPER_SHAFT_HALF_WIDTH = 0.057F; // so that any arch beside it hides it
static const float ARCH_STONE_HEIGHT = 0.12F;
static const float SPANDREL_TONE = -0.35F;

static void add_upright(Mason *mason, Direction side, float left, float right, const Post *post,
                        Rect source) {
    float depth = post->half_width;
    vec3s corners[] = {side_point(side, left, post->top, depth), side_point(side, left, post->bottom, depth),
                       side_point(side, right, post->bottom, depth),
                       side_point(side, right, post->top, depth)};
    mason_add_patch(mason, corners, post->layer, source);
}

void vault_add_post(Mason *mason, Direction side, const Post *post) {
    float edge = 0.5F - post->half_width;
    Rect half = post->source;
    half.width /= 2;
    add_upright(mason, side, edge, 0.5F, post, half);
    half.x += half.width;
    add_upright(mason, direction_right(side), -0.5F, -edge, post, half);
}

static void add_shaft(Mason *mason, Direction side, float half_width, float bottom, float top,
                      uint32_t choice) {
    Rect source = trim_shaft(choice);
    source.y = 1 - top / CEILING_HEIGHT;
    source.height = (top - bottom) / CEILING_HEIGHT;
    vault_add_post(mason, side, &(Post){half_width, bottom, top, mason->trim, source});
}

// A base or a capital, with the one level face of it that the eye can see.
static void add_moulding(Mason *mason, Direction side, float bottom, float top, uint32_t choice) {
    Rect source = trim_block(choice);
    vault_add_post(mason, side, &(Post){MOULDING_HALF_WIDTH, bottom, top, mason->trim, source});
    bool seen_from_above = top < EYE_HEIGHT;
    float y = seen_from_above ? top : bottom;
    float far = seen_from_above ? 0 : MOULDING_HALF_WIDTH;
    float near = MOULDING_HALF_WIDTH - far;
    float edge = 0.5F - MOULDING_HALF_WIDTH;
    vec3s corners[] = {side_point(side, edge, y, far), side_point(side, edge, y, near),
                       side_point(side, 0.5F, y, near), side_point(side, 0.5F, y, far)};
    mason_add_patch(mason, corners, mason->trim, source);
}

// The iron arm that holds a torch out from the pillar's corner. The torch itself is a billboard.
static void add_bracket(Mason *mason, Direction side) {
    const float thickness = 0.016F;
    const float root = 0.5F - PILLAR_HALF_WIDTH;
    const vec2s plan[] = {
        {{root + thickness, root}}, {{TORCH_OFFSET, TORCH_OFFSET}}, {{root, root + thickness}}};
    const float heights[] = {0.53F, 0.57F, 0.53F};
    for (int i = 0; i < 2; i++) {
        Quad quad = {.layer = mason->trim, .tone = -0.75F};
        for (int corner = 0; corner < QUAD_CORNERS; corner++) {
            vec2s unit = rect_corner(WHOLE_TEXTURE, corner);
            int end = i + 1 - (int)unit.x;
            quad.corners[corner] =
                side_point(side, plan[end].x, heights[end] - unit.y * thickness, 0.5F - plan[end].y);
            quad.uv[corner] = rect_corner(trim_block(0), corner);
        }
        mason_add(mason, &quad);
    }
}

void vault_add_pillar(Mason *mason, Direction side) {
    Corner corner = corner_at(mason->cell, side, END_RIGHT);
    if (!decor_has_pillar(mason->map, corner))
        return;
    uint32_t choice = decor_hash(mason->map, corner.cell, FOR_PILLAR);
    Lamp lamp = decor_lamp(mason->map, mason->cell);
    if (lamp.kind == LAMP_TORCH && lamp.side == side)
        add_bracket(mason, side);
    add_moulding(mason, side, 0, BASE_TOP, choice >> 4);
    add_moulding(mason, side, CAPITAL_BOTTOM, SPRINGING, choice >> 12);
    add_shaft(mason, side, PILLAR_HALF_WIDTH, BASE_TOP, CAPITAL_BOTTOM, choice);
    bool in_nook = mason->solid[side] && mason->solid[direction_right(side)];
    if (in_nook || !decor_is_vaulted(mason->map, corner))
        add_shaft(mason, side, UPPER_SHAFT_HALF_WIDTH, SPRINGING, CEILING_HEIGHT, choice);
}

// A whole arch has joints 0 to `stones`; this edge holds those from `first` to `last`.
typedef struct {
    float centre, half_span;
    int stones, first, last;
} ArchShape;

static vec2s arch_joint(const ArchShape *shape, int joint, float outward) {
    // Measured from the crown, so that the cell on the other side gets exactly the mirror image.
    float angle = (float)(2 * joint - shape->stones) / shape->stones * GLM_PI_2f;
    float along = shape->centre + (shape->half_span - PILLAR_HALF_WIDTH + outward) * sinf(angle);
    float rise = (0.5F - PILLAR_HALF_WIDTH + outward) * cosf(angle);
    return (vec2s){{glm_clamp(along, -0.5F, 0.5F), SPRINGING + rise}};
}

void vault_add_arch(Mason *mason, Direction side) {
    static const ArchShape shapes[] = {
        [ARCH_ROUND] = {0, 0.5F, ROUND_ARCH_STONES, 0, ROUND_ARCH_STONES},
        [ARCH_FROM_LEFT] = {0.5F, 1, WIDE_ARCH_STONES, 0, WIDE_ARCH_STONES / 2},
        [ARCH_FROM_RIGHT] = {-0.5F, 1, WIDE_ARCH_STONES, WIDE_ARCH_STONES / 2, WIDE_ARCH_STONES},
    };
    const ArchShape *shape = &shapes[decor_arch(mason->map, mason->cell, side)];
    // Both cells must choose the same stone for the two halves of its underside.
    bool mirrored = side == DIRECTION_SOUTH || side == DIRECTION_WEST;
    Corner start = corner_at(mason->cell, side, mirrored ? END_RIGHT : END_LEFT);
    uint32_t choice = decor_hash(mason->map, start.cell, FOR_ARCH) >> 8;
    for (int joint = shape->first; joint < shape->last; joint++) {
        vec2s inner[] = {arch_joint(shape, joint, 0), arch_joint(shape, joint + 1, 0)};
        vec2s outer[] = {arch_joint(shape, joint, ARCH_STONE_HEIGHT),
                         arch_joint(shape, joint + 1, ARCH_STONE_HEIGHT)};
        int stone = mirrored ? shape->stones - 1 - joint : joint;
        mason_add_arch_stone(mason, side, inner, outer, ARCH_HALF_THICKNESS, choice + stone);
        if (outer[0].x < outer[1].x)
            mason_add_panel(mason, &(Panel){.side = side,
                                            .left = outer[0],
                                            .right = outer[1],
                                            .level = CEILING_HEIGHT,
                                            .depth = ARCH_HALF_THICKNESS,
                                            .layer = mason->masonry,
                                            .tone = SPANDREL_TONE});
    }
}
