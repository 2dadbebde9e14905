#include "load/xml_attribute.h"

#include "base/text.h"
#include "load/xml_tree.h"

#include <string.h>

const char *xml_attribute(const XmlElement *element, const char *name) {
    if (!(element->attribute_bits & xml_name_bit(name)))
        return NULL;
    for (int i = 0; i < element->attribute_count; i++) {
        const XmlAttribute *attribute = xml_attribute_at(element, i);
        if (xml_names_match(attribute->name, name))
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

static bool is_space(const char *character) {
    return *character & 0x80 ? g_unichar_isspace(g_utf8_get_char(character)) : g_ascii_isspace(*character);
}

char *xml_fold_spaces(const char *start, const char *end) {
    char *folded = g_strndup(start, (gsize)(end - start));
    char *tail = folded;
    bool is_after_space = false;
    for (const char *next = start; next < end;) {
        if (!is_after_space && *next > ' ' && *next <= '~') {
            *tail++ = *next++;
            continue;
        }
        const char *following = g_utf8_next_char(next);
        if (is_space(next)) {
            is_after_space = true;
            next = following;
            continue;
        }
        if (is_after_space && tail > folded)
            *tail++ = ' ';
        is_after_space = false;
        while (next < following)
            *tail++ = *next++;
    }
    *tail = '\0';
    return folded;
}

char *xml_folded(const XmlElement *element, const char *name) {
    const char *value = xml_attribute(element, name);
    return value ? xml_fold_spaces(value, value + strlen(value)) : NULL;
}

bool xml_is_blank(const XmlElement *element, const char *name) {
    g_autofree char *value = xml_folded(element, name);
    return value && !*value;
}

bool xml_check_name_length(const XmlElement *element, const char *name) {
    bool fits = g_utf8_strlen(xml_attribute(element, name), -1) <= MAX_NAME_LENGTH;
    if (!fits)
        xml_report_value(element, name, CODE_LIMIT, "is over the limit of %d characters: shorten it",
                         MAX_NAME_LENGTH);
    return fits;
}

const char *xml_read_name(const XmlElement *element, const char *name, const char *example) {
    const char *value = xml_require(element, name, example);
    if (xml_is_blank(element, name)) {
        xml_report_value(element, name, CODE_BAD_VALUE, "is blank: write a name, such as %s", example);
        return NULL;
    }
    return value && xml_check_name_length(element, name) ? value : NULL;
}

GStrv xml_read_list(const XmlElement *element, const char *name, const char *example) {
    g_autofree char *value = g_strdup(xml_attribute(element, name));
    if (!value)
        return NULL;
    g_strdelimit(value, ",", ' ');
    g_autofree char *words = xml_fold_spaces(value, value + strlen(value));
    if (*words)
        return g_strsplit(words, " ", -1);
    xml_report_value(element, name, CODE_BAD_VALUE, "lists nothing: write it as in %s=\"%s\"", name, example);
    return NULL;
}

ValueState xml_read_int(const XmlElement *element, const char *name, IntRange range, int *number) {
    g_autofree char *value = xml_folded(element, name);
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
    g_autofree char *value = xml_folded(element, name);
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
    g_autofree char *value = xml_folded(element, name);
    if (!value)
        return VALUE_ABSENT;
    if (direction_parse(value, direction))
        return VALUE_VALID;
    const char *names[DIRECTION_COUNT + 1] = {0};
    for (int i = 0; i < DIRECTION_COUNT; i++)
        names[i] = direction_name(i);
    return report_keyword(element, name, value, names);
}

ValueState xml_read_keywords(const XmlElement *element, const char *name, const char *const *keywords,
                             unsigned *bits) {
    g_auto(GStrv) words = xml_read_list(element, name, keywords[0]);
    if (!words)
        return xml_attribute(element, name) ? VALUE_INVALID : VALUE_ABSENT;
    unsigned listed = 0;
    for (char **word = words; *word; word++) {
        int found = xml_find_name(keywords, *word);
        if (found < 0)
            return report_keyword(element, name, *word, keywords);
        listed |= 1U << found;
    }
    *bits = listed;
    return VALUE_VALID;
}

ValueState xml_read_colour(const XmlElement *element, const char *name, unsigned *colour) {
    g_autofree char *value = xml_folded(element, name);
    if (!value)
        return VALUE_ABSENT;
    if (value[0] == '#' && strspn(value + 1, "0123456789abcdefABCDEF") == 6 && value[7] == '\0') {
        *colour = (unsigned)g_ascii_strtoull(value + 1, NULL, 16);
        return VALUE_VALID;
    }
    xml_report_value(element, name, CODE_BAD_VALUE, "is not a colour: write #rrggbb, as in #ff9a48");
    return VALUE_INVALID;
}
