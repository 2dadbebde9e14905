#include "base/text.h"
#include "content/icon.h"
#include "support.h"
#include "support/suite.h"
#include "topics.h"

#include <stdio.h>
#include <string.h>

#define MAP_FORMAT_PAGE SOURCE_FOLDER "/docs/map-format.md"
#define RULES_PAGE SOURCE_FOLDER "/docs/rules.md"
#define LOOKS_PAGE SOURCE_FOLDER "/docs/looks.md"

// An example is a world by itself, unless it begins with a comment that names its file: <!-- folder/file.xml
// -->
static char *file_of(const char *example, int number) {
    char path[100];
    if (sscanf(example, " <!-- %99s -->", path) == 1 && g_str_has_suffix(path, ".xml"))
        return g_strdup(path);
    return g_strdup_printf("%d/example.xml", number);
}

static void assert_examples_load(const char *page_path) {
    g_autofree char *page = read_text(page_path);
    g_auto(GStrv) pieces = g_strsplit(page, "```xml", -1);
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    for (int i = 1; pieces[i]; i++) {
        *strstr(pieces[i], "```") = '\0';
        g_autofree char *file = file_of(pieces[i], i);
        scratch_write(file, pieces[i]);
        g_ptr_array_add(folders, g_path_get_dirname(file));
    }
    g_assert_cmpuint(folders->len, >, 1);
    for (guint i = 0; i < folders->len; i++)
        world_destroy(assert_scratch_loads_with(g_ptr_array_index(folders, i), "", NULL));
}

static void test_map_examples_load(void) {
    assert_examples_load(MAP_FORMAT_PAGE);
}

static void test_looks_examples_load(void) {
    scratch_write("chapel/fresco.jpg", "");
    scratch_write("chapel/art/worn tiles.png", "");
    assert_examples_load(LOOKS_PAGE);
}

static void test_rules_examples_load(void) {
    scratch_write("marsh/art/eel.png", "");
    scratch_write("marsh/art/nesta.png", "");
    assert_examples_load(RULES_PAGE);
}

static void test_actors_examples_load(void) {
    assert_examples_load(SOURCE_FOLDER "/docs/actors.md");
}

static void assert_all_are_quoted(const char *page, bool is_element, const char *const *names) {
    for (; *names; names++) {
        g_autofree char *quoted =
            g_strconcat("`", is_element ? "<" : "", *names, is_element ? ">" : "", "`", NULL);
        assert_contains(page, quoted);
    }
}

static void test_every_word_of_the_rules_is_described(void) {
    g_autofree char *page = read_text(RULES_PAGE);
    const char *const *lists[] = {target_names,  when_names, per_names,  flourish_names,
                                  element_names, icon_names, slot_names, combat_names,
                                  kin_names,     aim_names,  spur_names};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        assert_all_are_quoted(page, false, lists[i]);
    assert_all_are_quoted(page, true, effect_names);
    assert_all_are_quoted(page, true, service_names);
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        assert_all_are_quoted(page, false, NAMES(trait_def(trait)->name));
}

static void test_sample_diagnostic_is_real(void) {
    g_autofree char *page = read_text(MAP_FORMAT_PAGE);
    const char *xml = MAP("", "      |.._+_|.\n      |.#.<...");
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(world_load_bytes("tower.xml", xml, strlen(xml), SOURCE_FOLDER, diagnostics));
    g_autofree char *text = diagnostic_format(diagnostics_get(diagnostics, 0));
    assert_contains(page, text);
}

static void test_every_feature_is_described(void) {
    g_autofree char *page = read_text(MAP_FORMAT_PAGE);
    for (int kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        g_autofree char *row = g_strdup_printf("\n| `<%s>` |", feature_names[kind]);
        assert_contains(page, row);
    }
}

void add_docs_tests(void) {
    g_test_add_func("/docs/map-examples-load", test_map_examples_load);
    g_test_add_func("/docs/looks-examples-load", test_looks_examples_load);
    g_test_add_func("/docs/rules-examples-load", test_rules_examples_load);
    g_test_add_func("/docs/every-word-of-the-rules-is-described", test_every_word_of_the_rules_is_described);
    g_test_add_func("/docs/sample-diagnostic-is-real", test_sample_diagnostic_is_real);
    g_test_add_func("/docs/every-feature-is-described", test_every_feature_is_described);
    g_test_add_func("/docs/actors-examples-load", test_actors_examples_load);
}
