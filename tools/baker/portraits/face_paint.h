// Eyes, brows, lips and lines. They are painted, because carved ones blur at the size of a card.
#pragma once

#include "sitter.h"

void face_paint(Sitter *sitter);
