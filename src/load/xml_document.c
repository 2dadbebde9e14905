#include "load/xml_document.h"

#include "load/xml_encoding.h"
#include "load/xml_parse.h"
#include "load/xml_scan.h"
#include "load/xml_tree.h"

#include <errno.h>
#include <glib/gstdio.h>

static bool check_size(const char *path, guint64 size, Diagnostics *diagnostics) {
    if (size > XML_MAX_FILE_SIZE)
        diagnostics_add_for_path(diagnostics, path, CODE_LIMIT,
                                 "this file is over the limit of %d MiB: split it into several",
                                 XML_MAX_FILE_MIB);
    return size <= XML_MAX_FILE_SIZE;
}

// Takes `bytes`.
static XmlDocument *create_document(const char *path, void *bytes, size_t size, const char *const *raw_blocks,
                                    Diagnostics *diagnostics) {
    XmlDocument *document = g_new(XmlDocument, 1);
    *document = (XmlDocument){.source = source_create(path, bytes, (int)MIN(size, G_MAXINT), diagnostics),
                              .elements = g_array_new(FALSE, FALSE, sizeof(XmlElement)),
                              .attributes = g_array_new(FALSE, FALSE, sizeof(XmlAttribute)),
                              .strings = g_string_chunk_new(1024),
                              .text = g_string_new(NULL)};
    bool is_sound = check_size(path, size, diagnostics) && xml_encoding_settle(document->source) &&
                    xml_scan(document, raw_blocks) && xml_parse(document);
    if (is_sound)
        return document;
    xml_document_destroy(document);
    return NULL;
}

// Comes before opening, which would wait for ever on a pipe.
static bool check_file(const char *path, Diagnostics *diagnostics) {
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        diagnostics_add_for_path(diagnostics, path, CODE_FILE, "this cannot be read (%s): check the path",
                                 g_strerror(errno));
        return false;
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        diagnostics_add_for_path(diagnostics, path, CODE_FILE,
                                 "this is not an ordinary file: put an XML file in its place");
        return false;
    }
    return check_size(path, (guint64)status.st_size, diagnostics);
}

XmlDocument *xml_document_read(const char *path, const char *const *raw_blocks, Diagnostics *diagnostics) {
    if (!check_file(path, diagnostics))
        return NULL;
    char *bytes = NULL;
    gsize size = 0;
    g_autoptr(GError) error = NULL;
    if (g_file_get_contents(path, &bytes, &size, &error))
        return create_document(path, bytes, size, raw_blocks, diagnostics);
    diagnostics_add_for_path(diagnostics, path, CODE_FILE, "%s: check the file's permissions",
                             error->message);
    return NULL;
}

XmlDocument *xml_document_parse(const char *name, const void *bytes, size_t size,
                                const char *const *raw_blocks, Diagnostics *diagnostics) {
    if (!check_size(name, size, diagnostics))
        return NULL;
    GString *copy = g_string_new_len(bytes, (gssize)size);
    return create_document(name, g_string_free(copy, FALSE), size, raw_blocks, diagnostics);
}

void xml_document_destroy(XmlDocument *document) {
    if (!document)
        return;
    source_destroy(document->source);
    g_array_unref(document->elements);
    g_array_unref(document->attributes);
    g_string_chunk_free(document->strings);
    g_string_free(document->text, TRUE);
    g_free(document);
}

const XmlElement *xml_root(const XmlDocument *document) {
    return &g_array_index(document->elements, XmlElement, 0);
}

const char *xml_name(const XmlElement *element) {
    return element->name;
}

bool xml_is(const XmlElement *element, const char *name) {
    return xml_names_match(element->name, name);
}

int xml_which(const XmlElement *element, const char *const *names) {
    return xml_find_name(names, element->name);
}

static const XmlElement *first_called(const XmlElement *element, const char *name) {
    while (element && name && !xml_is(element, name))
        element = element->next_sibling;
    return element;
}

const XmlElement *xml_child(const XmlElement *parent, const char *name) {
    return first_called(parent->first_child, name);
}

const XmlElement *xml_next(const XmlElement *element, const char *name) {
    return first_called(element->next_sibling, name);
}

const char *xml_file(const XmlElement *element) {
    return element->document->source->file;
}

int xml_file_size(const XmlElement *element) {
    return element->document->source->size;
}

XmlPosition xml_position(const XmlElement *element) {
    SourcePlace place = source_place(element->document->source, element->tag_offset);
    return (XmlPosition){place.line, place.column};
}

char *xml_excerpt(const XmlElement *element, int *caret) {
    XmlSource *source = element->document->source;
    return source_excerpt(source, source_place(source, element->tag_offset), caret);
}

void xml_report(const XmlElement *element, DiagnosticCode code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    source_report_list(element->document->source, element->tag_offset, code, format, arguments);
    va_end(arguments);
}
