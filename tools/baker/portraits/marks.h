// Marks on the skin. Call them before anything else is added to the head.
#pragma once

#include "sitter.h"

void marks_scar(Sitter *sitter, vec2s from, vec2s to);
void marks_freckles(Sitter *sitter);
void marks_soot(Sitter *sitter);

// Three ways to paint a face.
void marks_tears(Sitter *sitter, int colour);
void marks_claws(Sitter *sitter, int colour);
void marks_rite(Sitter *sitter, int colour);
