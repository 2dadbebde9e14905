// A normal map in a quarter of its memory, for the presets that pack their mipmaps. A normal's tilt to the
// right goes into the alpha of the colours, which a surface has no use for. One more byte is its tilt upward,
// but for the low three bits, which say how far it falls short of pointing straight out. shaders/dungeon.frag
// reads them.
#pragma once

#include "gfx/mipmaps.h"

// Keeps those two bytes of each normal, so that each of the packed levels is half as wide. The rest are
// dropped.
void relief_squeeze(Mipmaps *normals);

// Fills the colours' alpha, and returns the other bytes, laid out as the colours will be when they are
// packed. They are four to a pixel, as llvmpipe is slow to read any other format.
Image relief_split(const Mipmaps *squeezed, Mipmaps *colours);
