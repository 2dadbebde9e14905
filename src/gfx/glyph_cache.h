// Keeps glyphs in one texture at the exact sizes that they are drawn at, so that text is sharp at any scale.
#pragma once

#include "gfx/font.h"
#include "gfx/rect.h"
#include "gfx/texture.h"

typedef struct GlyphCache GlyphCache;

typedef struct {
    const Font *font;
    int glyph;
    GlyphStyle style;
} GlyphKey;

typedef struct {
    Rect source; // in the texture
    Rect place;  // in pixels from the pen; no width for a space
} CachedGlyph;

GlyphCache *glyph_cache_create(void);
void glyph_cache_destroy(GlyphCache *cache);

// When its texture is full it starts another. The old one lasts until this is called, between frames.
void glyph_cache_sweep(GlyphCache *cache);

CachedGlyph glyph_cache_get(GlyphCache *cache, GlyphKey key);
const Texture *glyph_cache_texture(const GlyphCache *cache);

// A part of the texture that is plain white, so that lines and boxes join the same batch as text.
Rect glyph_cache_white(void);
