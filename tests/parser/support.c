#include "support.h"

#include "support/suite.h"

#include <string.h>

World *load_text(const char *xml, Diagnostics *diagnostics) {
    return world_load_bytes("test.xml", xml, strlen(xml), SOURCE_FOLDER, diagnostics);
}

World *load_sound(const char *xml) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    World *world = load_text(xml, diagnostics);
    assert_faults(diagnostics, "");
    g_assert_nonnull(world);
    return world;
}

void assert_faults(const Diagnostics *diagnostics, const char *faults) {
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < diagnostics_count(diagnostics); i++) {
        const Diagnostic *fault = diagnostics_get(diagnostics, i);
        g_string_append_printf(found, "%s%s@%d:%d", i > 0 ? " " : "", diagnostic_code_name(fault->code),
                               fault->line, fault->column);
    }
    g_assert_cmpstr(found->str, ==, faults);
}

void assert_says(const Diagnostics *diagnostics, int index, const char *part) {
    const char *message = diagnostics_get(diagnostics, index)->message;
    // Compared whole when the part is missing, so that the failure shows both.
    g_assert_cmpstr(strstr(message, part) ? part : message, ==, part);
}

Diagnostics *assert_loads_with(const void *bytes, size_t size, const char *faults) {
    Diagnostics *diagnostics = diagnostics_create();
    g_autoptr(World) world = world_load_bytes("test.xml", bytes, size, SOURCE_FOLDER, diagnostics);
    assert_faults(diagnostics, faults);
    g_assert_true((world == NULL) == (diagnostics_count_of(diagnostics, SEVERITY_ERROR) > 0));
    return diagnostics;
}

World *assert_scratch_loads_with(const char *name, const char *faults, const char *says) {
    g_autofree char *path = scratch_path(name);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    World *world = world_load(path, SOURCE_FOLDER, NULL, diagnostics);
    assert_faults(diagnostics, faults);
    if (says)
        assert_says(diagnostics, 0, says);
    g_assert_true((world == NULL) == (diagnostics_count_of(diagnostics, SEVERITY_ERROR) > 0));
    return world;
}

const Feature *feature_number(const World *world, int index) {
    g_assert_cmpint(index, <, map_feature_count(world_map(world, 0)));
    return map_feature(world_map(world, 0), index);
}

static void run_fault_case(const void *data) {
    const FaultCase *test = data;
    g_autoptr(Diagnostics) diagnostics = assert_loads_with(test->xml, strlen(test->xml), test->faults);
    if (test->says)
        assert_says(diagnostics, 0, test->says);
}

void add_fault_cases(const char *topic, const FaultCase *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_autofree char *path = g_strdup_printf("/%s/%s", topic, cases[i].name);
        g_test_add_data_func(path, &cases[i], run_fault_case);
    }
}

void append_repeated(GString *text, const char *piece, int count) {
    gssize size = (gssize)strlen(piece);
    for (int i = 0; i < count; i++)
        g_string_append_len(text, piece, size);
}

GBytes *encode(const char *utf8, const char *encoding) {
    gsize size = 0;
    char *bytes = g_convert(utf8, -1, encoding, "UTF-8", NULL, &size, NULL);
    g_assert_nonnull(bytes);
    return g_bytes_new_take(bytes, size);
}
