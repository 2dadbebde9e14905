#include "head.h"

#include "face_paint.h"

void head_neck(Sitter *sitter) {
    Sculpture *model = sitter->model;
    Skull skull = sitter->face.skull;
    float radius = 3.6f + 1.2f * skull.ruggedness + 0.5f * skull.flesh + 0.3f * skull.breadth;
    sculpt_part(model, sitter_skin(sitter, sitter->face.skin), 1.2f);
    SCULPT_LIMB(model, {0, -4, -1, radius}, {0, -17, -2.5f, radius + 0.3f});
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {radius - 0.8f, -5, -0.5f, 1}, {1, -16, radius - 3.2f, 0.7f});
}

static void ears(Sitter *sitter) {
    Sculpture *model = sitter->model;
    Skull skull = sitter->face.skull;
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_push(model,
                    (Placement){.at = xyz(6.7f + 0.5f * skull.breadth + 0.25f * skull.ears, -1.2f, -0.3f),
                                .yaw = 58 - 22 * skull.ears,
                                .roll = -10,
                                .scale = 1 + 0.15f * skull.ears});
        sculpt_part(model, sitter_skin(sitter, colour_blend(sitter->face.skin, 0xa04838, 0.12f)), 0.6f);
        sculpt_egg(model, xyz(0.3f, 0.4f, 0), xyz(1.4f, 1.9f, 0.6f));
        sculpt_egg(model, xyz(-0.1f, -1.5f, 0.1f), xyz(0.8f, 1, 0.5f));
        sculpt_cut(model, sitter_skin(sitter, colour_shade(sitter->face.skin, 0.3f)), 0.3f);
        sculpt_egg(model, xyz(0.25f, 0.2f, 0.7f), xyz(0.8f, 1.35f, 0.6f));
        sculpt_pop(model);
    }
}

static void skull_and_jaw(Sitter *sitter, const Material *skin) {
    Sculpture *model = sitter->model;
    Skull skull = sitter->face.skull;
    float wide = 0.5f * skull.breadth;
    float chin_y = sitter->at.chin_y;
    vec3s angle = xyz(3.5f + wide + 0.9f * skull.jaw, chin_y + 4.1f - 0.9f * skull.jaw, 1.4f);
    vec3s chin = xyz(0.85f + 0.45f * skull.jaw, chin_y + 1.15f, 5.8f + 0.7f * skull.chin);
    sculpt_part(model, skin, 1.6f);
    sculpt_egg(model, xyz(0, 3, -0.8f), xyz(6.8f + wide, 7.5f, 8.6f));
    sculpt_egg(model, xyz(0, 2.6f, 3.4f), xyz(5.2f + wide, 4.6f, 4));
    sculpt_egg(model, xyz(0, 0.28f * chin_y, 2.2f), xyz(5.6f + wide, -0.62f * chin_y, 5.2f));
    sculpt_egg(model, xyz(0, sitter->at.mouth_y + 0.2f, 4.6f), xyz(3.1f, 3, 3.05f));
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {4.6f + wide, -1.5f, 0, 1.1f}, {angle.x, angle.y, angle.z, 1.2f});
        vec3s bow = glms_vec3_add(mix(angle, chin, 0.5f), xyz(0.25f, -0.15f, 0.3f));
        SCULPT_LIMB(model, {angle.x, angle.y, angle.z, 1.1f}, knot_at(bow, 1.05f),
                    {chin.x, chin.y, chin.z, 1.05f});
    }
}

static void cheeks(Sitter *sitter, const Material *skin) {
    Sculpture *model = sitter->model;
    Skull skull = sitter->face.skull;
    float wide = 0.5f * skull.breadth;
    float bone = 0.35f * skull.cheekbones;
    float plump = glm_max(skull.flesh, 0);
    for (int side = 0; sculpt_side(model, side); side++) {
        float lift = glm_max(face_mouth_lift(&sitter->face, side), 0);
        sculpt_join(model, skin, 1.4f);
        sculpt_egg(model, xyz(3.7f + wide + bone, -2.1f, 4.3f + bone), xyz(1.9f, 1.4f, 2));
        sculpt_egg(model, xyz(3 + wide, -4 + lift, 4 + 0.6f * lift),
                   xyz(2 + plump, 2.2f + 1.6f * plump, 2.2f + 0.7f * plump));
        if (skull.flesh < 0) {
            sculpt_cut(model, skin, 1.4f);
            sculpt_egg(model, xyz(7.3f + wide + 0.9f * skull.flesh, -5.4f, 6.4f + 0.7f * skull.flesh),
                       xyz(2.2f, 2, 2.6f));
        }
    }
    sculpt_join(model, skin, 0.7f);
    if (plump > 0.5f)
        sculpt_egg(model, xyz(0, sitter->at.chin_y + 3.4f, 2.2f), xyz(5.2f + wide, 3.6f + plump, 4.3f));
}

static void sockets(Sitter *sitter, const Material *skin) {
    Sculpture *model = sitter->model;
    float ridge = 0.45f * sitter->face.skull.ruggedness;
    float x = sitter->at.eye_x;
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_cut(model, skin, 1.3f);
        sculpt_egg(model, xyz(x, 0.1f, 8.7f), xyz(2.1f, 1.1f, 1.45f));
        sculpt_join(model, skin, 0.9f);
        sculpt_egg(model, xyz(x, 0, 5.6f), xyz(1.9f, 1.3f, 1.35f));
        SCULPT_LIMB(model, {0.9f, 1.7f, 7.05f, 0.4f + ridge}, {x + 0.2f, 2.1f, 6.5f, 0.4f + ridge},
                    {x + 2, 1.6f, 4.6f, 0.5f});
    }
}

static void nose(Sitter *sitter, const Material *skin) {
    Sculpture *model = sitter->model;
    Nose shape = sitter->face.nose;
    Landmarks at = sitter->at;
    float girth = 0.72f + 0.22f * shape.width;
    float tip_y = at.nose_y + 0.55f - 0.25f * shape.hook;
    sculpt_join(model, skin, 0.9f);
    SCULPT_LIMB(model, {0, 0.7f, 7.1f, 0.45f},
                {0, 0.4f * at.nose_y, (7.1f + at.nose_z) / 2 - 0.1f + 0.55f * shape.hook, 0.8f * girth},
                {0, tip_y, at.nose_z - 0.2f, girth});
    SCULPT_LIMB(model, {0, -1, 6.8f, 0.5f}, {0, at.nose_y + 0.7f, 7.6f, at.nostril_x - 0.1f});
    sculpt_join(model, skin, 0.3f);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(at.nostril_x - 0.1f, at.nose_y + 0.25f, 7.9f),
                   xyz(girth - 0.05f, 0.55f, 0.75f));
}

static void lips(Sitter *sitter, const Material *skin) {
    Sculpture *model = sitter->model;
    Landmarks at = sitter->at;
    float full = 0.4f + 0.13f * sitter->face.lips.fullness;
    sculpt_join(model, skin, 0.5f);
    sculpt_egg(model, xyz(0, at.mouth_y + 0.3f, 7.3f), xyz(0.8f * at.mouth_x, full + 0.1f, full + 0.35f));
    sculpt_egg(model, xyz(0, at.mouth_y - 0.45f - 0.7f * sitter->face.expression.teeth, 7.15f),
               xyz(0.7f * at.mouth_x, full + 0.15f, full + 0.4f));
}

void head_sculpt(Sitter *sitter) {
    const Material *skin = sitter_skin(sitter, sitter->face.skin);
    ears(sitter);
    skull_and_jaw(sitter, skin);
    cheeks(sitter, skin);
    sockets(sitter, skin);
    nose(sitter, skin);
    lips(sitter, skin);
    face_paint(sitter);
}
