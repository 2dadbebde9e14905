// Follows docs/tutorial.md as its reader would: makes each edit, types each command, and compares the output.
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

#include <string.h>

// The first line is "--- FILE".
static void apply_diff(const char *block) {
    g_auto(GStrv) lines = g_strsplit(block, "\n", -1);
    const char *name = lines[0] + strlen("--- ");
    g_autoptr(GString) old = g_string_new(NULL);
    g_autoptr(GString) edited = g_string_new(NULL);
    for (char **line = lines + 1; **line; line++) {
        if (**line != '+')
            g_string_append_printf(old, "%s\n", *line + 1);
        if (**line != '-')
            g_string_append_printf(edited, "%s\n", *line + 1);
    }
    g_autofree char *path = scratch_path(name);
    g_autofree char *before = read_text(path);
    g_autoptr(GString) text = g_string_new(before);
    g_assert_cmpuint(g_string_replace(text, old->str, edited->str, 0), ==, 1);
    scratch_write(name, text->str);
}

static void write_new_file(const char *block) {
    g_auto(GStrv) words = g_strsplit(block, " ", 3);
    g_assert_cmpstr(words[0], ==, "<!--");
    scratch_write(words[1], block);
}

// The first line is "$ cadanam ARGUMENTS", and the rest is all that it prints.
static void type_command(const char *block) {
    g_auto(GStrv) parts = g_strsplit(block, "\n", 2);
    g_assert_true(g_str_has_prefix(parts[0], "$ cadanam "));
    g_auto(GStrv) words = g_strsplit(parts[0], " ", -1);
    g_auto(Outcome) outcome = call_run(&(Call){.arguments = (const char *const *)words + 2});
    g_assert_cmpstr(outcome.out, ==, parts[1]);
}

static void test_tutorial(void) {
    g_autofree char *page = read_text(SOURCE_FOLDER "/docs/tutorial.md");
    g_auto(GStrv) pieces = g_strsplit(page, "```", -1);
    for (guint i = 1; i < g_strv_length(pieces); i += 2) {
        const char *block = strchr(pieces[i], '\n') + 1;
        if (g_str_has_prefix(pieces[i], "diff\n"))
            apply_diff(block);
        else if (g_str_has_prefix(pieces[i], "xml\n"))
            write_new_file(block);
        else if (g_str_has_prefix(pieces[i], "console\n"))
            type_command(block);
        else
            g_assert_true(g_str_has_prefix(pieces[i], "sh\n"));
    }
    assert_contains(page, "[row-length]");
    assert_contains(page, "[softlock]");
    g_auto(Outcome) finished = run_game("check", "--strict", "--json", "keep");
    assert_status(finished, 0);
    assert_contains(finished.out, "\"winnable\":true");
}

void add_tutorial_tests(void) {
    g_test_add_func("/tutorial/does-as-it-says", test_tutorial);
}
