// Coverings that frame the face. They go in the head's placement, after the hair.
#pragma once

#include "sitter.h"

typedef struct {
    int colour, hem;
    float peak;  // how far it rises to a point, in centimetres
    float flare; // how far it spreads at the shoulders
} Hood;

void hoods_cloth(Sitter *sitter, Hood hood);
void hoods_mail_coif(Sitter *sitter);
void hoods_wolf_pelt(Sitter *sitter);

// Over the nose and mouth.
void hoods_mask(Sitter *sitter, int colour);
