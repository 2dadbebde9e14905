// The soldiers who died in the queue for their pay, and the one of them who still talks.
#include "actors/actor.h"

static const Material FADED_RED = {.colour = 0x8c4840, .stain = 0x54483c, .grime = 0.9f};
static const Material DUSTY_PLATE = {.colour = 0x80848c, .stain = 0x6c4830, .grime = 0.9f, .gloss = 0.3f};

typedef struct {
    const Material *tabard;
    const Material *eyes; // NULL for the wholly dead
    float stoop, nod;     // degrees
    float hand_y;
} Waiter;

static void kettle_hat(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 4.5f, 0), .pitch = -14, .roll = 9});
    sculpt_part(model, &DUSTY_PLATE, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.3f,
                                .outline = POLYGON(xy(0, 10), xy(4, 9), xy(7.5f, 5.5f), xy(8.6f, 1.5f),
                                                   xy(13.5f, -1), xy(8, 0), xy(0, 0))});
    irons_cuff(model, &MONSTER_BRASS, 8.8f, 2.2f);
    sculpt_pop(model);
}

static void upper_body(Sculpture *model, Waiter waiter) {
    skeleton_trunk(model, &MATERIAL_BONE);
    cloth_drape(model, (Drape){.material = waiter.tabard,
                               .folds = 3,
                               .tatter = 0.3f,
                               .holes = 3,
                               .rows = {PATH({-3, 52, 10, 0.3f}, {8, 53, 10, 0.3f}, {16, 54, 3, 0.3f}),
                                        PATH({-8, 28, 14, 0.8f}, {4, 28, 15, 0.8f}, {16, 28, 8, 0.8f}),
                                        PATH({-13, 2, 9, 0.6f}, {0, 2, 12, 0.6f}, {14, 2, 8, 0.6f}),
                                        PATH({-17, -36, 6, 2}, {0, -40, 10, 2}, {17, -36, 4, 2})}});
    sculpt_part(model, &MONSTER_LEATHER, 0);
    SCULPT_LIMB(model, {-15, 8, 2, 2}, {-9, 5, 12, 2}, {8, 3, 13, 2}, {16, 6, 2, 2});
    armour_pauldron(model, &DUSTY_PLATE, (Placement){.at = xyz(19, 53, 0), .roll = -14});
    armour_pauldron(model, &DUSTY_PLATE, (Placement){.at = xyz(-19, 53, 0), .roll = 14, .is_mirrored = true});
    sculpt_push(
        model,
        (Placement){
            .at = xyz(0, 69, 8), .pitch = waiter.nod - waiter.stoop, .yaw = 14, .roll = -7, .scale = 1.4f});
    cloth_scarf(model, waiter.tabard);
    kit_skull(model, 10 + waiter.nod / 2);
    if (waiter.eyes)
        skeleton_eyes(model, waiter.eyes);
    kettle_hat(model);
    sculpt_pop(model);
}

// He leans on his spear, and holds out his other hand.
static void waiting_soldier(Sculpture *model, Placement placement, Waiter waiter) {
    const Placement trunk = {.at = xyz(0, 78, -4), .pitch = waiter.stoop, .roll = -4};
    const Hand hand = {.material = &MATERIAL_BONE, .finger_radius = 1, .curl = 20};
    vec3s palm = xyz(-34, waiter.hand_y, 32), grip = xyz(33, 116, 14);
    sculpt_push(model, placement);
    for (int side = 0; sculpt_side(model, side); side++) {
        vec3s knee = xyz(10, 44, 4 + 6.0f * side), ankle = xyz(13, 9, 0);
        kit_bone(model, xyz(9, 76, -2), knee, 2.7f);
        armour_tube(model, &DUSTY_PLATE, knot_at(mix(knee, ankle, 0.15f), 5), knot_at(ankle, 3.8f), 2);
        armour_sabaton(model, &DUSTY_PLATE, (Placement){.at = xyz(13, 0, 0), .yaw = 18});
    }
    sculpt_push(model, trunk);
    upper_body(model, waiter);
    sculpt_pop(model);
    skeleton_limb(model, placement_point(trunk, xyz(-19, 50, 0)), xyz(-25, 100, 8), palm, 2.2f);
    hand_open(model, hand,
              (Placement){.at = palm, .roll = 75, .pitch = -35, .is_mirrored = true, .scale = 1.2f});
    skeleton_limb(model, placement_point(trunk, xyz(19, 50, 0)), xyz(34, 100, -4), xyz(36, 114, 10), 2.2f);
    hand_fist(model, hand, (Placement){.at = grip});
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {38, 0, 14, 1.5f}, knot_at(grip, 1.5f), {31, 164, 14, 1.4f});
    sculpt_part(model, &DUSTY_PLATE, 0);
    sculpt_plate(model, (Plate){.z = 14,
                                .half_thickness = 1.4f,
                                .bevel = 4,
                                .outline = POLYGON(xy(31, 158), xy(36, 168), xy(30, 186), xy(26, 168))});
    sculpt_pop(model);
}

static Image *draw_pay_queue(void) {
    g_autoptr(Sculpture) model = monster_create(17);
    waiting_soldier(model, (Placement){.at = xyz(-54, 0, -30), .yaw = -42, .roll = 4},
                    (Waiter){.tabard = &FADED_RED, .stoop = 6, .nod = -16, .hand_y = 112});
    waiting_soldier(model, (Placement){.at = xyz(0, 0, 0), .yaw = -36, .scale = 0.92f},
                    (Waiter){.tabard = &FADED_RED, .stoop = 26, .nod = 22, .hand_y = 84});
    waiting_soldier(model, (Placement){.at = xyz(56, 0, 26), .yaw = -44, .roll = -3},
                    (Waiter){.tabard = &FADED_RED, .stoop = 12, .nod = 8, .hand_y = 100});
    return monster_draw(model, MONSTER_SIZE);
}

static Image *draw_corporal(void) {
    static const Material mustard = {.colour = 0xc09840, .stain = 0x64502c, .grime = 0.7f};
    g_autoptr(Sculpture) model = monster_create(18);
    waiting_soldier(
        model, (Placement){.yaw = -22},
        (Waiter){.tabard = &mustard, .eyes = &MONSTER_SOUL, .stoop = 2, .nod = -6, .hand_y = 108});
    sculpt_part(model, &MONSTER_LEATHER, 3);
    sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.18f, .grain = xyz(0, 1, 0)});
    sculpt_egg(model, xyz(-38, 17, 0), xyz(17, 19, 14));
    SCULPT_LIMB(model, {-38, 30, 0, 8}, {-41, 42, 0, 3}, {-44, 49, 0, 5});
    sculpt_part(model, &MONSTER_ROPE, 0);
    sculpt_egg(model, xyz(-41, 42, 0), xyz(5.5f, 1.5f, 5.5f));
    return monster_draw(model, LARGE_ACTOR_SIZE);
}

const Picture PAY_QUEUE_PICTURES[] = {
    {.name = "pay-queue", .draw_sprite = draw_pay_queue, .is_paletted = true},
    {0},
};

const Picture CORPORAL_PICTURES[] = {
    {.name = "queueing-corporal", .draw_sprite = draw_corporal, .is_paletted = true},
    {0},
};
