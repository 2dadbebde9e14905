// A typeface: its measures, and its glyphs as pictures. Sizes are the em, in pixels. Needs no GL context.
#pragma once

#include "gfx/image.h"

typedef struct Font Font;

// Only for the game's own fonts: stb_truetype checks nothing in the file.
Font *font_load(const char *path, GError **error);
void font_destroy(Font *font);

// A character that the font lacks gets glyph 0, which is drawn as a box.
int font_glyph(const Font *font, gunichar character);

// How far the pen moves from `glyph` to `next`, kerning included. `next` is 0 at the end of the text.
float font_advance(Font *font, int glyph, int next, float size);

typedef struct {
    Image image;   // white, premultiplied; empty for a space
    int left, top; // from the pen on the baseline
} GlyphPicture;

typedef struct {
    float size;
    float spread; // fattens the glyph by so many pixels, to make its outline
    float shift;  // moves it right by a part of a pixel
} GlyphStyle;

GlyphPicture font_draw_glyph(const Font *font, int glyph, GlyphStyle style);
