// What a document holds. Private to the XML layer.
// The scan makes the elements and notes their offsets; the parse then fills in what they say.
#pragma once

#include "load/xml_document.h"
#include "load/xml_source.h"

#include <string.h>

typedef struct {
    const char *name, *value;
} XmlAttribute;

struct XmlElement {
    int tag_offset, content_offset;
    int text_inside_offset; // of the first visible text between the start tag and the next tag; else 0
    int text_after_offset;  // likewise after the element's end

    const XmlDocument *document;
    const char *name;
    const XmlElement *first_child, *next_sibling;
    int first_attribute, attribute_count;
    uint64_t attribute_bits;   // the xml_name_bit of each, since most that are asked for are absent
    int text_start, text_size; // in the document's text: all that comes before the first child
};

struct XmlDocument {
    XmlSource *source;
    GArray *elements; // in the order of their start tags
    GArray *attributes;
    GStringChunk *strings;
    GString *text;
};

static inline const XmlAttribute *xml_attribute_at(const XmlElement *element, int index) {
    return &g_array_index(element->document->attributes, XmlAttribute, element->first_attribute + index);
}

// In any letter case. Most pairs differ in their first two letters, and the rest are typed alike.
static inline bool xml_names_match(const char *a, const char *b) {
    if ((*a | ' ') != (*b | ' ') || (*a && *b && (a[1] | ' ') != (b[1] | ' ')))
        return false;
    return strcmp(a, b) == 0 || g_ascii_strcasecmp(a, b) == 0;
}

// Names that match have the same.
static inline uint64_t xml_name_bit(const char *name) {
    return (uint64_t)1 << (*name ? (7U * (name[0] & 31) + (name[1] & 31)) % 64 : 0);
}

// The index of `name` in any letter case, or -1. `names` ends with NULL, or is NULL.
static inline int xml_find_name(const char *const *names, const char *name) {
    for (int i = 0; names && names[i]; i++)
        if (xml_names_match(names[i], name))
            return i;
    return -1;
}
