#include "gaol.h"

#include "picture.h"

const Picture GAOL_MONSTER_PICTURES[] = {
    {.name = "oathless-soldier", .draw_sprite = oathless_soldier_draw, .is_paletted = true},
    {.name = "gaol-hound", .draw_sprite = gaol_hound_draw, .is_paletted = true},
    {.name = "sump-rat", .draw_sprite = sump_rat_draw, .is_paletted = true},
    {.name = "iron-slime", .draw_sprite = iron_slime_draw, .is_paletted = true},
    {.name = "oathless-bowman", .draw_sprite = oathless_bowman_draw, .is_paletted = true},
    {.name = "candle-acolyte", .draw_sprite = candle_acolyte_draw, .is_paletted = true},
    {.name = "chain-brute", .draw_sprite = chain_brute_draw, .is_paletted = true},
    {.name = "grave-moth", .draw_sprite = grave_moth_draw, .is_paletted = true},
    {.name = "cell-wraith", .draw_sprite = cell_wraith_draw, .is_paletted = true},
    {.name = "turnkey", .draw_sprite = turnkey_draw, .is_paletted = true},
    {0},
};
