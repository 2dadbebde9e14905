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
    COLOUR_MAP_DARK = 0x2a2044,
    COLOUR_MAP_UNREACHABLE = 0x241a1c,
    COLOUR_MAP_WALL = 0xc8bc98,
    COLOUR_MAP_GATE = 0x86bcf0,
    COLOUR_MAP_OPEN_GATE = 0x587890,
    COLOUR_MAP_ONE_WAY = 0xff8a3c,
    COLOUR_MAP_ROUTE = 0xff4f6e,
    COLOUR_MAP_CURSOR = 0xffffff,
};
