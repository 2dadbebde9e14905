// A bronze diving bell that walks on what has moved into it. The diver is still at the window.
#include "cisterns.h"

enum { SUCKERS = 12, PORT_BOLTS = 10, RIM_RIVETS = 13 };

static const Material ARM = {.colour = 0xa86878, .stain = 0x5c3858, .grime = 0.7f, .gloss = 0.8f};
static const Material SUCKER = {.colour = 0xecd0b8, .stain = 0xb08080, .grime = 0.4f, .gloss = 0.5f};
static const Material MURK = {.colour = 0x1c4830, .glow = 0.12f};

static const Placement BELL = {.at = {{0, 44, 0}}, .roll = 10, .yaw = -14, .pitch = -6};

static void tentacle(Sculpture *model, Path path) {
    sculpt_part(model, &ARM, 0);
    sculpt_lumps(model, (Lumps){.height = 0.8f, .frequency = 0.25f});
    path_limb(model, path);
    for (int i = 2; i < SUCKERS + 2; i++) {
        Knot at = path_at(&path, i / (SUCKERS + 3.0f));
        vec3s centre = xyz(at.x, at.y - 0.35f * at.radius, at.z + 0.85f * at.radius);
        sculpt_part(model, &SUCKER, 0);
        sculpt_ball(model, centre, 0.38f * at.radius);
        sculpt_cut(model, &MONSTER_GUM, 0);
        sculpt_ball(model, advance(centre, xyz(0, 0, 1), 0.36f * at.radius), 0.22f * at.radius);
    }
}

static void window(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 58, 33), .pitch = -5});
    sculpt_part(model, &MONSTER_BRASS, 0);
    kit_ring(model, xy(0, 0), xy(21, 21), 7);
    for (int i = 0; i < PORT_BOLTS; i++) {
        vec2s at = polar(21, (float)i / PORT_BOLTS);
        sculpt_part(model, &MONSTER_PLATE, 0);
        sculpt_ball(model, xyz(at.x, at.y, 3.4f), 1.7f);
    }
    sculpt_push(model, (Placement){.at = xyz(0, 3.5f, -9), .roll = -20, .scale = 1.45f});
    kit_skull(model, 22);
    skeleton_eyes(model, &WRACK_GLOW);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void bell(Sculpture *model) {
    const vec2s hoops[] = {{{52, 3}}, {{41, 24}}, {{31.5f, 84}}};
    sculpt_part(model, &WRACK_BRONZE, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 2,
                         .outline = POLYGON(xy(0, 6), xy(46, 0), xy(51, 0), xy(44, 12), xy(38, 26),
                                            xy(34, 46), xy(32, 72), xy(29, 86), xy(20, 96), xy(0, 100))});
    sculpt_cut(model, &MURK, 0);
    sculpt_egg(model, xyz(0, 58, 32), xyz(20, 20, 20));
    for (size_t i = 0; i < G_N_ELEMENTS(hoops); i++) {
        sculpt_push(model, (Placement){.at = xyz(0, hoops[i].y, 0)});
        irons_cuff(model, &MONSTER_PLATE, hoops[i].x, 5);
        sculpt_pop(model);
    }
    irons_rivets(model, &MONSTER_BRASS, cloth_row(xyz(0, 13, 0), xy(46, 46), 2), RIM_RIVETS);
    window(model);
    sculpt_part(model, &MONSTER_PLATE, 0);
    kit_ring(model, xy(0, 108), xy(10, 10), 5);
    irons_chain(model, &MONSTER_PLATE,
                PATH({4, 114, 0, 5}, {24, 122, 0, 5}, {46, 104, 2, 5}, {54, 70, 4, 5}));
    wrack_barnacles(model, PATH({14, 20, 39, 4}, {26, 34, 28, 4}, {27, 50, 22, 3}), 11);
    wrack_barnacles(model, PATH({-20, 86, 23, 3}, {-6, 93, 22, 3}), 5);
    wrack_weed(model, PATH({-46, 4, 28, 2}, {-24, 3, 48, 2}, {0, 3, 54, 2}), 6, 26);
}

static void sculpt(Sculpture *model) {
    tentacle(model, PATH({-10, 46, -16, 10}, {-30, 22, -22, 9}, {-52, 6, -22, 6}, {-72, 8, -20, 1}));
    tentacle(model, PATH({16, 50, -10, 11}, {40, 30, -10, 10}, {58, 9, -6, 8}, {80, 12, -4, 5},
                         {82, 30, -4, 3}, {72, 32, -4, 0.6f}));
    tentacle(model, PATH({-18, 44, 8, 11}, {-48, 28, 16, 10}, {-72, 44, 20, 8}, {-68, 78, 22, 6},
                         {-80, 102, 22, 4}, {-70, 116, 22, 2.4f}, {-62, 108, 22, 0.5f}));
    tentacle(model, PATH({-6, 48, 16, 11}, {-12, 26, 30, 10}, {-22, 10, 42, 8}, {-44, 9, 48, 5},
                         {-50, 20, 48, 0.8f}));
    tentacle(model,
             PATH({14, 52, 18, 11}, {24, 30, 30, 10}, {20, 11, 42, 8}, {36, 8, 52, 5}, {48, 16, 52, 0.8f}));
    sculpt_push(model, BELL);
    bell(model);
    sculpt_pop(model);
}

const Monster DIVING_BELL = {.sculpt = sculpt, .seed = 28, .heading = -14};
