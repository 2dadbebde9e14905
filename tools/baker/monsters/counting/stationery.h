// The gold, paper and wax of the Counting House, for its monsters and its scenery. Each piece adds its own
// parts.
#pragma once

#include "monsters/monster.h"

extern const Material HOUSE_GOLD, HOUSE_OLD_GOLD, HOUSE_PAPER, HOUSE_INK, HOUSE_RED_WAX, HOUSE_TALLOW,
    HOUSE_BLACK_CLOTH, HOUSE_GREEN_GLOW;

// Of radius 1, facing +z.
void stationery_coin(Sculpture *model, Placement placement);

// Coins of that radius, lying on the upper half of an egg that is itself of gold.
void stationery_hoard(Sculpture *model, Egg heap, int coins, float radius);

// A pile that stands on `foot`, a little askew.
void stationery_coin_stack(Sculpture *model, vec3s foot, int coins, float radius);

// A blob of radius 1 with two ribbons, facing +z.
void stationery_seal(Sculpture *model, const Material *wax, Placement placement);

// A written page, 20 by 28, that faces +z and hangs from a roll at the origin.
void stationery_writ(Sculpture *model, Placement placement);

// Paints rows of writing on the current part, along z.
void stationery_write(Sculpture *model, vec2s top_left, vec2s size, int rows);

// The nib is at the origin, and the feather runs 40 up y.
void stationery_quill(Sculpture *model, const Material *feather, Placement placement);

// Stands on `foot`, alight.
void stationery_candle(Sculpture *model, vec3s foot, float height, float radius);
void stationery_flame(Sculpture *model, vec3s wick, float height);

// A flat band along a path, whose radius is half its width. It turns `twists` times about its length.
void stationery_tape(Sculpture *model, const Material *material, Path path, float twists);
