// An ooze that has swallowed the armoury, and the armourer. It is drawn twice, with and without its jelly, so
// that what it has eaten shows through.
#include "gaol.h"
#include "monster.h"

enum { POOL_LOBES = 15 };

static const Material JELLY = {.colour = 0x508478, .stain = 0x345450, .grime = 0.5f, .gloss = 1.3f};
static const Material FROTH = {.colour = 0x6c9c88, .gloss = 1.5f};
static const float CLARITY = 0.5f;

static const Placement HEAD = {.at = {{-12, 72, 15.5f}}, .pitch = -6, .yaw = -18, .roll = 20, .scale = 1.6f};

static void drip(Sculpture *model, vec3s from, float drop) {
    SCULPT_LIMB(model, knot_at(from, 2.6f), {from.x, from.y - 0.55f * drop, from.z, 0.6f},
                {from.x, from.y - drop, from.z, 1.5f});
}

static void pool(Sculpture *model) {
    for (int i = 0; i < POOL_LOBES; i++) {
        vec2s out = polar(1 + sculpt_jitter(model, 0.2f), (i + 0.3f) / POOL_LOBES);
        SCULPT_LIMB(model, {24 * out.x, 30, 16 * out.y, 9}, {36 * out.x, 10, 26 * out.y, 7},
                    {47 * out.x, 3, 36 * out.y, 3.2f}, {54 * out.x, 3, 43 * out.y, 3.6f});
    }
}

static void maw(Sculpture *model) {
    sculpt_cut(model, &MATERIAL_DARK, 2);
    SCULPT_LIMB(model, {-27, 33, 22, 4}, {-17, 37, 27, 9}, {-3, 38, 29, 10}, {10, 32, 28, 4});
    sculpt_join(model, &JELLY, 1.5f);
    SCULPT_LIMB(model, {-31, 33, 20, 2.5f}, {-20, 47, 27, 3.4f}, {-2, 49, 30, 3.4f}, {14, 33, 27, 2.5f});
    SCULPT_LIMB(model, {-21, 46, 28, 2}, {-21, 37, 29, 0.6f}, {-21, 27, 29, 2});
    SCULPT_LIMB(model, {2, 46, 31, 2}, {3, 37, 32, 0.6f}, {3, 26, 31, 2});
    drip(model, xyz(-13, 47, 30), 8);
    drip(model, xyz(-6, 47, 31), 12);
}

static void jelly(Sculpture *model) {
    sculpt_part(model, &JELLY, 5);
    sculpt_lumps(model, (Lumps){.height = 2.2f, .frequency = 0.13f, .grain = xyz(0.1f, 1, 0)});
    sculpt_egg(model, xyz(2, 26, 0), xyz(39, 26, 29));
    SCULPT_LIMB(model, {4, 36, 0, 29}, {-2, 56, 4, 23}, {-9, 69, 7, 17});
    sculpt_egg(model, xyz(0, 2, 2), xyz(50, 5, 40));
    pool(model);
    SCULPT_LIMB(model, {24, 36, 2, 14}, {45, 50, 6, 8}, {52, 66, 8, 5}, {46, 80, 10, 6.5f});
    SCULPT_LIMB(model, {-24, 36, 4, 12}, {-43, 46, 10, 6.5f}, {-54, 58, 14, 4}, {-64, 56, 16, 4});
    sculpt_join(model, &JELLY, 2.5f);
    drip(model, xyz(55, 56, 8), 20);
    drip(model, xyz(40, 77, 12), 13);
    drip(model, xyz(-52, 51, 13), 18);
    SCULPT_LIMB(model, {2, 84, 16, 4}, {0, 76, 25, 3}, {-1, 64, 28, 2.6f}, {-2, 52, 29, 4});
    SCULPT_LIMB(model, {-24, 64, 20, 3}, {-14, 56, 27, 4.5f}, {-2, 55, 27, 4.5f});
    drip(model, xyz(-29, 74, 20), 15);
    maw(model);
}

static void bubbles(Sculpture *model) {
    const Knot all[] = {{17, 56, 17, 3.6f}, {23, 50, 19, 2.2f}, {-34, 16, 22, 3}, {-28, 11, 29, 2},
                        {32, 14, 28, 3.2f}, {10, 8, 38, 2.6f},  {46, 56, 12, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
        sculpt_part(model, &FROTH, 0);
        sculpt_ball(model, knot_point(all[i]), all[i].radius);
    }
}

static void victim(Sculpture *model) {
    sculpt_push(model, HEAD);
    kit_skull(model, 8);
    sculpt_part(model, &MONSTER_PLATE, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.3f,
                                .outline = POLYGON(xy(0, 20), xy(1, 16), xy(4.5f, 13.5f), xy(7.5f, 10),
                                                   xy(9, 5), xy(0, 5))});
    sculpt_push(model, (Placement){.at = xyz(0, 5.4f, 0)});
    irons_cuff(model, &MONSTER_PLATE, 9.2f, 1.8f);
    sculpt_pop(model);
    skeleton_eyes(model, &MONSTER_SOUL);
    sculpt_pop(model);
    sculpt_push(model, (Placement){.at = xyz(30, 2, 0), .roll = 24, .yaw = -15, .scale = 0.85f});
    skeleton_trunk(model, &MATERIAL_BONE);
    sculpt_pop(model);
    kit_bone(model, xyz(-30, 10, 16), xyz(-4, 17, 20), 2);
}

// Spearheads serve it for teeth, and more stand out of its back.
static void spearheads(Sculpture *model) {
    const Placement all[] = {
        {.at = xyz(-24, 25, 23), .roll = -14, .scale = 0.7f},
        {.at = xyz(-16, 23, 27), .roll = -5, .scale = 0.95f},
        {.at = xyz(-8, 23, 29), .roll = 4, .scale = 0.75f},
        {.at = xyz(-1, 22, 29), .roll = 6, .scale = 1},
        {.at = xyz(8, 23, 28), .roll = 20, .scale = 0.7f},
        {.at = xyz(6, 66, -4), .roll = -18, .scale = 1.9f},
        {.at = xyz(14, 54, -6), .roll = -30, .scale = 2},
        {.at = xyz(-22, 50, -6), .roll = 26, .scale = 1.9f},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
        sculpt_push(model, all[i]);
        sculpt_part(model, &MONSTER_BLADE, 0);
        sculpt_plate(model,
                     (Plate){.half_thickness = 1.5f,
                             .bevel = 3,
                             .outline = POLYGON(xy(-1, 0), xy(1, 0), xy(2.8f, 7), xy(0, 17), xy(-2.8f, 7))});
        sculpt_pop(model);
    }
}

static void ironmongery(Sculpture *model) {
    spearheads(model);
    sculpt_push(model, (Placement){.at = xyz(46, 81, 10), .roll = 52, .scale = 0.8f});
    armour_sword(model);
    sculpt_pop(model);
    armour_pauldron(model, &MONSTER_PLATE,
                    (Placement){.at = xyz(28, 34, 19), .roll = -35, .pitch = 25, .scale = 1.25f});
    irons_chain(model, &MONSTER_PLATE,
                PATH({-36, 38, 12, 2.2f}, {-52, 56, 15, 2.2f}, {-64, 56, 20, 2.2f}, {-68, 44, 20, 2.2f},
                     {-68, 30, 20, 2.2f}));
    sculpt_push(model, (Placement){.at = xyz(-68, 26, 20), .pitch = 60, .roll = 20});
    irons_cuff(model, &MONSTER_PLATE, 6, 5);
    sculpt_pop(model);
    irons_chain(model, &MONSTER_PLATE,
                PATH({-14, 22, 22, 2.4f}, {2, 16, 31, 2.4f}, {18, 11, 38, 2.4f}, {30, 3, 50, 2.4f},
                     {50, 2, 50, 2.4f}));
    irons_key(model, &MONSTER_BRASS, (Placement){.at = xyz(-40, 66, 10), .roll = 48, .scale = 1.3f});
    irons_key(model, &MONSTER_BRASS, (Placement){.at = xyz(46, 54, 8), .roll = -50});
    irons_key(model, &MONSTER_BRASS,
              (Placement){.at = xyz(-36, 19, 36), .roll = 70, .yaw = 15, .scale = 1.2f});
}

static void meal(Sculpture *model) {
    victim(model);
    ironmongery(model);
}

static void ooze(Sculpture *model) {
    jelly(model);
    bubbles(model);
}

static void show_through(Image *picture, const Image *swallowed) {
    for (int i = 0; i < picture->width * picture->height; i++) {
        Pixel inside = swallowed->pixels[i];
        picture->pixels[i].colour = mix(picture->pixels[i].colour, inside.colour, CLARITY * inside.alpha);
    }
}

const Monster IRON_SLIME = {
    .sculpt = ooze, .seed = 1, .heading = -14, .stoop = 6, .sculpt_core = meal, .blend_core = show_through};
