// Things that lie along a path over the sitter's ground: locks of hair, straps and folds.
// Here a knot's radius is its least height above the ground, so a knot inside the head hugs it and one
// outside flies free.
#pragma once

#include "monsters/pieces/path.h"
#include "sitter.h"

// A flat ribbon of fine strands, in several shades, that gathers to a point.
typedef struct {
    int colour;
    float width;
    float wave;  // how far it snakes
    float stray; // how far its tip may wander from its neighbours'
} Lock;

// Locks spread evenly from one path to another.
typedef struct {
    Path first, last;
    int count;
} Sweep;

typedef struct {
    const Material *material;
    float width, thickness;
} Strap;

Path path_between(const Path *from, const Path *to, float amount);
vec3s path_settled_at(const Sitter *sitter, const Path *path, float t);

// Each lock or strap is a part.
void strands_lock(Sitter *sitter, Lock lock, Path path);
void strands_sweep(Sitter *sitter, Lock lock, Sweep sweep);
void strands_strap(Sitter *sitter, Strap strap, Path path);
