#include "gfx/lining_figures.h"

#include <stddef.h>
#include <string.h>

// The offsets are those of the OpenType specification's GSUB table.

static int word(const uint8_t *bytes) {
    return bytes[0] << 8 | bytes[1];
}

static const uint8_t *follow(const uint8_t *table, int field) {
    return table + word(table + field);
}

static const uint8_t *find_tag(const uint8_t *records, int count, int record_size, const char *tag) {
    for (int i = 0; i < count; i++, records += record_size)
        if (memcmp(records, tag, 4) == 0)
            return records;
    return NULL;
}

static int coverage_index(const uint8_t *coverage, int glyph) {
    for (int i = 0; i < word(coverage + 2); i++) {
        const uint8_t *range = coverage + 4 + 6 * i;
        if (word(coverage) == 1 && word(coverage + 4 + 2 * i) == glyph)
            return i;
        if (word(coverage) == 2 && glyph >= word(range) && glyph <= word(range + 2))
            return word(range + 4) + glyph - word(range);
    }
    return -1;
}

int lining_figure(const uint8_t *font, int glyph) {
    enum { SINGLE_SUBSTITUTION = 1, BY_DELTA = 1 };
    const uint8_t *record = find_tag(font + 12, word(font + 4), 16, "GSUB");
    if (!record)
        return glyph;
    const uint8_t *table = font + (word(record + 8) << 16 | word(record + 10));
    const uint8_t *features = follow(table, 6);
    record = find_tag(features + 2, word(features), 6, "lnum");
    if (!record)
        return glyph;
    int lookup_index = word(features + word(record + 4) + 4);
    const uint8_t *lookup = follow(follow(table, 8), 2 + 2 * lookup_index);
    const uint8_t *substitution = follow(lookup, 6);
    int index = word(lookup) == SINGLE_SUBSTITUTION ? coverage_index(follow(substitution, 2), glyph) : -1;
    if (index < 0)
        return glyph;
    return word(substitution) == BY_DELTA ? (glyph + word(substitution + 4)) & 0xffff
                                          : word(substitution + 6 + 2 * index);
}
