#include "load/xml_writer.h"

#include <libxml/xmlwriter.h>
#include <stdbool.h>

struct XmlWriter {
    xmlTextWriter *libxml;
    GString *text;
};

// It writes to memory, so nothing else can go wrong.
static void expect(bool has_succeeded) {
    if (!has_succeeded)
        g_error("libxml2 is out of memory");
}

static int append(void *text, const char *bytes, int size) {
    g_string_append_len(text, bytes, size);
    return size;
}

XmlWriter *xml_writer_create(void) {
    XmlWriter *writer = g_new(XmlWriter, 1);
    writer->text = g_string_new(NULL);
    writer->libxml = xmlNewTextWriter(xmlOutputBufferCreateIO(append, NULL, writer->text, NULL));
    expect(writer->libxml && xmlTextWriterSetIndent(writer->libxml, 1) >= 0 &&
           xmlTextWriterSetIndentString(writer->libxml, BAD_CAST "  ") >= 0 &&
           xmlTextWriterStartDocument(writer->libxml, NULL, "UTF-8", NULL) >= 0);
    return writer;
}

GString *xml_writer_finish(XmlWriter *writer) {
    expect(xmlTextWriterEndDocument(writer->libxml) >= 0);
    xmlFreeTextWriter(writer->libxml);
    GString *text = writer->text;
    g_free(writer);
    return text;
}

void xml_open(XmlWriter *writer, const char *name) {
    expect(xmlTextWriterStartElement(writer->libxml, BAD_CAST name) >= 0);
}

void xml_close(XmlWriter *writer) {
    expect(xmlTextWriterEndElement(writer->libxml) >= 0);
}

void xml_put(XmlWriter *writer, const char *name, const char *value) {
    expect(!value || xmlTextWriterWriteAttribute(writer->libxml, BAD_CAST name, BAD_CAST value) >= 0);
}

void xml_put_unless_zero(XmlWriter *writer, const char *name, int64_t number) {
    if (number != 0)
        xml_put_number(writer, name, number);
}

void xml_put_format(XmlWriter *writer, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    xml_put(writer, name, value);
}

void xml_put_number(XmlWriter *writer, const char *name, int64_t number) {
    xml_put_format(writer, name, "%" G_GINT64_FORMAT, (gint64)number);
}

void xml_put_plain_text(XmlWriter *writer, const char *text) {
    expect(xmlTextWriterWriteRaw(writer->libxml, BAD_CAST text) >= 0);
}
