// The files that rules, and their pictures, come from.
#include "small_rules.h"
#include "support/suite.h"
#include "topics.h"

#define FIGHT_MAP                                                                                            \
    "<maps><map name='M'><walls>|_._</walls><fight at='1,0' front='eel' spoils='nut nut'/></map></maps>"

static World *load_folder(const char *game, const char *faults, Diagnostics *diagnostics) {
    g_autofree char *path = scratch_path("world");
    World *world = world_load(path, game, NULL, diagnostics);
    assert_faults(diagnostics, faults);
    return world;
}

static void test_names_reach_across_files(void) {
    g_autofree char *game = write_small_game();
    scratch_write("world/1.xml", FIGHT_MAP);
    scratch_write("world/2.xml",
                  "<rules><monster name='eel' base='rat'><drop item='nut'/></monster></rules>");
    scratch_write("world/3.xml", "<rules><item name='nut'/></rules>");
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(World) world = load_folder(game, "", diagnostics);
    const Feature *fight = feature_number(world, 0);
    g_assert_true(fight->spoil_count == 1 && fight->spoils[0].count == 2);
    g_assert_true(fight->band->rows[0][0]->drops[0].item == fight->spoils[0].item);
}

static void test_fault_names_its_own_file(void) {
    g_autofree char *game = write_small_game();
    scratch_write("world/1.xml", "<rules>\n  <item name='nut' use='mnd'/></rules>");
    scratch_write("world/2.xml", RULES(""));
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(load_folder(game, "unknown-name@2:3", diagnostics));
    g_assert_true(g_str_has_suffix(diagnostics_get(diagnostics, 0)->file, "1.xml"));
}

static void test_broken_file_excuses_unknown_names(void) {
    g_autofree char *game = write_small_game();
    scratch_write("world/1.xml", FIGHT_MAP);
    scratch_write("world/2.xml", "<rules><monster name='eel'></rules>");
    scratch_write("world/3.xml",
                  "<rules><class name='x' base='y'/><party><member name='A' class='z'/></party></rules>");
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(load_folder(game, "xml@1:8", diagnostics));
}

static void test_definition_as_root(void) {
    assert_rule_faults("<item name='nut'/>", "structure@1:1", "must stand inside <rules>");
}

static void test_game_without_its_data(void) {
    g_autofree char *game = write_small_game();
    scratch_write("game/data/small.xml", "<rules/>");
    scratch_write("world/1.xml", RULES(""));
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(load_folder(game, "structure@1:1", diagnostics));
    assert_says(diagnostics, 0, "lacks the <ability> called attack");
}

static void test_as_windows_saves_it(void) {
    g_autofree char *game = write_small_game();
    g_autoptr(GBytes) bytes = encode(
        "\xEF\xBB\xBF<maps><map name='M'><walls>|_</walls></map>\r\n<Item Name=' nut ' Title='Süßnuss'\r\n"
        "\tSLOT='Charm' price=' +12'><Traits Reach='TRUE'/></Item></maps>\r\n",
        "UTF-16LE");
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(World) world =
        world_load_bytes("a.xml", g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), game, diagnostics);
    assert_faults(diagnostics, "");
    const Item *nut = defined(world, DEFINES_ITEM, "nut");
    g_assert_cmpstr(nut->def.title, ==, "Süßnuss");
    g_assert_true(nut->slot == SLOT_CHARM && nut->price == 12 && nut->traits.of[TRAIT_REACH]);
}

// The world's list of surfaces is what `check` decodes and `play` watches.
static void test_modders_pictures_are_listed(void) {
    const char *const *names = NAMES("art/big eel.png", "me.jpg", "host.png");
    for (int i = 0; names[i]; i++) {
        g_autofree char *path = g_strconcat("world/", names[i], NULL);
        scratch_write(path, "");
    }
    g_autoptr(World) world =
        load_sound_rules(RULES("<monster name='eel' base='rat' picture='art/big eel.png'/>"
                               "<portrait name='me' picture='me.jpg'/><inn name='hut' keeper='host.png'/>"));
    int count = 0;
    for (guint i = 0; i < world->surfaces->len; i++) {
        const Surface *surface = g_ptr_array_index(world->surfaces, i);
        g_assert_true(surface->is_modders == g_strv_contains(names, surface->name));
        count += surface->is_modders;
    }
    g_assert_cmpint(count, ==, 3);
}

static void test_pictures_stay_inside(void) {
    scratch_write("outside.png", "");
    assert_rule_faults(RULES("<portrait name='x' picture='../outside.png'/>"), "bad-value@2:1",
                       "not a path down");
    assert_rule_faults(RULES("<inn name='x' keeper='../monsters/spare'/>"), "bad-value@2:1",
                       "not a path down");
    assert_rule_faults(RULES("<portrait name='x' picture='spare'/>"), "unknown-name@2:1",
                       "portrait's picture");
}

void add_rule_sources_tests(void) {
    g_test_add_func("/rule-sources/names-reach-across-files", test_names_reach_across_files);
    g_test_add_func("/rule-sources/fault-names-its-own-file", test_fault_names_its_own_file);
    g_test_add_func("/rule-sources/broken-file-excuses-unknown-names",
                    test_broken_file_excuses_unknown_names);
    g_test_add_func("/rule-sources/definition-as-root", test_definition_as_root);
    g_test_add_func("/rule-sources/game-without-its-data", test_game_without_its_data);
    g_test_add_func("/rule-sources/as-windows-saves-it", test_as_windows_saves_it);
    g_test_add_func("/rule-sources/modders-pictures-are-listed", test_modders_pictures_are_listed);
    g_test_add_func("/rule-sources/pictures-stay-inside", test_pictures_stay_inside);
}
