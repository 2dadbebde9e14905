// The interface's colours, as 0xRRGGBB.
#pragma once

enum {
    COLOUR_WHITE = 0xffffff,
    COLOUR_INK = 0x0a080c,
    COLOUR_TEXT = 0xe6dcc0,
    COLOUR_MUTED = 0xaca48c,
    COLOUR_GOLD = 0xf0c868,
    COLOUR_BRASS = 0xb08d48,
    COLOUR_DIM_BRASS = 0x5e4d2e,
    COLOUR_RED = 0x92282a,
    COLOUR_SOUL = 0x5fe8d0,
    COLOUR_KEY_CAP = 0x26242c,
    COLOUR_MAP_FLOOR = 0x39423f,
    COLOUR_MAP_WALL = 0xc8bc98,
};
