// The shape of src/: includes point one way, and each outside library stays in its folder.
#include "includes.h"
#include "support/process.h"
#include "support/suite.h"

#include <string.h>

// From each layer of src/CMakeLists.txt to the names that it may include, as " game content base ".
// Only a layer declared earlier counts as one that it uses, so there can be no cycle.
static GHashTable *read_layers(void) {
    GHashTable *layers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree char *text = read_text(SOURCE_FOLDER "/src/CMakeLists.txt");
    g_autoptr(GRegex) pattern = g_regex_new("^add_layer\\((\\w+)([^)]*)\\)", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        char *name = g_match_info_fetch(match, 1);
        g_autofree char *arguments = g_match_info_fetch(match, 2);
        g_auto(GStrv) words = g_strsplit_set(arguments, " \n", -1);
        GString *allowed = g_string_new(NULL);
        g_string_printf(allowed, " %s ", name);
        for (char **word = words; *word; word++)
            if (g_hash_table_contains(layers, *word))
                g_string_append(allowed, g_hash_table_lookup(layers, *word));
        g_hash_table_insert(layers, name, g_string_free(allowed, FALSE));
    }
    return layers;
}

static void test_includes_point_one_way(void) {
    g_autoptr(GHashTable) layers = read_layers();
    g_autoptr(GArray) includes = includes_read();
    for (guint i = 0; i < includes->len; i++) {
        Include include = g_array_index(includes, Include, i);
        if (!include.is_ours && !g_hash_table_contains(layers, layer_of(include.names)))
            continue;
        const char *allowed = g_hash_table_lookup(layers, layer_of(include.file));
        g_autofree char *wanted = g_strdup_printf(" %s ", layer_of(include.names));
        if (!allowed || !strstr(allowed, wanted) || strstr(include.names, ".."))
            g_error("src/%s may not include %s", include.file, include.names);
    }
}

// Follows the headers that bring `header` in, as far as they go.
static void assert_stays_in(const GArray *includes, const char *header, const char *layer, int depth) {
    g_assert_cmpint(depth, <, 20);
    for (guint i = 0; i < includes->len; i++) {
        Include include = g_array_index(includes, Include, i);
        if (!g_str_equal(include.names, header))
            continue;
        if (!g_str_equal(layer_of(include.file), layer))
            g_error("src/%s includes %s, which brings in a library of src/%s", include.file, header, layer);
        assert_stays_in(includes, include.file, layer, depth + 1);
    }
}

static void test_libraries_stay_in_their_folders(void) {
    static const struct {
        const char *prefix, *layer;
    } libraries[] = {{"GLFW/", "platform"}, {"EGL/", "platform"}, {"glad/", "gfx"},  {"stb", "gfx"},
                     {"libxml", "load"},    {"bdd.h", "prove"},   {"lua", "script"}, {"lauxlib.h", "script"},
                     {"AL/", "audio"},      {"vorbis/", "audio"}};
    g_autoptr(GArray) includes = includes_read();
    for (size_t library = 0; library < G_N_ELEMENTS(libraries); library++) {
        int uses = 0;
        for (guint i = 0; i < includes->len; i++) {
            const char *header = g_array_index(includes, Include, i).names;
            g_assert_false(g_str_has_prefix(header, "GL/"));
            if (g_str_has_prefix(header, libraries[library].prefix)) {
                assert_stays_in(includes, header, libraries[library].layer, 0);
                uses++;
            }
        }
        g_assert_cmpint(uses, >, 0);
    }
}

static bool links_gl(const char *program) {
    g_auto(Outcome) outcome =
        call_run(&(Call){.program = "readelf", .arguments = NAMES("--dynamic", "--syms", "--wide", program)});
    assert_status(outcome, 0);
    return g_regex_match_simple("\\[lib(E?GL|OpenGL|glfw)| glad_gl", outcome.out, 0, 0);
}

static void test_parser_and_rules_link_no_gl(void) {
    g_assert_true(links_gl(GAME_PROGRAM));
    g_assert_false(links_gl(PARSER_SUITE));
    g_assert_false(links_gl(RULES_SUITE));
}

static void test_the_manual_names_real_files(void) {
    static const char *const pages[] = {SOURCE_FOLDER "/docs/architecture.md",
                                        SOURCE_FOLDER "/docs/extending.md"};
    g_autoptr(GRegex) pattern = g_regex_new("`(\\w+/\\w+\\.[ch])`", 0, 0, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_autofree char *text = read_text(pages[i]);
        g_autoptr(GMatchInfo) match = NULL;
        g_assert_true(g_regex_match(pattern, text, 0, &match));
        for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
            g_autofree char *name = g_match_info_fetch(match, 1);
            g_autofree char *path = g_build_filename(SOURCE_FOLDER, "src", name, NULL);
            if (!g_file_test(path, G_FILE_TEST_EXISTS))
                g_test_fail_printf("%s names %s, which is gone", pages[i], name);
        }
    }
}

// A test's path is typed whole, or else as "/topic/" and a name in a table of the same file.
static bool suite_has(const char *suite, const char *topic, const char *name) {
    g_autofree char *folder = g_build_filename(SOURCE_FOLDER, "tests", suite, NULL);
    g_autofree char *whole = g_strdup_printf("\"%s%s\"", topic, name);
    g_autofree char *start = g_strdup_printf("\"%s\"", topic);
    g_autofree char *row = g_strdup_printf("{\"%s\"", name);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *file; files && (file = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, file, NULL);
        g_autofree char *text = g_str_has_suffix(file, ".c") ? read_text(path) : NULL;
        if (text && (strstr(text, whole) || (strstr(text, start) && strstr(text, row))))
            return true;
    }
    return false;
}

static void test_the_manual_names_real_tests(void) {
    g_autofree char *text = read_text(SOURCE_FOLDER "/docs/testing.md");
    g_autoptr(GRegex) pattern = g_regex_new("`(\\w+) (/[\\w-]+/)([^`]+)`", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_assert_true(g_regex_match(pattern, text, 0, &match));
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        if (!suite_has(parts[1], parts[2], parts[3]))
            g_test_fail_printf("docs/testing.md names %s, which is gone", parts[0]);
    }
}

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    g_test_add_func("/layers/includes-point-one-way", test_includes_point_one_way);
    g_test_add_func("/layers/libraries-stay-in-their-folders", test_libraries_stay_in_their_folders);
    g_test_add_func("/layers/parser-and-rules-link-no-gl", test_parser_and_rules_link_no_gl);
    g_test_add_func("/layers/the-manual-names-real-files", test_the_manual_names_real_files);
    g_test_add_func("/layers/the-manual-names-real-tests", test_the_manual_names_real_tests);
    return g_test_run();
}
