#include "support.h"
#include "topics.h"

#include <string.h>

static char *read_page(void) {
    char *page = NULL;
    g_assert_true(g_file_get_contents(MAP_FORMAT_PAGE, &page, NULL, NULL));
    return page;
}

static void test_examples_load(void) {
    g_autofree char *page = read_page();
    g_auto(GStrv) pieces = g_strsplit(page, "```xml", -1);
    g_assert_cmpuint(g_strv_length(pieces), >, 1);
    for (int i = 1; pieces[i]; i++) {
        g_auto(GStrv) example_and_rest = g_strsplit(pieces[i], "```", 2);
        world_destroy(load_sound(example_and_rest[0]));
    }
}

static void test_sample_diagnostic_is_real(void) {
    g_autofree char *page = read_page();
    const char *xml = MAP("", "      |.._+_|.\n      |.#.<...");
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(world_load_bytes("tower.xml", xml, strlen(xml), SOURCE_FOLDER, diagnostics));
    g_autofree char *text = diagnostic_format(diagnostics_get(diagnostics, 0));
    g_assert_nonnull(strstr(page, text));
}

void add_docs_tests(void) {
    g_test_add_func("/docs/examples-load", test_examples_load);
    g_test_add_func("/docs/sample-diagnostic-is-real", test_sample_diagnostic_is_real);
}
