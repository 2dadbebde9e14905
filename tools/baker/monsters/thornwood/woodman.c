#include "woodman.h"

const Material WOODMAN_RUST = {.colour = 0x706860, .stain = 0x6c4028, .grime = 0.95f, .gloss = 0.2f};
const Material WOODMAN_FADED_COAT = {.colour = 0x785858, .stain = 0x484838, .grime = 0.8f};

void woodman_leg(Sculpture *model, const Woodman *man, float side, vec3s knee, vec2s foot) {
    const Material *wood = man->carving.wood;
    Knot ankle = {foot.x, 12, foot.y, 5.4f};
    wood_bough(model, wood,
               PATH(knot_at(placement_point(man->trunk, xyz(8 * side, 0, 0)), 9), knot_at(knee, 6.4f)));
    wood_bough(model, wood,
               PATH(knot_at(knee, 6), knot_at(mix(knee, knot_point(ankle), 0.35f), 6.6f), ankle));
    wood_roots(model, wood, ankle, 19);
    sculpt_part(model, man->metal, 1);
    sculpt_egg(model, advance(knee, xyz(0, 0, 1), 3), xyz(6, 6.6f, 5.4f));
}

void woodman_arm(Sculpture *model, const Woodman *man, vec3s elbow, Placement hand) {
    const Material *wood = man->carving.wood;
    vec3s shoulder = placement_point(man->trunk, xyz(copysignf(18, elbow.x - man->trunk.at.x), 45, 0));
    hand.scale = 1.25f;
    wood_bough(model, wood, PATH(knot_at(shoulder, 6.6f), knot_at(elbow, 4.8f)));
    wood_bough(model, wood, PATH(knot_at(elbow, 5.4f), knot_at(placement_point(hand, xyz(4, 0, -3)), 3.6f)));
    hand_fist(model, (Hand){.material = wood, .finger_radius = 1.2f}, hand);
}

void woodman_trunk(Sculpture *model, const Woodman *man) {
    const Material *wood = man->carving.wood;
    sculpt_push(model, man->trunk);
    wood_bough(model, wood, PATH({0, 0, 0, 12}, {0, 14, 0, 10}, {0, 34, 0, 13}));
    wood_part(model, wood, 3, xyz(0, 1, 0));
    sculpt_egg(model, xyz(0, 36, 0), xyz(17, 15, 12));
    SCULPT_LIMB(model, {-17, 45, 0, 6}, {0, 47, -1, 6}, {17, 45, 0, 6});
    SCULPT_LIMB(model, {0, 46, 0, 6}, {0, 60, 3, 5});
    cloth_drape(model, (Drape){.material = man->coat,
                               .folds = 7,
                               .tatter = 0.45f,
                               .holes = 3,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, 9, 0), xy(13, 12), 0.4f),
                                        cloth_row(xyz(0, -6, 0), xy(19, 15), 1),
                                        cloth_row(xyz(0, -24, 0), xy(25, 18), 2)}});
    sculpt_push(model, (Placement){.at = xyz(0, 9, 0)});
    irons_cuff(model, &MONSTER_LEATHER, 13.4f, 5);
    sculpt_pop(model);
    sculpt_pop(model);
}

void woodman_breastplate(Sculpture *model, const Woodman *man) {
    sculpt_push(model, man->trunk);
    sculpt_part(model, man->metal, 3);
    sculpt_egg(model, xyz(0, 33, 3), xyz(17, 17, 13));
    SCULPT_LIMB(model, {0, 40, 13, 2}, {0, 26, 14, 2}, {0, 16, 10, 2});
    armour_paint_eye(model, man->coat, (Placement){.at = xyz(0, 35, 10), .scale = 0.8f});
    armour_pauldron(model, man->metal,
                    (Placement){.at = xyz(-18, 49, 0), .roll = 10, .is_mirrored = true, .scale = 1.1f});
    sculpt_part(model, &WOOD_MOSS, 2);
    sculpt_lumps(model, (Lumps){.height = 1.2f, .frequency = 0.6f});
    sculpt_egg(model, xyz(17, 49, 0), xyz(9, 5.5f, 8.5f));
    wood_twig(model, man->carving.wood, man->leaves,
              PATH({17, 48, -2, 3}, {27, 62, -4, 2}, {31, 80, -3, 0.6f}));
    wood_twig(model, man->carving.wood, man->leaves,
              PATH({-6, 40, -9, 2.6f}, {-16, 54, -20, 1.8f}, {-27, 66, -22, 0.6f}));
    sculpt_pop(model);
}

void woodman_begin_head(Sculpture *model, const Woodman *man, float yaw, float pitch) {
    sculpt_push(model, (Placement){.at = placement_point(man->trunk, xyz(0, 68, 6)),
                                   .yaw = yaw,
                                   .pitch = pitch,
                                   .scale = 1.55f});
    wood_head(model, man->carving);
}

void woodman_kettle_hat(Sculpture *model, const Woodman *man) {
    sculpt_push(model, (Placement){.at = xyz(0, 5.6f, -0.5f), .pitch = -20, .roll = -7});
    sculpt_part(model, man->metal, 0.5f);
    sculpt_lathe(model, (Lathe){.rounding = 0.4f,
                                .outline = POLYGON(xy(0, 9), xy(3.6f, 7.8f), xy(6.6f, 5), xy(8, 1),
                                                   xy(13, -1.2f), xy(8, 0), xy(0, 0))});
    sculpt_push(model, (Placement){.at = xyz(0, 1.8f, 0)});
    irons_cuff(model, &MONSTER_BRASS, 8.1f, 1.6f);
    sculpt_pop(model);
    sculpt_pop(model);
}

void woodman_shako(Sculpture *model, const Woodman *man) {
    sculpt_push(model, (Placement){.at = xyz(0, 5, -1), .pitch = -12});
    sculpt_part(model, man->coat, 0);
    sculpt_lathe(
        model, (Lathe){.rounding = 0.5f, .outline = POLYGON(xy(0, 0), xy(7.2f, 0), xy(8.4f, 12), xy(0, 12))});
    armour_paint_eye(model, &MATERIAL_BONE, (Placement){.at = xyz(0, 7.5f, 6), .scale = 0.4f});
    irons_cuff(model, &MONSTER_BRASS, 7.9f, 2);
    wood_twig(model, man->carving.wood, man->leaves,
              PATH({0, 11, 3, 1.1f}, {1, 17, 1, 0.8f}, {5, 22, -3, 0.3f}));
    sculpt_pop(model);
}

void woodman_pike(Sculpture *model, const Woodman *man, vec3s butt, vec3s socket) {
    wood_part(model, &WOOD_BARK, 0, glms_vec3_sub(socket, butt));
    SCULPT_LIMB(model, knot_at(butt, 2), knot_at(socket, 2));
    Placement head = placement_along(butt, socket);
    head.at = socket;
    sculpt_push(model, head);
    sculpt_push_facing(model);
    sculpt_part(model, man->leaves ? &MONSTER_BLADE : man->metal, 0);
    sculpt_plate(model, (Plate){.half_thickness = 2,
                                .bevel = 4,
                                .outline = POLYGON(xy(0, 34), xy(5, 12), xy(2.4f, 6), xy(12, 9), xy(3, -1),
                                                   xy(-3, -1), xy(-12, 9), xy(-2.4f, 6), xy(-5, 12))});
    sculpt_pop(model);
    wood_coil(model, (Knot){0, -28, 0, 1.8f}, (Knot){0, -2, 0, 1.8f}, 0.9f);
    sculpt_pop(model);
}

void woodman_horn(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MONSTER_BRASS, 0);
    SCULPT_LIMB(model, {0, 0, 0, 1.3f}, {0, -3, 16, 1.3f}, {0, -14, 27, 1.6f}, {2, -25, 17, 1.9f},
                {4, -16, 8, 2.2f}, {4, -5, 22, 2.6f}, {2, 3, 36, 3.2f});
    sculpt_push(model, (Placement){.at = xyz(2, 3, 36), .pitch = 58});
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.5f,
                                .outline = POLYGON(xy(0, -1), xy(3, -1), xy(4.6f, 9), xy(8, 16), xy(15, 21),
                                                   xy(7, 17.5f), xy(0, 8))});
    sculpt_pop(model);
    sculpt_pop(model);
}
