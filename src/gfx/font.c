#include "gfx/font.h"

#include "base/curve.h"
#include "base/error.h"
#include "gfx/lining_figures.h"

#include <math.h>
#include <stb_truetype.h>
#include <string.h>

enum { MISSING_GLYPH = 0 };

// The box for a missing glyph, in ems.
static const float BOX_WIDTH = 0.5F;
static const float BOX_HEIGHT = 0.65F;
static const float BOX_ADVANCE = 0.62F;

struct Font {
    char *file;
    stbtt_fontinfo info;
    GHashTable *advances; // in font units, by pair of glyphs: looking up a kern is slow
};

static uint32_t long_at(const uint8_t *bytes, size_t size, size_t at) {
    uint32_t value = 0;
    memcpy(&value, bytes + at, MIN(sizeof value, size - at));
    return GUINT32_FROM_BE(value);
}

// stb_truetype follows every offset unchecked. OpenType has a file's 32-bit words add up to a constant, which
// tells of damage before it can.
static bool is_whole(const uint8_t *bytes, size_t size) {
    enum { HEADER_SIZE = 12, RECORD_SIZE = 16, TABLE_OFFSET = 8, TABLE_LENGTH = 12 };
    static const uint32_t RIGHT_SUM = 0xb1b0afba;
    uint32_t sum = 0;
    for (size_t at = 0; at < size; at += sizeof sum)
        sum += long_at(bytes, size, at);
    if (size < HEADER_SIZE || sum != RIGHT_SUM)
        return false;
    size_t end = HEADER_SIZE + RECORD_SIZE * (size_t)(long_at(bytes, size, 4) >> 16);
    for (size_t at = HEADER_SIZE; at < end; at += RECORD_SIZE)
        if (end > size ||
            (uint64_t)long_at(bytes, size, at + TABLE_OFFSET) + long_at(bytes, size, at + TABLE_LENGTH) >
                size)
            return false;
    return true;
}

Font *font_load(const char *path, GError **error) {
    Font *font = g_new0(Font, 1);
    font->advances = g_hash_table_new(NULL, NULL);
    gsize size = 0;
    if (g_file_get_contents(path, &font->file, &size, error)) {
        const uint8_t *bytes = (const uint8_t *)font->file;
        if (is_whole(bytes, size) && stbtt_GetFontOffsetForIndex(bytes, 0) == 0 &&
            stbtt_InitFont(&font->info, bytes, 0))
            return font;
        fail(error, "the font %s is damaged. Install the game again", path);
    }
    font_destroy(font);
    return NULL;
}

void font_destroy(Font *font) {
    if (!font)
        return;
    g_hash_table_unref(font->advances);
    g_free(font->file);
    g_free(font);
}

int font_glyph(const Font *font, gunichar character) {
    int glyph = stbtt_FindGlyphIndex(&font->info, g_unichar_isspace(character) ? ' ' : (int)character);
    return character >= '0' && character <= '9' ? lining_figure(font->info.data, glyph) : glyph;
}

float font_advance(Font *font, int glyph, int next, float size) {
    if (glyph == MISSING_GLYPH)
        return BOX_ADVANCE * size;
    void *pair = GUINT_TO_POINTER((unsigned)glyph << 16 | (unsigned)next);
    void *known = NULL;
    if (!g_hash_table_lookup_extended(font->advances, pair, NULL, &known)) {
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font->info, glyph, &advance, NULL);
        known = GINT_TO_POINTER(advance + stbtt_GetGlyphKernAdvance(&font->info, glyph, next));
        g_hash_table_insert(font->advances, pair, known);
    }
    return GPOINTER_TO_INT(known) * stbtt_ScaleForMappingEmToPixels(&font->info, size);
}

typedef struct {
    uint8_t *values;
    int left, top, width, height;
} Coverage;

static Coverage cover_box(float size) {
    Coverage box = {.width = (int)ceilf(BOX_WIDTH * size), .height = (int)ceilf(BOX_HEIGHT * size)};
    box.top = -box.height;
    box.values = g_malloc((size_t)box.width * box.height);
    int line = 1 + box.height / 16;
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            box.values[y * box.width + x] =
                MIN(x, box.width - 1 - x) < line || MIN(y, box.height - 1 - y) < line ? 255 : 0;
    return box;
}

static Coverage cover_glyph(const Font *font, int glyph, GlyphStyle style) {
    float scale = stbtt_ScaleForMappingEmToPixels(&font->info, style.size);
    Coverage cover = {0};
    cover.values = stbtt_GetGlyphBitmapSubpixel(&font->info, scale, scale, style.shift, 0, glyph,
                                                &cover.width, &cover.height, &cover.left, &cover.top);
    return cover;
}

// Stamps the coverage onto the image at an offset, keeping the stronger of the two.
static void stamp(Image *image, const Coverage *cover, int left, int top, float strength) {
    for (int y = 0; y < cover->height; y++) {
        for (int x = 0; x < cover->width; x++) {
            uint8_t *pixel = image_pixel(image, left + x, top + y);
            int value = (int)(cover->values[y * cover->width + x] * strength);
            memset(pixel, MAX(*pixel, value), IMAGE_CHANNELS);
        }
    }
}

GlyphPicture font_draw_glyph(const Font *font, int glyph, GlyphStyle style) {
    Coverage cover = glyph == MISSING_GLYPH ? cover_box(style.size) : cover_glyph(font, glyph, style);
    if (!cover.values)
        return (GlyphPicture){0};
    int margin = (int)ceilf(style.spread);
    GlyphPicture picture = {.image = image_create(cover.width + 2 * margin, cover.height + 2 * margin),
                            .left = cover.left - margin,
                            .top = cover.top - margin};
    for (int y = -margin; y <= margin; y++)
        for (int x = -margin; x <= margin; x++)
            stamp(&picture.image, &cover, margin + x, margin + y,
                  (float)clamp01(style.spread + 1 - hypotf(x, y)));
    g_free(cover.values);
    return picture;
}
