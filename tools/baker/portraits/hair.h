// Styles of hair, in the face's hair colour. They go in the head's placement.
#pragma once

#include "sitter.h"

// Thick and waving, thrown to one side, down to the shoulders.
void hair_mane(Sitter *sitter);

// Parted in the middle and falling straight to y = `bottom`.
void hair_curtains(Sitter *sitter, float bottom);

// Combed tight to a point. `loft` is its height over the brow.
void hair_drawn_back(Sitter *sitter, vec3s gather, float loft);

// Parted in the middle and drawn behind the ears, to go under a veil.
void hair_parted(Sitter *sitter);

// Jaw length on one side and short on the other, with one lock of another colour.
void hair_crop(Sitter *sitter, int streak);

void hair_tousled(Sitter *sitter);

// What shows under a hat or a hood: a fringe, and locks before the ears down to y = `bottom`.
void hair_fringe(Sitter *sitter);
void hair_sidelocks(Sitter *sitter, float bottom);

// The two ways to be bald.
void hair_wisps(Sitter *sitter);
void hair_tonsure(Sitter *sitter);

void hair_cornrows(Sitter *sitter);
void hair_topknot(Sitter *sitter);
void hair_braids(Sitter *sitter);
