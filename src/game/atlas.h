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

const Map *atlas_map(const Atlas *atlas);

// All that is known is up to four marks for each cell in each of these. Saves hold them: see docs/saves.md.
typedef enum {
    LAYER_CELLS,  // 1 seen, 2 stood in
    LAYER_FACES,  // a bit for each side that is known
    LAYER_PASSED, // likewise, that has been gone through
    LAYER_GATES,  // likewise, whose gate was last seen shut
    LAYER_SPRUNG, // 1 a trap, 2 a spinner, 4 a teleporter
    ATLAS_LAYER_COUNT
} AtlasLayer;

// False only if no cell has any.
bool atlas_has_marks(const Atlas *atlas, AtlasLayer layer);

// `marks` has one for each cell of row `y`.
void atlas_get_marks(const Atlas *atlas, AtlasLayer layer, int y, uint8_t *marks);
void atlas_add_marks(Atlas *atlas, AtlasLayer layer, int y, const uint8_t *marks);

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
