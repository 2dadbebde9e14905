// A cobra of red ribbon, hooded with a bow, that rears from the bundle of papers which it has tied up.
#include "staff.h"

enum { WRAPS = 22, PAGES = 7 };

static const Material TAPE = {.colour = 0xdc4440, .stain = 0x881c28, .grime = 0.35f, .gloss = 0.5f};
static const Material FADED_TAPE = {.colour = 0xe88070, .stain = 0xa03c3c, .grime = 0.35f, .gloss = 0.5f};

static void bundle(Sculpture *model) {
    for (int i = 0; i < PAGES; i++) {
        sculpt_push(model, (Placement){.at = xyz(8, 2 + 4 * i, 0), .yaw = 25 + sculpt_jitter(model, 12)});
        sculpt_part(model, i % 3 ? &HOUSE_PAPER : &MONSTER_LEATHER, 0);
        kit_box(model, xyz(0, 0, 0), xyz(28, 1.7f, 20));
        sculpt_pop(model);
    }
    stationery_tape(model, &TAPE, PATH({-4, 31, 0, 4}, {8, 29, 28, 4}, {12, 14, 31, 4}, {13, 0, 30, 4}), 0);
    stationery_seal(model, &HOUSE_GOLD, (Placement){.at = xyz(12, 17, 33), .scale = 5.5f});
}

static void body(Sculpture *model) {
    Path spine = PATH({-20, 30, 8, 6}, {14, 36, 8, 9}, {34, 52, 0, 9.5f}, {16, 72, -4, 9}, {-4, 88, -6, 8},
                      {-2, 112, -6, 7.5f}, {-8, 128, 4, 7});
    sculpt_part(model, &MONSTER_CRIMSON, 0);
    path_limb(model, spine);
    for (int i = 0; i < WRAPS; i++) {
        float share = (i + 0.5f) / WRAPS;
        Knot at = path_at(&spine, share);
        float radius = at.radius + 0.8f + 0.5f * (i % 2);
        sculpt_push(model,
                    placement_along(knot_point(at), advance(knot_point(at), path_heading(&spine, share), 1)));
        sculpt_push(model, (Placement){.roll = i % 2 ? 20 : -16});
        sculpt_part(model, i % 3 ? &TAPE : &FADED_TAPE, 0);
        sculpt_lathe(model, (Lathe){.rounding = 0.3f,
                                    .outline = POLYGON(xy(radius - 1, -3), xy(radius, -3), xy(radius, 3),
                                                       xy(radius - 1, 3))});
        sculpt_pop(model);
        sculpt_pop(model);
    }
}

static void bow(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 106, -10), .roll = 6});
    for (int side = 0; sculpt_side(model, side); side++) {
        stationery_tape(
            model, &TAPE,
            PATH({0, 2, 0, 3}, {20, 24, 0, 6}, {42, 26, 2, 7}, {46, 6, 4, 7}, {24, -2, 4, 6}, {0, -2, 2, 3}),
            0.5f);
        stationery_tape(
            model, &FADED_TAPE,
            PATH({0, 0, -4, 3}, {22, -6, -4, 5}, {36, -20, -4, 5}, {22, -28, -2, 5}, {0, -6, -2, 3}), 0.5f);
        stationery_tape(model, &TAPE,
                        PATH({2, -6, -6, 3}, {30, -34, -8, 4}, {56, -30 - 14 * side, 0, 4}, {66, -52, 8, 4},
                             {48, -72, 10, 4}, {62, -86 - 14 * side, 12, 3}),
                        1.5f);
    }
    sculpt_pop(model);
}

// Its fangs are pen nibs.
static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-9, 140, 8), .yaw = -34, .pitch = -6, .scale = 1.65f});
    sculpt_part(model, &TAPE, 2);
    sculpt_egg(model, xyz(0, 1, 0), xyz(10, 6, 10));
    sculpt_egg(model, xyz(0, 1, 11), xyz(6.5f, 3.4f, 9));
    sculpt_paint(model, &FADED_TAPE, 0);
    kit_box(model, xyz(0, 5, 8), xyz(2, 4, 16));
    sculpt_part(model, &TAPE, 1);
    SCULPT_LIMB(model, {0, -4, -1, 6.5f}, {0, -12, 8, 4.4f}, {0, -16, 14, 2.6f});
    sculpt_paint(model, &MONSTER_THROAT, 0.5f);
    SCULPT_LIMB(model, {0, -3, 5, 5}, {0, -11, 13, 3.4f});
    stationery_tape(model, &HOUSE_PAPER,
                    PATH({0, -6, 7, 1.5f}, {0, -9, 18, 1.8f}, {-3, -16, 24, 1.8f}, {0, -24, 27, 1.6f}), 0.4f);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &HOUSE_GOLD, 0);
        SCULPT_LIMB(model, {4, -1, 15, 1.2f}, {4.3f, -5, 16, 1.5f}, {4, -12, 15, 0.1f});
        sculpt_part(model, &MONSTER_SOUL, 0);
        SCULPT_LIMB(model, {5, 3.4f, 10.5f, 0.7f}, {7.4f, 4, 7, 1.4f});
        sculpt_part(model, &MONSTER_CRIMSON, 0);
        SCULPT_LIMB(model, {3.5f, 4.4f, 12, 0.9f}, {7, 6.2f, 6, 1.5f}, {11, 10, -3, 0.2f});
    }
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    bundle(model);
    bow(model);
    body(model);
    head(model);
}

const Monster RED_TAPE = {.sculpt = sculpt, .seed = 4, .heading = -25};
