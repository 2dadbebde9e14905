// The colours that more than one picture uses, as 0xRRGGBB.
#pragma once

enum {
    COLOUR_INK = 0x0a080c,
    COLOUR_RUST = 0x553522,
    COLOUR_BRASS = 0xb08d48,
    COLOUR_BAL_RED = 0x92282a,
    COLOUR_EMBER = 0xff7a26,
    COLOUR_SOUL = 0x5fe8d0,
    COLOUR_COLD_RIM = 0x6fb0bc,
};
