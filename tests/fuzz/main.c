// Gives each target its seeds and a few changes of them, so that the targets work when they are wanted.
#include "support/suite.h"
#include "targets/mutator.h"
#include "targets/targets.h"

#include <glib/gstdio.h>

enum { MUTANTS = 30 };

static void replay(const Target *target) {
    g_assert_no_errno(g_chdir(scratch_folder()));
    g_autoptr(Bench) bench = bench_create();
    g_autoptr(GPtrArray) seeds = g_ptr_array_new_with_free_func(g_free);
    target->add_seeds(bench, seeds);
    guint accepted = 0;
    for (guint i = 0; i < seeds->len; i++)
        accepted += target->feed(bench, seeds->pdata[i], strlen(seeds->pdata[i]));
    // Some of the manual's examples and the campaign's scripts name things that are not in their seed.
    g_assert_cmpuint(accepted, >, seeds->len / 2);
    g_auto(Dictionary) dictionary = dictionary_create(seeds);
    Rng rng = {1};
    for (int i = 0; i < MUTANTS; i++) {
        g_autoptr(GString) text = g_string_new(seeds->pdata[rng_below(&rng, (int)seeds->len)]);
        mutate(text, &dictionary, &rng);
        target->feed(bench, text->str, text->len);
    }
}

// In a process of its own, as `run` prints its answers.
static void test_target(const void *target) {
    if (g_test_subprocess()) {
        replay(target);
        return;
    }
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
}

// libFuzzer's own changes put NULs in a text. The sanitizer is the judge of what is read past one.
static void test_text_with_a_nul(void) {
    static const char damaged[] = " a=\"1\"\0--b=\"2\"";
    g_autoptr(GPtrArray) seeds = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(seeds, g_strdup("<x a=\"1\"/>"));
    g_auto(Dictionary) dictionary = dictionary_create(seeds);
    Rng rng = {1};
    int changed = 0;
    for (int i = 0; i < 1000; i++) {
        g_autoptr(GString) text = g_string_new_len(damaged, sizeof damaged - 1);
        mutate(text, &dictionary, &rng);
        changed += text->len != sizeof damaged - 1;
    }
    g_assert_cmpint(changed, >, 0);
}

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    for (const Target *target = targets; target->name; target++) {
        g_autofree char *path = g_strconcat("/seeds/", target->name, NULL);
        g_test_add_data_func(path, target, test_target);
    }
    g_test_add_func("/mutator/text-with-a-nul", test_text_with_a_nul);
    return g_test_run();
}
