#include "load/grid_row.h"

#include "base/text.h"

#include <string.h>

// What editors, word processors and other games' formats put in place of our glyphs.
static const struct {
    const char *typed, *advice;
} lookalikes[] = {
    {"¦│┃║｜∣!Il", "for a wall on a west edge type |"},
    {"-‐‑–—―−─━═＿=", "for a wall on a south edge type _"},
    {"#█", "for a wall type | on a west edge and _ on a south edge"},
    {"…", "type three separate dots, and turn off the editor's autocorrection"},
    {"\t,·•。", "for an open edge type ."},
};

static int count_of(const GridRow *row, char glyph) {
    int count = 0;
    for (int i = 0; i < row->length; i++)
        count += row->glyphs[i] == glyph;
    return count;
}

static bool consists_of(const GridRow *row, const char *characters) {
    const char *typed = row->text;
    for (int i = 0; i < row->length; i++, typed = g_utf8_next_char(typed))
        if (!strchr(characters, row->glyphs[i] == ' ' ? ' ' : *typed))
            return false;
    return true;
}

bool grid_row_is_prose(const GridRow *row) {
    return row->foreign_count > 0 && 2 * row->foreign_count > row->length - count_of(row, ' ');
}

bool grid_row_may_be_border(const GridRow *row) {
    return consists_of(row, "_-=+. ") && count_of(row, '_') + row->foreign_count >= MAX(1, row->length / 2);
}

bool grid_row_is_plainly_border(const GridRow *row) {
    return (row->text[0] == '_' && consists_of(row, "_ ")) ||
           (row->foreign_count > 1 && consists_of(row, "-=+ "));
}

static int first_foreign(const GridRow *row) {
    return (int)((const char *)memchr(row->glyphs, GRID_FOREIGN, (size_t)row->length) - row->glyphs);
}

void grid_row_report_prose(XmlText *text, const GridRow *row) {
    int column = first_foreign(row);
    if (row->glyphs[0] == '<' && row->glyphs[row->length - 1] == '>')
        xml_text_report(text, row->text, CODE_BAD_GLYPH,
                        "a tag cannot stand among the rows: move it below </%s>", xml_name(text->element));
    else
        xml_text_report(text, grid_row_character(row, column), CODE_BAD_GLYPH,
                        "%s is not a row of glyphs: draw with . | _ + ? > and <, and put any note in a "
                        "<!-- comment -->",
                        column == 0 ? "this line" : "the rest of this line");
}

static char *describe(gunichar character) {
    if (character == '\t')
        return g_strdup("a tab");
    if (character < 0x80 && g_ascii_isgraph(character))
        return g_strdup_printf("'%c'", character);
    if (!g_unichar_isgraph(character) || g_unichar_iszerowidth(character))
        return g_strdup_printf("the invisible character U+%04X", character);
    char utf8[8] = {0};
    g_unichar_to_utf8(character, utf8);
    return g_strdup_printf("'%s' (U+%04X)", utf8, character);
}

static const char *advise_on_glyph(gunichar character) {
    for (size_t i = 0; i < G_N_ELEMENTS(lookalikes); i++)
        if (g_utf8_strchr(lookalikes[i].typed, -1, character))
            return lookalikes[i].advice;
    return "use . (open), | or _ (wall), + (door), ? (secret door), > or < (one-way door)";
}

// Reports the foreign characters from `column` up to the next glyph, and returns where they end.
static int report_foreign_run(XmlText *text, const GridRow *row, int column, bool is_surplus,
                              const char *glyph_advice) {
    int end = column;
    int count = 0;
    for (; end < row->length && (row->glyphs[end] == GRID_FOREIGN || row->glyphs[end] == ' '); end++)
        count += row->glyphs[end] == GRID_FOREIGN;
    if (xml_text_count_if_full(text, CODE_BAD_GLYPH))
        return end;
    const char *typed = grid_row_character(row, column);
    gunichar character = g_utf8_get_char(typed);
    g_autofree char *description = describe(character);
    const char *advice = is_surplus     ? "the row is complete without it, so delete it or put it in a "
                                          "<!-- comment --> at the end"
                         : glyph_advice ? glyph_advice
                                        : advise_on_glyph(character);
    if (count == 1)
        xml_text_report(text, typed, CODE_BAD_GLYPH, "%s is not a glyph: %s", description, advice);
    else
        xml_text_report(text, typed, CODE_BAD_GLYPH, "this run of %d characters from %s is not glyphs: %s",
                        count, description, advice);
    return end;
}

// Whether the row has just the right length once its foreign characters, or a note at its end, are deleted.
static bool is_foreign_surplus(const GridRow *row, int wanted) {
    if (row->foreign_count == 0 || row->length <= wanted)
        return false;
    int note = wanted;
    while (note < row->length && row->glyphs[note] == ' ')
        note++;
    return row->length - row->foreign_count == wanted || first_foreign(row) == note;
}

// After a slip by an odd count every wall stands in the other kind of column. -1 if no wall shows it.
static int find_slip(const GridRow *row) {
    int slip = -1;
    for (int column = row->length - 1; column >= 0 && !grid_row_is_proper_wall(row, column); column--)
        if (grid_row_is_swapped(row, column))
            slip = column;
    return slip;
}

static void report_length(XmlText *text, const GridRow *row, int width) {
    int wanted = 2 * width;
    int difference = ABS(row->length - wanted);
    bool is_short = row->length < wanted;
    bool has_closing_bar = row->length == wanted + 1 && row->glyphs[wanted] == '|';
    int slip = has_closing_bar ? -1 : find_slip(row);
    g_autoptr(GString) advice = g_string_new(NULL);
    if (has_closing_bar)
        g_string_append(advice, "delete the closing |, as the east border is not typed");
    else if (slip >= 0)
        g_string_printf(advice, "it is out of step by this %c, so %s %d here or just before",
                        row->glyphs[slip], is_short ? "add" : "delete", difference);
    else
        g_string_printf(advice, "%s %d", is_short ? "add" : "delete", difference);
    if (is_short)
        g_string_append(advice,
                        "; an open edge at either end of a row must be '.', as spaces there are trimmed");
    xml_text_report(text, grid_row_character(row, slip >= 0 ? slip : MIN(row->length, wanted)),
                    CODE_ROW_LENGTH, "this row has %d character%s, but a width of %d needs %d: %s",
                    row->length, text_plural(row->length), width, wanted, advice->str);
}

bool grid_row_check(XmlText *text, const GridRow *row, int width, const char *glyph_advice) {
    bool is_surplus = is_foreign_surplus(row, 2 * width);
    for (int column = 0; row->foreign_count > 0 && column < row->length; column++) {
        if (row->glyphs[column] != GRID_FOREIGN)
            continue;
        column = report_foreign_run(text, row, column, is_surplus, glyph_advice);
        if (is_surplus && first_foreign(row) >= 2 * width)
            break;
    }
    if (row->length != 2 * width && !is_surplus)
        report_length(text, row, width);
    return row->length == 2 * width && row->foreign_count == 0;
}
