#include "game/atlas_text.h"

#include <string.h>

enum { SHORTEST_RUN = 8 };

// `line` has room for a character to each cell, and one more. Returns its end.
static char *write_row(char *line, const uint8_t *marks, int width) {
    for (int x = 0; x < width;) {
        *line++ = "0123456789abcdef"[marks[x]];
        int run = 1;
        if (x + SHORTEST_RUN < width && memcmp(marks + x, marks + x + 1, SHORTEST_RUN) == 0) {
            while (x + run < width && marks[x + run] == marks[x])
                run++;
            line += g_snprintf(line, SHORTEST_RUN, "(%d)", run);
        }
        x += run;
    }
    *line++ = '\n';
    return line;
}

char *atlas_text_write(const Atlas *atlas, AtlasLayer layer) {
    if (!atlas_has_marks(atlas, layer))
        return NULL;
    const Map *map = atlas_map(atlas);
    GString *text = g_string_new("\n");
    uint8_t marks[MAP_MAX_SIDE];
    char line[MAP_MAX_SIDE + 1];
    for (int y = 0; y < map->height; y++) {
        atlas_get_marks(atlas, layer, y, marks);
        g_string_append_len(text, line, write_row(line, marks, map->width) - line);
    }
    return g_string_free(text, FALSE);
}

static const char *past_spaces(const char *text) {
    while (g_ascii_isspace(*text))
        text++;
    return text;
}

// Moves `text` past the row, or else to its fault.
static bool read_row(const char **text, uint8_t *marks, int width) {
    *text = past_spaces(*text);
    for (int x = 0; x < width;) {
        int digit = g_ascii_xdigit_value(**text);
        if (digit < 0)
            return false;
        marks[x] = (uint8_t)digit;
        if (*++*text != '(') {
            x++;
            continue;
        }
        char *end = NULL;
        guint64 run = g_ascii_strtoull(*text + 1, &end, 10);
        if (*end != ')' || run < 1 || run > (guint64)(width - x))
            return false;
        memset(marks + x, digit, run);
        x += (int)run;
        *text = end + 1;
    }
    return !**text || g_ascii_isspace(**text);
}

const char *atlas_text_fault(const char *text, int width, int height) {
    uint8_t marks[MAP_MAX_SIDE];
    for (int y = 0; y < height; y++)
        if (!read_row(&text, marks, width))
            return text;
    return *past_spaces(text) ? past_spaces(text) : NULL;
}

void atlas_text_read(Atlas *atlas, AtlasLayer layer, const char *text, int width) {
    uint8_t marks[MAP_MAX_SIDE] = {0};
    for (int y = 0; y < atlas_map(atlas)->height && read_row(&text, marks, width); y++)
        atlas_add_marks(atlas, layer, y, marks);
}
