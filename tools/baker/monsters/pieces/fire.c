#include "fire.h"

#include "palette.h"

enum { TONGUES_PER_SIDE = 3 };

// From the outside in.
static const Material LAYERS[] = {
    {.colour = 0xd84418, .glow = 0.2f},
    {.colour = COLOUR_EMBER, .glow = 0.2f},
    {.colour = 0xffd870, .glow = 0.2f},
};

static void tongues(Sculpture *model) {
    for (int i = -TONGUES_PER_SIDE; i <= TONGUES_PER_SIDE; i++) {
        float x = 2.3f * i;
        float height = 32 - 2 * fabsf(x) + sculpt_jitter(model, 5);
        SCULPT_LIMB(model, {0.3f * x, 2, 0, 3}, {x - 1, 0.28f * height, 0, 2.6f},
                    {1.2f * x + 1.5f, 0.55f * height, 0, 1.5f}, {1.1f * x - 0.5f, 0.8f * height, 0, 0.7f},
                    {1.1f * x + 2, height, 0, 0.05f});
    }
}

void fire_blaze(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_push_facing(model);
    for (size_t i = 0; i < G_N_ELEMENTS(LAYERS); i++) {
        sculpt_push(model, (Placement){.at = xyz(0, 0.6f * i, 2.2f * i), .scale = 1 - 0.26f * i});
        sculpt_part(model, &LAYERS[i], 0.4f);
        tongues(model);
        sculpt_pop(model);
    }
    sculpt_pop(model);
    sculpt_pop(model);
}
