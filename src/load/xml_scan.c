#include "load/xml_scan.h"

#include "load/xml_tag.h"

#include <string.h>

typedef struct {
    XmlTag tag;
    guint element;
} OpenTag;

typedef struct {
    XmlSource *source;
    GArray *elements;
    const char *const *raw_blocks;
    int offset;
    int item_count;
    OpenTag open[XML_MAX_NESTING];
    int depth;
    bool is_in_raw_block;
    int *text_offset; // where to note the first visible text since the last tag
} Scanner;

static XmlElement *element_at(const Scanner *scanner, guint index) {
    return &g_array_index(scanner->elements, XmlElement, index);
}

static bool is_at(const Scanner *scanner, const char *ascii) {
    return source_has(scanner->source, scanner->offset, ascii);
}

static bool refuse(const Scanner *scanner, const char *message) {
    return source_report(scanner->source, scanner->offset, CODE_XML, "%s", message);
}

static bool count_items(Scanner *scanner, int count) {
    scanner->item_count += count;
    return scanner->item_count <= XML_MAX_ITEMS ||
           source_report(scanner->source, scanner->offset, CODE_LIMIT,
                         "this file has over %d elements and attributes: split it into several",
                         XML_MAX_ITEMS);
}

static bool note_text(Scanner *scanner, int offset, int end) {
    bool is_outside_root = scanner->depth == 0;
    while (offset < end && (is_outside_root || *scanner->text_offset == 0)) {
        int start = offset;
        gunichar character = source_next(scanner->source, &offset);
        if (is_outside_root && character > ' ')
            return source_report(scanner->source, start, CODE_XML,
                                 "text cannot stand outside the outermost element: delete it, or put it in a "
                                 "<!-- comment -->");
        if (!is_outside_root && !g_unichar_isspace(character))
            *scanner->text_offset = start;
    }
    return true;
}

static int skip_plain_text(const XmlSource *source, int offset) {
    for (;; offset++) {
        unsigned unit = source_unit(source, offset);
        if (unit == '<' || unit == '&' || unit == ']' || unit == 0)
            return offset;
    }
}

// Takes the character at the offset as text, whatever it is.
static bool scan_text(Scanner *scanner) {
    int start = scanner->offset;
    if (is_at(scanner, "]]>"))
        return refuse(scanner, "]]> ends a CDATA section, but none is open: delete it, or add <![CDATA[");
    if (is_at(scanner, "&") && !xml_tag_check_reference(scanner->source, start))
        return false;
    scanner->offset = skip_plain_text(scanner->source, start + 1);
    return note_text(scanner, start, scanner->offset);
}

static bool scan_comment(Scanner *scanner) {
    int dashes = source_find(scanner->source, scanner->offset + (int)strlen("<!--"), "--");
    if (source_has(scanner->source, dashes, "-->")) {
        scanner->offset = dashes + (int)strlen("-->");
        return true;
    }
    if (dashes == scanner->source->end || source_has(scanner->source, dashes - 2, "<!--"))
        return refuse(scanner,
                      "this comment is not closed: end it with -->, before any other comment begins");
    scanner->offset = dashes;
    return refuse(scanner, "two dashes may only end a comment, as -->: put a space between them");
}

static bool scan_cdata(Scanner *scanner) {
    int start = scanner->offset + (int)strlen("<![CDATA[");
    int end = source_find(scanner->source, start, "]]>");
    if (end == scanner->source->end)
        return refuse(scanner, "this CDATA section is not closed: end it with ]]>");
    scanner->offset = end + (int)strlen("]]>");
    return note_text(scanner, start, end);
}

static bool scan_instruction(Scanner *scanner) {
    int end = source_find(scanner->source, scanner->offset + (int)strlen("<?"), "?>");
    if (end == scanner->source->end)
        return refuse(scanner, "here <? begins an instruction, which is not closed: end it with ?>, or check "
                               "the tags around it");
    if (is_at(scanner, "<?xml ") && scanner->offset != scanner->source->start)
        return refuse(scanner, "<?xml must be the very first thing in the file: move it there, or delete it");
    if (!count_items(scanner, 1))
        return false;
    scanner->offset = end + (int)strlen("?>");
    return true;
}

static bool is_raw_block(const Scanner *scanner, const XmlTag *tag) {
    g_autofree char *name = xml_tag_name(scanner->source, tag);
    return xml_find_name(scanner->raw_blocks, name) >= 0;
}

static bool scan_start_tag(Scanner *scanner) {
    XmlTag tag;
    if (!xml_tag_read_start(scanner->source, scanner->offset, &tag) ||
        !count_items(scanner, 1 + tag.attribute_count))
        return false;
    if (scanner->depth == 0 && scanner->elements->len > 0)
        return refuse(scanner, "a file has one outermost element, and that has ended: move this inside it");
    if (scanner->depth == XML_MAX_NESTING)
        return source_report(scanner->source, tag.offset, CODE_LIMIT,
                             "elements are nested over %d deep here: close those before this one with />",
                             XML_MAX_NESTING);
    scanner->is_in_raw_block = !tag.is_empty && is_raw_block(scanner, &tag);
    XmlElement element = {.tag_offset = tag.offset, .content_offset = tag.end};
    guint index = scanner->elements->len;
    g_array_append_val(scanner->elements, element);
    XmlElement *added = element_at(scanner, index);
    scanner->text_offset = tag.is_empty ? &added->text_after_offset : &added->text_inside_offset;
    if (!tag.is_empty)
        scanner->open[scanner->depth++] = (OpenTag){tag, index};
    scanner->offset = tag.end;
    return true;
}

static bool refuse_unclosed(const Scanner *scanner) {
    const XmlTag *tag = &scanner->open[scanner->depth - 1].tag;
    g_autofree char *name = xml_tag_name(scanner->source, tag);
    return source_report(scanner->source, tag->offset, CODE_XML,
                         "<%s> is not closed: add </%s> after what it holds%s", name, name,
                         scanner->is_in_raw_block ? "" : ", or end this tag with /> if it holds nothing");
}

static bool refuse_mismatch(const Scanner *scanner, const XmlTag *end_tag) {
    XmlSource *source = scanner->source;
    for (int i = 0; i < scanner->depth; i++)
        if (xml_tag_names_match(source, &scanner->open[i].tag, end_tag))
            return refuse_unclosed(scanner);
    const XmlTag *start_tag = &scanner->open[scanner->depth - 1].tag;
    g_autofree char *typed = xml_tag_name(source, end_tag);
    g_autofree char *wanted = xml_tag_name(source, start_tag);
    return source_report(
        source, end_tag->offset, CODE_XML,
        "</%s> does not match <%s> on line %d: spell the two alike, in the same letter case, "
        "or delete this tag if it is left over",
        typed, wanted, source_place(source, start_tag->offset).line);
}

static bool scan_end_tag(Scanner *scanner) {
    XmlTag tag;
    if (!xml_tag_read_end(scanner->source, scanner->offset, &tag))
        return false;
    if (scanner->depth == 0)
        return refuse(scanner, "this end tag has no start tag: delete it, or add one");
    const OpenTag *open = &scanner->open[scanner->depth - 1];
    if (!xml_tag_names_match(scanner->source, &open->tag, &tag))
        return refuse_mismatch(scanner, &tag);
    scanner->text_offset = &element_at(scanner, open->element)->text_after_offset;
    scanner->is_in_raw_block = false;
    scanner->depth--;
    scanner->offset = tag.end;
    return true;
}

static bool scan_next(Scanner *scanner) {
    if (!is_at(scanner, "<"))
        return scan_text(scanner);
    if (is_at(scanner, "<!--"))
        return scan_comment(scanner);
    if (is_at(scanner, "<![CDATA["))
        return scan_cdata(scanner);
    if (is_at(scanner, "</"))
        return scan_end_tag(scanner);
    if (scanner->is_in_raw_block) {
        source_overwrite(scanner->source, scanner->offset, SOURCE_MASK);
        return scan_text(scanner);
    }
    if (is_at(scanner, "<?"))
        return scan_instruction(scanner);
    if (is_at(scanner, "<!DOCTYPE") || is_at(scanner, "<!doctype"))
        return refuse(scanner, "a DOCTYPE is not allowed, as nothing outside the file is read: delete it");
    if (is_at(scanner, "<!"))
        return refuse(scanner, "this is not a comment: write one as <!-- text -->");
    return scan_start_tag(scanner);
}

bool xml_scan(XmlDocument *document, const char *const *raw_blocks) {
    XmlSource *source = document->source;
    Scanner scanner = {
        .source = source, .elements = document->elements, .raw_blocks = raw_blocks, .offset = source->start};
    source->is_masked = true;
    while (scanner.offset < source->end)
        if (!scan_next(&scanner))
            return false;
    if (scanner.depth > 0)
        return refuse_unclosed(&scanner);
    return document->elements->len > 0 ||
           source_report(source, source->start, CODE_XML,
                         "this file is empty, but for any comments: write its elements, or delete it");
}
