#include "load/xml_source.h"

#include <string.h>

enum { MILESTONE_SPACING = 512, QUOTE_LENGTH = 40, EXCERPT_LENGTH = 100, EXCERPT_LEAD = 70 };

XmlSource *source_create(const char *path, void *bytes, int size, Diagnostics *diagnostics) {
    XmlSource *source = g_new(XmlSource, 1);
    *source = (XmlSource){.file = g_filename_display_name(path),
                          .diagnostics = diagnostics,
                          .bytes = bytes,
                          .size = size,
                          .end = size,
                          .milestones = g_array_new(FALSE, FALSE, sizeof(SourcePlace))};
    return source;
}

void source_destroy(XmlSource *source) {
    g_free(source->file);
    g_free(source->bytes);
    g_array_unref(source->milestones);
    g_free(source);
}

int source_find(const XmlSource *source, int offset, const char *ascii) {
    while (offset < source->end && !source_has(source, offset, ascii))
        offset++;
    return offset;
}

// All eight at once: a byte sets its top bit if it is below a space, or is DEL or above.
static bool are_plain_ascii(const uint8_t bytes[8]) {
    const uint64_t each = 0x0101010101010101;
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return !(((word - ' ' * each) | (word + each) | word) & 0x80 * each);
}

int source_skip_plain_ascii(const XmlSource *source, int offset, int end) {
    while (!source_is_utf16(source) && offset + 8 <= MIN(end, source->end) &&
           are_plain_ascii(source->bytes + offset))
        offset += 8;
    while (offset < end && source_unit(source, offset) >= ' ' && source_unit(source, offset) < SOURCE_MASK)
        offset++;
    return offset;
}

void source_overwrite(XmlSource *source, int offset, char ascii) {
    int index = source_is_utf16(source) ? 2 * offset + (source->encoding == ENCODING_UTF16BE) : offset;
    source->bytes[index] = (uint8_t)ascii;
}

static bool continues_character(const XmlSource *source, int offset) {
    unsigned unit = source_unit(source, offset);
    if (source_is_utf16(source))
        return (unit & 0xFC00) == 0xDC00;
    return source->encoding == ENCODING_UTF8 && (unit & 0xC0) == 0x80;
}

static gunichar next_utf8(const XmlSource *source, int *offset) {
    const char *text = (const char *)&source->bytes[*offset];
    gunichar character = g_utf8_get_char_validated(text, source->end - *offset);
    bool is_valid = character < SOURCE_UNDECODABLE;
    *offset += is_valid ? (int)(g_utf8_next_char(text) - text) : 1;
    return is_valid ? character : SOURCE_UNDECODABLE;
}

static gunichar next_utf16(const XmlSource *source, int *offset) {
    unsigned unit = source_unit(source, (*offset)++);
    if ((unit & 0xFC00) == 0xD800 && continues_character(source, *offset))
        return 0x10000 + ((unit & 0x3FF) << 10) + (source_unit(source, (*offset)++) & 0x3FF);
    return g_unichar_validate(unit) ? unit : SOURCE_UNDECODABLE;
}

gunichar source_next(const XmlSource *source, int *offset) {
    unsigned unit = source_unit(source, *offset);
    if (unit < 0x80) {
        *offset += source_has(source, *offset, "\r\n") ? 2 : 1;
        return unit == '\r' ? '\n' : unit;
    }
    if (source->encoding != ENCODING_SINGLE_BYTE)
        return source_is_utf16(source) ? next_utf16(source, offset) : next_utf8(source, offset);
    ++*offset;
    return source->upper_half[unit - 0x80];
}

static char *quote_line(const XmlSource *source, int offset, int end, int max_length) {
    GString *text = g_string_sized_new((gsize)max_length);
    int length = source_is_utf16(source)
                     ? 0
                     : source_skip_plain_ascii(source, offset, MIN(end, offset + max_length)) - offset;
    if (length > 0)
        g_string_append_len(text, (const char *)source->bytes + offset, length);
    for (offset += length; offset < end; length++) {
        gunichar character = source_next(source, &offset);
        if (character == '\n')
            break;
        if (length == max_length) {
            g_string_append(text, "…");
            break;
        }
        if (character == SOURCE_MASK && source->is_masked)
            character = '<';
        if (character > 0 && character < 0x80)
            g_string_append_c(text, (char)character);
        else
            g_string_append_unichar(text,
                                    character == 0 || character == SOURCE_UNDECODABLE ? 0xFFFD : character);
    }
    return g_string_free(text, FALSE);
}

char *source_quote(const XmlSource *source, int start, int end) {
    return quote_line(source, start, end, QUOTE_LENGTH);
}

static SourcePlace advance(const XmlSource *source, SourcePlace place, int offset) {
    int end = MIN(offset, source->end);
    while (place.offset < end) {
        int plain_end = source_skip_plain_ascii(source, place.offset, end);
        place.column += plain_end - place.offset;
        place.offset = plain_end;
        if (plain_end == end)
            break;
        bool ends_line = source_next(source, &place.offset) == '\n';
        place.line += ends_line;
        place.column = ends_line ? 1 : place.column + 1;
    }
    return place;
}

static SourcePlace milestone_before(XmlSource *source, int offset) {
    GArray *milestones = source->milestones;
    guint wanted = (guint)offset / MILESTONE_SPACING;
    while (milestones->len <= wanted) {
        SourcePlace place = {.offset = source->start, .line = 1, .column = 1};
        if (milestones->len > 0)
            place = g_array_index(milestones, SourcePlace, milestones->len - 1);
        place = advance(source, place, (int)milestones->len * MILESTONE_SPACING);
        g_array_append_val(milestones, place);
    }
    return g_array_index(milestones, SourcePlace, wanted);
}

SourcePlace source_place(XmlSource *source, int offset) {
    int distance = offset - source->latest.offset;
    bool is_latest_near = source->latest.line > 0 && distance >= 0 && distance < MILESTONE_SPACING;
    source->latest =
        advance(source, is_latest_near ? source->latest : milestone_before(source, offset), offset);
    return source->latest;
}

int source_offset(const XmlSource *source, int line, int column) {
    int offset = source->start;
    while (line > 1 && offset < source->end)
        line -= source_next(source, &offset) == '\n';
    for (int next = offset; column > 1 && next < source->end && source_next(source, &next) != '\n'; column--)
        offset = next;
    return offset;
}

char *source_excerpt(const XmlSource *source, SourcePlace place, int *caret) {
    bool is_cut = place.column > EXCERPT_LENGTH;
    int lead = is_cut ? EXCERPT_LEAD : place.column - 1;
    int start = place.offset;
    for (int stepped = 0; stepped < lead && start > source->start;)
        stepped += !continues_character(source, --start);
    g_autofree char *line = quote_line(source, start, source->end, EXCERPT_LENGTH);
    *caret = lead + is_cut;
    return is_cut ? g_strconcat("…", line, NULL) : g_steal_pointer(&line);
}

void source_report_list(XmlSource *source, int offset, DiagnosticCode code, const char *format,
                        va_list arguments) {
    if (diagnostics_count_if_full(source->diagnostics, code))
        return;
    SourcePlace place = source_place(source, offset);
    int caret = 0;
    g_autofree char *excerpt = source_excerpt(source, place, &caret);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    diagnostics_add(source->diagnostics, &(Diagnostic){.file = source->file,
                                                       .line = place.line,
                                                       .column = place.column,
                                                       .code = code,
                                                       .message = message,
                                                       .excerpt = *excerpt ? excerpt : NULL,
                                                       .caret = caret});
}

bool source_report(XmlSource *source, int offset, DiagnosticCode code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    source_report_list(source, offset, code, format, arguments);
    va_end(arguments);
    return false;
}
