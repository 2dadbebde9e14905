#include "game/verb.h"
#include "playhouse.h"
#include "support/process.h"
#include "topics.h"

#define PAGE SOURCE_FOLDER "/docs/scripts.md"

// The nth block of that language, or NULL.
static char *block_of(const char *page, const char *language, int index) {
    g_autofree char *fence = g_strdup_printf("```%s\n", language);
    g_auto(GStrv) pieces = g_strsplit(page, fence, -1);
    if (index + 1 >= (int)g_strv_length(pieces))
        return NULL;
    return g_strndup(pieces[index + 1], (size_t)(strstr(pieces[index + 1], "```") - pieces[index + 1]));
}

static void test_examples_load(const void *path) {
    g_autofree char *page = read_text(path);
    int count = 0;
    for (char *xml; (xml = block_of(page, "xml", count)); count++) {
        g_auto(Fixture) fixture = playhouse_open(xml);
        g_assert_nonnull(fixture.world->interpreter);
        g_free(xml);
    }
    g_assert_cmpint(count, >, g_str_equal(path, PAGE));
}

static void test_tutorial_passes(void) {
    g_autofree char *page = read_text(PAGE);
    g_autofree char *xml = block_of(page, "xml", 0), *commands = block_of(page, "text", 0);
    scratch_write("toll/toll.xml", xml);
    scratch_write("toll/tests/pay.txt", commands);
    g_auto(Outcome) tested = run_game("test", "toll");
    assert_status(tested, 0);
    assert_contains(page, tested.out);
}

static void test_every_verb_is_shown(void) {
    g_autofree char *page = read_text(PAGE);
    g_autofree char *xml = read_text(SOURCE_FOLDER "/maps/examples/scripts/shrine.xml");
    g_autofree char *lua = read_text(SOURCE_FOLDER "/maps/examples/scripts/scripts/altar.lua");
    g_autofree char *example = g_strconcat(xml, lua, NULL);
    for (int i = 0; verb_at(i); i++) {
        g_autofree char *entry = g_strdup_printf("`%s(", verb_at(i)->name);
        assert_contains(page, entry);
        assert_contains(example, entry + 1);
    }
}

void add_docs_tests(void) {
    g_test_add_data_func("/docs/examples-load", PAGE, test_examples_load);
    g_test_add_data_func("/docs/story-loads", SOURCE_FOLDER "/docs/story.md", test_examples_load);
    g_test_add_func("/docs/tutorial-passes", test_tutorial_passes);
    g_test_add_func("/docs/every-verb-is-shown", test_every_verb_is_shown);
}
