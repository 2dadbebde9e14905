// A body that the salt has cured, to be posed by its joints and then dressed.
#pragma once

#include "trappings.h"

extern const Material MINER_SKIN;

// The first of each pair is on the viewer's left.
typedef struct {
    Placement trunk; // the hips are at its origin, and the shoulders at x = -18 and 18, y = 48
    vec3s elbows[2], wrists[2], knees[2], ankles[2];
    const Material *shirt, *sleeves, *breeches, *boots; // each is optional
} Miner;

void miner_body(Sculpture *model, const Miner *miner);

typedef struct {
    const Material *skin;
    const Material *eyes; // optional
    float gape;           // in centimetres
    float frown;          // -1 grieves, and 1 glares
} Visage;

// Life size, facing +z, with the eyes at y = 0.
void miner_head(Sculpture *model, Visage visage);

void miner_fist(Sculpture *model, Placement placement);
