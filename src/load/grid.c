#include "load/grid.h"

#include "base/text.h"
#include "content/map.h"

#include <string.h>

// Twice what a map can need, so that a slip in the largest map still gets its own message.
enum { MAX_LINES = 2 * MAP_MAX_SIDE, MAX_LINE_LENGTH = 4 * MAP_MAX_SIDE };

typedef struct {
    Grid *grid;
    const GridSpec *spec;
    bool is_allowed[256];
    int dropped_count; // lines that were reported as not being rows, though they may have been meant as rows
} GridReader;

static bool is_no_break_space(gunichar character) {
    return character == 0x00A0 || character == 0x2007 || character == 0x202F;
}

static const char *skip_spaces(const char *text, const char *end) {
    while (text < end && g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

// Some character before `end` must not be a space.
static const char *trimmed_end(const char *end) {
    while (g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return end;
}

// The length stops counting just past MAX_LINE_LENGTH.
static GridRow make_row(const GridReader *reader, const char *start, const char *end) {
    const char *plain_end = start;
    while (plain_end < end && reader->is_allowed[(uint8_t)*plain_end])
        plain_end++;
    if (plain_end == end)
        return (GridRow){.text = start, .glyphs = start, .length = (int)(end - start)};
    GridRow row = {.text = start};
    char glyphs[MAX_LINE_LENGTH + 1];
    for (const char *next = start; next < end && row.length <= MAX_LINE_LENGTH;
         next = g_utf8_next_char(next)) {
        char glyph = *next;
        if (!reader->is_allowed[(uint8_t)glyph])
            glyph = is_no_break_space(g_utf8_get_char(next)) ? ' ' : GRID_FOREIGN;
        row.foreign_count += glyph == GRID_FOREIGN;
        glyphs[row.length++] = glyph;
    }
    row.glyphs = g_string_chunk_insert_len(reader->grid->glyphs, glyphs, row.length);
    return row;
}

static void report_too_wide(Grid *grid, const GridRow *row) {
    xml_text_report(grid->text, grid_row_character(row, 2 * MAP_MAX_SIDE), CODE_LIMIT,
                    "this row is over the limit of %d cells: make the map narrower, or split it into several",
                    MAP_MAX_SIDE);
}

static void report_too_tall(Grid *grid) {
    xml_text_report(grid->text, grid_row(grid, MAP_MAX_SIDE)->text, CODE_LIMIT,
                    "this row is over the limit of %d rows: make the map shorter, or split it into several",
                    MAP_MAX_SIDE);
}

static bool split_lines(GridReader *reader) {
    Grid *grid = reader->grid;
    const char *end = grid->text->end;
    for (const char *start = grid->text->start; (start = skip_spaces(start, end)) < end;) {
        const char *newline = memchr(start, '\n', (size_t)(end - start));
        const char *line_end = newline ? newline : end;
        GridRow row = make_row(reader, start, trimmed_end(line_end));
        if (row.length > MAX_LINE_LENGTH) {
            report_too_wide(grid, &row);
            return false;
        }
        if (grid_row_count(grid) == MAX_LINES) {
            report_too_tall(grid);
            return false;
        }
        g_array_append_val(grid->rows, row);
        start = line_end;
    }
    return true;
}

// A first line may be a border drawn in dashes, which gets a better message than prose does.
static void drop_prose(GridReader *reader) {
    Grid *grid = reader->grid;
    guint kept = 0;
    for (int y = 0; y < grid_row_count(grid); y++) {
        GridRow row = *grid_row(grid, y);
        bool is_border = y == 0 && grid_row_is_plainly_border(&row);
        if (grid_row_is_prose(&row) && !is_border) {
            grid_row_report_prose(grid->text, &row);
            reader->dropped_count++;
        } else {
            g_array_index(grid->rows, GridRow, kept++) = row;
        }
    }
    g_array_set_size(grid->rows, kept);
}

// The width that the rows from `first` on suggest, by their commonest length.
static int width_of_rows(const Grid *grid, int first) {
    uint16_t rows_of_length[MAX_LINE_LENGTH + 2] = {0};
    const GridRow *model = grid_row(grid, first);
    int best_score = 0;
    for (int y = first; y < grid_row_count(grid); y++) {
        const GridRow *row = grid_row(grid, y);
        // In a tie an even length wins, and then the longer, as more characters are dropped than added.
        int score = 2 * ++rows_of_length[row->length] + (row->length % 2 == 0);
        if (score > best_score || (score == best_score && row->length > model->length)) {
            best_score = score;
            model = row;
        }
    }
    int length = model->length;
    bool is_one_too_long =
        model->glyphs[length - 1] == '|' || rows_of_length[length - 1] > rows_of_length[length + 1];
    return MAX(1, is_one_too_long ? length / 2 : (length + 1) / 2);
}

static void drop_top_border(GridReader *reader) {
    Grid *grid = reader->grid;
    const GridRow *top = grid_row(grid, 0);
    if (grid_row_count(grid) < 2 || !grid_row_may_be_border(top))
        return;
    int width = reader->spec->width ? reader->spec->width : width_of_rows(grid, 1);
    bool has_wrong_length = top->length != 2 * width;
    bool is_surplus = grid_row_count(grid) == reader->spec->height + 1;
    bool is_faulty = has_wrong_length || top->foreign_count > 0;
    bool has_corners = !reader->spec->height && top->length == 2 * width + 1;
    if (!is_surplus && !has_corners && !(is_faulty && grid_row_is_plainly_border(top)))
        return;
    DiagnosticCode code = is_surplus ? CODE_ROW_COUNT : CODE_BAD_GLYPH;
    xml_text_report(grid->text, top->text, has_wrong_length ? CODE_ROW_LENGTH : code,
                    "%sthis row looks like a top border: delete it, as the north border is not typed",
                    is_surplus ? "there is one row too many, and " : "");
    g_array_remove_index(grid->rows, 0);
    reader->dropped_count++;
}

static const GridRow *first_row_of_at_least(const Grid *grid, int length) {
    int y = 0;
    while (y + 1 < grid_row_count(grid) && grid_row(grid, y)->length < length)
        y++;
    return grid_row(grid, y);
}

// When the rows agree with each other, the fault is in the stated width: one report, not one for each row.
static bool is_width_misstated(const Grid *grid, int stated, int seen) {
    int agreeing = 0;
    for (int y = 0; y < grid_row_count(grid); y++) {
        if (grid_row(grid, y)->length == 2 * stated)
            return false;
        agreeing += grid_row(grid, y)->length == 2 * seen;
    }
    return agreeing > 1 && 2 * agreeing > grid_row_count(grid);
}

static void report_misstated_width(const GridReader *reader, int seen) {
    int stated = reader->spec->width;
    const GridRow *row = grid_row(reader->grid, 0);
    g_autofree char *advice = reader->spec->is_overlay
                                  ? g_strdup("the walls have another length: give")
                                  : g_strdup_printf("w is %d: write w=\"%d\", or give", stated, seen);
    xml_text_report(reader->grid->text, grid_row_character(row, MIN(row->length, 2 * stated)),
                    CODE_ROW_LENGTH,
                    "the rows have %d characters, two to a cell, but %s each row %d (an open edge at either "
                    "end of a row must be '.')",
                    2 * seen, advice, 2 * stated);
}

static bool check_rows(const GridReader *reader) {
    Grid *grid = reader->grid;
    int stated = reader->spec->width;
    int seen = width_of_rows(grid, 0);
    bool is_misstated = stated && is_width_misstated(grid, stated, seen);
    int width = stated && !is_misstated ? stated : seen;
    if (width > MAP_MAX_SIDE) {
        report_too_wide(grid, first_row_of_at_least(grid, 2 * MAP_MAX_SIDE + 1));
        return false;
    }
    grid->width = width;
    if (is_misstated)
        report_misstated_width(reader, seen);
    bool is_sound = !is_misstated;
    for (int y = 0; y < grid_row_count(grid); y++)
        is_sound &= grid_row_check(grid->text, grid_row(grid, y), width, reader->spec->glyph_advice);
    return is_sound;
}

static void report_row_count(const GridReader *reader) {
    Grid *grid = reader->grid;
    int count = grid_row_count(grid);
    int stated = reader->spec->height;
    const char *source = reader->spec->is_overlay ? "the walls have" : "h is";
    g_autofree char *other_way = reader->spec->is_overlay
                                     ? g_strdup_printf(" in <marks>, unless it is <walls> that has %s a row",
                                                       count > stated ? "lost" : "gained")
                                     : g_strdup_printf(", or write h=\"%d\"", count);
    if (count > stated)
        xml_text_report(grid->text, grid_row(grid, stated)->text, CODE_ROW_COUNT,
                        "there are %d rows, but %s %d: delete %d%s", count, source, stated, count - stated,
                        other_way);
    else
        xml_report(grid->text->element, CODE_ROW_COUNT, "this has %d row%s, but %s %d: add %d%s", count,
                   text_plural(count), source, stated, stated - count, other_way);
}

static bool check_row_count(const GridReader *reader) {
    Grid *grid = reader->grid;
    int count = grid_row_count(grid);
    int stated = reader->spec->height;
    if (count > MAP_MAX_SIDE && (!stated || count > stated + 1)) {
        report_too_tall(grid);
        return false;
    }
    grid->height = MAX(stated, count);
    if (stated && (count > stated || count + reader->dropped_count < stated))
        report_row_count(reader);
    return !stated || count == stated;
}

static void check_lines(GridReader *reader) {
    Grid *grid = reader->grid;
    if (grid_row_count(grid) == 0) {
        xml_report(grid->text->element, CODE_STRUCTURE,
                   "<%s> has no rows: type a line for each row of the map, such as |_ for a single cell",
                   xml_name(grid->text->element));
        return;
    }
    drop_prose(reader);
    if (grid_row_count(grid) == 0)
        return;
    drop_top_border(reader);
    bool are_rows_sound = check_rows(reader);
    grid->has_all_rows = check_row_count(reader) && reader->dropped_count == 0;
    grid->is_sound = are_rows_sound && grid->has_all_rows;
    if (!reader->spec->height && reader->dropped_count > 0)
        grid->height = 0;
}

Grid *grid_read(const XmlElement *block, const GridSpec *spec) {
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){.text = xml_text_create(block),
                   .rows = g_array_new(FALSE, FALSE, sizeof(GridRow)),
                   .glyphs = g_string_chunk_new(MAX_LINE_LENGTH)};
    GridReader reader = {.grid = grid, .spec = spec, .is_allowed = {[' '] = true}};
    for (const char *glyph = spec->alphabet; *glyph; glyph++)
        reader.is_allowed[(uint8_t)*glyph] = true;
    if (split_lines(&reader))
        check_lines(&reader);
    return grid;
}

void grid_destroy(Grid *grid) {
    if (!grid)
        return;
    xml_text_destroy(grid->text);
    g_array_unref(grid->rows);
    g_string_chunk_free(grid->glyphs);
    g_free(grid);
}
