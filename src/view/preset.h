// What each quality means to the renderer.
#pragma once

#include "base/quality.h"

typedef struct {
    Quality quality;
    int lights; // the most lamps that light one cell
    int samples;
    bool dressed; // normal maps, pillars, lamps and the grade; without them, only stone, lantern and fog
    bool gloss;
    bool fine_filtering;
    bool lamps_as_inputs; // see shaders/dungeon.frag
} Preset;

// QUALITY_AUTO is medium on a software renderer, and high on a GPU.
Preset preset_for(Quality quality, bool software);
