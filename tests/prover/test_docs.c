#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

// Each example on the page is followed by what `check` says of it.
static void test_examples_are_real(void) {
    g_autofree char *page = read_text(SOURCE_FOLDER "/docs/prover.md");
    g_auto(GStrv) examples = g_strsplit(page, "```xml\n", -1);
    g_assert_cmpuint(g_strv_length(examples), >, 4);
    for (int i = 1; examples[i]; i++) {
        g_auto(GStrv) parts = g_strsplit(examples[i], "```\n", 4);
        scratch_write("vault.xml", parts[0]);
        g_auto(Outcome) outcome = run_game("check", "vault.xml");
        g_assert_cmpstr(outcome.out, ==, parts[2]);
    }
}

void add_docs_tests(void) {
    g_test_add_func("/docs/examples-are-real", test_examples_are_real);
}
