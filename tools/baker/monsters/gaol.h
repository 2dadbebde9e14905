// The monsters of the first district, the Gaol. Each has a file of its own.
#pragma once

#include "image.h"

Image *oathless_soldier_draw(void);
Image *gaol_hound_draw(void);
Image *sump_rat_draw(void);
Image *iron_slime_draw(void);
Image *oathless_bowman_draw(void);
Image *candle_acolyte_draw(void);
Image *chain_brute_draw(void);
Image *grave_moth_draw(void);
Image *cell_wraith_draw(void);
Image *turnkey_draw(void);
