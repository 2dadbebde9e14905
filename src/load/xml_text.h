// The text that an element holds, with a way back from any character to where it was typed.
// References and CDATA are resolved, comments are gone and each line ends with '\n'. It stops at a child.
#pragma once

#include "load/xml_document.h"

// A character of the text and its offset in the source.
typedef struct {
    const char *character;
    int offset;
    bool is_in_cdata;
} XmlCursor;

typedef struct {
    const XmlElement *element;
    const char *start, *end; // UTF-8 with no NUL at the end; the document owns it
    GArray *milestones;      // private
    XmlCursor latest;        // private
} XmlText;

XmlText *xml_text_create(const XmlElement *element);
void xml_text_destroy(XmlText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(XmlText, xml_text_destroy)

// As diagnostics_count_if_full: a text may hold millions of faults, too many to describe.
bool xml_text_count_if_full(const XmlText *text, DiagnosticCode code);

// `character` points into the text, or at its end.
XmlPosition xml_text_position(XmlText *text, const char *character);
void xml_text_report(XmlText *text, const char *character, DiagnosticCode code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

// A number of bytes from `character` on that were typed as they stand, a column each. It may be 0.
int xml_text_count_plain(XmlText *text, const char *character);
