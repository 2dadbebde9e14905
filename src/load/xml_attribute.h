// Typed values of attributes. Spaces around a value are ignored, and keywords match in any letter case.
// A reader reports a malformed value as bad-value. It sets its result only from a valid one, so put the
// default there first.
#pragma once

#include "base/cell.h"
#include "load/xml_document.h"

typedef enum { VALUE_ABSENT, VALUE_VALID, VALUE_INVALID } ValueState;

// Exactly as given, or NULL.
const char *xml_attribute(const XmlElement *element, const char *name);

// The same, but reports a missing attribute, showing `example` as a value for it.
const char *xml_require(const XmlElement *element, const char *name, const char *example);

// Reports `name="value" problem`, for an attribute that is there.
void xml_report_value(const XmlElement *element, const char *name, DiagnosticCode code, const char *format,
                      ...) G_GNUC_PRINTF(4, 5);

typedef struct {
    int min, max;
    bool max_is_limit; // a greater number is then a `limit`, not a `bad-value`
} IntRange;

ValueState xml_read_int(const XmlElement *element, const char *name, IntRange range, int *number);
ValueState xml_read_bool(const XmlElement *element, const char *name, bool *truth);
ValueState xml_read_direction(const XmlElement *element, const char *name, Direction *direction);
ValueState xml_read_cell(const XmlElement *element, const char *name, Cell *cell);

// `keywords` ends with NULL.
ValueState xml_read_keyword(const XmlElement *element, const char *name, const char *const *keywords,
                            int *index);
