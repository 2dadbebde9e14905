#include "load/xml_text.h"

#include "load/xml_tree.h"

#include <string.h>

enum { MILESTONE_SPACING = 4096 };

XmlText *xml_text_create(const XmlElement *element) {
    XmlText *text = g_new(XmlText, 1);
    const char *start = element->document->text->str + element->text_start;
    *text = (XmlText){.element = element,
                      .start = start,
                      .end = start + element->text_size,
                      .milestones = g_array_new(FALSE, FALSE, sizeof(XmlCursor))};
    return text;
}

void xml_text_destroy(XmlText *text) {
    if (!text)
        return;
    g_array_unref(text->milestones);
    g_free(text);
}

bool xml_text_count_if_full(const XmlText *text, DiagnosticCode code) {
    return diagnostics_count_if_full(text->element->document->source->diagnostics, code);
}

static int skip_past(const XmlSource *source, int offset, const char *ascii) {
    return source_find(source, offset, ascii) + (int)strlen(ascii);
}

static XmlCursor skip_markup(const XmlSource *source, XmlCursor cursor) {
    for (;;) {
        const char *switch_of_mode = cursor.is_in_cdata ? "]]>" : "<![CDATA[";
        if (source_has(source, cursor.offset, switch_of_mode)) {
            cursor.offset += (int)strlen(switch_of_mode);
            cursor.is_in_cdata = !cursor.is_in_cdata;
        } else if (!cursor.is_in_cdata && source_has(source, cursor.offset, "<!--")) {
            cursor.offset = skip_past(source, cursor.offset + (int)strlen("<!--"), "-->");
        } else if (!cursor.is_in_cdata && source_has(source, cursor.offset, "<?")) {
            cursor.offset = skip_past(source, cursor.offset, "?>");
        } else {
            return cursor;
        }
    }
}

// How many units from the offset on, up to `most`, are printable ASCII that begins no markup.
static int count_plain(const XmlSource *source, int offset, int most) {
    int count = 0;
    for (; count < most; count++) {
        unsigned unit = source_unit(source, offset + count);
        if (unit < ' ' || unit >= SOURCE_MASK || unit == '&' || unit == '<' || unit == ']')
            break;
    }
    return count;
}

// By one character, or by a run of plain ones that goes no further than `limit`.
static XmlCursor step(const XmlSource *source, XmlCursor cursor, const char *limit) {
    int plain = count_plain(source, cursor.offset, (int)MIN(limit - cursor.character, MILESTONE_SPACING));
    if (plain > 0)
        cursor.offset += plain;
    else if (!cursor.is_in_cdata && source_has(source, cursor.offset, "&"))
        cursor.offset = skip_past(source, cursor.offset, ";");
    else
        source_next(source, &cursor.offset);
    cursor.character = plain > 0 ? cursor.character + plain : g_utf8_next_char(cursor.character);
    return skip_markup(source, cursor);
}

// Walks the source and the text side by side, from the nearest milestone, and leaves more on new ground.
static int offset_of(XmlText *text, const char *character) {
    const XmlSource *source = text->element->document->source;
    GArray *milestones = text->milestones;
    if (milestones->len == 0) {
        XmlCursor first = skip_markup(source, (XmlCursor){text->start, text->element->content_offset, false});
        g_array_append_val(milestones, first);
    }
    guint nearest = milestones->len - 1;
    int frontier = g_array_index(milestones, XmlCursor, nearest).offset;
    while (g_array_index(milestones, XmlCursor, nearest).character > character)
        nearest--;
    XmlCursor cursor = g_array_index(milestones, XmlCursor, nearest);
    if (text->latest.offset > cursor.offset && text->latest.character <= character)
        cursor = text->latest;
    while (cursor.character < character) {
        cursor = step(source, cursor, character);
        if (cursor.offset >= frontier + MILESTONE_SPACING) {
            g_array_append_val(milestones, cursor);
            frontier = cursor.offset;
        }
    }
    text->latest = cursor;
    return MIN(cursor.offset, source->end);
}

XmlPosition xml_text_position(XmlText *text, const char *character) {
    SourcePlace place = source_place(text->element->document->source, offset_of(text, character));
    return (XmlPosition){place.line, place.column};
}

int xml_text_count_plain(XmlText *text, const char *character) {
    return count_plain(text->element->document->source, offset_of(text, character),
                       (int)(text->end - character));
}

void xml_text_report(XmlText *text, const char *character, DiagnosticCode code, const char *format, ...) {
    if (xml_text_count_if_full(text, code))
        return;
    int offset = offset_of(text, character);
    va_list arguments;
    va_start(arguments, format);
    source_report_list(text->element->document->source, offset, code, format, arguments);
    va_end(arguments);
}
