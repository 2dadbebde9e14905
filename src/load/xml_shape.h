// Checks what an element holds against what it may hold, so that no typo passes in silence.
#pragma once

#include "base/text.h"
#include "load/xml_document.h"

// Write the lists with NAMES(...); leave out one that is empty.
typedef struct {
    const char *const *attributes;
    const char *const *children;
    bool holds_text;
    // For a name that is sound but out of place: where it belongs, or else NULL. Each may be left out.
    const char *(*attribute_advice)(const char *name);
    const char *(*child_advice)(const char *name);
} XmlShape;

// Warns of each other attribute and child, suggesting the nearest name, and of stray text. An attribute that
// is given twice, in two letter cases, is an error. The children's own contents are not looked at.
void xml_check_shape(const XmlElement *element, const XmlShape *shape);

// Warns that `element` is none of `names`. For a root; xml_check_shape covers the rest.
void xml_report_unknown(const XmlElement *element, const char *const *names);

// The first child called `name`, or NULL. Each further one is reported as an error.
const XmlElement *xml_only_child(const XmlElement *parent, const char *name);
