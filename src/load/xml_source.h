// The bytes of one XML file as they were typed, for finding and showing a fault. Private to the XML layer.
// An offset counts code units: pairs of bytes in UTF-16, else bytes. Lines and columns are worked out only
// when asked for, and from the nearest place that is already known.
#pragma once

#include "base/diagnostic.h"

#include <stdint.h>

typedef enum { ENCODING_UTF8, ENCODING_UTF16LE, ENCODING_UTF16BE, ENCODING_SINGLE_BYTE } Encoding;

// DEL stands in for a raw '<' while libxml2 reads: it is legal XML and as wide, so no position moves.
enum { SOURCE_MASK = 0x7F, SOURCE_UNDECODABLE = 0x110000 };

typedef struct {
    int offset, line, column;
} SourcePlace;

typedef struct {
    char *file;
    Diagnostics *diagnostics; // borrowed
    uint8_t *bytes;
    int size; // in bytes
    Encoding encoding;
    gunichar upper_half[128]; // what bytes from 0x80 mean in a single-byte encoding
    int start, end;           // `start` lies after any byte order mark
    bool is_masked;
    GArray *milestones; // a SourcePlace every so often, as far as any has been asked for
    SourcePlace latest; // that was asked for: they mostly come in order
} XmlSource;

// Takes `bytes`, which came from g_malloc. They count as UTF-8 until xml_encoding_settle says otherwise.
XmlSource *source_create(const char *path, void *bytes, int size, Diagnostics *diagnostics);
void source_destroy(XmlSource *source);

static inline bool source_is_utf16(const XmlSource *source) {
    return source->encoding == ENCODING_UTF16LE || source->encoding == ENCODING_UTF16BE;
}

// 0 past the end.
static inline unsigned source_unit(const XmlSource *source, int offset) {
    if (offset >= source->end)
        return 0;
    if (!source_is_utf16(source))
        return source->bytes[offset];
    const uint8_t *pair = &source->bytes[2 * offset];
    return source->encoding == ENCODING_UTF16LE ? pair[0] | pair[1] << 8 : pair[0] << 8 | pair[1];
}

static inline bool source_has(const XmlSource *source, int offset, const char *ascii) {
    for (; *ascii; ascii++, offset++)
        if (source_unit(source, offset) != (unsigned)*ascii)
            return false;
    return true;
}

// The offset of the next `ascii` from `offset` on, or the end.
int source_find(const XmlSource *source, int offset, const char *ascii);

// The offset of the next character that is not printable ASCII, or `end`.
int source_skip_plain_ascii(const XmlSource *source, int offset, int end);

// Replaces one ASCII character with another.
void source_overwrite(XmlSource *source, int offset, char ascii);

// Decodes a character and steps past it. Every kind of line end is one '\n'.
gunichar source_next(const XmlSource *source, int *offset);

// A short UTF-8 copy of the text between two offsets, for a message.
char *source_quote(const XmlSource *source, int start, int end);

SourcePlace source_place(XmlSource *source, int offset);

// The line around a place, and how many of its characters come before that place.
char *source_excerpt(const XmlSource *source, SourcePlace place, int *caret);

// Stops at the end of the line if it has no such column.
int source_offset(const XmlSource *source, int line, int column);

void source_report_list(XmlSource *source, int offset, DiagnosticCode code, const char *format,
                        va_list arguments) G_GNUC_PRINTF(4, 0);

// Returns false, so that a check can report its fault and fail in one statement.
bool source_report(XmlSource *source, int offset, DiagnosticCode code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
