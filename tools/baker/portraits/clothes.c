#include "clothes.h"

#include "kit.h"
#include "materials.h"
#include "strands.h"

enum { SCARF_FOLDS = 4, PAULDRON_LAMES = 3, NECK_RINGS = 4, FANGS = 9, FUR_TUFTS = 8 };

static const Path NECKLACE = {5,
                              {{-5.6f, -12.5f, -2, 0.5f},
                               {-5.2f, -15.2f, 2, 0.5f},
                               {0, -18, 4, 0.5f},
                               {5.2f, -15.2f, 2, 0.5f},
                               {5.6f, -12.5f, -2, 0.5f}}};

static float neck_girth(const Sitter *sitter) {
    return 1 + 0.2f * sitter->face.skull.ruggedness + 0.08f * sitter->face.skull.flesh;
}

void clothes_neckline(Sitter *sitter, int hem) {
    Sculpture *model = sitter->model;
    float x = 4.8f * neck_girth(sitter);
    sculpt_paint(model, sitter_skin(sitter, sitter->face.skin), 0);
    sculpt_plate(model, (Plate){.half_thickness = 20,
                                .outline = POLYGON(xy(-x, -8), xy(x, -8), xy(x - 0.6f, -15), xy(0, -20),
                                                   xy(0.6f - x, -15))});
    for (int side = 0; sculpt_side(model, side); side++)
        strands_strap(sitter, (Strap){sitter_cloth(sitter, hem), 1.9f, 0.7f},
                      PATH({x - 0.6f, -12, -4, 0.2f}, {x, -13.4f, 0, 0.3f}, {3, -17, 4, 0.2f},
                           {-1, -21, 6, 0.2f + 0.4f * side}));
}

void clothes_scarf(Sitter *sitter, int colour, float bulk) {
    Sculpture *model = sitter->model;
    for (int i = 0; i < SCARF_FOLDS; i++) {
        float x = 4 * neck_girth(sitter) + bulk * (0.3f + 0.85f * i);
        float y = -10.4f - 0.85f * i;
        float sag = 2.8f + 0.95f * i;
        float skew = i % 2 ? 1.6f : -1.6f;
        float z = 3.2f + 1.55f * i + 5 * (neck_girth(sitter) - 1);
        sculpt_part(model, sitter_cloth(sitter, colour_shade(colour, i % 2 ? 0.15f : 0)), 0.5f);
        sculpt_lumps(model, (Lumps){.height = 0.3f, .frequency = 0.3f});
        for (int ply = 0; ply < 2; ply++) {
            float drop = 0.8f * bulk * ply;
            SCULPT_LIMB(model, {-x + 1, y, -6, 0.7f * bulk},
                        {-x - 0.4f * drop, y - 1 - drop + 0.3f * skew, -1, (0.75f + 0.1f * skew) * bulk},
                        {0.4f * skew - 0.6f * x, y - 0.8f * sag - drop + 0.3f * skew, 0.78f * z + 0.5f * drop,
                         (0.62f + 0.1f * skew) * bulk},
                        {0.4f * skew + 0.6f * x, y - 0.8f * sag - drop - 0.3f * skew, 0.78f * z + 0.5f * drop,
                         (0.62f - 0.1f * skew) * bulk},
                        {x + 0.4f * drop, y - 1 - drop - 0.3f * skew, -1, (0.75f - 0.1f * skew) * bulk},
                        {x - 1, y, -6, 0.7f * bulk});
        }
    }
}

void clothes_collar(Sitter *sitter, const Material *material, const Material *trim, float height) {
    Sculpture *model = sitter->model;
    float x = 4.5f * neck_girth(sitter);
    float top = height - 14.4f;
    sculpt_push(model, (Placement){.at = xyz(0, 0, 0.9f), .pitch = 12});
    sculpt_part(model, material, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.35f,
                                .outline = POLYGON(xy(x, -14), xy(x + 0.5f * height, top + 1),
                                                   xy(x + 0.3f, -14), xy(x + 0.6f, -17))});
    sculpt_paint(model, trim, 0);
    kit_box(model, xyz(0, top + 1.4f, 0), xyz(20, 1, 20));
    sculpt_plate(model, (Plate){.z = 10,
                                .half_thickness = 10,
                                .outline = POLYGON(xy(-5, -6), xy(5, -6), xy(1, -15), xy(1, -30), xy(-1, -30),
                                                   xy(-1, -15))});
    sculpt_cut(model, trim, 0.1f);
    sculpt_plate(model, (Plate){.z = 10,
                                .half_thickness = 10,
                                .outline = POLYGON(xy(-4, -6), xy(4, -6), xy(0.1f, -15), xy(0.1f, -30),
                                                   xy(-0.1f, -30), xy(-0.1f, -15))});
    sculpt_pop(model);
    for (int side = 0; sculpt_side(model, side); side++) {
        Path stole = PATH({x + 2, -12, -5, 0.2f}, {x + 1.6f, -14, 0, 0.2f}, {x, -18, 3, 0.2f},
                          {x - 0.6f, -24, 5, 0.2f});
        strands_strap(sitter, (Strap){trim, 4, 0.6f}, stole);
        strands_strap(sitter, (Strap){material, 2.8f, 1}, stole);
    }
}

void clothes_fur(Sitter *sitter, int colour) {
    Lock tuft = {.colour = colour, .width = 2.3f, .wave = 0.2f, .stray = 1.3f};
    for (int side = 0; sculpt_side(sitter->model, side); side++) {
        for (int tier = 0; tier < 3; tier++) {
            float x = 5.2f + 2.6f * tier;
            float y = -10.4f - 1.4f * tier;
            float lift = 2.2f - 0.6f * tier;
            strands_sweep(sitter, tuft,
                          (Sweep){.first = PATH({x, y, -5, 1}, {x + 3, y + 0.2f, -5, lift},
                                                {x + 6.4f, y - 1.6f, -5, lift}),
                                  .last = PATH({x - 1.6f, y - 4, 3.5f, 0.6f}, {x - 1.4f, y - 6.4f, 5, lift},
                                               {x - 2, y - 10, 6, lift}),
                                  .count = FUR_TUFTS});
        }
    }
}

void clothes_apron(Sitter *sitter, const Material *material) {
    Sculpture *model = sitter->model;
    strands_strap(sitter, (Strap){material, 3.4f, 0.8f},
                  PATH({-8, -19.6f, 3, 0.7f}, {0, -19.8f, 5, 0.7f}, {8, -19.6f, 3, 0.7f}));
    for (int side = 0; sculpt_side(model, side); side++) {
        strands_strap(sitter, (Strap){material, 2, 0.7f},
                      PATH({7.4f, -14, -6, 0.3f}, {7.6f, -14.4f, 0, 0.4f}, {6.6f, -19.5f, 4, 1.3f}));
        sculpt_part(model, &WEAR_GOLD, 0);
        sculpt_ball(model, sitter_settle(sitter, xyz(6.8f, -18.9f, 3.6f), 1.6f), 0.55f);
    }
}

void clothes_baldric(Sitter *sitter) {
    Path path = PATH({-9, -15, -6, 0.3f}, {-8.6f, -15, 0, 0.4f}, {-4.6f, -19, 4, 0.5f}, {1, -24, 6, 0.4f});
    strands_strap(sitter, (Strap){&WEAR_LEATHER, 2.6f, 0.7f}, path);
    sculpt_push(sitter->model,
                (Placement){.at = sitter_settle(sitter, path_settled_at(sitter, &path, 0.5f), 1),
                            .pitch = -30,
                            .yaw = -15,
                            .roll = 40});
    sculpt_part(sitter->model, &WEAR_GOLD, 0);
    kit_ring(sitter->model, xy(0, 0), xy(1.4f, 1), 0.5f);
    sculpt_pop(sitter->model);
}

void clothes_pauldrons(Sitter *sitter, const Material *material) {
    Sculpture *model = sitter->model;
    float x = 10.6f + 2 * sitter->face.skull.ruggedness;
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < PAULDRON_LAMES; i++) {
            sculpt_push(model,
                        (Placement){.at = xyz(x + 0.7f * i, -17.2f - 1.7f * i, -2), .roll = -20, .pitch = 8});
            sculpt_part(model, material, 0);
            sculpt_egg(model, xyz(0, 0, 0), xyz(5.4f + 0.3f * i, 3.8f, 6.6f + 0.4f * i));
            sculpt_cut(model, &MATERIAL_DARK, 0);
            kit_box(model, xyz(0, -5, 0), xyz(9, 5, 9));
            sculpt_paint(model, &WEAR_GOLD, 0);
            kit_box(model, xyz(0, -4.4f, 0), xyz(9, 5, 9));
            sculpt_pop(model);
        }
    }
}

void clothes_gorget(Sitter *sitter) {
    for (int i = 0; i < 3; i++) {
        float x = 4.9f * neck_girth(sitter) + i;
        float y = -11.6f - 0.9f * i;
        strands_strap(sitter, (Strap){i == 0 ? &WEAR_GOLD : &WEAR_STEEL, 1.2f + i, 0.9f},
                      PATH({-x, y, -4, 0.5f}, {-0.8f * x, y - 1.4f - 0.6f * i, 1.6f, 0.6f},
                           {0, y - 2.4f - 1.1f * i, 3.8f, 0.9f - 0.2f * i},
                           {0.8f * x, y - 1.4f - 0.6f * i, 1.6f, 0.6f}, {x, y, -4, 0.5f}));
    }
}

void clothes_neck_rings(Sitter *sitter) {
    for (int i = 0; i < NECK_RINGS; i++) {
        float radius = 4.1f + 0.12f * i * i;
        sculpt_push(sitter->model, (Placement){.at = xyz(0, -10.8f - 0.9f * i, -1.8f), .pitch = 104});
        sculpt_part(sitter->model, &WEAR_GOLD, 0);
        kit_ring(sitter->model, xy(0, 0), xy(radius, radius), 1);
        sculpt_pop(sitter->model);
    }
}

void clothes_beads(Sitter *sitter, const Material *material, float radius) {
    int count = (int)(10 / radius);
    for (int i = 0; i <= count; i++) {
        sculpt_part(sitter->model, material, 0);
        sculpt_ball(sitter->model, path_settled_at(sitter, &NECKLACE, (float)i / count), radius);
    }
}

void clothes_fangs(Sitter *sitter) {
    clothes_beads(sitter, &WEAR_WOOD, 0.45f);
    for (int i = 1; i <= FANGS; i++) {
        vec3s at = path_settled_at(sitter, &NECKLACE, i / (FANGS + 1.0f));
        sculpt_part(sitter->model, &WEAR_IVORY, 0);
        SCULPT_LIMB(sitter->model, {at.x, at.y, at.z + 0.5f, 0.55f},
                    {1.2f * at.x, at.y - 2.2f, at.z + 2.6f, 0.08f});
    }
}

void clothes_brooch(Sitter *sitter, vec2s at, int stone) {
    Sculpture *model = sitter->model;
    sculpt_push(model, (Placement){.at = xyz(at.x, at.y, 9.4f), .pitch = -12});
    sculpt_part(model, &WEAR_GOLD, 0);
    sculpt_egg(model, xyz(0, 0, 0), xyz(1.6f, 1.6f, 0.5f));
    sculpt_part(model, sitter_material(sitter, (Material){.colour = stone, .gloss = 1}), 0);
    sculpt_egg(model, xyz(0, 0, 0.3f), xyz(0.85f, 0.85f, 0.6f));
    sculpt_pop(model);
}
