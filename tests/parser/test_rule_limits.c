#include "load/rulebook.h"
#include "small_rules.h"
#include "topics.h"

// In `xml`, N is a number, or * a run of `piece`.
typedef struct {
    const char *xml;
    int most;
    const char *piece;
} Bound;

static const Bound bounds[] = {
    {"<status name='x'><traits hp='N'/></status>", 99999, NULL},
    {"<status name='x'><traits hp='-N'/></status>", 99999, NULL},
    {"<status name='x'><traits dealt='N'/></status>", 1000, NULL},
    {"<ability name='x'><damage power='N'/></ability>", 10000, NULL},
    {"<ability name='x'><damage hits='N'/></ability>", 12, NULL},
    {"<ability name='x'><damage per='foe' bonus='N'/></ability>", 1000, NULL},
    {"<ability name='x'><inflict status='poisoned' turns='N'/></ability>", 99, NULL},
    {"<evocation name='x' base='riposte' cost='N'/>", 5, NULL},
    {"<item name='x' price='N'/>", 9999999, NULL},
    {"<monster name='x' base='rat' experience='N'/>", 999999, NULL},
    {"<party><member name='A' class='blade' level='N'/></party>", 50, NULL},
    {"<item name='*'/>", 40, "x"},
    {"<item name='x' title='*'/>", 40, "é"},
    {"<item name='x' text='*'/>", 300, "é"},
    {"<ability name='x'>*</ability>", 12, "<damage/>"},
    {"<class name='x' base='blade' gear='*'/>", 32, "sword "},
    {"<monster name='x' base='rat'>*</monster>", 32, "<move ability='flame'/>"},
    {"<monster name='x' base='rat'>*</monster>", 8, "<drop item='salve'/>"},
    {"<encounter-table name='x'>*</encounter-table>", 200, "<band front='rat'/>"},
    {"<encounter-table name='x'><band front='*'/></encounter-table>", 4, "rat "},
    {"<shop name='x'>*</shop>", 500, "<ware item='salve'/>"},
    {"<party>*</party>", 6, "<member name='A' class='blade'/>"},
    {"<party>*</party>", 200, "<pack item='salve'/>"},
};

static Diagnostics *load_at(const Bound *bound, int size) {
    g_autoptr(GString) filling = g_string_new(NULL);
    if (bound->piece)
        append_repeated(filling, bound->piece, size);
    else
        g_string_printf(filling, "%d", size);
    g_autoptr(GString) definition = g_string_new(bound->xml);
    g_string_replace(definition, bound->piece ? "*" : "N", filling->str, 1);
    g_autofree char *xml = g_strdup_printf(RULES("%s"), definition->str);
    Diagnostics *diagnostics = diagnostics_create();
    world_destroy(load_rules(xml, diagnostics));
    return diagnostics;
}

static void test_each_bound(void) {
    for (const Bound *bound = bounds; bound < bounds + G_N_ELEMENTS(bounds); bound++) {
        g_test_message("%s", bound->xml);
        g_autoptr(Diagnostics) within = load_at(bound, bound->most);
        assert_faults(within, "");
        g_autoptr(Diagnostics) beyond = load_at(bound, bound->most + 1);
        g_assert_cmpint(diagnostics_count(beyond), ==, 1);
        g_assert_cmpint(diagnostics_get(beyond, 0)->code, ==, bound->piece ? CODE_LIMIT : CODE_BAD_VALUE);
        g_autofree char *most = g_strdup_printf("%d", bound->most);
        assert_says(beyond, 0, most);
    }
}

// Each is based on the next.
static char *chain_of_items(int count) {
    g_autoptr(GString) items = g_string_new(NULL);
    for (int i = 1; i < count; i++)
        g_string_append_printf(items, "<item name='i%d' base='i%d'/>\n", i, i + 1);
    return g_strdup_printf(RULES("%s<item name='i%d' price='7'/>"), items->str, count);
}

static void test_most_definitions_in_one_chain(void) {
    g_autofree char *most = chain_of_items(WORLD_MAX_DEFINITIONS);
    g_autoptr(World) world = load_sound_rules(most);
    g_assert_cmpint(((const Item *)defined(world, DEFINES_ITEM, "i1"))->price, ==, 7);
    g_autofree char *too_many = chain_of_items(WORLD_MAX_DEFINITIONS + 1);
    assert_rule_faults(too_many, "limit@20002:1", "20000 definitions");
}

static void test_files_that_are_kept(void) {
    g_autoptr(GString) xml = g_string_new(RULES("<item name='x'/>"));
    g_autofree char *filling = g_strnfill(1 << 20, 'x');
    for (int i = 0; i < WORLD_MAX_RULES_MIB; i++)
        g_string_append_printf(xml, "<!--%s-->", filling);
    assert_rule_faults(xml->str, "limit@2:1", "16 MiB");
}

void add_rule_limits_tests(void) {
    g_test_add_func("/rule-limits/each-bound", test_each_bound);
    g_test_add_func("/rule-limits/most-definitions-in-one-chain", test_most_definitions_in_one_chain);
    g_test_add_func("/rule-limits/files-that-are-kept", test_files_that_are_kept);
}
