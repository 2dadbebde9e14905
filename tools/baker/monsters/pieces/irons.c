#include "irons.h"

#include "kit.h"
#include "materials.h"

enum { CUFF_RIVETS = 9 };

// From 0 to 2 along y, less what it shares with its neighbours.
static void link(Sculpture *model, const Material *material) {
    sculpt_part(model, material, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {0, -0.25f, 0, 0.27f}, {0.5f, 0, 0, 0.27f}, {0.68f, 0.6f, 0, 0.27f},
                    {0.68f, 1.4f, 0, 0.27f}, {0.5f, 2, 0, 0.27f}, {0, 2.25f, 0, 0.27f});
}

void irons_chain(Sculpture *model, const Material *material, Path path) {
    float share = 0;
    for (int i = 0;; i++) {
        Knot from = path_at(&path, share);
        share = path_step(&path, share, 2 * from.radius);
        if (share > 1)
            return;
        sculpt_push(model, placement_along(knot_point(from), knot_point(path_at(&path, share))));
        sculpt_push(model,
                    (Placement){.yaw = (i % 2 ? 65 : -15) + sculpt_jitter(model, 10), .scale = from.radius});
        link(model, material);
        sculpt_pop(model);
        sculpt_pop(model);
    }
}

void irons_spikes(Sculpture *model, const Material *material, Path first, int count) {
    sculpt_part(model, material, 0);
    for (int i = 0; i < count; i++) {
        sculpt_push(model, (Placement){.yaw = 360.0f * i / count});
        path_limb(model, first);
        sculpt_pop(model);
    }
}

void irons_cuff(Sculpture *model, const Material *material, float radius, float height) {
    float top = height / 2;
    float rivet = glm_min(0.2f * height, 1.1f);
    sculpt_part(model, material, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.45f,
                                .outline = POLYGON(xy(radius - 0.8f, -top), xy(radius, -top), xy(radius, top),
                                                   xy(radius - 0.8f, top))});
    irons_spikes(model, material, PATH({0, 0, radius, rivet}, {0, 0, radius + 0.6f, rivet}), CUFF_RIVETS);
}

void irons_shackle(Sculpture *model, vec3s from, vec3s at, float radius) {
    sculpt_push(model, placement_along(at, from));
    irons_cuff(model, &MONSTER_PLATE, radius, 1.2f * radius);
    sculpt_pop(model);
}

void irons_key(Sculpture *model, const Material *material, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, material, 0.3f);
    kit_ring(model, xy(0, -1.5f), xy(2.8f, 2.8f), 1.5f);
    SCULPT_LIMB(model, {0, -4.5f, 0, 0.85f}, {0, -19, 0, 0.8f});
    sculpt_egg(model, xyz(0, -6, 0), xyz(1.6f, 0.8f, 1.6f));
    kit_box(model, xyz(1.5f, -15.5f, 0), xyz(1.2f, 2.5f, 0.5f));
    for (int tooth = 0; tooth < 2; tooth++)
        kit_box(model, xyz(3, -13.8f - 3.4f * tooth, 0), xyz(1.8f + sculpt_jitter(model, 0.6f), 0.8f, 0.5f));
    sculpt_pop(model);
}

void irons_rivets(Sculpture *model, const Material *material, Path path, int count) {
    sculpt_part(model, material, 0);
    for (int i = 0; i < count; i++) {
        Knot rivet = path_at(&path, i / (count - 1.0f));
        sculpt_ball(model, knot_point(rivet), rivet.radius);
    }
}
