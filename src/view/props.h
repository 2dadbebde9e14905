// The billboards of a cell. Each stays inside its cell, and cells must be drawn from far to near.
#pragma once

#include "view/sprites.h"

// Torches, moonbeams and bones.
void props_draw_decor(const SpriteFrame *frame, Cell cell, const CellLights *lights);

// Keys, padlocks, levers, standing stones, altars, spikes, monsters, houses' signs, and the edge of a
// darkness.
void props_draw_features(const SpriteFrame *frame, Cell cell, const CellLights *lights);
