// This uses libxml2's callbacks rather than its tree, which would cost a node for every comment and refuse
// a text of over 10 MB.
#include "load/xml_parse.h"

#include "load/libxml_error.h"

#include <libxml/parser.h>
#include <string.h>

// libxml2 passes each attribute as this run of pointers.
enum { FIELD_NAME, FIELD_PREFIX, FIELD_URI, FIELD_VALUE, FIELD_VALUE_END, FIELD_COUNT };

typedef struct {
    XmlDocument *document;
    xmlParserCtxt *libxml;
    int bytes_given;
    bool has_failed;
    guint started_count;
    XmlElement *open[XML_MAX_NESTING];
    int depth;
    XmlElement *last_closed; // NULL if a start tag has come since
} Parser;

// libxml2 2.9 keeps every name in a table that stops growing, so that its time goes with their square.
static void check_names(Parser *parser) {
    XmlSource *source = parser->document->source;
    if (parser->has_failed || !parser->libxml || xmlDictSize(parser->libxml->dict) <= XML_MAX_NAMES)
        return;
    source_report(source, source->start, CODE_LIMIT,
                  "this file has over %d different names of elements and attributes: remove those that the "
                  "game does not know",
                  XML_MAX_NAMES);
    parser->has_failed = true;
}

// Ending the input is the safe way to stop: xmlStopParser frees buffers that its callers may still be using.
static int give_bytes(void *context, char *buffer, int room) {
    Parser *parser = context;
    const XmlSource *source = parser->document->source;
    check_names(parser);
    int count = parser->has_failed ? 0 : MIN(room, source->size - parser->bytes_given);
    memcpy(buffer, source->bytes + parser->bytes_given, (size_t)count);
    parser->bytes_given += count;
    return count;
}

static const char *keep_name(XmlDocument *document, const xmlChar *prefix, const xmlChar *name) {
    g_autofree char *prefixed = prefix ? g_strconcat((const char *)prefix, ":", name, NULL) : NULL;
    return g_string_chunk_insert(document->strings, prefixed ? prefixed : (const char *)name);
}

// Unless told to expand entities, which is unsafe, libxml2 leaves each '&' of a value as "&#38;".
static const char *keep_value(XmlDocument *document, const xmlChar *start, const xmlChar *end) {
    char *value = g_string_chunk_insert_len(document->strings, (const char *)start, end - start);
    char *kept = strchr(value, '&');
    if (!kept)
        return value;
    for (const char *next = kept; *next; kept++) {
        *kept = *next;
        next += strncmp(next, "&#38;", strlen("&#38;")) == 0 ? strlen("&#38;") : 1;
    }
    *kept = '\0';
    return value;
}

static void keep_attributes(XmlDocument *document, XmlElement *element, const xmlChar **fields, int count) {
    element->first_attribute = (int)document->attributes->len;
    element->attribute_count = count;
    for (int i = 0; i < count; i++, fields += FIELD_COUNT) {
        XmlAttribute attribute = {.name = keep_name(document, fields[FIELD_PREFIX], fields[FIELD_NAME]),
                                  .value =
                                      keep_value(document, fields[FIELD_VALUE], fields[FIELD_VALUE_END])};
        element->attribute_bits |= xml_name_bit(attribute.name);
        g_array_append_val(document->attributes, attribute);
    }
}

static void refuse_disagreement(Parser *parser) {
    XmlSource *source = parser->document->source;
    if (!parser->has_failed)
        source_report(source, source->start, CODE_XML, "this file cannot be read as XML: save it as UTF-8");
    parser->has_failed = true;
}

static void start_element(void *context, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri G_GNUC_UNUSED, int namespace_count G_GNUC_UNUSED,
                          const xmlChar **namespaces G_GNUC_UNUSED, int attribute_count,
                          int defaulted_count G_GNUC_UNUSED, const xmlChar **attributes) {
    Parser *parser = context;
    XmlDocument *document = parser->document;
    if (parser->started_count == document->elements->len || parser->depth == XML_MAX_NESTING)
        refuse_disagreement(parser);
    if (parser->has_failed)
        return;
    XmlElement *element = &g_array_index(document->elements, XmlElement, parser->started_count++);
    element->document = document;
    element->name = keep_name(document, prefix, name);
    element->text_start = (int)document->text->len;
    keep_attributes(document, element, attributes, attribute_count);
    if (parser->last_closed)
        parser->last_closed->next_sibling = element;
    else if (parser->depth > 0)
        parser->open[parser->depth - 1]->first_child = element;
    parser->open[parser->depth++] = element;
    parser->last_closed = NULL;
}

static void end_element(void *context, const xmlChar *name G_GNUC_UNUSED, const xmlChar *prefix G_GNUC_UNUSED,
                        const xmlChar *uri G_GNUC_UNUSED) {
    Parser *parser = context;
    if (!parser->has_failed)
        parser->last_closed = parser->open[--parser->depth];
}

static void keep_text(void *context, const xmlChar *characters, int size) {
    Parser *parser = context;
    if (parser->has_failed || parser->depth == 0 || parser->last_closed)
        return;
    XmlElement *element = parser->open[parser->depth - 1];
    GString *text = g_string_append_len(parser->document->text, (const char *)characters, size);
    element->text_size += size;
    char *end = text->str + text->len;
    for (char *mask = end - size; (mask = memchr(mask, SOURCE_MASK, (size_t)(end - mask)));)
        *mask = '<';
}

static void report_error(void *context, LibxmlError *error) {
    Parser *parser = context;
    if (parser->has_failed || error->level != XML_ERR_FATAL)
        return;
    parser->has_failed = true;
    XmlSource *source = parser->document->source;
    if (error->code == XML_ERR_ATTRIBUTE_REDEFINED &&
        parser->started_count < parser->document->elements->len) {
        int tag = g_array_index(parser->document->elements, XmlElement, parser->started_count).tag_offset;
        source_report(source, tag, CODE_XML, "this tag has %.40s twice: delete one",
                      error->str1 ? error->str1 : "an attribute");
        return;
    }
    g_autofree char *reason = g_strchomp(g_strdup(error->message ? error->message : "no reason given"));
    source_report(source, source_offset(source, error->line, error->int2), CODE_XML,
                  "this is not well-formed XML (%.100s): retype it", reason);
}

bool xml_parse(XmlDocument *document) {
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = start_element,
                             .endElementNs = end_element,
                             .characters = keep_text,
                             .ignorableWhitespace = keep_text,
                             .cdataBlock = keep_text,
                             .serror = report_error};
    Parser parser = {.document = document};
    xmlParserCtxt *context =
        xmlCreateIOParserCtxt(&handler, &parser, give_bytes, NULL, &parser, XML_CHAR_ENCODING_NONE);
    if (!context)
        g_error("libxml2 is out of memory");
    parser.libxml = context;
    // A file that was saved again as Unicode often keeps its old declaration.
    bool is_unicode = document->source->encoding != ENCODING_SINGLE_BYTE;
    xmlCtxtUseOptions(context, XML_PARSE_NONET | (is_unicode ? XML_PARSE_IGNORE_ENC : 0));
    if (xmlParseDocument(context) != 0 || parser.started_count != document->elements->len)
        refuse_disagreement(&parser);
    xmlFreeParserCtxt(context);
    return !parser.has_failed;
}
