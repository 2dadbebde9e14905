// The Mint's landmarks and furniture.
#pragma once

#include "image.h"

Image *mint_draw_scales(void);
Image *mint_draw_weight(void);
Image *mint_draw_press(void);
Image *mint_draw_crucible(void);
Image *mint_draw_die(void);
Image *mint_draw_coins(void);
Image *mint_draw_cresset(void);
