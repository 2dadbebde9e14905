// The bare form of a head, from the sitter's face.
#pragma once

#include "sitter.h"

void head_neck(Sitter *sitter);

// Ends with the head itself, its features painted, as the current part.
void head_sculpt(Sitter *sitter);
