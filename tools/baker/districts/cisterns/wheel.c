#include "wheel.h"

#include "monsters/monster.h"

void wheel_spoked(Sculpture *model, const Material *material, float radius, int spokes) {
    sculpt_part(model, material, 0);
    kit_ring(model, xy(0, 0), xy(radius, radius), 4 + 0.06f * radius);
    for (int i = 0; i < spokes; i++) {
        vec2s end = polar(radius, (i + 0.3f) / spokes);
        sculpt_part(model, material, 0);
        SCULPT_LIMB(model, {0, 0, 0, 1.6f + 0.04f * radius}, {end.x, end.y, 0, 1 + 0.025f * radius});
    }
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_egg(model, xyz(0, 0, 2), xyz(0.19f * radius, 0.19f * radius, 0.12f * radius));
}
