// A hand-edited XML file of any kind, as a tree of elements that know where they were typed.
// The document owns its elements and their strings, which are UTF-8. It borrows the Diagnostics, where every
// report about its elements goes. Names of elements and attributes are matched in any letter case.
// See also xml_shape.h (unknown names), xml_attribute.h (typed values) and xml_text.h (blocks of text).
#pragma once

#include "base/diagnostic.h"

enum {
    XML_MAX_FILE_MIB = 32,
    XML_MAX_FILE_SIZE = XML_MAX_FILE_MIB << 20,
    XML_MAX_ITEMS = 500000, // elements, attributes and processing instructions together
    XML_MAX_NAMES = 10000,  // different ones; it is checked only every few KiB
    XML_MAX_ATTRIBUTES = 64,
    XML_MAX_NESTING = 32,
    XML_MAX_TAG_LENGTH = 32000,
};

typedef struct XmlDocument XmlDocument;
typedef struct XmlElement XmlElement;

typedef struct {
    int line, column; // from 1; the column counts characters
} XmlPosition;

// `raw_blocks` names the elements in which '<' is text unless it begins "</", "<!--" or "<![CDATA[". It ends
// with NULL, or is NULL. When the file is unreadable or not well-formed, these report why and return NULL.
XmlDocument *xml_document_read(const char *path, const char *const *raw_blocks, Diagnostics *diagnostics);
XmlDocument *xml_document_parse(const char *name, const void *bytes, size_t size,
                                const char *const *raw_blocks, Diagnostics *diagnostics);
void xml_document_destroy(XmlDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(XmlDocument, xml_document_destroy)

const XmlElement *xml_root(const XmlDocument *document);

// As typed.
const char *xml_name(const XmlElement *element);
bool xml_is(const XmlElement *element, const char *name);

// The index of its name in a list that ends with NULL, or -1.
int xml_which(const XmlElement *element, const char *const *names);

// The first child, and the next sibling, called `name`; or of any name if that is NULL. NULL if none is.
const XmlElement *xml_child(const XmlElement *parent, const char *name);
const XmlElement *xml_next(const XmlElement *element, const char *name);

// In bytes.
int xml_file_size(const XmlElement *element);

// Of the start tag.
const char *xml_file(const XmlElement *element);
XmlPosition xml_position(const XmlElement *element);

// The start tag's line, for the caller to g_free, and how many of its characters come before the tag.
char *xml_excerpt(const XmlElement *element, int *caret);

// Reports a fault at the start tag. Pass users' text through text_brief.
void xml_report(const XmlElement *element, DiagnosticCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);
