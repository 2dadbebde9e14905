// Those who are met in the Mint, Gavra's shrine, and the lists of the district's sprites.
#include "actors/figure.h"
#include "machines.h"
#include "monsters/mint/foundry.h"
#include "portraits/hair.h"
#include "portraits/hoods.h"

enum { CLIPS = 3 };

static void clerk_head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 92, 4), .yaw = -12, .roll = -10, .pitch = -6, .scale = 1.5f});
    sculpt_part(model, &FOUNDRY_GOLD, 1);
    sculpt_egg(model, xyz(0, 0, 0), xyz(8.6f, 9, 8));
    SCULPT_LIMB(model, {0, -1, 7.6f, 0.8f}, {0, -2.6f, 10, 1.1f});
    sculpt_cut(model, &MATERIAL_DARK, 0);
    SCULPT_LIMB(model, {-2.4f, -5.6f, 6, 0.5f}, {0, -5.2f, 6.6f, 0.6f}, {2.4f, -5.2f, 6.2f, 0.5f});
    for (int side = 0; sculpt_side(model, side); side++) {
        foundry_drum(model, &FOUNDRY_STEEL, xyz(3.6f, 0.8f, 4), xyz(3.7f, 1, 8), 2.8f);
        sculpt_part(model, &FOUNDRY_GLASS, 0);
        sculpt_egg(model, xyz(3.7f, 1, 8.4f), xyz(2.4f, 2.4f, 0.8f));
        sculpt_paint(model, &MATERIAL_DARK, 0);
        sculpt_ball(model, xyz(3.4f, 1, 9.2f), 1);
        foundry_drum(model, &FOUNDRY_COPPER, xyz(7, 0, 0), xyz(10, 0, 0), 2.2f);
    }
    sculpt_part(model, &MONSTER_LEATHER, 0);
    sculpt_egg(model, xyz(0, 6.6f, 0), xyz(10, 1, 9.6f));
    sculpt_egg(model, xyz(0, 7.6f, 0), xyz(6.6f, 5.4f, 6.4f));
    sculpt_pop(model);
}

static void clerk_trunk(Sculpture *model) {
    static const Material waistcoat = {.colour = 0x48886c, .stain = 0x284838, .grime = 0.6f};
    sculpt_part(model, &waistcoat, 3);
    sculpt_egg(model, xyz(0, 54, 0), xyz(15, 17, 12));
    sculpt_egg(model, xyz(0, 67, 0), xyz(13, 9, 9));
    foundry_drum(model, &FOUNDRY_SILVER, xyz(0, 70, 0), xyz(0, 84, 2), 2.4f);
    foundry_drum(model, &FOUNDRY_ENAMEL, xyz(-1, 51, 8), xyz(-1.5f, 51.1f, 13), 7);
    sculpt_paint(model, &MATERIAL_RED_CLOTH, 0);
    SCULPT_LIMB(model, {-1.5f, 51, 13.4f, 1.4f}, {-5.4f, 55, 13.4f, 0.7f});
    sculpt_push(model, (Placement){.at = xyz(5, 75, 11), .roll = 28});
    foundry_block(model, &FOUNDRY_ENAMEL, xyz(0, -7, 0), xyz(4, 6, 0.4f));
    sculpt_paint(model, &MATERIAL_RED_CLOTH, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {-2.2f, -10, 0.4f, 0.7f}, {2.2f, -4, 0.4f, 0.7f});
    sculpt_pop(model);
}

static Image *draw_tare(void) {
    const Hand hand = {.material = &FOUNDRY_GOLD, .finger_radius = 1.1f, .curl = 14};
    g_autoptr(Sculpture) model = monster_create(0);
    for (int side = 0; sculpt_side(model, side); side++) {
        foundry_limb(model, &FOUNDRY_COPPER, (vec3s[]){xyz(7, 42, 0), xyz(6, 23, 4), xyz(11, 4, 0)}, 2.8f);
        armour_sabaton(model, &MONSTER_LEATHER, (Placement){.at = xyz(11, 0, 0), .yaw = 20, .scale = 0.8f});
    }
    clerk_trunk(model);
    clerk_head(model);
    foundry_limb(model, &FOUNDRY_COPPER, (vec3s[]){xyz(-14, 70, 0), xyz(-27, 58, 4), xyz(-34, 74, 10)}, 2.4f);
    hand_fist(model, hand, (Placement){.at = xyz(-35, 77, 12), .roll = -60, .scale = 0.7f});
    foundry_pan(model, &MONSTER_BRASS, xyz(-38, 76, 14), 28, 9);
    foundry_limb(model, &FOUNDRY_COPPER, (vec3s[]){xyz(14, 70, 0), xyz(25, 55, 2), xyz(33, 64, 12)}, 2.4f);
    hand_open(model, hand, (Placement){.at = xyz(33, 64, 12), .roll = -40, .scale = 0.7f});
    foundry_coin_heap(model, xyz(0, 0, 10), 30, 44);
    return monster_draw(model, LARGE_ACTOR_SIZE);
}

static void breath(Sitter *sitter, Stature stature, const Material *mist) {
    Sculpture *model = sitter->model;
    sculpt_part(model, mist, 3);
    sculpt_lumps(model, (Lumps){.height = 2, .frequency = 0.3f, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, {0, 74, 0, 10}, {-2, 54, 0, 15}, {5, 32, 0, 11}, {-3, 15, 0, 6}, {-14, 7, 0, 3},
                {-4, 1, 0, 0.6f});
    SCULPT_LIMB(model, {8, 44, 0, 6}, {19, 28, 0, 3}, {15, 14, 0, 1.6f}, {22, 6, 0, 0.3f});
    SCULPT_LIMB(model, {-10, 50, 0, 6}, {-21, 36, 0, 3}, {-17, 24, 0, 1.6f}, {-26, 16, 0, 0.3f});
    sculpt_cut(model, &MONSTER_SOUL, 0);
    for (int i = 0; i < CLIPS; i++) {
        float x = i % 2 ? -17 : 15 + i;
        SCULPT_LIMB(model, {x, 60 - 12.0f * i, -20, 4.4f}, {x, 60 - 12.0f * i, 20, 4.4f});
    }
    for (int side = 0; sculpt_side(model, side); side++) {
        figure_arm(sitter, stature, (Arm){mist, xyz(17, 77, 7), xyz(4, 84, 16), 0.3f});
        figure_hand(sitter, (Placement){.at = xyz(2.6f, 84, 17), .yaw = -62, .roll = 8});
    }
}

static Image *draw_please(void) {
    static const Stature stature = {.eye_height = 115, .waist_y = 73, .waist_width = 10};
    static const Face face = {
        .skin = 0xc8f0e8,
        .hair = 0x80b8c0,
        .age = 0.55f,
        .skull = {.jaw = -0.3f, .cheekbones = 0.6f, .flesh = -0.5f},
        .eyes = {.colour = 0x48a8a8, .size = 0.7f, .lashes = 0.5f},
        .lips = {.colour = 0x78a8b0},
        .expression = {.smile = -0.3f, .frown = -1},
        .turn = {.yaw = -14, .pitch = -12, .roll = 8},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *mist =
        sitter_material(sitter, (Material){.colour = 0x9ce0dc, .stain = 0x5898b0, .grime = 0.4f});
    hair_parted(sitter);
    hoods_cloth(sitter, (Hood){.colour = 0x78c0cc, .hem = 0xd8fff4});
    figure_trunk(sitter, stature, mist);
    figure_body(sitter, stature);
    breath(sitter, stature, mist);
    return figure_draw(sitter);
}

static void anvil(Sculpture *model) {
    foundry_drum(model, &MONSTER_WOOD, xyz(0, 0, 24), xyz(0, 26, 24), 19);
    sculpt_part(model, &FOUNDRY_SILVER, 0);
    sculpt_plate(model, (Plate){.z = 26,
                                .half_thickness = 9,
                                .bevel = 2,
                                .outline = POLYGON(xy(-18, 26), xy(18, 26), xy(9, 35), xy(10, 43), xy(29, 49),
                                                   xy(29, 57), xy(-18, 57), xy(-20, 54), xy(-44, 54),
                                                   xy(-28, 46), xy(-10, 42), xy(-9, 35))});
    sculpt_part(model, &FOUNDRY_RED_HEAT, 0);
    SCULPT_LIMB(model, {-8, 59, 28, 1.6f}, {2, 62, 28, 2.2f}, {14, 59, 28, 1.6f});
}

static void smith_body(Sitter *sitter, Stature stature, const Material *iron) {
    Sculpture *model = sitter->model;
    figure_gown(sitter, stature,
                (Gown){.material = iron, .trim = &FOUNDRY_COPPER, .hem_y = 2, .hem_width = 28});
    cloth_drape(model, (Drape){.material = &FOUNDRY_COPPER,
                               .folds = 1,
                               .rows = {PATH({-7, 97, 9, 0.1f}, {0, 96, 12, 0.1f}, {7, 97, 9, 0.1f}),
                                        PATH({-12, 74, 9, 0.2f}, {0, 74, 13, 0.2f}, {12, 74, 9, 0.2f}),
                                        PATH({-16, 40, 15, 0.5f}, {0, 40, 18, 0.5f}, {16, 40, 15, 0.5f})}});
    figure_arm(sitter, stature, (Arm){iron, xyz(-32, 108, 2), xyz(-31, 130, 6), 1});
    figure_hand(sitter, (Placement){.at = xyz(-31, 130, 6), .roll = -8});
    figure_arm(sitter, stature, (Arm){iron, xyz(29, 80, 4), xyz(24, 66, 20), 1});
    figure_fist(sitter, (Placement){.at = xyz(22, 64, 24), .roll = -50});
    for (int i = -2; i <= 2; i++)
        fire_blaze(model, (Placement){.at = xyz(7.0f * i, 112 - 3 * fabsf((float)i), -16),
                                      .roll = -20.0f * i,
                                      .scale = 1.15f});
    anvil(model);
}

static Image *draw_gavra(void) {
    static const Stature stature = {.eye_height = 118, .waist_y = 74, .waist_width = 14};
    static const Face face = {
        .skin = 0x8894ac,
        .hair = 0xc87440,
        .age = 0.5f,
        .skull = {.breadth = 0.5f, .ruggedness = 0.8f, .jaw = 0.7f, .cheekbones = 0.6f},
        .eyes = {.colour = COLOUR_EMBER, .lashes = 0.6f},
        .lips = {.fullness = 0.4f},
        .expression = {.smirk = 0.4f, .frown = 0.4f},
        .turn = {.yaw = -12, .pitch = -4},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    hair_braids(sitter);
    figure_trunk(sitter, stature, &FOUNDRY_STEEL);
    figure_body(sitter, stature);
    smith_body(sitter, stature, &FOUNDRY_STEEL);
    return monster_draw(sitter->model, MONSTER_SIZE);
}

static Image *draw_trough(void) {
    static const Material water = {.colour = 0x385c80, .gloss = 1.6f};
    g_autoptr(Sculpture) model = monster_create(0);
    sculpt_push(model, (Placement){.pitch = 14, .yaw = -16});
    foundry_block(model, &FOUNDRY_CINDER, xyz(0, 16, 0), xyz(34, 16, 16));
    sculpt_cut(model, &water, 0);
    kit_box(model, xyz(0, 34, 0), xyz(29, 5, 12));
    for (int side = 0; sculpt_side(model, side); side++) {
        foundry_block(model, &FOUNDRY_COPPER, xyz(21, 15, 16), xyz(3, 16, 1));
        irons_rivets(model, &MONSTER_BRASS, PATH({21, 5, 17, 1.3f}, {21, 26, 17, 1.3f}), 3);
        sculpt_part(model, &FOUNDRY_STEEL, 0);
        SCULPT_LIMB(model, {4, 28, 0, 1.3f}, {0, 40, -6, 1.5f}, {-7, 60, -14, 1});
    }
    return monster_draw(model, ACTOR_SIZE);
}

const Picture MINT_ACTOR_PICTURES[] = {
    {.name = "tare", .draw_sprite = draw_tare, .is_paletted = true},
    {.name = "please", .draw_sprite = draw_please, .is_paletted = true},
    {.name = "mint-anvil", .draw_sprite = draw_gavra, .is_paletted = true},
    {.name = "mint-trough", .draw_sprite = draw_trough, .is_paletted = true},
    {.name = "mint-scales", .draw_sprite = mint_draw_scales, .is_paletted = true},
    {.name = "mint-weight", .draw_sprite = mint_draw_weight, .is_paletted = true},
    {.name = "mint-crucible", .draw_sprite = mint_draw_crucible, .is_paletted = true},
    {0},
};

const Picture MINT_SCENERY_PICTURES[] = {
    {.name = "mint-press", .draw_sprite = mint_draw_press, .is_paletted = true},
    {.name = "mint-die", .draw_sprite = mint_draw_die, .is_paletted = true},
    {.name = "mint-coins", .draw_sprite = mint_draw_coins, .is_paletted = true},
    {.name = "mint-cresset", .draw_sprite = mint_draw_cresset, .is_paletted = true},
    {0},
};
