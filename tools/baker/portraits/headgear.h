// What is worn on the head, in the head's placement.
#pragma once

#include "strands.h"

// These cover the crown.
void headgear_nasal_helm(Sitter *sitter);
void headgear_feathered_cap(Sitter *sitter, int colour, int plume);
void headgear_wide_hat(Sitter *sitter, int colour, int band);
void headgear_kerchief(Sitter *sitter, int colour);
void headgear_skullcap(Sitter *sitter, int colour);
void headgear_antlers(Sitter *sitter);

// Goes round the head `lift` above the ground, from y = `left` on the picture's left to `right`.
typedef struct {
    Strap strap;
    float left, middle, right;
    float lift;
} Band;

void headgear_band(Sitter *sitter, Band band);
