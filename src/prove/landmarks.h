// Finds and names the things that the prover's sentences speak of. Each `char *` is the caller's to g_free.
#pragma once

#include "prove/proof.h"

// The first of that kind in the dungeon, or NULL.
const Feature *first_of_kind(const Dungeon *dungeon, FeatureKind kind);

// Whether the party gets to any of its cells, or to either side of a lock or gate.
bool feature_is_reached(const Feature *feature, const Map *map, const Reach *reach);

// A key, lever or plate that can set a flag.
typedef struct {
    const Feature *feature; // NULL if there is none
    Place place;
    bool is_reached;
} Opener;

// One that the party gets to, if there is such a one.
Opener find_opener(const Dungeon *dungeon, const Proof *proof, int flag);

// `3,4`; or `3,4 of "Crypt"` in a world of several maps.
char *name_place(const Dungeon *dungeon, Place place);

// `"iron"`
char *name_flag(const Dungeon *dungeon, int flag);

// Its element's name, but a switch is a lever.
const char *name_kind(const Feature *feature);
