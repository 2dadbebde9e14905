#include "load/xml_tag.h"

#include "base/text.h"
#include "load/xml_document.h"

enum { MAX_REFERENCE_LENGTH = 16 };

static int skip_spaces(const XmlSource *source, int offset) {
    while (source_unit(source, offset) <= ' ' && offset < source->end)
        offset++;
    return offset;
}

// Lenient: which letters may stand where in a name is left to libxml2.
static int skip_name(const XmlSource *source, int offset) {
    for (int next = offset;; offset = next) {
        while (source_unit(source, offset) >= 'a' && source_unit(source, offset) <= 'z')
            next = ++offset;
        if (source_unit(source, offset) == '=' || source_unit(source, offset) == ' ')
            return offset;
        gunichar character = source_next(source, &next);
        bool is_joiner = character == '_' || character == '-' || character == '.' || character == ':';
        if (!is_joiner && !g_unichar_isalnum(character) && !g_unichar_ismark(character))
            return offset;
    }
}

static bool is_usable_character_number(const char *digits) {
    bool is_hex = digits[0] == 'x';
    guint64 number = 0;
    return g_ascii_string_to_unsigned(digits + is_hex, is_hex ? 16 : 10, '\t', 0x10FFFF, &number, NULL) &&
           number != SOURCE_MASK;
}

bool xml_tag_check_reference(XmlSource *source, int offset) {
    char name[MAX_REFERENCE_LENGTH + 1] = {0};
    int length = 0;
    unsigned unit = 0;
    while ((unit = source_unit(source, offset + 1 + length)) != ';' && length < MAX_REFERENCE_LENGTH)
        name[length++] = (char)(unit > 0 && unit < 0x80 ? unit : '?');
    if (unit == ';' && g_strv_contains(NAMES("lt", "gt", "amp", "quot", "apos"), name))
        return true;
    if (name[0] != '#')
        return source_report(source, offset, CODE_XML,
                             "'&' may only begin &lt; &gt; &amp; &quot; &apos; or a number such as &#233;: "
                             "for the sign itself write &amp;");
    return (unit == ';' && is_usable_character_number(name + 1)) ||
           source_report(source, offset, CODE_XML,
                         "this is not the number of a character that may be used: type the character itself");
}

static bool read_value(XmlSource *source, int *offset) {
    int opening = *offset;
    unsigned quote = source_unit(source, opening);
    if (quote != '"' && quote != '\'')
        return source_report(source, opening, CODE_XML,
                             "a value must stand in straight quotes: write it like name=\"value\"");
    for (int i = opening + 1; i < source->end && source_unit(source, i) != '<'; i++) {
        unsigned unit = source_unit(source, i);
        if (unit == '&' && !xml_tag_check_reference(source, i))
            return false;
        if (unit != quote)
            continue;
        // A value that runs on to the opening quote of the next has lost its own closing quote.
        *offset = i + 1;
        if (source_unit(source, i - 1) != '=' || skip_name(source, *offset) == *offset)
            return true;
        break;
    }
    return source_report(source, opening, CODE_XML,
                         "this value is not closed: end it with %c, and write any '<' in it as &lt;", quote);
}

static bool refuse_in_tag(XmlSource *source, const XmlTag *tag, int offset) {
    int next = offset;
    gunichar character = source_next(source, &next);
    if (g_unichar_isspace(character))
        return source_report(source, offset, CODE_XML,
                             "the special space U+%04X cannot stand in a tag: type an ordinary space",
                             character);
    bool is_on_later_line = source_place(source, offset).line > source_place(source, tag->offset).line;
    if (character == 0 || character == '<' || is_on_later_line)
        return source_report(source, tag->offset, CODE_XML, "this tag is not finished: end it with > or />");
    return source_report(source, offset, CODE_XML,
                         "this does not belong in the tag: write each attribute as name=\"value\" with a "
                         "space before it, then > or />");
}

static bool read_attribute(XmlSource *source, const XmlTag *tag, int *offset) {
    int name_end = skip_name(source, *offset);
    int equals = skip_spaces(source, name_end);
    bool follows_space = source_unit(source, *offset - 1) <= ' ';
    if (name_end == *offset || !follows_space || source_unit(source, equals) != '=')
        return refuse_in_tag(source, tag, *offset);
    *offset = skip_spaces(source, equals + 1);
    return read_value(source, offset);
}

bool xml_tag_read_start(XmlSource *source, int offset, XmlTag *tag) {
    *tag = (XmlTag){.offset = offset, .name_start = offset + 1, .name_end = skip_name(source, offset + 1)};
    int next = tag->name_start;
    if (!g_unichar_isalpha(source_next(source, &next)) && source_unit(source, tag->name_start) != '_')
        return source_report(
            source, offset, CODE_XML,
            "here '<' begins a tag, so a name must follow at once: check the tags around it, "
            "or write &lt; for the sign itself");
    next = skip_spaces(source, tag->name_end);
    while (!source_has(source, next, ">") && !source_has(source, next, "/>")) {
        if (!read_attribute(source, tag, &next))
            return false;
        if (++tag->attribute_count > XML_MAX_ATTRIBUTES)
            return source_report(source, offset, CODE_LIMIT, "this tag has over %d attributes: remove some",
                                 XML_MAX_ATTRIBUTES);
        next = skip_spaces(source, next);
    }
    tag->is_empty = source_has(source, next, "/>");
    tag->end = next + (tag->is_empty ? 2 : 1);
    return tag->end - offset <= XML_MAX_TAG_LENGTH ||
           source_report(source, offset, CODE_LIMIT, "this tag is over %d bytes long: shorten it",
                         XML_MAX_TAG_LENGTH);
}

bool xml_tag_read_end(XmlSource *source, int offset, XmlTag *tag) {
    *tag = (XmlTag){.offset = offset, .name_start = offset + 2, .name_end = skip_name(source, offset + 2)};
    tag->end = skip_spaces(source, tag->name_end) + 1;
    return (tag->name_end > tag->name_start && source_has(source, tag->end - 1, ">")) ||
           source_report(source, offset, CODE_XML, "this end tag is malformed: write it like </name>");
}

char *xml_tag_name(const XmlSource *source, const XmlTag *tag) {
    return source_quote(source, tag->name_start, tag->name_end);
}

bool xml_tag_names_match(const XmlSource *source, const XmlTag *a, const XmlTag *b) {
    int length = a->name_end - a->name_start;
    if (length != b->name_end - b->name_start)
        return false;
    for (int i = 0; i < length; i++)
        if (source_unit(source, a->name_start + i) != source_unit(source, b->name_start + i))
            return false;
    return true;
}
