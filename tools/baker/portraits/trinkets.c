#include "trinkets.h"

#include "brush.h"
#include "headgear.h"
#include "kit.h"
#include "materials.h"
#include "palette.h"

enum { BLINDFOLD_STARS = 3 };

static const Material LIT_WEED = {.colour = COLOUR_EMBER, .glow = 1.2f};

void trinkets_hoops(Sitter *sitter, float radius) {
    Sculpture *model = sitter->model;
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_push(model, (Placement){.at = xyz(7 + 0.5f * sitter->face.skull.breadth, -2.9f - radius, 0.8f),
                                       .yaw = 15});
        sculpt_part(model, &WEAR_GOLD, 0);
        kit_ring(model, xy(0, 0), xy(0.9f * radius, radius), 0.25f + 0.2f * radius);
        sculpt_pop(model);
    }
}

void trinkets_circlet(Sitter *sitter) {
    headgear_band(
        sitter, (Band){.strap = {&WEAR_GOLD, 0.7f, 0.5f}, .left = 5, .middle = 4, .right = 5, .lift = 0.5f});
    vec3s at = sitter_settle(sitter, xyz(0, 3.8f, 5), 0.8f);
    sculpt_part(sitter->model, &WEAR_GOLD, 0);
    sculpt_egg(sitter->model, at, xyz(0.95f, 1.35f, 0.35f));
    sculpt_part(sitter->model, &WEAR_SOUL_STONE, 0);
    sculpt_egg(sitter->model, at, xyz(0.55f, 0.85f, 0.6f));
}

void trinkets_eyepatch(Sitter *sitter) {
    Sculpture *model = sitter->model;
    Strap thong = {.material = &WEAR_BLACK_LEATHER, .width = 0.55f, .thickness = 0.35f};
    strands_strap(sitter, thong,
                  PATH({-4, 6.5f, 1, 0.1f}, {-1.6f, 3.9f, 5, 0.1f}, {2.8f, 0.8f, 5, 0.2f},
                       {5, -0.4f, 2.5f, 0.1f}, {5, -1, -1, 0.1f}));
    sculpt_push(model, (Placement){.at = xyz(sitter->at.eye_x + 0.1f, -0.2f, 7.2f), .yaw = 24, .roll = -12});
    sculpt_part(model, &WEAR_BLACK_LEATHER, 0);
    sculpt_egg(model, xyz(0, 0, 0), xyz(2.2f, 1.85f, 0.9f));
    sculpt_part(model, &WEAR_GOLD, 0);
    sculpt_ball(model, xyz(0, 0, 0.8f), 0.35f);
    sculpt_pop(model);
}

void trinkets_blindfold(Sitter *sitter, int colour) {
    const Material *cloth = sitter_cloth(sitter, colour);
    headgear_band(sitter,
                  (Band){.strap = {cloth, 2, 0.7f}, .left = -1, .middle = 1.5f, .right = 2.4f, .lift = 0.3f});
    headgear_band(
        sitter,
        (Band){.strap = {cloth, 2.8f, 0.9f}, .left = 1, .middle = 0.1f, .right = -0.4f, .lift = 0.6f});
    brush_dip(sitter, 0xe8c060, 0.03f);
    brush_between(sitter, curve_arch(xy(-1.2f, 0.9f), xy(1.2f, 0.9f), -0.9f, 0),
                  curve_arch(xy(-1.25f, 0.9f), xy(1.25f, 0.9f), -1.7f, 0));
    for (int side = 0; sculpt_side(sitter->model, side); side++)
        for (int i = 0; i < BLINDFOLD_STARS; i++)
            brush_spot(sitter, xy(2.2f + 1.2f * i, 0.1f), xy(0.3f - 0.05f * i, 0.3f - 0.05f * i));
}

void trinkets_pipe(Sitter *sitter) {
    Sculpture *model = sitter->model;
    sculpt_push(model, (Placement){.at = xyz(-1.6f, sitter->at.mouth_y, 7.4f)});
    sculpt_part(model, &WEAR_WOOD, 0.6f);
    SCULPT_LIMB(model, {0, 0, 0, 0.25f}, {-2, -1.4f, 2.5f, 0.3f}, {-3.6f, -4, 4, 0.35f},
                {-5.4f, -4.6f, 5, 0.5f});
    SCULPT_LIMB(model, {-5.6f, -4.2f, 5, 1}, {-5.8f, -2.8f, 5, 1.15f});
    sculpt_cut(model, &MATERIAL_DARK, 0);
    kit_box(model, xyz(-5.8f, -1.4f, 5), xyz(1.5f, 1, 1.5f));
    sculpt_part(model, &LIT_WEED, 0);
    sculpt_egg(model, xyz(-5.8f, -2.4f, 5), xyz(0.8f, 0.4f, 0.8f));
    sculpt_pop(model);
}
