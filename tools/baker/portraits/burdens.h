// What shows over a shoulder, in the body's placement.
#pragma once

#include "sitter.h"

void burdens_sword(Sitter *sitter);
void burdens_arrows(Sitter *sitter);
void burdens_hammer(Sitter *sitter);
void burdens_candle(Sitter *sitter);
