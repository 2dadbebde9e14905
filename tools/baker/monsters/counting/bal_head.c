#include "bal_head.h"

enum { HORN_RINGS = 9, CROWN_POINTS = 10, BEARD_LOCKS = 7, BEARD_CURLS = 5, TEETH_TO_A_SIDE = 4 };

const Material BAL_SKIN = {.colour = 0xd4d0bc, .stain = 0x78887c, .grime = 0.45f, .gloss = 0.15f};

static const Material BRUISE = {.colour = 0x6c5060, .stain = 0x3c2838, .grime = 0.4f};
static const Material EYE_WHITE = {.colour = 0xfcf0cc, .glow = 0.05f};
static const Material IRIS = {.colour = 0xff9a20, .glow = 0.25f};
static const Material HORN = {.colour = 0x80706c, .stain = 0x3c3030, .grime = 0.5f, .gloss = 0.7f};
static const Material BEARD = {.colour = 0x606074, .stain = 0x30303c, .grime = 0.4f, .gloss = 0.5f};
static const Material GULLET = {.colour = 0x0c2c28};

static void skull(Sculpture *model) {
    sculpt_part(model, &BAL_SKIN, 1.2f);
    sculpt_egg(model, xyz(0, 4, -0.5f), xyz(8.2f, 8, 8.5f));
    sculpt_egg(model, xyz(0, -4.5f, 3), xyz(5.6f, 5, 5.8f));
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {3.4f, -2.8f, 7, 1.1f}, {6.8f, -1.4f, 5.2f, 1.7f}, {8, 0.5f, 0, 0.9f});
        SCULPT_LIMB(model, {6.2f, -2, 1, 1.6f}, {5.4f, -9, 4, 1.2f}, {3.8f, -14.5f, 6, 1.4f},
                    {0, -16.4f, 7.5f, 1.8f});
    }
    sculpt_egg(model, xyz(0, -10, 2), xyz(4.8f, 6.5f, 4));
    sculpt_cut(model, &BRUISE, 1);
    sculpt_egg(model, xyz(0, 1.8f, 9), xyz(5.6f, 3.2f, 3));
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(6.7f, -6, 6.2f), xyz(2, 3.2f, 2.8f));
    sculpt_cut(model, &GULLET, 0.4f);
    sculpt_egg(model, xyz(0, -10.8f, 7.5f), xyz(3.9f, 4.4f, 5));
    sculpt_join(model, &BAL_SKIN, 0.6f);
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {0, 3.9f, 9.2f, 0.9f}, {3.2f, 5.2f, 8.4f, 1.1f}, {7.2f, 6.4f, 5.4f, 1.1f},
                    {7.6f, 2, 3.6f, 0.6f});
        SCULPT_LIMB(model, {0, -6.3f, 8.8f, 0.7f}, {2.8f, -6.6f, 8, 0.7f}, {4.4f, -9.5f, 6, 0.6f});
        SCULPT_LIMB(model, {0, -2, 8.2f, 0.6f}, {0.2f, -3.9f, 9.8f, 0.9f}, {1.7f, -4.4f, 8.6f, 0.8f});
    }
    sculpt_paint(model, &MATERIAL_DARK, 0.05f);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(1, -4.7f, 9.5f), xyz(0.55f, 0.45f, 2));
}

static void eye(Sculpture *model) {
    sculpt_part(model, &EYE_WHITE, 0);
    sculpt_egg(model, xyz(0, 1.8f, 6), xyz(4.8f, 2.7f, 2.6f));
    sculpt_paint(model, &MONSTER_GUM, 0.03f);
    sculpt_egg(model, xyz(0.2f, 1.9f, 8), xyz(2.4f, 2.4f, 6));
    sculpt_paint(model, &IRIS, 0.03f);
    sculpt_egg(model, xyz(0.2f, 1.9f, 8), xyz(2.05f, 2.05f, 6));
    sculpt_paint(model, &MATERIAL_DARK, 0.03f);
    sculpt_egg(model, xyz(0.2f, 1.9f, 8), xyz(0.6f, 1.9f, 6));
    sculpt_part(model, &BRUISE, 0.2f);
    SCULPT_LIMB(model, {-5.2f, 1.7f, 6.2f, 0.3f}, {-3.2f, 3.7f, 7.5f, 0.5f}, {0, 3.2f, 8.4f, 0.5f},
                {3.2f, 3.7f, 7.5f, 0.5f}, {5.2f, 1.7f, 6.2f, 0.3f});
    sculpt_part(model, &MONSTER_GUM, 0.2f);
    SCULPT_LIMB(model, {-5.2f, 1.7f, 6.2f, 0.25f}, {-2.8f, -0.1f, 7.4f, 0.35f}, {0, -0.7f, 8, 0.4f},
                {2.8f, -0.1f, 7.4f, 0.35f}, {5.2f, 1.7f, 6.2f, 0.25f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &HOUSE_GOLD, 0.2f);
        SCULPT_LIMB(model, {3, -0.4f, 7.7f, 0.45f}, {3.5f, -2.6f, 8.1f, 0.4f}, {4, -5, 7.6f, 0.25f},
                    {4.3f, -6.6f, 7.6f, 0.5f});
    }
    SCULPT_LIMB(model, {0, -0.9f, 8.4f, 0.45f}, {0, -2.2f, 9.3f, 0.3f}, {0, -3.2f, 10.3f, 0.4f});
}

// Every prayer that he has left is a small light, a long way down.
static void maw(Sculpture *model) {
    sculpt_part(model, &MONSTER_SOUL, 0);
    sculpt_egg(model, xyz(0, -11.2f, 4), xyz(0.6f, 0.8f, 0.6f));
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < TEETH_TO_A_SIDE; i++) {
            float x = 0.5f + 0.95f * i, z = 8.4f - 0.17f * i * i, curve = 0.13f * i * i;
            float fang = i == 2 ? 1.3f : sculpt_jitter(model, 0.3f);
            sculpt_part(model, (i + side) % 3 == 1 ? &HOUSE_GOLD : &MONSTER_FANG, 0);
            SCULPT_LIMB(model, {x, -6.7f - curve, z, 0.52f}, {0.95f * x, -8.5f - curve - fang, z, 0.18f});
            sculpt_part(model, (i + side) % 3 == 0 ? &HOUSE_GOLD : &MONSTER_FANG, 0);
            SCULPT_LIMB(model, {0.9f * x, -15.2f + curve, z, 0.5f},
                        {0.9f * x, -13.6f + curve + 0.6f * fang, z, 0.16f});
        }
    }
}

static void beard(Sculpture *model) {
    for (int lock = 0; lock < BEARD_LOCKS; lock++) {
        float across = lock - (BEARD_LOCKS - 1) / 2.0f;
        vec3s at = xyz(1.65f * across, -17.4f + 0.36f * across * across, 8.4f - 0.25f * across * across);
        for (int curl = 0; curl < BEARD_CURLS; curl++) {
            bool is_bead = curl == BEARD_CURLS - 2;
            sculpt_part(model, is_bead ? &HOUSE_GOLD : &BEARD, 0);
            SCULPT_LIMB(model, {at.x - 0.25f, at.y + 0.2f, at.z, 0.8f},
                        {at.x + 0.25f, at.y - 0.2f, at.z, 0.8f});
            at = xyz(0.96f * at.x, at.y - 1.25f, at.z);
        }
        SCULPT_LIMB(model, {at.x, at.y + 1, at.z, 0.7f}, {at.x + 0.4f, at.y - 2.5f, at.z, 0.05f});
    }
}

static void ear(Sculpture *model) {
    sculpt_part(model, &BAL_SKIN, 0.5f);
    SCULPT_LIMB(model, {7.6f, 2, 0, 1}, {10.5f, 1.6f, 0.5f, 1.7f}, {14, -0.6f, 0.5f, 0.2f});
    sculpt_cut(model, &BRUISE, 0.3f);
    SCULPT_LIMB(model, {9, 1.7f, 1.6f, 0.5f}, {10.6f, 1.3f, 2.2f, 1}, {12.8f, 0, 1.3f, 0.3f});
    sculpt_part(model, &HOUSE_GOLD, 0);
    kit_ring(model, xy(10.6f, -1.9f), xy(1.7f, 2.3f), 0.6f);
    stationery_coin(model, (Placement){.at = xyz(10.6f, -5.6f, 0.5f), .scale = 1.6f});
}

void bal_horns(Sculpture *model, const Material *horn) {
    Path curve = PATH({6, 7, 0, 2.9f}, {12.5f, 7.5f, 0, 2.6f}, {18, 11, 1, 2.1f}, {19, 17, 3, 1.3f},
                      {15.5f, 22.5f, 4, 0.1f});
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < HORN_RINGS; i++) {
            Knot from = path_at(&curve, (float)i / HORN_RINGS), to = path_at(&curve, (i + 1.0f) / HORN_RINGS);
            from.radius *= 1.1f;
            sculpt_part(model, i >= HORN_RINGS - 2 || i == 3 ? &HOUSE_GOLD : horn, 0);
            SCULPT_LIMB(model, from, to);
        }
    }
}

void bal_crown(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0.3f, 9.4f, 0), .roll = -7, .pitch = -4});
    irons_cuff(model, &HOUSE_GOLD, 7.4f, 2.6f);
    irons_spikes(model, &HOUSE_GOLD, PATH({0, 1, 7.1f, 1.3f}, {0, 4, 7.4f, 0.8f}, {0, 9, 8.6f, 0.1f}),
                 CROWN_POINTS);
    sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
    sculpt_egg(model, xyz(0, 2, 0), xyz(6.4f, 5, 6.4f));
    sculpt_part(model, &HOUSE_GREEN_GLOW, 0);
    sculpt_egg(model, xyz(0, 0.3f, 8), xyz(1, 1.4f, 0.8f));
    sculpt_pop(model);
}

void bal_head(Sculpture *model) {
    skull(model);
    eye(model);
    maw(model);
    beard(model);
    for (int side = 0; sculpt_side(model, side); side++)
        ear(model);
    bal_horns(model, &HORN);
    bal_crown(model);
}
