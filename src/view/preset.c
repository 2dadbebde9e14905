#include "view/preset.h"

#include "view/lighting.h"

Preset preset_for(Quality quality, bool software) {
    static const Preset presets[QUALITY_COUNT] = {
        [QUALITY_LOW] = {.quality = QUALITY_LOW},
        [QUALITY_MEDIUM] = {QUALITY_MEDIUM, .dressed = true, .lights = 4},
        [QUALITY_HIGH] = {QUALITY_HIGH, .dressed = true, .lights = CELL_MAX_LIGHTS, .gloss = true,
                          .fine_filtering = true, .samples = 4},
    };
    if (quality == QUALITY_AUTO)
        quality = software ? QUALITY_MEDIUM : QUALITY_HIGH;
    Preset preset = presets[quality];
    preset.lamps_as_inputs = software && quality == QUALITY_MEDIUM;
    return preset;
}
