#include "random_map.h"

#include "base/text.h"
#include "support.h"

#include <string.h>

typedef struct {
    const char *name, *opening;
    const char *const *foreign; // characters that it can hold and that are not glyphs
} TextEncoding;

static const char *const latin[] = {"x", "#", "é", "¦", "0", NULL};
static const char *const unicode[] = {"x", "é", "—", "地", "🗝", "\u200B", NULL};

static const TextEncoding encodings[] = {
    {"UTF-8", "", unicode},
    {"UTF-8", "\uFEFF", unicode},
    {"UTF-16LE", "\uFEFF", unicode},
    {"UTF-16BE", "\uFEFF<?xml version='1.0' encoding='UTF-16'?>", unicode},
    {"ISO-8859-1", "<?xml version='1.0' encoding='ISO-8859-1'?>", latin},
    {"WINDOWS-1252", "<?xml version=\"1.0\" encoding=\"windows-1252\"?>", latin},
};

typedef struct {
    GRand *random;
    const TextEncoding *encoding;
    const char *line_end;
    GString *text;
    int line;
    gsize line_start;
} Writer;

static bool one_in(GRand *random, int count) {
    return g_rand_int_range(random, 0, count) == 0;
}

static const char *pick(GRand *random, const char *const *choices) {
    return choices[g_rand_int_range(random, 0, (int)g_strv_length((char **)choices))];
}

void random_map_fill(RandomMap *map, GRand *random) {
    // Now and then it is large enough to cross libxml2's buffers.
    int max_side = one_in(random, 8) ? RANDOM_MAP_MAX_SIDE : 6;
    map->width = g_rand_int_range(random, 1, max_side + 1);
    map->height = g_rand_int_range(random, 1, max_side + 1);
    map->wraps = g_rand_boolean(random);
    map->start.cell.x = g_rand_int_range(random, 0, map->width);
    map->start.cell.y = g_rand_int_range(random, 0, map->height);
    map->start.facing = g_rand_int_range(random, 0, DIRECTION_COUNT);
    for (int y = 0; y < map->height; y++) {
        for (int i = 0; i < 2 * map->width; i++) {
            bool is_south = i % 2 == 1;
            bool is_border = !map->wraps && (is_south ? y == map->height - 1 : i == 0);
            map->glyphs[y][i] =
                (is_south ? "._+?><" : ".|+?><")[g_rand_int_range(random, 0, is_border ? 2 : 6)];
        }
    }
}

Face random_map_face(const RandomMap *map, Cell cell, Direction side) {
    Cell beyond = cell_toward(cell, side);
    if (!map->wraps && (beyond.x < 0 || beyond.y < 0 || beyond.x == map->width || beyond.y == map->height))
        return FACE_WALL;
    Cell owner = side == DIRECTION_WEST || side == DIRECTION_SOUTH ? cell : beyond;
    int index = 2 * wrap_index(owner.x, map->width) + (direction_dy(side) != 0);
    char glyph = map->glyphs[wrap_index(owner.y, map->height)][index];
    char arrow_out = side == DIRECTION_EAST || side == DIRECTION_SOUTH ? '>' : '<';
    if (glyph == '+' || glyph == arrow_out)
        return FACE_DOOR;
    if (glyph == '?')
        return FACE_SECRET;
    return glyph == '.' ? FACE_OPEN : FACE_WALL;
}

static void write_one_of(Writer *writer, const char *const *choices) {
    g_string_append(writer->text, pick(writer->random, choices));
}

static void end_line(Writer *writer) {
    write_one_of(writer, NAMES("", "", " ", "\t", "\u00A0", " <!-- <é> -->"));
    g_string_append(writer->text, writer->line_end);
    writer->line++;
    writer->line_start = writer->text->len;
    write_one_of(writer, NAMES("", "    ", "\t\t", " \u00A0"));
}

static void write_glyph(Writer *writer, char glyph, bool may_be_space) {
    if (glyph == '.' && may_be_space && one_in(writer->random, 3))
        write_one_of(writer, NAMES(" ", "\u00A0"));
    else if (glyph == '<' && one_in(writer->random, 3))
        g_string_append(writer->text, "&lt;");
    else if (one_in(writer->random, 20))
        g_string_append_printf(writer->text, "&#%d;", glyph);
    else if (one_in(writer->random, 20))
        g_string_append_printf(writer->text, "<![CDATA[%c]]><!---->", glyph);
    else
        g_string_append_c(writer->text, glyph);
}

static void write_corruption(Writer *writer, Corruption *corruption) {
    corruption->line = writer->line;
    corruption->column = 1 + (int)g_utf8_strlen(writer->text->str + writer->line_start, -1);
    write_one_of(writer, writer->encoding->foreign);
}

static void write_row(Writer *writer, const RandomMap *map, int y, Corruption *corruption) {
    bool is_cdata = one_in(writer->random, 6);
    g_string_append(writer->text, is_cdata ? "<![CDATA[" : "");
    for (int i = 0; i < 2 * map->width; i++) {
        if (corruption && corruption->row == y && corruption->index == i)
            write_corruption(writer, corruption);
        else if (is_cdata)
            g_string_append_c(writer->text, map->glyphs[y][i]);
        else
            write_glyph(writer, map->glyphs[y][i], i > 0 && i < 2 * map->width - 1);
    }
    g_string_append(writer->text, is_cdata ? "]]>" : "");
}

static void write_heading(Writer *writer, const RandomMap *map) {
    GRand *random = writer->random;
    g_string_append(writer->text, "<maps><map name='Crème &amp; &lt;brûlée>'");
    if (g_rand_boolean(random))
        g_string_append_printf(writer->text, " %s=\"%d\"", pick(random, NAMES("w", "W")), map->width);
    if (g_rand_boolean(random))
        g_string_append_printf(writer->text, " %s = ' %d '", pick(random, NAMES("h", "H")), map->height);
    write_one_of(writer,
                 map->wraps ? NAMES(" wrap='true'>", " WRAP='True' >") : NAMES(">", " wrap='FALSE'>"));
}

GBytes *random_map_write(const RandomMap *map, GRand *random, Corruption *corruption) {
    g_autoptr(GString) text = g_string_new(NULL);
    Writer writer = {.random = random, .text = text, .line = 1};
    writer.encoding = &encodings[g_rand_int_range(random, 0, G_N_ELEMENTS(encodings))];
    writer.line_end = pick(random, NAMES("\n", "\r\n", "\r"));
    const char *walls = pick(random, NAMES("walls", "Walls", "WALLS"));
    g_string_append(text, writer.encoding->opening);
    write_heading(&writer, map);
    g_string_append_printf(text, "<%s>", walls);
    for (int y = 0; y < map->height; y++) {
        do
            end_line(&writer);
        while (one_in(random, 5));
        write_row(&writer, map, y, corruption);
    }
    if (g_rand_boolean(random))
        end_line(&writer);
    g_string_append_printf(text, "</%s><start at='%d, %d' facing='%.*s'/></map></maps>", walls,
                           map->start.cell.x, map->start.cell.y, g_rand_boolean(random) ? 1 : 5,
                           direction_name(map->start.facing));
    return encode(text->str, writer.encoding->name);
}
