#include "gfx/glyph_cache.h"

#include <string.h>

enum { SIDE = 1024, WHITE_SIDE = 4 };

typedef struct {
    GlyphKey key;
    CachedGlyph glyph;
} Entry;

struct GlyphCache {
    Texture *texture;
    GPtrArray *retired; // textures that have filled up since the last sweep
    GHashTable *entries;
    int x, y, row_height; // glyphs are packed in rows
};

static guint hash_key(const void *data) {
    const GlyphKey *key = data;
    return (guint)key->glyph * 8191 +
           (guint)(key->style.size * 64 + key->style.spread * 8 + key->style.shift * 4);
}

static gboolean keys_equal(const void *first, const void *second) {
    const GlyphKey *a = first;
    const GlyphKey *b = second;
    return a->font == b->font && a->glyph == b->glyph && a->style.size == b->style.size &&
           a->style.spread == b->style.spread && a->style.shift == b->style.shift;
}

static void start_afresh(GlyphCache *cache) {
    if (cache->texture)
        g_ptr_array_add(cache->retired, cache->texture);
    cache->texture = texture_create(&(TextureDesc){.width = SIDE, .height = SIDE, .unfiltered = true});
    g_auto(Image) white = image_create(WHITE_SIDE, WHITE_SIDE);
    memset(white.pixels, 255, image_size(&white));
    texture_patch(cache->texture, 0, 0, &white);
    g_hash_table_remove_all(cache->entries);
    cache->x = cache->row_height = WHITE_SIDE;
    cache->y = 0;
}

GlyphCache *glyph_cache_create(void) {
    GlyphCache *cache = g_new0(GlyphCache, 1);
    cache->retired = g_ptr_array_new_with_free_func((GDestroyNotify)texture_destroy);
    cache->entries = g_hash_table_new_full(hash_key, keys_equal, g_free, NULL);
    start_afresh(cache);
    return cache;
}

void glyph_cache_sweep(GlyphCache *cache) {
    g_ptr_array_set_size(cache->retired, 0);
}

void glyph_cache_destroy(GlyphCache *cache) {
    if (!cache)
        return;
    texture_destroy(cache->texture);
    g_ptr_array_unref(cache->retired);
    g_hash_table_unref(cache->entries);
    g_free(cache);
}

// Glyphs are drawn pixel for pixel, so they need no gaps between them.
static Rect store(GlyphCache *cache, const Image *image) {
    if (cache->x + image->width > SIDE) {
        cache->y += cache->row_height;
        cache->x = cache->row_height = 0;
    }
    if (cache->y + image->height > SIDE)
        start_afresh(cache);
    texture_patch(cache->texture, cache->x, cache->y, image);
    Rect source = {(float)cache->x / SIDE, (float)cache->y / SIDE, (float)image->width / SIDE,
                   (float)image->height / SIDE};
    cache->x += image->width;
    cache->row_height = MAX(cache->row_height, image->height);
    return source;
}

CachedGlyph glyph_cache_get(GlyphCache *cache, GlyphKey key) {
    Entry *entry = g_hash_table_lookup(cache->entries, &key);
    if (entry)
        return entry->glyph;
    GlyphPicture picture = font_draw_glyph(key.font, key.glyph, key.style);
    entry = g_new0(Entry, 1);
    entry->key = key;
    if (picture.image.pixels) {
        entry->glyph.source = store(cache, &picture.image);
        entry->glyph.place = (Rect){picture.left, picture.top, picture.image.width, picture.image.height};
    }
    image_clear(&picture.image);
    g_hash_table_add(cache->entries, entry);
    return entry->glyph;
}

const Texture *glyph_cache_texture(const GlyphCache *cache) {
    return cache->texture;
}

Rect glyph_cache_white(void) {
    return (Rect){.x = WHITE_SIDE / 2.0F / SIDE, .y = WHITE_SIDE / 2.0F / SIDE};
}
