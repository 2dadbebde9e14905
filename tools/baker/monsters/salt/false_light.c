// A lamp that nobody holds, under a bell of veils like a jellyfish's. It has learnt a face, and how to
// beckon.
#include "miner.h"
#include "salt.h"

enum { TENDRILS = 9, CAGE_BARS = 6, FRILLS = 14 };

static const Material VEIL = {.colour = 0x88c8c8, .stain = 0x50709c, .grime = 0.4f, .gloss = 0.4f};
static const Material FLAME = {.colour = 0x5fe8d0, .glow = 0.28f};
static const Material WAX = {.colour = 0xe8fff8, .stain = 0x88c8c8, .grime = 0.2f};
static const Material VERDIGRIS = {.colour = 0xa89454, .stain = 0x408878, .grime = 0.8f, .gloss = 0.8f};

static void face(Sculpture *model) {
    sculpt_part(model, &FLAME, 3);
    sculpt_egg(model, xyz(0, 0, -5), xyz(19, 20, 9));
    sculpt_push(model, (Placement){.at = xyz(0, 2, 7), .pitch = -4, .scale = 1.35f});
    miner_head(model, (Visage){.skin = &WAX, .eyes = &MONSTER_SOUL, .gape = 2, .frown = -1});
    sculpt_pop(model);
}

static void lamp(Sculpture *model) {
    face(model);
    sculpt_push(model, (Placement){.yaw = 0.5f * 360 / CAGE_BARS + 8});
    irons_spikes(model, &VERDIGRIS, PATH({0, 18, 15, 1.2f}, {0, 0, 24, 1.2f}, {0, -20, 15, 1.2f}), CAGE_BARS);
    sculpt_pop(model);
    sculpt_part(model, &VERDIGRIS, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.8f,
                                .outline = POLYGON(xy(0, 37), xy(5, 36), xy(7, 29), xy(15, 24), xy(21, 18),
                                                   xy(0, 17))});
    kit_ring(model, xy(0, 44), xy(7, 7), 2.4f);
    sculpt_lathe(model, (Lathe){.rounding = 0.8f,
                                .outline = POLYGON(xy(0, -19), xy(17, -19), xy(19, -24), xy(0, -26))});
    irons_spikes(model, &SALT_WHITE, PATH({0, 19, 20, 1.6f}, {0, 27, 27, 0.1f}), FRILLS);
    irons_chain(model, &MONSTER_PLATE, PATH({0, 50, 0, 3.4f}, {12, 62, 0, 3.4f}, {30, 58, -4, 3.4f}));
}

static void tendrils(Sculpture *model) {
    for (int i = 0; i < TENDRILS; i++) {
        vec2s root = polar(11, (float)i / TENDRILS);
        float sway = sculpt_jitter(model, 9), foot = 4.0f * (i * 4 % TENDRILS);
        sculpt_part(model, i % 2 ? &VEIL : &SALT_VIOLET, 0);
        SCULPT_LIMB(model, {root.x, 86, root.y, 3}, {1.6f * root.x + 12, 62, root.y, 2.4f},
                    {1.8f * root.x + 2 + sway, 34 + 0.4f * foot, root.y, 1.7f},
                    {2.4f * root.x + 16 - sway, 12 + 0.8f * foot, root.y, 1.1f},
                    {2.6f * root.x + 30, foot + 2, root.y, 0.2f});
    }
}

static void sculpt(Sculpture *model) {
    Hand hand = {.material = &MATERIAL_BONE, .finger_radius = 0.85f, .curl = 34, .nails = &SALT_WHITE};
    tendrils(model);
    cloth_drape(model, (Drape){.material = &VEIL,
                               .folds = 9,
                               .tatter = 0.55f,
                               .holes = 4,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(1, 90, 0), xy(15, 14), 0.5f),
                                        cloth_row(xyz(5, 76, 0), xy(27, 20), 2),
                                        cloth_row(xyz(18, 30, 0), xy(30, 18), 3)}});
    skeleton_limb(model, xyz(-14, 86, 6), xyz(-42, 68, 16), xyz(-55, 94, 24), 2);
    skeleton_limb(model, xyz(16, 86, 4), xyz(42, 72, 8), xyz(50, 96, 12), 2);
    hand_open(model, hand, (Placement){.at = xyz(-55, 94, 24), .yaw = 60, .scale = 1.4f});
    hand.curl = 12;
    hand_open(model, hand, (Placement){.at = xyz(50, 96, 12), .roll = -30, .scale = 1.3f});
    sculpt_push(model, (Placement){.at = xyz(-3, 113, 2), .roll = 11, .yaw = -10, .pitch = -5});
    lamp(model);
    sculpt_pop(model);
}

const Monster FALSE_LIGHT = {.sculpt = sculpt, .seed = 4, .heading = -10};
