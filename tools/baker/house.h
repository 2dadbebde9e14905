// A house front: plastered brick between a stone plinth and a coping. All of one Masonry join.
#pragma once

#include "masonry.h"

typedef struct {
    MasonryFace face; // its Rock is that of the plinth, the coping and the sills
    const Rock *brick;
    float plaster; // how much is left, from about -0.3 to 0.3
    enum { HOUSE_PLAIN, HOUSE_WINDOW, HOUSE_TIMBERED } front;
} House;

// Suits SurfaceDesc, with a House as the design.
Texel house_texel(const void *house, vec2s at);

// Only its brick and plaster, which is sound above y = 0.5.
Texel house_wall(const House *house, vec2s at);

// A shuttered window, with its lintel and sill. `offset` is from its middle.
Texel house_add_shutters(const House *house, Texel texel, vec2s offset);
