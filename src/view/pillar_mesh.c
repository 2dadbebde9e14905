#include "view/pillar_mesh.h"

#include "view/arch_mesh.h"
#include "view/decor.h"
#include "view/dimensions.h"

#include <cglm/struct.h>

enum { MAX_RINGS = 10, ROUND_FACETS = 3 };

// So that any arch beside it hides it.
static const float UPPER_SHAFT_HALF_WIDTH = 0.057F;

// A pillar is turned through its rings, from the floor up.
typedef struct {
    enum { RING_NONE, RING_ON_FLOOR, RING_AT_ARCH, RING_AT_CEILING } from; // whence `y` is measured
    float y, radius;
    bool is_moulding; // the course below it is of blocks, and no part of the shaft
} Ring;

static const struct {
    bool is_round;
    Ring rings[MAX_RINGS];
} PILLARS[PILLAR_STYLE_COUNT] = {
    [PILLAR_SQUARE] = {.rings = {{RING_ON_FLOOR, 0, 0.09F, false},
                                 {RING_ON_FLOOR, 0.09F, 0.09F, true},
                                 {RING_ON_FLOOR, 0.09F, PILLAR_HALF_WIDTH, true},
                                 {RING_AT_ARCH, -0.06F, PILLAR_HALF_WIDTH, false},
                                 {RING_AT_ARCH, -0.06F, 0.09F, true},
                                 {RING_AT_ARCH, 0, 0.09F, true}}},
    [PILLAR_ROUND] = {true,
                      {{RING_ON_FLOOR, 0, 0.12F, false},
                       {RING_ON_FLOOR, 0.05F, 0.12F, true},
                       {RING_ON_FLOOR, 0.1F, 0.082F, true},
                       {RING_AT_ARCH, -0.12F, 0.07F, false},
                       {RING_AT_ARCH, -0.04F, 0.118F, true},
                       {RING_AT_ARCH, 0, 0.118F, true}}},
    [PILLAR_POST] = {.rings = {{RING_ON_FLOOR, 0, 0.085F, false},
                               {RING_ON_FLOOR, 0.04F, 0.085F, true},
                               {RING_ON_FLOOR, 0.04F, 0.068F, true},
                               {RING_AT_CEILING, 0, 0.064F, false}}},
    [PILLAR_TRUNK] = {true,
                      {{RING_ON_FLOOR, 0, 0.175F, false},
                       {RING_ON_FLOOR, 0.06F, 0.128F, false},
                       {RING_ON_FLOOR, 0.2F, 0.102F, false},
                       {RING_ON_FLOOR, 0.8F, 0.086F, false},
                       {RING_AT_CEILING, -0.14F, 0.094F, false},
                       {RING_AT_CEILING, 0, 0.125F, false}}},
    [PILLAR_BUTTRESS] = {.rings = {{RING_ON_FLOOR, 0, 0.125F, false},
                                   {RING_ON_FLOOR, 0.12F, 0.125F, true},
                                   {RING_ON_FLOOR, 0.12F, 0.112F, true},
                                   {RING_AT_ARCH, -0.07F, PILLAR_HALF_WIDTH, false},
                                   {RING_AT_ARCH, -0.07F, 0.085F, true},
                                   {RING_AT_ARCH, 0, 0.085F, true}}},
};

// One stretch of a pillar. Each end is a radius and a height.
typedef struct {
    vec2s bottom, top;
    bool is_round;
    Layer layer;
    Rect source;
} Course;

// `step` counts the facets from the left, as they are seen from inside the cell.
static vec3s point_on(Direction side, vec2s end, bool is_round, int step) {
    static const vec2s square[] = {{{1, 0}}, {{1, 1}}, {{0, 1}}};
    static const vec2s round[ROUND_FACETS + 1] = {{{1, 0}}, {{0.866F, 0.5F}}, {{0.5F, 0.866F}}, {{0, 1}}};
    vec2s plan = glms_vec2_scale((is_round ? round : square)[step], end.x);
    return side_point(side, 0.5F - plan.x, end.y, plan.y);
}

static void add_course(Mason *mason, Direction side, const Course *course) {
    int facets = course->is_round ? ROUND_FACETS : 2;
    for (int i = 0; i < facets; i++) {
        Rect source = course->source;
        source.width /= (float)facets;
        // The halves of a square face meet in the middle of the picture.
        source.x += source.width * (float)(course->is_round ? i : 1 - i);
        vec3s corners[] = {point_on(side, course->top, course->is_round, i),
                           point_on(side, course->bottom, course->is_round, i),
                           point_on(side, course->bottom, course->is_round, i + 1),
                           point_on(side, course->top, course->is_round, i + 1)};
        mason_add_patch(mason, corners, course->layer, source);
    }
}

void pillar_add_post(Mason *mason, Direction side, const Post *post) {
    add_course(mason, side,
               &(Course){.bottom = {{post->half_width, post->bottom}},
                         .top = {{post->half_width, post->top}},
                         .layer = post->layer,
                         .source = post->source});
}

static Rect shaft_between(float bottom, float top, uint32_t choice) {
    Rect source = trim_shaft(choice);
    source.y = 1 - top / CEILING_HEIGHT;
    source.height = (top - bottom) / CEILING_HEIGHT;
    return source;
}

static vec2s end_at(Ring ring, const Theme *theme) {
    float base = ring.from == RING_AT_CEILING ? CEILING_HEIGHT
                 : ring.from == RING_AT_ARCH  ? arch_springing(theme)
                                              : 0;
    return (vec2s){{ring.radius, base + ring.y}};
}

// Gives the height that it has reached.
static float add_courses(Mason *mason, Direction side, uint32_t choice) {
    const Theme *theme = mason->map->theme;
    const Ring *rings = PILLARS[theme->pillar].rings;
    Course course = {
        .top = end_at(rings[0], theme), .is_round = PILLARS[theme->pillar].is_round, .layer = mason->trim};
    for (int i = 1; rings[i].from != RING_NONE; i++) {
        course.bottom = course.top;
        course.top = end_at(rings[i], theme);
        course.source = rings[i].is_moulding ? trim_block(choice >> (rings[i].from == RING_ON_FLOOR ? 4 : 12))
                                             : shaft_between(course.bottom.y, course.top.y, choice);
        add_course(mason, side, &course);
    }
    return course.top.y;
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

void pillar_add(Mason *mason, Direction side) {
    Corner corner = corner_at(mason->cell, side, END_RIGHT);
    if (!decor_has_pillar(mason->map, corner))
        return;
    uint32_t choice = decor_hash(mason->map, corner.cell, FOR_PILLAR);
    Lamp lamp = decor_lamp(mason->map, mason->cell);
    if (lamp.kind == LAMP_TORCH && lamp.side == side)
        add_bracket(mason, side);
    float top = add_courses(mason, side, choice);
    bool in_nook = mason->solid[side] && mason->solid[direction_right(side)];
    bool is_hidden =
        !in_nook && mason->map->theme->arch != ARCH_LINTEL && decor_is_vaulted(mason->map, corner);
    if (top < CEILING_HEIGHT && !is_hidden)
        pillar_add_post(mason, side,
                        &(Post){UPPER_SHAFT_HALF_WIDTH, top, CEILING_HEIGHT, mason->trim,
                                shaft_between(top, CEILING_HEIGHT, choice)});
}
