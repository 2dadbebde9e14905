#include "monster.h"

#include "march.h"

static const float SURVEY_SPAN = 400;

// Each falls short of square on, so that a shield or a long body keeps some width.
static const float HEADINGS[ASPECT_COUNT] = {[ASPECT_SIDE] = -72, [ASPECT_BACK] = 172};

// As a share of the picture: room for the outline and for halos.
static const float MARGIN = 0.025f;

enum { SURVEY_SIZE = 400 };

Sculpture *monster_create(guint32 seed) {
    Sculpture *model = sculpture_create(seed);
    sculpt_push(model, (Placement){.pitch = MONSTER_LEAN});
    return model;
}

typedef struct {
    vec3s low, high;
} Extent;

static Extent survey(const Sculpture *model) {
    Camera camera = {.frame = frame_place(frame_identity(), (Placement){.at = xyz(0, 0.4f * SURVEY_SPAN, 0)}),
                     .span = SURVEY_SPAN,
                     .size = SURVEY_SIZE};
    g_autofree View *view = march_view(model, camera);
    Extent extent = {.low = glms_vec3_broadcast(INFINITY), .high = glms_vec3_broadcast(-INFINITY)};
    for (int i = 0; i < SURVEY_SIZE * SURVEY_SIZE; i++) {
        if (view->hits[i].part) {
            extent.low = glms_vec3_minv(extent.low, view->hits[i].point);
            extent.high = glms_vec3_maxv(extent.high, view->hits[i].point);
        }
    }
    return extent;
}

static Framing stand_in_square(Extent extent, int size, float span) {
    float floor_y = extent.low.y - SURVEY_SPAN / SURVEY_SIZE;
    return (Framing){
        .size = size, .centre = xy((extent.low.x + extent.high.x) / 2, floor_y + span / 2), .span = span};
}

Framing monster_framing(const Sculpture *model, int size) {
    Extent extent = survey(model);
    vec3s reach = glms_vec3_sub(extent.high, extent.low);
    return stand_in_square(extent, size, glm_max(reach.x, reach.y) / (1 - 2 * MARGIN));
}

Framing monster_framing_to_scale(const Sculpture *model, int size, float span) {
    Extent extent = survey(model);
    vec3s needed = glms_vec3_divs(glms_vec3_sub(extent.high, extent.low), 1 - 0.7f * MARGIN);
    Framing framing = stand_in_square(extent, size, glm_max(span, needed.y));
    if (needed.x > framing.span)
        framing.breadth = needed.x;
    return framing;
}

Image *monster_draw(const Sculpture *model, int size) {
    return ink_draw(model, monster_framing(model, size));
}

// With only its core, if it has one.
static Sculpture *begin_monster(const Monster *monster, Aspect aspect) {
    Sculpture *model = monster_create(monster->seed);
    if (aspect != ASPECT_FRONT)
        sculpt_push(model, (Placement){.yaw = HEADINGS[aspect] - monster->heading,
                                       .pitch = aspect == ASPECT_SIDE ? monster->stoop : 0});
    if (monster->sculpt_core)
        monster->sculpt_core(model);
    return model;
}

static Sculpture *sculpt_monster(const Monster *monster, Aspect aspect) {
    Sculpture *model = begin_monster(monster, aspect);
    (monster->poses[aspect] ? monster->poses[aspect] : monster->sculpt)(model);
    return model;
}

static Framing roaming_framing(const Monster *monster, const Sculpture *turned) {
    g_autoptr(Sculpture) front = sculpt_monster(monster, ASPECT_FRONT);
    return monster_framing_to_scale(turned, ROAMING_SIZE, monster_framing(front, ROAMING_SIZE).span);
}

Image *monster_draw_aspect(const Monster *monster, Aspect aspect) {
    g_autoptr(Sculpture) model = sculpt_monster(monster, aspect);
    Framing framing = aspect == ASPECT_FRONT
                          ? monster_framing(model, monster->is_boss ? BOSS_SIZE : MONSTER_SIZE)
                          : roaming_framing(monster, model);
    Image *picture = ink_draw(model, framing);
    if (monster->sculpt_core) {
        g_autoptr(Sculpture) core = begin_monster(monster, aspect);
        g_autofree Image *core_picture = ink_draw(core, framing);
        monster->blend_core(picture, core_picture);
    }
    return picture;
}
