// What fills the cases that are let into the walls. `at` is from the bottom left corner of a case of that
// `size`.
#pragma once

#include "surface.h"

Texel shelves_ledgers(vec2s at, vec2s size);
Texel shelves_pigeonholes(vec2s at, vec2s size);
