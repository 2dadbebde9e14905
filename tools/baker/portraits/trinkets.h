// Small things on the face, in the head's placement.
#pragma once

#include "sitter.h"

void trinkets_hoops(Sitter *sitter, float radius);
void trinkets_circlet(Sitter *sitter);

void trinkets_eyepatch(Sitter *sitter);
void trinkets_blindfold(Sitter *sitter, int colour);
void trinkets_pipe(Sitter *sitter);
