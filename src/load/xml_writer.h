// Writes indented XML in UTF-8, with whatever escapes its values need. Values are valid UTF-8.
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct XmlWriter XmlWriter;

XmlWriter *xml_writer_create(void);

// Closes all that is open, and destroys the writer. The caller frees the text.
GString *xml_writer_finish(XmlWriter *writer);

void xml_open(XmlWriter *writer, const char *name);
void xml_close(XmlWriter *writer);

// An attribute of the element just opened. A NULL value is left out.
void xml_put(XmlWriter *writer, const char *name, const char *value);
void xml_put_number(XmlWriter *writer, const char *name, int64_t number);
void xml_put_unless_zero(XmlWriter *writer, const char *name, int64_t number);
void xml_put_format(XmlWriter *writer, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Content that needs no escapes.
void xml_put_plain_text(XmlWriter *writer, const char *text);
