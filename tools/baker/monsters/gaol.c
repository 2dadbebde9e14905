#include "gaol.h"

#include "picture.h"

const Picture GAOL_MONSTER_PICTURES[] = {
    {.name = "oathless-soldier", .draw_sprite = oathless_soldier_draw, .is_paletted = true},
    {.name = "gaol-hound", .draw_sprite = gaol_hound_draw, .is_paletted = true},
    {0},
};
