// The spelling of one tag or reference, for the scan. Private to the XML layer.
// Each check reports its fault and returns false.
#pragma once

#include "load/xml_source.h"

typedef struct {
    int offset;               // of the '<'
    int name_start, name_end; // an end tag's name starts after its '/'
    int end;                  // after the '>'
    int attribute_count;
    bool is_empty; // ends with "/>"
} XmlTag;

bool xml_tag_read_start(XmlSource *source, int offset, XmlTag *tag);
bool xml_tag_read_end(XmlSource *source, int offset, XmlTag *tag);

// `offset` is that of a '&'.
bool xml_tag_check_reference(XmlSource *source, int offset);

char *xml_tag_name(const XmlSource *source, const XmlTag *tag);
bool xml_tag_names_match(const XmlSource *source, const XmlTag *a, const XmlTag *b);
