#include "load/xml_encoding.h"

#include "load/libxml_error.h"

#include <libxml/encoding.h>
#include <libxml/parser.h>
#include <libxml/tree.h>
#include <string.h>

enum { MAX_DECLARATION_SIZE = 1024 };

static gunichar decode_byte(GIConv converter, uint8_t byte, bool *stands_alone) {
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_convert_with_iconv((const char *)&byte, 1, converter, NULL, NULL, &error);
    if (!text) {
        *stands_alone = error->code == G_CONVERT_ERROR_ILLEGAL_SEQUENCE && byte >= 0x80;
        return SOURCE_UNDECODABLE;
    }
    gunichar character = g_utf8_get_char(text);
    *stands_alone = g_utf8_strlen(text, -1) == 1 && (byte < 0x80 ? character == byte : character >= 0x80);
    return character;
}

// Only an encoding that extends ASCII a byte at a time will do. In another, such as UTF-7, libxml2 would
// find markup that the scan had not seen.
static bool use_single_byte_encoding(XmlSource *source, const char *name) {
    GIConv converter = g_iconv_open("UTF-8", name);
    if ((gintptr)converter == -1)
        return false;
    bool stands_alone = true;
    for (int byte = 1; byte <= 0xFF && stands_alone; byte++) {
        gunichar character = decode_byte(converter, (uint8_t)byte, &stands_alone);
        if (byte >= 0x80)
            source->upper_half[byte - 0x80] = character;
    }
    g_iconv_close(converter);
    if (stands_alone)
        source->encoding = ENCODING_SINGLE_BYTE;
    return stands_alone;
}

static void ignore_error(void *context G_GNUC_UNUSED, LibxmlError *error G_GNUC_UNUSED) {
}

// The declaration is parsed by itself, as the rest cannot be trusted until it has been scanned.
static xmlDoc *parse_declaration(const XmlSource *source) {
    int size = source_find(source, 0, ">");
    if (size > MAX_DECLARATION_SIZE)
        return NULL;
    g_autoptr(GString) stub = g_string_new_len((const char *)source->bytes, size);
    g_string_append(stub, "><stub/>");
    // A failed conversion is printed whatever the options say.
    xmlSetStructuredErrorFunc(NULL, ignore_error);
    xmlDoc *document = xmlReadMemory(stub->str, (int)stub->len, NULL, NULL,
                                     XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    xmlSetStructuredErrorFunc(NULL, NULL);
    return document;
}

static bool use_declared_encoding(XmlSource *source) {
    xmlDoc *document = parse_declaration(source);
    const char *name = document ? (const char *)document->encoding : NULL;
    bool is_utf8 = !name || xmlParseCharEncoding(name) == XML_CHAR_ENCODING_UTF8;
    bool is_usable = document && (is_utf8 || use_single_byte_encoding(source, name));
    xmlFreeDoc(document);
    return is_usable ||
           source_report(source, 0, CODE_XML,
                         "this declaration is malformed, or its encoding cannot be used: save the "
                         "file as UTF-8 and write <?xml version=\"1.0\" encoding=\"UTF-8\"?>");
}

static bool find_encoding(XmlSource *source) {
    xmlCharEncoding detected = xmlDetectCharEncoding(source->bytes, MIN(source->size, 4));
    if (detected == XML_CHAR_ENCODING_UTF16LE || detected == XML_CHAR_ENCODING_UTF16BE) {
        source->encoding = detected == XML_CHAR_ENCODING_UTF16LE ? ENCODING_UTF16LE : ENCODING_UTF16BE;
        source->end = source->size / 2;
    } else if (detected != XML_CHAR_ENCODING_UTF8 && detected != XML_CHAR_ENCODING_NONE) {
        return source_report(source, 0, CODE_XML, "this file's encoding cannot be read: save it as UTF-8");
    }
    int second = 0;
    if (source_next(source, &second) == 0xFEFF)
        source->start = second;
    bool is_declared = !source_is_utf16(source) && source_has(source, 0, "<?xml") &&
                       source_unit(source, (int)strlen("<?xml")) <= ' ';
    return !is_declared || use_declared_encoding(source);
}

static bool refuse_character(XmlSource *source, int offset, gunichar character) {
    if (character == SOURCE_UNDECODABLE || character == 0)
        return source_report(source, offset, CODE_XML,
                             "this is not text in the encoding that the file is read in: save it as UTF-8");
    return source_report(source, offset, CODE_XML, "the control character U+%04X is not allowed: delete it",
                         character);
}

static bool is_allowed(gunichar character) {
    if (character < ' ')
        return character == '\t' || character == '\n';
    return character != SOURCE_MASK && character != 0xFFFE && character != 0xFFFF &&
           character != SOURCE_UNDECODABLE;
}

static bool check_characters(XmlSource *source) {
    for (int next = source->start;
         (next = source_skip_plain_ascii(source, next, source->end)) < source->end;) {
        int offset = next;
        gunichar character = source_next(source, &next);
        if (!is_allowed(character))
            return refuse_character(source, offset, character);
        // libxml2 takes a lone CR for a line end, but leaves it out of its line numbers.
        if (character == '\n' && next == offset + 1)
            source_overwrite(source, offset, '\n');
    }
    bool ends_in_half_a_unit = source_is_utf16(source) && source->size % 2 != 0;
    return !ends_in_half_a_unit || refuse_character(source, source->end, SOURCE_UNDECODABLE);
}

bool xml_encoding_settle(XmlSource *source) {
    xmlInitParser();
    return find_encoding(source) && check_characters(source);
}
