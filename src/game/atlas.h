// What the party knows of one map, and what the player has written on it. It learns a face only from the
// side that it is seen or felt from, and remembers a gate as it last stood.
// `flags` is always the game's.
#pragma once

#include "content/map.h"
#include "game/notebook.h"

typedef struct Atlas Atlas;

// Borrows the map.
Atlas *atlas_create(const Map *map);
void atlas_destroy(Atlas *atlas);

// Adds all that is known and noted in `from`, whose map still lives but may be of another size.
void atlas_carry_over(Atlas *to, const Atlas *from);

// Records what is in view of a party that stands so. Sight ends where darkness begins.
void atlas_look(Atlas *atlas, Pose pose, const bool *flags);

// Records that the party has stood in the cell.
void atlas_enter(Atlas *atlas, Cell cell);

// Records that the party walked into that side of the cell, and was stopped.
void atlas_feel(Atlas *atlas, Cell cell, Direction side, const bool *flags);

// Records that the party went through that side of the cell, and set off whatever was hidden beyond.
void atlas_pass(Atlas *atlas, Cell cell, Direction side);

// Whether the party has seen the cell or stood in it.
bool atlas_has_seen(const Atlas *atlas, Cell cell);

bool atlas_knows_face(const Atlas *atlas, Cell cell, Direction side);
bool atlas_has_passed(const Atlas *atlas, Cell cell, Direction side);
bool atlas_knows_feature(const Atlas *atlas, Cell cell, Standing standing);
bool atlas_gate_was_shut(const Atlas *atlas, Cell cell, Direction side);

// Whether any gate on that side is shut now.
bool gate_is_shut(const Map *map, Cell cell, Direction side, const bool *flags);

// A face as the party would find it: a secret door is a wall until it is found.
Face atlas_face(const Atlas *atlas, Cell cell, Direction side);

// Whether the party has ever been on the map. If so, the bounds hold every cell that it has seen.
bool atlas_is_visited(const Atlas *atlas);
Area atlas_bounds(const Atlas *atlas);

// Grows whenever the party learns of a door or a feature, or finds a gate changed.
unsigned atlas_discoveries(const Atlas *atlas);

const Notebook *atlas_notebook(const Atlas *atlas);
void atlas_jot(Atlas *atlas, const Jotting *jotting);
