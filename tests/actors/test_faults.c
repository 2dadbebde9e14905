#include "kinds.h"
#include "load/world_loader.h"
#include "topics.h"

#include <string.h>

#define KIND(attributes)                                                                                     \
    "<maps>" KINDS "\n<actor name='x' picture='pot' " attributes                                             \
    "/><map name='T'><walls>....</walls></map></maps>"
#define PLACED(placing) PASSAGE("\n" placing)

typedef struct {
    const char *name, *xml;
    DiagnosticCode code;
    const char *words;
} Fault;

static const Fault faults[] = {
    {"unknown-kind", PLACED(PUT("pott", "1,0", "")), CODE_UNKNOWN_NAME, "\"pot\""},
    {"no-kind", PLACED("<actor at='1,0'/>"), CODE_STRUCTURE, "is=\"pot\""},
    {"roamer-with-no-monsters", PLACED(PUT("guard", "1,0", "")), CODE_STRUCTURE, "needs monsters"},
    {"pot-with-monsters", PLACED(PUT("pot", "1,0", "front='sump-rat'")), CODE_STRUCTURE, "only a roamer"},
    {"key-in-a-pot", PLACED(PUT("pot", "1,0", "gives='iron'")), CODE_STRUCTURE, "put it in a chest"},
    {"beat-off-the-map", PLACED(PUT("patrol", "1,0", "front='sump-rat' within='0,0-9,9'")), CODE_BAD_VALUE,
     "within"},
    {"key-on-a-pit", PLACED(PUT("chest", "1,0", "gives='k'") "<pit at='1,0' to='0,0'/>"), CODE_STRUCTURE,
     "<pit>"},
    {"key-with-company", PLACED(PUT("chest", "1,0", "gives='k'") PUT("chest", "1,0-2,0", "")), CODE_STRUCTURE,
     "a cell of its own"},
    {"spawns-a-solid", KIND("spawns='crate'"), CODE_STRUCTURE, "for good"},
    {"unbreakable", KIND("solid='true'"), CODE_STRUCTURE, "add party to its broken-by"},
    {"no-range", KIND("liftable='true'"), CODE_STRUCTURE, "give it a range"},
    {"spawns-a-roamer", KIND("spawns='guard'"), CODE_STRUCTURE, "place roamers in a map"},
    {"leaves-a-solid", KIND("leaves='crate'"), CODE_STRUCTURE, "one strike"},
    {"misspelt-category", KIND("hits='romer'"), CODE_UNKNOWN_NAME, "\"romer\""},
    {"bouncing-tool", KIND("tool='k' range='2' bounces='true'"), CODE_STRUCTURE, "straight out and back"},
};

static void check_fault(const void *data) {
    const Fault *fault = data;
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(
        world_load_bytes("test.xml", fault->xml, strlen(fault->xml), BARE_DATA_FOLDER, diagnostics));
    g_assert_cmpint(diagnostics_count(diagnostics), ==, 1);
    const Diagnostic *found = diagnostics_get(diagnostics, 0);
    assert_contains(found->message, fault->words);
    g_assert_cmpint(found->code, ==, fault->code);
    g_assert_cmpint(found->line, ==, 2);
}

static void test_too_many(void) {
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int i = 0; i < 100 * 100; i++)
        g_string_append(rows, i % 100 == 99 ? "..\n" : "..");
    g_autofree char *xml = g_strdup_printf(
        "<maps>" KINDS "<map name='T'>\n" PUT("pot", "0,0-99,50", "") "<walls>%s</walls></map></maps>",
        rows->str);
    check_fault(&(Fault){.xml = xml, .code = CODE_LIMIT, .words = "5000 actors"});
}

void add_fault_tests(void) {
    for (const Fault *fault = faults; fault < faults + G_N_ELEMENTS(faults); fault++) {
        g_autofree char *path = g_strconcat("/faults/", fault->name, NULL);
        g_test_add_data_func(path, fault, check_fault);
    }
    g_test_add_func("/faults/too-many", test_too_many);
}
