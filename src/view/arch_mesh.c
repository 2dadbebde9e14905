#include "view/arch_mesh.h"

#include "view/decor.h"
#include "view/dimensions.h"

#include <cglm/struct.h>

enum { WIDE_ARCH_STONES = 16, CORBEL_COURSES = 4 };

static const float HALF_THICKNESS = 0.06F;
static const float STONE_HEIGHT = 0.12F;
static const float SPANDREL_TONE = -0.35F;
static const float CORBEL_HEIGHT = 0.1F;
static const float BEAM_BOTTOM = 1.06F;

// Each half of a curved arch is a part of the quarter of an ellipse, from `first` to `last` radians below its
// top.
static const struct {
    float springing, rise, first, last;
    int stones;
} STYLES[ARCH_STYLE_COUNT] = {
    [ARCH_ROUND] = {0.68F, 0.43F, 0, GLM_PI_2f, 11},
    [ARCH_POINTED] = {0.6F, 0.55F, 0.55F, GLM_PI_2f, 10},
    [ARCH_SEGMENTAL] = {0.8F, 0.19F, 0, 0.95F, 11},
    [ARCH_LINTEL] = {.springing = 0.8F},
    [ARCH_CORBEL] = {.springing = 0.72F},
};

float arch_springing(const Theme *theme) {
    return STYLES[theme->arch].springing;
}

// The part of an arch that one edge holds.
typedef struct {
    Mason *mason;
    Direction side;
    ArchStyle style;
    float centre, half_span;
    bool has_left, has_right; // of the arch's halves
    bool is_mirrored;         // both cells must choose the same stone for the two halves of its underside
    uint32_t choice;
} Arch;

// `share` runs from -1 at the left pillar to 1 at the right, so that the cell on the other side gets exactly
// the mirror image.
static vec2s joint_at(const Arch *arch, float share, float outward) {
    float first = STYLES[arch->style].first, last = STYLES[arch->style].last;
    float angle = glm_lerp(first, last, fabsf(share));
    float across = (sinf(angle) - sinf(first)) / (sinf(last) - sinf(first));
    float up = (cosf(angle) - cosf(last)) / (cosf(first) - cosf(last));
    float along = arch->centre +
                  copysignf((arch->half_span - PILLAR_HALF_WIDTH + outward * sinf(last)) * across, share);
    float y =
        STYLES[arch->style].springing + STYLES[arch->style].rise * up + outward * glm_lerp(cosf(last), 1, up);
    return (vec2s){{glm_clamp(along, -0.5F, 0.5F), glm_min(y, CEILING_HEIGHT)}};
}

static void add_spandrel(const Arch *arch, vec2s left, vec2s right) {
    if (left.x < right.x)
        mason_add_panel(arch->mason, &(Panel){.side = arch->side,
                                              .left = left,
                                              .right = right,
                                              .level = CEILING_HEIGHT,
                                              .depth = HALF_THICKNESS,
                                              .layer = arch->mason->masonry,
                                              .tone = SPANDREL_TONE});
}

static void add_curve(const Arch *arch) {
    int stones = arch->has_left && arch->has_right ? STYLES[arch->style].stones : WIDE_ARCH_STONES;
    for (int joint = arch->has_left ? 0 : stones / 2; joint < (arch->has_right ? stones : stones / 2);
         joint++) {
        float from = (float)(2 * joint - stones) / (float)stones,
              to = (float)(2 * joint + 2 - stones) / (float)stones;
        vec2s inner[] = {joint_at(arch, from, 0), joint_at(arch, to, 0)};
        vec2s outer[] = {joint_at(arch, from, STONE_HEIGHT), joint_at(arch, to, STONE_HEIGHT)};
        int stone = arch->is_mirrored ? stones - 1 - joint : joint;
        mason_add_arch_stone(arch->mason, arch->side, inner, outer, HALF_THICKNESS, arch->choice + stone);
        add_spandrel(arch, outer[0], outer[1]);
    }
}

// `start` is its bottom left corner.
static void add_block(const Arch *arch, vec2s start, vec2s size, int stone) {
    mason_add_box(arch->mason, &(Box){.side = arch->side,
                                      .along = {start.x, start.x + size.x},
                                      .y = {start.y, start.y + size.y},
                                      .depth = {0, HALF_THICKNESS},
                                      .layer = arch->mason->trim,
                                      .source = trim_block(arch->choice + stone)});
}

// A timber from `left` to `right`, which are the ends of its underside. Its grain is that of a pillar's
// shaft.
static void add_timber(const Arch *arch, vec2s left, vec2s right, float height, float depth) {
    const vec3s faces[][QUAD_CORNERS] = {
        {side_point(arch->side, left.x, left.y, depth), side_point(arch->side, right.x, right.y, depth),
         side_point(arch->side, right.x, right.y + height, depth),
         side_point(arch->side, left.x, left.y + height, depth)},
        {side_point(arch->side, left.x, left.y, 0), side_point(arch->side, right.x, right.y, 0),
         side_point(arch->side, right.x, right.y, depth), side_point(arch->side, left.x, left.y, depth)}};
    Rect grain = trim_shaft(arch->choice);
    grain.height = glms_vec2_distance(left, right) / CEILING_HEIGHT;
    for (size_t i = 0; i < G_N_ELEMENTS(faces); i++)
        mason_add_patch(arch->mason, faces[i], arch->mason->trim, grain);
}

static void add_lintel(const Arch *arch) {
    const float reach = 0.26F, depth = 0.035F, low = STYLES[ARCH_LINTEL].springing;
    add_timber(arch, (vec2s){{-0.5F, BEAM_BOTTOM}}, (vec2s){{0.5F, BEAM_BOTTOM}},
               CEILING_HEIGHT - BEAM_BOTTOM, HALF_THICKNESS);
    if (arch->has_left)
        add_timber(arch, (vec2s){{-0.45F, low}}, (vec2s){{reach - 0.45F, BEAM_BOTTOM}}, STONE_HEIGHT, depth);
    if (arch->has_right)
        add_timber(arch, (vec2s){{0.45F - reach, BEAM_BOTTOM}}, (vec2s){{0.45F, low}}, STONE_HEIGHT, depth);
}

// Each course stands out further than the one below, until the gap can be closed.
static void add_corbels(const Arch *arch) {
    float y = STYLES[ARCH_CORBEL].springing;
    for (int course = 0; course < CORBEL_COURSES; course++) {
        vec2s size = {{PILLAR_HALF_WIDTH + 0.13F * arch->half_span * (float)(course + 1), CORBEL_HEIGHT}};
        if (arch->has_left)
            add_block(arch, (vec2s){{-0.5F, y}}, size, course);
        if (arch->has_right)
            add_block(arch, (vec2s){{0.5F - size.x, y}}, size, course);
        y += CORBEL_HEIGHT;
    }
    for (int third = 0; third < 3; third++)
        add_block(arch, (vec2s){{(float)third / 3 - 0.5F, y}}, (vec2s){{1.0F / 3, CEILING_HEIGHT - y}},
                  CORBEL_COURSES + third % 2);
}

void arch_add(Mason *mason, Direction side) {
    Span span = decor_span(mason->map, mason->cell, side);
    if (span == SPAN_NONE)
        return;
    Arch arch = {.mason = mason,
                 .side = side,
                 .style = mason->map->theme->arch,
                 .centre = span == SPAN_WHOLE       ? 0
                           : span == SPAN_FROM_LEFT ? 0.5F
                                                    : -0.5F,
                 .half_span = span == SPAN_WHOLE ? 0.5F : 1,
                 .has_left = span != SPAN_FROM_RIGHT,
                 .has_right = span != SPAN_FROM_LEFT,
                 .is_mirrored = side == DIRECTION_SOUTH || side == DIRECTION_WEST};
    Corner start = corner_at(mason->cell, side, arch.is_mirrored ? END_RIGHT : END_LEFT);
    arch.choice = decor_hash(mason->map, start.cell, FOR_ARCH) >> 8;
    (arch.style == ARCH_LINTEL ? add_lintel : arch.style == ARCH_CORBEL ? add_corbels : add_curve)(&arch);
}
