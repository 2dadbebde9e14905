// Garamond's usual 1 looks like an I. The font has plain figures too, but only behind an OpenType feature,
// which stb_truetype does not read.
#pragma once

#include <stdint.h>

// The glyph that the font's `lnum` feature puts in place of `glyph`, or else that glyph.
// Like stb_truetype, it trusts the font.
int lining_figure(const uint8_t *font, int glyph);
