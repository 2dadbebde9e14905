// The landmarks of the Counting House, its candles and its litter.
#include "actors/actor.h"
#include "counting.h"
#include "monsters/counting/bal_head.h"
#include "portraits/hoods.h"

enum {
    GLASS_POSTS = 4,
    IDOL_COINS = 9,
    FALLING_COINS = 8,
    THREAD_TURNS = 7,
    LITTER_PAGES = 4,
    SCONCE_SIZE = 256
};

static const Material BLACK_MARBLE = {.colour = 0x585862, .stain = 0x2c2c34, .grime = 0.6f, .gloss = 0.9f};
static const Material PALE_STONE = {.colour = 0xc0c4b8, .stain = 0x747c74, .grime = 0.55f};
static const Material GLASS = {.colour = 0x9cd8c8, .glow = 0.05f};

static void plinth(Sculpture *model, float radius, float height) {
    sculpt_part(model, &BLACK_MARBLE, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.6f,
                         .outline = POLYGON(xy(0, 0), xy(radius + 5, 0), xy(radius + 5, 5), xy(radius, 8),
                                            xy(radius, height - 4), xy(radius + 3, height), xy(0, height))});
    sculpt_push(model, (Placement){.at = xyz(0, height / 2 + 2, 0)});
    irons_cuff(model, &HOUSE_GOLD, radius + 1, 3);
    sculpt_pop(model);
}

// The glass is only its outline, so that the coins show.
static Image *draw_glass(void) {
    g_autoptr(Sculpture) model = monster_create(1);
    plinth(model, 48, 22);
    sculpt_push(model, (Placement){.at = xyz(0, 178, 0)});
    plinth(model, 44, 14);
    irons_spikes(model, &HOUSE_GOLD, PATH({0, 12, 42, 3.5f}, {0, 28, 45, 0.3f}), 14);
    sculpt_pop(model);
    sculpt_push(model, (Placement){.yaw = 180.0f / GLASS_POSTS + 18});
    irons_spikes(model, &HOUSE_OLD_GOLD,
                 PATH({0, 22, 47, 4}, {0, 50, 47, 2}, {0, 100, 47, 3.6f}, {0, 150, 47, 2}, {0, 180, 47, 4}),
                 GLASS_POSTS);
    sculpt_pop(model);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &GLASS, 0);
        SCULPT_LIMB(model, {30, 24, 0, 1}, {36, 50, 0, 1.2f}, {22, 80, 0, 1}, {6, 100, 0, 1}, {22, 120, 0, 1},
                    {36, 150, 0, 1.2f}, {30, 178, 0, 1});
    }
    stationery_hoard(model, (Egg){xyz(0, 24, 0), xyz(29, 24, 26)}, 70, 4.4f);
    sculpt_push(model, (Placement){.at = xyz(0, 150, 0), .roll = 180});
    stationery_hoard(model, (Egg){xyz(0, 2, 0), xyz(29, 20, 26)}, 60, 4.4f);
    stationery_hoard(model, (Egg){xyz(0, 14, 0), xyz(16, 26, 14)}, 36, 4.4f);
    sculpt_pop(model);
    for (int i = 0; i < FALLING_COINS; i++)
        stationery_coin(model, (Placement){.at = xyz(sculpt_jitter(model, 2), 104 - 7 * i, 0),
                                           .yaw = 50 * (i % 3) - 50,
                                           .pitch = 30 * (i % 2),
                                           .scale = 3.6f});
    return monster_draw(model, MONSTER_SIZE);
}

static void idol_head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 136, 10), .scale = 2.2f});
    sculpt_part(model, &HOUSE_GOLD, 1);
    sculpt_egg(model, xyz(0, 3, 0), xyz(8, 8, 8));
    sculpt_egg(model, xyz(0, -5, 1), xyz(9.5f, 6.5f, 8));
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(5, -3, 6), 3);
    sculpt_ball(model, xyz(0, -2.4f, 8.6f), 1.7f);
    sculpt_cut(model, &HOUSE_INK, 0.2f);
    SCULPT_LIMB(model, {-5, -5, 8.2f, 0.3f}, {-2.6f, -6.6f, 8.6f, 0.9f}, {0, -7, 8.8f, 1.1f},
                {2.6f, -6.6f, 8.6f, 0.9f}, {5, -5, 8.2f, 0.3f});
    sculpt_part(model, &HOUSE_PAPER, 0);
    sculpt_egg(model, xyz(0, 2.6f, 6.6f), xyz(4.4f, 2.4f, 2));
    sculpt_paint(model, &HOUSE_GREEN_GLOW, 0);
    sculpt_egg(model, xyz(0, 2.6f, 8), xyz(2, 2, 5));
    sculpt_paint(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(0, 2.6f, 8), xyz(0.6f, 1.7f, 5));
    bal_horns(model, &HOUSE_OLD_GOLD);
    bal_crown(model);
    sculpt_pop(model);
}

static Image *draw_idol(void) {
    const Hand hand = {.material = &HOUSE_GOLD, .finger_radius = 1.5f, .curl = 6};
    g_autoptr(Sculpture) model = monster_create(2);
    plinth(model, 54, 26);
    sculpt_part(model, &HOUSE_GOLD, 3);
    sculpt_egg(model, xyz(0, 66, 6), xyz(40, 33, 34));
    sculpt_egg(model, xyz(0, 100, 0), xyz(33, 20, 23));
    sculpt_cut(model, &HOUSE_OLD_GOLD, 1);
    sculpt_ball(model, xyz(0, 62, 41), 3);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MATERIAL_RED_CLOTH, 3);
        sculpt_lumps(model, (Lumps){.height = 1.5f, .frequency = 0.25f, .grain = xyz(1, 0, 0)});
        SCULPT_LIMB(model, {22, 42, 0, 16}, {48, 39, 24, 13}, {6, 34, 42 + 3 * side, 8});
        for (int arm = 0; arm < 3; arm++) {
            vec3s wrist = xyz(70 - 3 * arm * arm, 76 + 32 * arm, 16 - 10 * arm);
            sculpt_part(model, &HOUSE_GOLD, 2);
            SCULPT_LIMB(model, {28, 104, -4 * arm, 10}, {52, 80 + 17 * arm, 2 - 6 * arm, 8},
                        knot_at(wrist, 5));
            hand_open(model, hand, (Placement){.at = wrist, .roll = -85 + 32 * arm, .scale = 1.1f});
        }
    }
    for (int i = 0; i < IDOL_COINS; i++) {
        vec2s at = polar(1, 0.5f + 0.5f * i / (IDOL_COINS - 1));
        stationery_coin(model,
                        (Placement){.at = xyz(25 * at.x, 114 + 26 * at.y, 17 - 18 * at.y), .scale = 5});
    }
    irons_chain(model, &HOUSE_OLD_GOLD,
                PATH({-40, 62, 12, 2.5f}, {-26, 50, 32, 2.5f}, {0, 46, 38, 2.5f}, {26, 50, 32, 2.5f},
                     {40, 62, 12, 2.5f}));
    idol_head(model);
    return monster_draw(model, MONSTER_SIZE);
}

static void spindle(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-42, 78, 24)});
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {0, -22, 0, 0.5f}, {0, 0, 0, 1.4f}, {0, 18, 0, 0.5f});
    sculpt_egg(model, xyz(0, -13, 0), xyz(9, 2, 9));
    for (int i = 0; i < THREAD_TURNS; i++) {
        sculpt_part(model, &HOUSE_GREEN_GLOW, 0);
        sculpt_egg(model, xyz(0, 2.8f * i - 9, 0), xyz(6.5f - 0.7f * i, 1.5f, 6.5f - 0.7f * i));
    }
    sculpt_pop(model);
    SCULPT_LIMB(model, {-42, 94, 24, 0.6f}, {-42, 132, 24, 0.6f});
    SCULPT_LIMB(model, {-42, 132, 24, 0.6f}, {-14, 96, 26, 0.6f}, {24, 84, 36, 0.6f}, {44, 52, 38, 0.6f},
                {20, 22, 46, 0.6f}, {-24, 10, 50, 0.6f}, {-62, 2, 44, 0.6f});
}

// Behind her is the knot that she tied in the House.
static Image *draw_oda(void) {
    static const Face face = {.skin = 0xc0c4b8,
                              .hair = 0x98a098,
                              .age = 0.9f,
                              .skull = {.cheekbones = 0.8f, .flesh = -0.4f},
                              .eyes = {.colour = COLOUR_SOUL, .size = 0.6f},
                              .lips = {.colour = 0x949c94},
                              .expression = {.frown = -0.9f, .lids = 0.3f}};
    const Hand hand = {.material = &PALE_STONE, .finger_radius = 1.1f, .curl = 14};
    g_autoptr(Sculpture) model = monster_create(3);
    plinth(model, 40, 18);
    for (int loop = 0; loop < 3; loop++) {
        vec2s at = polar(17, 0.25f + loop / 3.0f);
        sculpt_push(model, (Placement){.at = xyz(at.x, 140 + at.y, -20 - loop)});
        sculpt_part(model, &HOUSE_GREEN_GLOW, 0);
        kit_ring(model, xy(0, 0), xy(25, 25), 2);
        sculpt_pop(model);
    }
    cloth_drape(model, (Drape){.material = &PALE_STONE,
                               .folds = 10,
                               .rows = {cloth_row(xyz(0, 120, 0), xy(9, 8), 0.3f),
                                        cloth_row(xyz(0, 108, 0), xy(22, 13), 0.8f),
                                        cloth_row(xyz(0, 76, 0), xy(20, 15), 1.5f),
                                        cloth_row(xyz(0, 60, 8), xy(30, 26), 2),
                                        cloth_row(xyz(0, 18, 6), xy(35, 28), 3)}});
    sculpt_part(model, &PALE_STONE, 2);
    sculpt_lumps(model, (Lumps){.height = 1.4f, .frequency = 0.3f, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, {-18, 108, 0, 7}, {-34, 100, 10, 8}, {-42, 124, 20, 4});
    SCULPT_LIMB(model, {18, 108, 0, 7}, {30, 84, 8, 8}, {26, 80, 28, 4.5f});
    hand_fist(model, hand, (Placement){.at = xyz(-40, 131, 23), .is_mirrored = true});
    hand_open(model, hand, (Placement){.at = xyz(26, 80, 30), .roll = 160, .pitch = -40});
    spindle(model);
    sculpt_push(model, (Placement){.at = xyz(0, 138, 4), .yaw = -10, .roll = 6, .scale = 1.6f});
    Sitter sitter = sitter_lend_head(model, &face);
    hoods_cloth(&sitter, (Hood){.colour = 0xb0b4a8, .hem = 0x6ca894, .flare = 2});
    sculpt_pop(model);
    return monster_draw(model, MONSTER_SIZE);
}

// The game sets its glow just above the middle, on the tallest candle.
static Image *draw_sconce(void) {
    g_autoptr(Sculpture) model = sculpture_create(4);
    stationery_coin(model, (Placement){.at = xyz(0, -20, -3), .scale = 5.5f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &HOUSE_GOLD, 0.5f);
        SCULPT_LIMB(model, {0, -27, 0, 0.3f}, {0, -20, 0, 1.2f}, {0, -11, 0, 1});
        SCULPT_LIMB(model, {0, -17, 0, 0.8f}, {6, -22, 0, 0.8f}, {12, -20, 0, 0.8f}, {12.5f, -15, 0, 0.9f});
        sculpt_egg(model, xyz(12.5f, -14.5f, 0), xyz(3.8f, 0.9f, 3.8f));
        sculpt_egg(model, xyz(0, -11, 0), xyz(5, 1, 5));
        stationery_candle(model, xyz(12.5f, -14, 0), 8 + 2 * side, 1.8f);
    }
    stationery_candle(model, xyz(0, -10, 0), 12, 2.6f);
    return ink_draw(model, (Framing){.size = SCONCE_SIZE, .span = 60});
}

static Image *draw_litter(void) {
    g_autoptr(Sculpture) model = monster_create(5);
    sculpt_push(model, (Placement){.at = xyz(0, 7, 8), .pitch = -70});
    for (int i = 0; i < LITTER_PAGES; i++)
        stationery_writ(model, (Placement){.at = xyz(15 * i - 24, 4 * (i % 2), i % 2), .roll = 20 * i - 38});
    sculpt_pop(model);
    stationery_hoard(model, (Egg){xyz(12, 0, -4), xyz(18, 22, 12)}, 36, 2.8f);
    stationery_coin_stack(model, xyz(-14, 6, -6), 16, 3);
    stationery_candle(model, xyz(-26, 6, -4), 12, 2.2f);
    return monster_draw(model, ACTOR_SIZE);
}

const Picture COUNTING_SHRINE_PICTURES[] = {
    {.name = "oda", .draw_sprite = draw_oda, .is_paletted = true},
    {0},
};

const Picture COUNTING_SCENERY_PICTURES[] = {
    {.name = "coin-glass", .draw_sprite = draw_glass, .is_paletted = true},
    {.name = "idol-of-bal", .draw_sprite = draw_idol, .is_paletted = true},
    {.name = "candelabrum", .draw_sprite = draw_sconce, .is_paletted = true},
    {.name = "spilt-accounts", .draw_sprite = draw_litter, .is_paletted = true},
    {0},
};
