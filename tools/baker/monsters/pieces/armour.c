#include "armour.h"

#include "irons.h"
#include "kit.h"
#include "materials.h"

enum { PAULDRON_LAMES = 3, TASSET_LAMES = 3, SABATON_LAMES = 4 };

void armour_pauldron(Sculpture *model, const Material *material, Placement placement) {
    sculpt_push(model, placement);
    for (int i = 0; i < PAULDRON_LAMES; i++) {
        sculpt_push(model,
                    (Placement){.at = xyz(i * 3, -i * 3.2f, 0), .roll = -8 * i, .scale = 1 - 0.12f * i});
        sculpt_part(model, material, 0.5f);
        sculpt_egg(model, xyz(0, 0, 0), xyz(10, 7.5f, 9.5f));
        sculpt_cut(model, &MATERIAL_DARK, 0);
        kit_box(model, xyz(0, -7, 0), xyz(12, 6, 12));
        sculpt_paint(model, &MONSTER_BRASS, 0);
        kit_box(model, xyz(0, -0.4f, 0), xyz(12, 0.55f, 12));
        sculpt_pop(model);
    }
    irons_rivets(model, &MONSTER_BRASS,
                 PATH({-7, 1.8f, 6.2f, 0.6f}, {0, 1.8f, 9.2f, 0.6f}, {7, 1.8f, 6.2f, 0.6f}), 5);
    sculpt_pop(model);
}

void armour_tube(Sculpture *model, const Material *material, Knot from, Knot to, int lames) {
    float run = glms_vec3_distance(knot_point(from), knot_point(to)) / lames;
    sculpt_push(model, placement_along(knot_point(from), knot_point(to)));
    for (int i = 0; i < lames; i++) {
        float start = 1.06f * glm_lerp(from.radius, to.radius, (float)i / lames);
        float end = 0.94f * glm_lerp(from.radius, to.radius, (i + 1.0f) / lames);
        float y = i * run;
        sculpt_part(model, material, 0.25f * start);
        sculpt_lathe(model, (Lathe){.rounding = 0.3f,
                                    .outline = POLYGON(xy(0, y), xy(start, y), xy(start, y + 0.3f * run),
                                                       xy(end, y + run), xy(0, y + run))});
        SCULPT_LIMB(model, {0, y + 1, start, 0.5f}, {0, y + 0.3f * run, start, 0.6f},
                    {0, y + run - 1, end, 0.4f});
    }
    sculpt_pop(model);
}

void armour_cop(Sculpture *model, const Material *material, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_plate(model, (Plate){.z = 1.5f,
                                .half_thickness = 1.5f,
                                .bevel = 1.5f,
                                .outline = POLYGON(xy(0, 9), xy(5, 4.5f), xy(7.5f, 0), xy(5, -4), xy(0, -8),
                                                   xy(-5, -4), xy(-7.5f, 0), xy(-5, 4.5f))});
    sculpt_part(model, material, 1.5f);
    sculpt_egg(model, xyz(0, 0, 1), xyz(5, 5.6f, 5));
    SCULPT_LIMB(model, {0, 0, 4, 2}, {0, 3, 12, 0.1f});
    sculpt_pop(model);
}

void armour_tassets(Sculpture *model, const Material *material, Placement placement) {
    sculpt_push(model, placement);
    for (int i = 0; i < TASSET_LAMES; i++) {
        sculpt_push(model, (Placement){.at = xyz(0, -6 * i, 0), .pitch = -14, .scale = 1 + 0.04f * i});
        sculpt_part(model, material, 0);
        sculpt_plate(model, (Plate){.half_thickness = 1.8f,
                                    .bevel = 2.5f,
                                    .outline = POLYGON(xy(-6.5f, 2), xy(6.5f, 2), xy(7.5f, -7), xy(0, -10),
                                                       xy(-7.5f, -7))});
        irons_rivets(model, &MONSTER_BRASS, PATH({-4.5f, -5.3f, 1.5f, 0.65f}, {4.5f, -5.3f, 1.5f, 0.65f}), 2);
        sculpt_pop(model);
    }
    sculpt_pop(model);
}

void armour_sabaton(Sculpture *model, const Material *material, Placement placement) {
    sculpt_push(model, placement);
    for (int i = 0; i < SABATON_LAMES; i++) {
        sculpt_part(model, material, 2);
        sculpt_egg(model, xyz(0, 1, i * 4), xyz(5.8f - 0.3f * i, 11.5f - 2.2f * i, 6.5f - 0.4f * i));
        if (i == SABATON_LAMES - 1)
            SCULPT_LIMB(model, {0, 1.5f, 14, 3}, {0, 1, 23, 0.3f});
        sculpt_cut(model, material, 0);
        kit_box(model, xyz(0, -8, 8), xyz(10, 8, 20));
    }
    sculpt_pop(model);
}

void armour_sword(Sculpture *model) {
    sculpt_part(model, &MONSTER_LEATHER, 0);
    SCULPT_LIMB(model, {0, -10, 0, 1.4f}, {0, 8, 0, 1.4f});
    sculpt_part(model, &MONSTER_BRASS, 1);
    sculpt_ball(model, xyz(0, -11, 0), 2.7f);
    sculpt_egg(model, xyz(0, 8.5f, 0), xyz(3, 3.2f, 2.4f));
    SCULPT_LIMB(model, {-12, 12, 0, 0.7f}, {-8, 8, 0, 1.4f}, {8, 8, 0, 1.4f}, {12, 12, 0, 0.7f});
    sculpt_part(model, &MONSTER_BLADE, 0);
    sculpt_plate(model, (Plate){.half_thickness = 1.8f,
                                .bevel = 3.6f,
                                .outline = POLYGON(xy(-4, 8), xy(4, 8), xy(4.2f, 30), xy(2.6f, 32),
                                                   xy(4.2f, 33), xy(4.8f, 58), xy(0, 72), xy(-4.6f, 60),
                                                   xy(-4.4f, 48), xy(-2.4f, 46), xy(-4.3f, 44))});
    sculpt_cut(model, &MONSTER_PLATE, 0.2f);
    SCULPT_LIMB(model, {0, 10, 2.1f, 1.1f}, {0, 50, 2, 0.7f});
}

void armour_paint_eye(Sculpture *model, const Material *material, Placement placement) {
    const float reach = 14;
    sculpt_push(model, placement);
    sculpt_paint(model, material, 0);
    sculpt_plate(model, (Plate){.half_thickness = reach,
                                .outline = POLYGON(xy(-13, 0), xy(-7, 4.8f), xy(0, 6.5f), xy(7, 4.8f),
                                                   xy(13, 0), xy(7, -4.8f), xy(0, -6.5f), xy(-7, -4.8f))});
    for (int tear = -1; tear <= 1; tear++) {
        float x = tear * 6;
        Polygon streak = POLYGON(xy(x - 1.4f, -8), xy(x + 1.4f, -8), xy(x, tear ? -18 : -28));
        sculpt_plate(model, (Plate){.half_thickness = reach, .outline = streak});
    }
    sculpt_paint(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(0, 0, 0), xyz(2.8f, 5.6f, 2 * reach));
    sculpt_pop(model);
}
