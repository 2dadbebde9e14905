#include "beast.h"

#include "materials.h"

enum { TOES = 4 };

void beast_teeth(Sculpture *model, Path jaw, int count, float bite) {
    for (int i = 0; i < count; i++) {
        Knot root = path_at(&jaw, i / (count - 1.0f));
        float reach = bite * root.radius * (1 + sculpt_jitter(model, 0.2f));
        sculpt_part(model, &MONSTER_FANG, 0);
        SCULPT_LIMB(model, root, {root.x, root.y + 0.55f * reach, root.z + 0.2f, 0.72f * root.radius},
                    {root.x, root.y + reach, root.z - 0.4f, 0.05f});
    }
}

void beast_paw(Sculpture *model, const Material *material, float toe_radius, Placement placement) {
    sculpt_push(model, placement);
    for (int i = 0; i < TOES; i++) {
        sculpt_push(model, (Placement){.at = xyz(i - 1.5f, 0, 0), .yaw = 19 * (i - 1.5f)});
        sculpt_part(model, material, 1);
        SCULPT_LIMB(model, {0, 10, -1, 1.1f * toe_radius}, {0, 6, 3, toe_radius}, {0, 5.5f, 8, toe_radius},
                    {0, 3.2f, 11, 0.8f * toe_radius});
        sculpt_part(model, &MONSTER_FANG, 0);
        SCULPT_LIMB(model, {0, 4, 11.5f, 0.5f * toe_radius}, {0, 3, 15, 0.35f * toe_radius},
                    {0, 0, 17.5f, 0.1f});
        sculpt_pop(model);
    }
    sculpt_pop(model);
}
