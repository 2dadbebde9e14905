#include "load/xml_attribute.h"

#include "base/text.h"
#include "load/xml_tree.h"

const char *xml_attribute(const XmlElement *element, const char *name) {
    for (int i = 0; i < element->attribute_count; i++) {
        const XmlAttribute *attribute = xml_attribute_at(element, i);
        if (g_ascii_strcasecmp(attribute->name, name) == 0)
            return attribute->value;
    }
    return NULL;
}

const char *xml_require(const XmlElement *element, const char *name, const char *example) {
    const char *value = xml_attribute(element, name);
    if (!value)
        xml_report(element, CODE_STRUCTURE, "<%s> needs the attribute %s: add it, as in %s=\"%s\"",
                   element->name, name, name, example);
    return value;
}

void xml_report_value(const XmlElement *element, const char *name, DiagnosticCode code, const char *format,
                      ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *problem = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *value = text_brief(xml_attribute(element, name));
    xml_report(element, code, "%s=\"%s\" %s", name, value, problem);
}

// A copy without the spaces at its ends, in which a no-break space is an ordinary one. NULL if absent.
static char *trimmed_value(const XmlElement *element, const char *name) {
    const char *value = xml_attribute(element, name);
    if (!value)
        return NULL;
    GString *copy = g_string_new(NULL);
    for (; *value; value = g_utf8_next_char(value)) {
        gunichar character = g_utf8_get_char(value);
        g_string_append_unichar(copy, g_unichar_isspace(character) ? ' ' : character);
    }
    return g_strstrip(g_string_free(copy, FALSE));
}

ValueState xml_read_int(const XmlElement *element, const char *name, IntRange range, int *number) {
    g_autofree char *value = trimmed_value(element, name);
    if (!value)
        return VALUE_ABSENT;
    char *end = NULL;
    gint64 parsed = g_ascii_strtoll(value, &end, 10);
    bool is_number = end != value && *end == '\0';
    if (is_number && parsed >= range.min && parsed <= range.max) {
        *number = (int)parsed;
        return VALUE_VALID;
    }
    if (is_number && parsed > range.max && range.max_is_limit)
        xml_report_value(element, name, CODE_LIMIT, "is over the limit: make it %d or less", range.max);
    else
        xml_report_value(element, name, CODE_BAD_VALUE, "will not do: write a whole number from %d to %d",
                         range.min, range.max);
    return VALUE_INVALID;
}

static ValueState report_keyword(const XmlElement *element, const char *name, const char *typed,
                                 const char *const *keywords) {
    g_autofree char *alternatives = text_alternatives(keywords);
    const char *nearest = text_nearest(typed, keywords);
    if (nearest)
        xml_report_value(element, name, CODE_BAD_VALUE, "is not %s: did you mean %s?", alternatives, nearest);
    else
        xml_report_value(element, name, CODE_BAD_VALUE, "will not do: write %s", alternatives);
    return VALUE_INVALID;
}

ValueState xml_read_keyword(const XmlElement *element, const char *name, const char *const *keywords,
                            int *index) {
    g_autofree char *value = trimmed_value(element, name);
    if (!value)
        return VALUE_ABSENT;
    int found = xml_find_name(keywords, value);
    if (found < 0)
        return report_keyword(element, name, value, keywords);
    *index = found;
    return VALUE_VALID;
}

ValueState xml_read_bool(const XmlElement *element, const char *name, bool *truth) {
    int index = 0;
    ValueState state = xml_read_keyword(element, name, NAMES("true", "false"), &index);
    if (state == VALUE_VALID)
        *truth = index == 0;
    return state;
}

ValueState xml_read_direction(const XmlElement *element, const char *name, Direction *direction) {
    g_autofree char *value = trimmed_value(element, name);
    if (!value)
        return VALUE_ABSENT;
    if (direction_parse(value, direction))
        return VALUE_VALID;
    const char *names[DIRECTION_COUNT + 1] = {0};
    for (int i = 0; i < DIRECTION_COUNT; i++)
        names[i] = direction_name(i);
    return report_keyword(element, name, value, names);
}

ValueState xml_read_cell(const XmlElement *element, const char *name, Cell *cell) {
    g_autofree char *value = trimmed_value(element, name);
    if (!value)
        return VALUE_ABSENT;
    Cell parsed;
    if (cell_parse(value, &parsed)) {
        *cell = parsed;
        return VALUE_VALID;
    }
    xml_report_value(element, name, CODE_BAD_VALUE,
                     "is not a cell: write x,y as in \"3,4\", counting from 0,0 at the top left");
    return VALUE_INVALID;
}
