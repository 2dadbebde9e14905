// Typed values of attributes. Spaces around a value are ignored, and keywords match in any letter case.
// A reader reports a malformed value as bad-value. It sets its result only from a valid one, so put the
// default there first.
#pragma once

#include "base/direction.h"
#include "load/xml_document.h"

enum { MAX_NAME_LENGTH = 200 };

typedef enum { VALUE_ABSENT, VALUE_VALID, VALUE_INVALID } ValueState;

// Exactly as given, or NULL.
const char *xml_attribute(const XmlElement *element, const char *name);

// The same, but reports a missing attribute, showing `example` as a value for it.
const char *xml_require(const XmlElement *element, const char *name, const char *example);

// Reports `name="value" problem`, for an attribute that is there.
void xml_report_value(const XmlElement *element, const char *name, DiagnosticCode code, const char *format,
                      ...) G_GNUC_PRINTF(4, 5);

// A copy with no white space at its ends, and one plain space for each run of it. NULL if absent.
char *xml_folded(const XmlElement *element, const char *name);
char *xml_fold_spaces(const char *start, const char *end);

// False if absent.
bool xml_is_blank(const XmlElement *element, const char *name);

// For an attribute that is there.
bool xml_check_name_length(const XmlElement *element, const char *name);

// A name of the modder's choosing, exactly as given. NULL if it is absent, blank or too long: all are
// reported.
const char *xml_read_name(const XmlElement *element, const char *name, const char *example);

// The words between spaces and commas. NULL if absent, or if there are none, which is reported.
GStrv xml_read_list(const XmlElement *element, const char *name, const char *example);

typedef struct {
    int min, max;
    bool max_is_limit; // a greater number is then a `limit`, not a `bad-value`
} IntRange;

ValueState xml_read_int(const XmlElement *element, const char *name, IntRange range, int *number);
ValueState xml_read_bool(const XmlElement *element, const char *name, bool *truth);
ValueState xml_read_direction(const XmlElement *element, const char *name, Direction *direction);
ValueState xml_read_colour(const XmlElement *element, const char *name, unsigned *colour); // 0xRRGGBB

// `keywords` ends with NULL.
ValueState xml_read_keyword(const XmlElement *element, const char *name, const char *const *keywords,
                            int *index);

// A list of them, as a bit for each index.
ValueState xml_read_keywords(const XmlElement *element, const char *name, const char *const *keywords,
                             unsigned *bits);
