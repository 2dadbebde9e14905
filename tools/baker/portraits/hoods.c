#include "hoods.h"

#include "brush.h"
#include "kit.h"
#include "mail.h"
#include "materials.h"
#include "strands.h"

enum { HOOD_FOLDS = 3, MASK_FOLDS = 3, WOLF_TEETH = 5, COLOUR_WOLF = 0x77767e, COLOUR_WOLF_PALE = 0xb8b4ac };

// Frames the face. Fold 0 is the hem, and each later one lies further back.
static void hood_fold(Sculpture *model, Hood hood, int fold) {
    float out = 0.6f * fold;
    float back = 2.3f * fold;
    float girth = 0.7f + 0.35f * fold;
    for (int side = 0; sculpt_side(model, side); side++) {
        float sway = sculpt_jitter(model, 0.4f * fold);
        SCULPT_LIMB(model, {0, 8.3f + 0.2f * hood.peak + out, 8.2f - back, 0.7f},
                    {4.6f + 0.5f * out, 6.7f + out, 7 - back, 0.75f}, {7.7f + out, 0.5f, 5 - back, girth},
                    {7.4f + 1.2f * out + sway, -7.5f, 3.6f - back, girth},
                    {4.8f + 0.7f * hood.flare + 1.5f * out, -12.6f, 3.8f - back, girth},
                    {1.8f * hood.flare + 3 * out, -19 - 1.2f * hood.flare, 4 + 1.2f * hood.flare - back,
                     0.8f * girth});
    }
}

void hoods_cloth(Sitter *sitter, Hood hood) {
    Sculpture *model = sitter->model;
    const Material *cloth = sitter_cloth(sitter, hood.colour);
    sculpt_part(model, cloth, 3);
    sculpt_lumps(model, (Lumps){.height = 0.3f, .frequency = 0.3f, .grain = xyz(0, 1, 0.25f)});
    sculpt_egg(model, xyz(0, 2.6f, -1), xyz(9.2f, 10, 10.2f));
    SCULPT_LIMB(model, {0, 8 + 0.4f * hood.peak, 4, 2}, {0, 9 + hood.peak, -2, 1.6f});
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {3.5f, -2, -2, 5}, {3 + hood.flare, -16, -3, 5.5f});
    sculpt_cut(model, sitter_cloth(sitter, colour_shade(hood.colour, 0.65f)), 0.6f);
    sculpt_egg(model, xyz(0, -3, 7), xyz(7.6f, 11.6f, 10.5f));
    sculpt_join(model, cloth, 0.6f);
    for (int fold = 1; fold < HOOD_FOLDS; fold++)
        hood_fold(model, hood, fold);
    sculpt_part(model, sitter_cloth(sitter, hood.hem), 0.6f);
    hood_fold(model, hood, 0);
}

static void cut_coif_opening(Sitter *sitter) {
    sculpt_cut(sitter->model, &MATERIAL_DARK, 0);
    sculpt_egg(sitter->model, xyz(0, -2.8f, 8), xyz(6.7f, 8.1f, 8));
}

void hoods_mail_coif(Sitter *sitter) {
    Sculpture *model = sitter->model;
    sculpt_part(model, &MAIL_BACKING, 2.5f);
    sculpt_egg(model, xyz(0, 2.6f, -0.5f), xyz(8.1f, 8.9f, 9.4f));
    sculpt_egg(model, xyz(0, -4.5f, 0.5f), xyz(7.6f, 8, 6.6f));
    sculpt_egg(model, xyz(0, -20, -1.5f), xyz(12, 9.5f, 10.4f));
    cut_coif_opening(sitter);
    sitter_cover_head(sitter);
    mail_links(sitter, 8.6f);
    cut_coif_opening(sitter);
    sculpt_part(model, &WEAR_LEATHER, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {0, 5, 8.7f, 0.55f}, {3.8f, 3.7f, 7.7f, 0.55f}, {6.2f, -1, 5.2f, 0.55f},
                    {5.6f, -6, 4.8f, 0.55f}, {3, -9.6f, 5.2f, 0.55f}, {0, -10.7f, 5.6f, 0.55f});
}

void hoods_mask(Sitter *sitter, int colour) {
    Sculpture *model = sitter->model;
    const Material *cloth = sitter_cloth(sitter, colour);

    sculpt_part(model, cloth, 2);
    sculpt_egg(model, xyz(0, -4.6f, 2), xyz(6.9f, 7, 6.6f));
    SCULPT_LIMB(model, {0, -2.4f, 8.2f, 0.9f}, {0, -3.6f, 8.8f, 1}, {0, -9.5f, 6.6f, 1.6f},
                {0, -11, 5, 1.2f});
    sculpt_cut(model, cloth, 0);
    sculpt_plate(model, (Plate){.half_thickness = 20,
                                .outline = POLYGON(xy(-9, -1), xy(-4, -2.3f), xy(0, -1.5f), xy(4, -2.3f),
                                                   xy(9, -1), xy(0, 12))});
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < MASK_FOLDS; i++) {
            float y = -3.2f - 1.9f * i - 0.7f * side;
            brush_dip(sitter, colour_blend(colour, 0xd8c8b0, 0.16f), 0.1f);
            BRUSH_LINE(sitter, {7, y + 1.6f + 0.3f * i, 0.3f}, {4, y - 0.1f, 0.35f},
                       {1 - 0.6f * i, y - 0.9f, 0.02f});
            brush_dip(sitter, colour_shade(colour, 0.75f), 0.04f);
            BRUSH_LINE(sitter, {7, y + 1.2f + 0.3f * i, 0.2f}, {4, y - 0.5f, 0.2f},
                       {0.6f - 0.6f * i, y - 1.2f, 0.01f});
        }
    }
}

static void wolf_face(Sitter *sitter, const Material *fur) {
    Sculpture *model = sitter->model;
    sculpt_part(model, fur, 1.6f);
    sculpt_egg(model, xyz(0, 0.6f, -1), xyz(6.8f, 3.6f, 6.5f));
    SCULPT_LIMB(model, {0, 1.2f, 3, 2.3f}, {0, -0.3f, 9.6f, 1.6f});
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {3, -1, 3, 1.6f}, {1.1f, -1, 9.2f, 1.1f});
        sculpt_join(model, fur, 0.5f);
        SCULPT_LIMB(model, {1.5f, 2.2f, 5, 0.7f}, {4.6f, 3.1f, 2.6f, 0.7f});
        sculpt_join(model, fur, 1.6f);
    }
    sculpt_paint(model, sitter_cloth(sitter, COLOUR_WOLF_PALE), 0.7f);
    sculpt_egg(model, xyz(0, -1.6f, 7), xyz(8, 1.7f, 6));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_paint(model, &MATERIAL_DARK, 0.05f);
        sculpt_plate(
            model, (Plate){.z = 5,
                           .half_thickness = 4,
                           .outline = POLYGON(xy(2.1f, 0.7f), xy(3.2f, 2), xy(5.4f, 2.3f), xy(4.3f, 0.7f))});
        sculpt_paint(model, sitter_skin(sitter, 0xf0b030), 0.05f);
        sculpt_egg(model, xyz(3.7f, 1.4f, 5), xyz(0.55f, 0.3f, 4));
    }
    sculpt_part(model, &WEAR_BLACK_LEATHER, 0);
    sculpt_egg(model, xyz(0, 0.3f, 11), xyz(1.3f, 0.95f, 0.9f));
}

static void wolf_ears_and_teeth(Sitter *sitter, const Material *fur) {
    Sculpture *model = sitter->model;
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_push(model, (Placement){.at = xyz(5.2f, 1.2f, -1), .yaw = 15, .roll = -38, .scale = 0.92f});
        sculpt_part(model, fur, 0);
        sculpt_plate(model, (Plate){.half_thickness = 1.1f,
                                    .bevel = 1.2f,
                                    .outline = POLYGON(xy(-2.4f, -1), xy(2.4f, -1), xy(1.8f, 2.4f),
                                                       xy(0, 5.2f), xy(-1.8f, 2.4f))});
        sculpt_cut(model, sitter_cloth(sitter, 0x38242a), 0.2f);
        sculpt_egg(model, xyz(0, 1.6f, 1.1f), xyz(0.9f, 2, 0.9f));
        sculpt_pop(model);
        for (int i = 0; i < WOLF_TEETH; i++) {
            float x = 0.6f + 0.85f * i;
            float z = 10 - 1.3f * i;
            sculpt_part(model, &WEAR_IVORY, 0);
            SCULPT_LIMB(model, {x, -1.8f, z, i == 1 ? 0.55f : 0.4f},
                        {x, i == 1 ? -4.6f : -3.4f, z - 0.2f, 0.05f});
        }
    }
}

void hoods_wolf_pelt(Sitter *sitter) {
    Sculpture *model = sitter->model;
    const Material *fur = sitter_cloth(sitter, COLOUR_WOLF);
    Lock tuft = {.colour = COLOUR_WOLF, .width = 2.6f, .wave = 0.2f, .stray = 1.2f};
    sculpt_part(model, sitter_cloth(sitter, 0x38363c), 0);
    sculpt_egg(model, xyz(0, -2, -4), xyz(9.6f, 13, 6));
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int tier = 0; tier < 4; tier++) {
            float y = 9 - 4.4f * tier;
            float x = tier ? 7.6f + 0.3f * tier : 4.5f;
            strands_sweep(
                sitter, tuft,
                (Sweep){.first = PATH({x, y, 3.5f - tier, 0.4f}, {x + 1.8f, y - 3.4f, 3.8f - tier, 1},
                                      {9.4f + 0.5f * tier, y - 8, 4 - tier, 1}),
                        .last = PATH({x, y, -4, 0.4f}, {x + 2.8f, y - 3, -4, 1},
                                     {11.6f + 0.6f * tier, y - 7, -4, 1}),
                        .count = 4});
        }
    }
    sculpt_push(model, (Placement){.at = xyz(0, 8.7f, 3.6f), .pitch = 4});
    wolf_face(sitter, fur);
    wolf_ears_and_teeth(sitter, fur);
    sculpt_pop(model);
}
