// What the water leaves on things, and what it makes of people. Each piece adds its own parts.
#pragma once

#include "monsters/pieces/path.h"

extern const Material WRACK_WEED, WRACK_PALE_WEED, WRACK_SHELL, WRACK_WATER, WRACK_FOAM, WRACK_BRONZE;
extern const Material WRACK_FLESH, WRACK_GOLD, WRACK_PAPER, WRACK_TIMBER, WRACK_GLOW;

// Strands that hang from along `roots`, whose radius is theirs, by up to `drop`.
void wrack_weed(Sculpture *model, Path roots, int count, float drop);

// A crust along a line, facing +z. The path's radius is that of the largest.
void wrack_barnacles(Sculpture *model, Path line, int count);

// A running stream, with spray where it ends.
void wrack_stream(Sculpture *model, Path course);

// Coins, tumbled anyhow within the path's radius.
void wrack_coins(Sculpture *model, Path line, int count);

// An iron-bound box, 60 wide, 34 high and 40 deep, that stands on the origin. Its lid is open by `gape`
// degrees.
void wrack_strongbox(Sculpture *model, float gape);

// Life size, facing +z, with the eyes at y = 0. `bloat` runs from 0, gaunt, to 1.
void wrack_drowned_head(Sculpture *model, const Material *flesh, float bloat);
