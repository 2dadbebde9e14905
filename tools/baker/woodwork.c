#include "woodwork.h"

#include "kit.h"

void woodwork_timber(Sculpture *model, const Material *wood, vec3s from, vec3s to, float reach) {
    float half = glms_vec3_distance(from, to) / 2;
    sculpt_push(model, placement_along(from, to));
    sculpt_part(model, wood, 0);
    sculpt_lumps(model, (Lumps){.height = 0.5f, .frequency = 0.5f, .grain = xyz(0, 1, 0)});
    kit_box(model, xyz(0, half, 0), xyz(reach, half, reach));
    sculpt_pop(model);
}
