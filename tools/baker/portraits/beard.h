// Hair on the face, in the face's hair colour. It goes in the head's placement.
#pragma once

#include "sitter.h"

// In centimetres. The tips end `reach` to the side of the mouth and `drop` below it.
typedef struct {
    float reach, drop, thickness;
} Moustache;

// These end `drop` centimetres below the chin.
void beard_full(Sitter *sitter, float drop);
void beard_goatee(Sitter *sitter, float drop);

void beard_moustache(Sitter *sitter, Moustache moustache);
void beard_whiskers(Sitter *sitter);
void beard_bushy_brows(Sitter *sitter);
