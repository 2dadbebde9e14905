// The best runs of the endless mode, and one run by itself.
#pragma once

#include "save/scores.h"
#include "ui/canvas.h"

// `marked` is a row to pick out, or -1. It needs a place at least 740 wide.
void score_table_draw(Canvas *canvas, const Scores *scores, Combat combat, int marked, Rect place);

void score_card_draw(Canvas *canvas, const char *heading, const Score *score, Rect place);
