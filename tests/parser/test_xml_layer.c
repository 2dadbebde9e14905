// The XML layer by itself, on files that are not maps.
#include "load/xml_attribute.h"
#include "load/xml_batch.h"
#include "load/xml_shape.h"
#include "load/xml_text.h"
#include "support.h"
#include "support/suite.h"
#include "topics.h"

#include <string.h>

static XmlDocument *parse(const char *xml, Diagnostics *diagnostics) {
    XmlDocument *document = xml_document_parse("test.xml", xml, strlen(xml), NULL, diagnostics);
    g_assert_nonnull(document);
    return document;
}

static void test_walks_any_root(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(XmlDocument) document =
        parse("<Settings><bind to='W Up'><bind/></bind><other/>\n\t<BIND To='S'/></Settings>", diagnostics);
    const XmlElement *root = xml_root(document);
    g_assert_true(xml_is(root, "settings"));
    const XmlElement *first = xml_child(root, "bind");
    const XmlElement *second = xml_next(first, "bind");
    g_assert_cmpstr(xml_name(xml_next(first, NULL)), ==, "other");
    g_assert_cmpstr(xml_attribute(first, "to"), ==, "W Up");
    g_assert_cmpstr(xml_attribute(second, "to"), ==, "S");
    g_assert_cmpint(xml_position(second).line, ==, 2);
    g_assert_cmpint(xml_position(second).column, ==, 2);
    g_assert_null(xml_next(second, NULL));
}

static void test_reader_sets_only_a_valid_value(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(XmlDocument) document = parse("<a quality=' HIGH ' volume='101' turn='-3'/>", diagnostics);
    const XmlElement *root = xml_root(document);
    IntRange range = {.min = -5, .max = 100};
    int number = 7;
    g_assert_cmpint(xml_read_int(root, "speed", range, &number), ==, VALUE_ABSENT);
    g_assert_cmpint(xml_read_int(root, "volume", range, &number), ==, VALUE_INVALID);
    g_assert_cmpint(number, ==, 7);
    g_assert_cmpint(xml_read_int(root, "turn", range, &number), ==, VALUE_VALID);
    g_assert_cmpint(number, ==, -3);
    g_assert_cmpint(xml_read_keyword(root, "quality", NAMES("low", "high"), &number), ==, VALUE_VALID);
    g_assert_cmpint(number, ==, 1);
    assert_faults(diagnostics, "bad-value@1:1");
}

static void test_empty_shape_allows_nothing(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(XmlDocument) document = parse("<a x:b=''>one<c/><![CDATA[ two]]></a>", diagnostics);
    xml_check_shape(xml_root(document), &(XmlShape){0});
    assert_faults(diagnostics,
                  "unknown-attribute@1:1 unknown-element@1:11 unknown-element@1:14 unknown-element@1:28");
    assert_says(diagnostics, 0, "attribute x:b ");
}

static void test_text_leads_back_to_its_source(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(XmlDocument) document = parse("<a>é&lt;<?b c?>\r\n<![CDATA[&<!--]]>z</a>", diagnostics);
    g_autoptr(XmlText) text = xml_text_create(xml_root(document));
    g_autofree char *copy = g_strndup(text->start, (gsize)(text->end - text->start));
    g_assert_cmpstr(copy, ==, "é<\n&<!--z");
    xml_text_report(text, text->end - 1, CODE_BAD_VALUE, "last");
    xml_text_report(text, text->start, CODE_BAD_VALUE, "first");
    assert_faults(diagnostics, "bad-value@1:4 bad-value@2:18");
}

// The longer the pause, the more of the files the other thread has read.
static void read_batch_after(const GPtrArray *paths, gulong microseconds) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    XmlBatch *batch = xml_batch_create(paths, NULL, diagnostics);
    g_usleep(microseconds);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(XmlDocument) document = xml_batch_next(batch);
        g_assert_cmpint(document != NULL, ==, i % 2);
        if (document)
            xml_report(xml_root(document), CODE_BAD_VALUE, "read");
        g_assert_cmpint(diagnostics_count(diagnostics), ==, i + 1);
        g_assert_cmpstr(diagnostics_get(diagnostics, (int)i)->file, ==, paths->pdata[i]);
    }
    xml_batch_destroy(batch);
}

static void test_batch_reports_in_order(void) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < 10; i++) {
        g_autofree char *name = g_strdup_printf("batch/%d.xml", i);
        scratch_write(name, i % 2 ? "<a/>" : "<a>");
        g_ptr_array_add(paths, scratch_path(name));
    }
    for (gulong microseconds = 0; microseconds < 4000; microseconds += 200)
        read_batch_after(paths, microseconds);
}

void add_xml_layer_tests(void) {
    g_test_add_func("/xml-layer/batch-reports-in-order", test_batch_reports_in_order);
    g_test_add_func("/xml-layer/walks-any-root", test_walks_any_root);
    g_test_add_func("/xml-layer/reader-sets-only-a-valid-value", test_reader_sets_only_a_valid_value);
    g_test_add_func("/xml-layer/empty-shape-allows-nothing", test_empty_shape_allows_nothing);
    g_test_add_func("/xml-layer/text-leads-back-to-its-source", test_text_leads_back_to_its_source);
}
