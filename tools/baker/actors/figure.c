#include "figure.h"

enum { TOES = 4 };

static const float SHOULDER_DROP = 21;
static const float DEPTH = 0.72f; // of a body, as a share of its width
static const float SPAN = 150;

Sitter *figure_create(const Face *face, Stature stature) {
    Placement floor = {.pitch = MONSTER_LEAN, .scale = stature.scale};
    floor.at = placement_point(floor, xyz(0, stature.eye_height, 0));
    return sitter_create_at(face, floor);
}

void figure_body(Sitter *sitter, Stature stature) {
    sculpt_push(sitter->model, (Placement){.at = xyz(0, -stature.eye_height, -2)});
}

void figure_trunk(Sitter *sitter, Stature stature, const Material *material) {
    Sculpture *model = sitter->model;
    float waist = stature.waist_width;
    sitter_shoulders(sitter, material);
    figure_body(sitter, stature);
    sculpt_lumps(model, (Lumps){.height = 0.7f, .frequency = 0.4f, .grain = xyz(0, 1, 0)});
    sculpt_egg(model, xyz(0, stature.waist_y + 6, 0), xyz(waist - 0.4f, 19, DEPTH * waist - 0.4f));
    sculpt_pop(model);
}

static Path ring(float y, float width, float fold_depth) {
    return cloth_row(xyz(0, y, 0), xy(width, DEPTH * width), fold_depth);
}

void figure_gown(Sitter *sitter, Stature stature, Gown gown) {
    Sculpture *model = sitter->model;
    float hip_y = glm_lerp(stature.waist_y, gown.hem_y, 0.35f);
    float waist = stature.waist_width;
    cloth_drape(model, (Drape){.material = gown.material,
                               .trim = gown.trim,
                               .folds = 8,
                               .tatter = gown.tatter,
                               .holes = (int)(10 * gown.tatter),
                               .is_closed = true,
                               .rows = {ring(stature.waist_y, waist, 0.3f),
                                        ring(hip_y, glm_lerp(waist, gown.hem_width, 0.6f), 0.9f),
                                        ring(gown.hem_y, gown.hem_width, 0.08f * gown.hem_width)}});
}

void figure_belt(Sitter *sitter, Stature stature, const Material *material) {
    sculpt_part(sitter->model, material, 0);
    for (int turn = 0; turn < 2; turn++)
        path_limb(sitter->model, ring(stature.waist_y + 1.4f * turn, stature.waist_width + 0.7f, 1.1f));
}

void figure_arm(Sitter *sitter, Stature stature, Arm arm) {
    Sculpture *model = sitter->model;
    float build = sitter->face.skull.ruggedness;
    vec3s shoulder = xyz(copysignf(12.5f + 2.5f * build, arm.elbow.x), stature.eye_height - SHOULDER_DROP, 0);
    vec3s cuff = mix(arm.wrist, arm.elbow, arm.bare);
    float girth = 4.1f + 0.5f * build + 0.4f * sitter->face.skull.flesh;
    sculpt_part(model, arm.sleeve, 1);
    sculpt_lumps(model, (Lumps){.height = 1, .frequency = 0.35f, .grain = xyz(1, 0.4f, 0)});
    SCULPT_LIMB(model, knot_at(shoulder, girth + 0.8f), knot_at(arm.elbow, girth));
    SCULPT_LIMB(model, knot_at(arm.elbow, girth), knot_at(cuff, girth - 0.6f));
    sculpt_part(model, sitter_skin(sitter, sitter->face.skin), 0);
    SCULPT_LIMB(model, knot_at(arm.elbow, girth - 1), knot_at(arm.wrist, 1.9f));
}

static void foot(Sitter *sitter, const Material *material, Leg leg) {
    Sculpture *model = sitter->model;
    float bulk = leg.boot ? 1 : 0.8f;
    sculpt_push(model, (Placement){.at = xyz(leg.ankle.x, 0, leg.ankle.z), .yaw = leg.yaw});
    sculpt_join(model, material, 2);
    SCULPT_LIMB(model, {0, leg.ankle.y, 0, 2.8f * bulk}, {0, 2.6f, -1, 3 * bulk});
    sculpt_egg(model, xyz(0, 2.3f, 5), glms_vec3_scale(xyz(4, 2.7f, 8.5f), bulk));
    for (int i = 0; !leg.boot && i < TOES; i++) {
        sculpt_part(model, material, 0);
        SCULPT_LIMB(model, {1.4f * i - 2.1f, 2.2f, 8, 0.9f}, {1.7f * i - 2.5f, 1.2f, 12.5f, 0.9f});
    }
    sculpt_pop(model);
}

void figure_leg(Sitter *sitter, Leg leg) {
    Sculpture *model = sitter->model;
    const Material *skin = sitter_skin(sitter, sitter->face.skin);
    const Material *lower = leg.boot ? leg.boot : skin;
    vec3s calf = mix(leg.knee, leg.ankle, 0.3f);
    sculpt_part(model, leg.hose ? leg.hose : skin, 1);
    if (leg.hose)
        sculpt_lumps(model, (Lumps){.height = 1.1f, .frequency = 0.35f, .grain = xyz(1, 0.4f, 0)});
    SCULPT_LIMB(model, knot_at(leg.hip, leg.girth), knot_at(leg.knee, 0.72f * leg.girth));
    if (leg.boot)
        armour_tube(model, leg.boot, knot_at(mix(leg.knee, calf, 0.5f), 0.78f * leg.girth),
                    knot_at(mix(leg.knee, calf, 1.3f), 0.74f * leg.girth), 1);
    sculpt_part(model, lower, 1);
    SCULPT_LIMB(model, knot_at(leg.knee, 0.54f * leg.girth), knot_at(calf, 0.6f * leg.girth),
                knot_at(leg.ankle, 0.4f * leg.girth));
    foot(sitter, lower, leg);
}

static Hand bare_hand(Sitter *sitter) {
    return (Hand){.material = sitter_skin(sitter, sitter->face.skin), .finger_radius = 1.2f, .curl = 16};
}

void figure_fist(Sitter *sitter, Placement placement) {
    placement.scale = 0.75f;
    hand_fist(sitter->model, bare_hand(sitter), placement);
}

void figure_hand(Sitter *sitter, Placement placement) {
    placement.scale = 0.68f;
    hand_open(sitter->model, bare_hand(sitter), placement);
}

Image *figure_draw(const Sitter *sitter) {
    return ink_draw(sitter->model, monster_framing_to_scale(sitter->model, LARGE_ACTOR_SIZE, SPAN));
}
