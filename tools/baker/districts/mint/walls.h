// The Mint's upright faces. Each suits SurfaceDesc, and only the furnace has a design.
#pragma once

#include "surface.h"

Texel mint_basalt_texel(const void *unused, vec2s at);
Texel mint_firebrick_texel(const void *unused, vec2s at);
Texel mint_copper_texel(const void *unused, vec2s at);
Texel mint_door_texel(const void *unused, vec2s at);
Texel mint_trim_texel(const void *unused, vec2s at);

// The design is a float: 1 for a furnace in blast, and 0 for a cold one.
Texel mint_furnace_texel(const void *blast, vec2s at);
