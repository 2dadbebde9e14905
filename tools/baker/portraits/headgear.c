#include "headgear.h"

#include "kit.h"
#include "materials.h"

enum { RIVETS_PER_SIDE = 5, FEATHER_BARBS = 5, LEAVES_PER_SIDE = 6 };

void headgear_band(Sitter *sitter, Band band) {
    float left = glm_lerp(band.middle, band.left, 0.6f);
    float right = glm_lerp(band.middle, band.right, 0.6f);
    strands_strap(sitter, band.strap,
                  PATH({-4, band.left, -2.5f, band.lift}, {-4, left, 2.2f, band.lift},
                       {0, band.middle, 4.4f, band.lift}, {4, right, 2.2f, band.lift},
                       {4, band.right, -2.5f, band.lift}));
}

// Leaves what is above a line that falls toward the nape.
static void cut_below(Sitter *sitter, float y, float slope) {
    sculpt_cut(sitter->model, &MATERIAL_DARK, 0);
    sculpt_push(sitter->model, (Placement){.at = xyz(0, y, 0), .pitch = -slope});
    kit_box(sitter->model, xyz(0, -15, 0), xyz(20, 15, 20));
    sculpt_pop(sitter->model);
}

void headgear_nasal_helm(Sitter *sitter) {
    Sculpture *model = sitter->model;
    sculpt_part(model, &WEAR_STEEL, 2.5f);
    sculpt_egg(model, xyz(0, 3.4f, -0.4f), xyz(8.2f, 8.4f, 9.5f));
    SCULPT_LIMB(model, {0, 8, -0.4f, 4}, {0, 13.4f, -0.4f, 0.3f});
    cut_below(sitter, 3, 3);
    sitter_cover_head(sitter);
    Strap rib = {.material = &WEAR_GOLD, .width = 1.3f, .thickness = 0.5f};
    strands_strap(sitter, rib, PATH({0, 4, 6, 0}, {0, 8, 4, 0}, {0, 12, 0.4f, 0}));
    headgear_band(
        sitter,
        (Band){.strap = {&WEAR_GOLD, 1.7f, 0.7f}, .left = 3.3f, .middle = 3.8f, .right = 3.3f, .lift = 0.1f});
    for (int side = 0; sculpt_side(model, side); side++) {
        strands_strap(sitter, rib, PATH({6, 4, 2, 0}, {4, 8, 1.2f, 0}, {0.8f, 12, 0, 0}));
        sculpt_part(model, &WEAR_STEEL, 0);
        for (int i = 0; i < RIVETS_PER_SIDE; i++) {
            vec2s out = polar(5, 0.205f - 0.055f * i);
            sculpt_ball(model, sitter_settle(sitter, xyz(out.x, 3.6f, out.y), 0.45f), 0.33f);
        }
        sculpt_push(model, (Placement){.at = xyz(7.5f, 3.2f, 1.4f), .yaw = 74, .pitch = 3});
        sculpt_part(model, &WEAR_STEEL, 0);
        sculpt_plate(model, (Plate){.half_thickness = 0.5f,
                                    .bevel = 0.7f,
                                    .outline = POLYGON(xy(-2.8f, 0), xy(4, 0), xy(3.4f, -6), xy(-2.6f, -10),
                                                       xy(-3, -6), xy(-1.6f, -3))});
        sculpt_pop(model);
    }
    sculpt_push(model, (Placement){.at = xyz(0, 3.6f, 9.5f), .pitch = -5});
    sculpt_part(model, &WEAR_STEEL, 0);
    sculpt_plate(
        model, (Plate){.half_thickness = 0.45f,
                       .bevel = 0.8f,
                       .outline = POLYGON(xy(0, 1.8f), xy(1.5f, 0), xy(0.6f, -1.8f), xy(0.85f, -5.6f),
                                          xy(0, -6.5f), xy(-0.85f, -5.6f), xy(-0.6f, -1.8f), xy(-1.5f, 0))});
    sculpt_pop(model);
}

// Grows up the y axis, and leans toward x.
static void feather(Sitter *sitter, int colour, float length) {
    Sculpture *model = sitter->model;
    Polygon vane = {0};
    for (int i = -FEATHER_BARBS; i <= FEATHER_BARBS; i++) {
        float t = 1 - fabsf((float)i) / FEATHER_BARBS;
        float reach = copysignf(1.9f, (float)i) * sinf(GLM_PIf * (0.1f + 0.9f * t));
        vec2s notch = xy(2.5f * t * t + 0.65f * reach, length * t - 0.3f);
        vec2s barb = xy(2.5f * t * t + reach, length * t + 0.3f);
        polygon_add(&vane, i < 0 ? barb : notch);
        polygon_add(&vane, i < 0 ? notch : barb);
    }
    sculpt_part(model, sitter_cloth(sitter, colour), 0);
    sculpt_plate(model, (Plate){.half_thickness = 0.35f, .bevel = 1.2f, .outline = vane});
    sculpt_paint(model, sitter_cloth(sitter, 0xe8dcc4), 0.8f);
    sculpt_ball(model, xyz(2.5f, length, 0), 0.25f * length);
    sculpt_part(model, &WEAR_IVORY, 0);
    SCULPT_LIMB(model, {0, -2, 0.4f, 0.22f}, {0.6f, length / 2, 0.4f, 0.17f},
                {2.3f, 0.95f * length, 0.3f, 0.04f});
}

void headgear_feathered_cap(Sitter *sitter, int colour, int plume) {
    Sculpture *model = sitter->model;
    const Material *felt = sitter_cloth(sitter, colour);
    sculpt_push(model, (Placement){.at = xyz(0, 5.4f, 0), .roll = 7});
    sculpt_part(model, felt, 2.5f);
    sculpt_egg(model, xyz(0, 0, -0.4f), xyz(8, 6.4f, 9.6f));
    SCULPT_LIMB(model, {0, 1, 8, 1.5f}, {0, 6.4f, -4, 2});
    cut_below(sitter, 0, 6);
    sculpt_part(model, sitter_cloth(sitter, colour_blend(colour, 0xd8c890, 0.25f)), 0.9f);
    for (int side = 0; sculpt_side(model, side); side++)
        for (int i = 0; i < 4; i++)
            SCULPT_LIMB(model, {0, 0.4f + 0.1f * i, 13, 0.2f},
                        {5.2f + 0.1f * i, 0.3f + 0.55f * i, 7.8f, 0.5f},
                        {8.3f + 0.15f * i, -0.4f + 1.1f * i, 0, 0.55f}, {6, -1 + 1.5f * i, -8, 0.5f});
    sculpt_push(model, (Placement){.at = xyz(7, 2.4f, 4.6f), .yaw = 20, .roll = -40});
    feather(sitter, plume, 9.5f);
    sculpt_pop(model);
    sculpt_pop(model);
}

void headgear_wide_hat(Sitter *sitter, int colour, int band) {
    Sculpture *model = sitter->model;
    const Material *felt = sitter_cloth(sitter, colour);
    sculpt_push(model, (Placement){.at = xyz(0, 5.3f, 0), .pitch = -11, .roll = -8});
    sculpt_part(model, felt, 0);
    sculpt_lumps(model, (Lumps){.height = 0.7f, .frequency = 0.2f});
    sculpt_lathe(model, (Lathe){.rounding = 0.5f,
                                .outline = POLYGON(xy(0, 0.6f), xy(9, 0.3f), xy(12.4f, -0.7f),
                                                   xy(14.2f, -1.9f), xy(12.2f, -0.9f), xy(9, 0))});
    sculpt_part(model, felt, 1.6f);
    sculpt_lumps(model, (Lumps){.height = 0.6f, .frequency = 0.35f});
    sculpt_egg(model, xyz(0, 0, -0.6f), xyz(7.9f, 5.8f, 9));
    SCULPT_LIMB(model, {0, 2, -1, 5}, {1.6f, 6.2f, -1, 2.9f}, {6, 8.4f, -1, 1.7f}, {10, 7.4f, 0, 1},
                {11.8f, 4.6f, 1, 0.2f});
    cut_below(sitter, 0, 0);
    sculpt_part(model, sitter_cloth(sitter, band), 0);
    sculpt_egg(model, xyz(0, 0.6f, -0.6f), xyz(8.4f, 6, 9.6f));
    cut_below(sitter, 0, 0);
    kit_box(model, xyz(0, 12.8f, 0), xyz(20, 10, 20));
    sculpt_push(model, (Placement){.at = xyz(-1, 2, 9.1f)});
    sculpt_part(model, &WEAR_GOLD, 0);
    kit_ring(model, xy(0, 0), xy(1.3f, 1.1f), 0.5f);
    sculpt_pop(model);
    sculpt_pop(model);
}

void headgear_skullcap(Sitter *sitter, int colour) {
    float wide = 0.5f * sitter->face.skull.breadth;
    sculpt_part(sitter->model, sitter_cloth(sitter, colour), 0);
    sculpt_egg(sitter->model, xyz(0, 3.6f, -0.6f), xyz(7.8f + wide, 8.2f, 9.5f));
    cut_below(sitter, 3.6f, 14);
    headgear_band(sitter,
                  (Band){.strap = {sitter_cloth(sitter, colour_blend(colour, 0xd8cba6, 0.15f)), 1.8f, 0.9f},
                         .left = 3,
                         .middle = 4.7f,
                         .right = 3,
                         .lift = 0.8f});
}

void headgear_kerchief(Sitter *sitter, int colour) {
    Sculpture *model = sitter->model;
    const Material *cloth = sitter_cloth(sitter, colour);
    headgear_skullcap(sitter, colour);
    headgear_band(sitter,
                  (Band){.strap = {cloth, 2, 1}, .left = 6.6f, .middle = 6.4f, .right = 3.6f, .lift = 1});
    headgear_band(sitter,
                  (Band){.strap = {cloth, 2, 1}, .left = 8.4f, .middle = 9.6f, .right = 4.6f, .lift = 1});
    sculpt_part(model, cloth, 0);
    sculpt_ball(model, xyz(8.3f, 4.6f, 1.5f), 1.4f);
    sculpt_part(model, cloth, 0);
    SCULPT_LIMB(model, {8.6f, 4.8f, 1, 0.6f}, {10.6f, 6.8f, 1, 1.1f}, {13, 7.2f, 1, 0.1f});
    sculpt_part(model, cloth, 0);
    SCULPT_LIMB(model, {8.6f, 4.2f, 1, 0.6f}, {10.8f, 2, 1, 1.15f}, {11.4f, -2, 1, 0.1f});
}

static void leaf(Sitter *sitter, Placement placement) {
    Sculpture *model = sitter->model;
    int colour = colour_blend(0x5c7c38, 0xb08430, fabsf(sculpt_jitter(model, 0.8f)));
    sculpt_push(model, placement);
    sculpt_part(model, sitter_cloth(sitter, colour), 0);
    sculpt_plate(model, (Plate){.half_thickness = 0.35f,
                                .bevel = 1,
                                .outline = POLYGON(xy(0, 0), xy(1.1f, 1.2f), xy(0.9f, 2.4f), xy(0, 3.8f),
                                                   xy(-0.9f, 2.4f), xy(-1.1f, 1.2f))});
    sculpt_pop(model);
}

void headgear_antlers(Sitter *sitter) {
    Sculpture *model = sitter->model;
    headgear_band(
        sitter, (Band){.strap = {&WEAR_WOOD, 1.3f, 1}, .left = 5, .middle = 4.4f, .right = 5, .lift = 1.6f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &WEAR_IVORY, 0.6f);
        SCULPT_LIMB(model, {5.2f, 7, 4.6f, 1.15f}, {9, 8.6f, 4, 0.85f}, {12.4f, 11, 3, 0.65f},
                    {13, 14.6f, 3, 0.1f});
        SCULPT_LIMB(model, {6.4f, 7.6f, 4.6f, 0.7f}, {6.4f, 11, 5.6f, 0.55f}, {4.4f, 14, 6, 0.08f});
        SCULPT_LIMB(model, {9.2f, 8.8f, 4, 0.6f}, {9.6f, 12, 4.4f, 0.5f}, {8.6f, 14.6f, 4.6f, 0.08f});
        SCULPT_LIMB(model, {10.4f, 9.4f, 3.6f, 0.55f}, {13, 8.4f, 3.4f, 0.45f}, {14.8f, 9.4f, 3, 0.08f});
        for (int i = 0; i < LEAVES_PER_SIDE; i++) {
            vec2s out = polar(5, 0.235f - 0.036f * i);
            vec3s at = sitter_settle(sitter, xyz(out.x, 4.4f, out.y), 2.2f);
            leaf(sitter, (Placement){.at = at, .yaw = 8.0f * i, .roll = i % 2 ? -115 : -45});
        }
    }
    sculpt_part(model, &WEAR_IVORY, 0);
    sculpt_egg(model, sitter_settle(sitter, xyz(0, 4.4f, 5), 2.4f), xyz(1.2f, 1.5f, 0.6f));
}
