#include "support.h"
#include "support/suite.h"
#include "topics.h"

#define GATE(attributes) "<gate at='0,0' side='s' " attributes "/>"
#define LOCK(key) "<lock at='0,0' side='e' key='" key "'/>"

static const FaultCase cases[] = {
    {"element-typo", HALL("<teleport at='0,0'/>"), "unknown-element@7:1", "did you mean teleporter?"},
    {"attribute-typo", HALL("<goal at='0,0' dungeons='easy'/>"), "unknown-attribute@7:1", "mean dungeon?"},
    {"attribute-of-another-kind", HALL("<teleporter at='0,0' to='1,1' damage='x' leads='x' side='x'/>"),
     "unknown-attribute@7:1 unknown-attribute@7:1 unknown-attribute@7:1", "damage"},
    {"every-fault-of-a-tag", HALL("<pit at='9,9' to='?' facing='up' damage='-1' transition='fad'/>"),
     "bad-value@7:1 bad-value@7:1 bad-value@7:1 bad-value@7:1 bad-value@7:1", "9,9"},
    {"no-side", HALL("<face at='0,0' is='wall'/>"), "structure@7:1", "attribute side"},
    {"no-is", HALL("<face at='0,0' side='e'/>"), "structure@7:1", "attribute is"},
    {"bad-is", HALL("<face at='0,0' side='e' is='gate'/>"), "bad-value@7:1", "open, wall, door or secret"},
    {"bad-leads", HALL("<stairs at='0,0' to='1,1' leads='north'/>"), "bad-value@7:1", "down or up"},
    {"bad-level", HALL("<goal at='0,0' puzzles='easy nromal'/>"), "bad-value@7:1", "did you mean normal?"},
    {"no-level", HALL("<goal at='0,0' dungeon=' , '/>"), "bad-value@7:1", "lists nothing"},

    {"sign-without-words", HALL("<sign at='0,0'> </sign>"), "structure@7:1", "no words"},
    {"sign-worded-twice", HALL("<sign at='0,0' text='a'>b</sign>"), "structure@7:1", "both"},
    {"blank-text", HALL("<goal at='0,0' text=' '/>"), "bad-value@7:1", "blank"},
    {"content-of-a-goal", HALL("<goal at='0,0'>Won</goal>"), "unknown-element@7:16", "text directly inside"},

    {"unknown-key", HALL("<key at='0,0' name='iron'/>\n" LOCK("Iron")), "unknown-name@8:1", "mean \"iron\"?"},
    {"unlike-any-key", HALL("<key at='0,0' name='iron'/>\n" LOCK("gold")), "unknown-name@8:1",
     "write iron, or"},
    {"gate-is-no-key", HALL(GATE("name='a'") "\n" LOCK("a")), "unknown-name@8:1", "put a <key>"},
    {"key-is-no-gate", HALL("<key at='0,0' name='a'/>\n<plate at='0,0' opens='a'/>"), "unknown-name@8:1",
     "no gate"},
    {"each-unknown-gate-once", HALL("<switch at='0,0' side='n' toggles='a b a'/>"),
     "unknown-name@7:1 unknown-name@7:1", "\"a\""},
    {"defined-at-another-level", HALL(LOCK("a b") "<key at='0,0' name='a b' dungeon='hard'/>"), "", NULL},
    {"switch-without-toggles", HALL("<switch at='0,0' side='n'/>"), "structure@7:1", "toggles"},
    {"idle-plate", HALL("<plate at='0,0'/>"), "structure@7:1", "does nothing"},
    {"gate-name-with-comma", HALL(GATE("name='a,b'")), "bad-value@7:1", "a space or a comma"},
    {"gate-name-with-no-break-space", HALL(GATE("name='a\u00A0b'")), "bad-value@7:1", "a space or a comma"},

    {"no-cascade-from-gate-name", HALL(GATE("name='a b'") "<plate at='0,0' opens='a b'/>"), "bad-value@7:1",
     "space"},
    {"no-cascade-from-key-name", HALL("<key at='0,0'/>" LOCK("a")), "structure@7:1", "attribute name"},
    {"no-cascade-from-key-place", HALL("<key at='9,9' name='a'/>" LOCK("a")), "bad-value@7:1", "9,9"},
    {"no-cascade-from-walls",
     HALL(LOCK("a") "<pit at='0,0' map='B' to='0,0'/></map>\n<map name='B'><key at='0,0' name='a'/>"),
     "structure@8:1", "no walls"},
    {"no-cascade-from-map-name", HALL("<pit at='0,0' map='B' to='0,0'/></map>\n<map><walls>|_</walls>"),
     "structure@8:1", "attribute name"},
};

static void assert_changes(const Feature *feature, const char *expected) {
    const char signs[] = {[FLAG_SET] = '+', [FLAG_CLEAR] = '-', [FLAG_TOGGLE] = '~'};
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < feature->change_count; i++)
        g_string_append_printf(found, "%c%d", signs[feature->changes[i].how], feature->changes[i].flag);
    g_assert_cmpstr(found->str, ==, expected);
}

static void test_flags(void) {
    g_autoptr(World) world =
        load_sound(HALL("<plate at='0,0' closes='b,a' opens=' a , b a'/>"
                        "<switch at='0,0' side='n' toggles='a a'/>" LOCK("b")
                            GATE("name='b'") "<key at='1,1' name='b'/>" GATE("name='a' open='TRUE'")));
    g_assert_cmpint(world_flag_count(world), ==, 3);
    g_assert_false(world_flag(world, 0)->is_key);
    g_assert_true(world_flag(world, 1)->is_key);
    g_assert_cmpstr(world_flag(world, 2)->name, ==, "a");
    g_assert_cmpint(world_flag(world, 0)->starts_set, ==, 0);
    g_assert_cmpint(world_flag(world, 2)->starts_set, ==, EVERY_DIFFICULTY);
    assert_changes(feature_number(world, 0), "+2+0-0-2");
    assert_changes(feature_number(world, 1), "~2");
    g_assert_cmpint(feature_number(world, 2)->needs, ==, 1);
    assert_changes(feature_number(world, 4), "+1");
    g_assert_cmpint(feature_number(world, 5)->needs, ==, 2);
}

static void test_link_defaults(void) {
    g_autoptr(World) world = load_sound(
        HALL("<stairs at='0,0' to='2,1'/><teleporter at='1,0' to='2,1'/><pit at='2,0' to='2,1'/>"));
    const Transition expected[] = {TRANSITION_STAIRS, TRANSITION_FADE, TRANSITION_FALL};
    for (int i = 0; i < 3; i++) {
        const Feature *link = feature_number(world, i);
        g_assert_cmpint(link->transition, ==, expected[i]);
        g_assert_true(link->to.map == 0 && cell_equal(link->to.cell, (Cell){2, 1}));
        g_assert_false(link->has_facing || link->has_side || link->leads_up || link->damage || link->text);
    }
}

static void test_links_across_files(void) {
    scratch_write("w/1.xml", "<maps><map name='Top'><walls>|_._</walls><marks>._T.</marks>"
                             "<stairs at='0,0' map='Deep' to='D' facing='w' side='s' transition='Wipe'/>"
                             "<stairs at='1,0' map='Deep' to='0,0' leads='up'/></map></maps>");
    scratch_write("w/2.xml", "<maps><map name='Deep'><walls>|.\n|_</walls><marks>..\n.D</marks>"
                             "<stairs at='D' map='Top' to='T'/></map></maps>");
    g_autoptr(World) world = assert_scratch_loads_with("w", "", NULL);
    const Feature *down = feature_number(world, 0);
    g_assert_true(down->to.map == 1 && cell_equal(down->to.cell, (Cell){0, 1}) && !down->leads_up);
    g_assert_true(down->has_facing && down->facing == DIRECTION_WEST);
    g_assert_true(down->has_side && down->side == DIRECTION_SOUTH);
    g_assert_cmpint(down->transition, ==, TRANSITION_WIPE);
    g_assert_true(feature_number(world, 1)->leads_up);
    const Feature *up = map_feature(world_map(world, 1), 0);
    g_assert_true(up->to.map == 0 && cell_equal(up->to.cell, (Cell){1, 0}) && up->leads_up);
}

static void test_unread_file_excuses_names(void) {
    scratch_write("w/1.xml", MAP_WITH("theme='t'", "|_+_",
                                      LOCK("k") "<plate at='0,0' opens='g'/><pit at='0,0' map='B' to='A'/>"));
    scratch_write("w/2.xml", "<maps>");
    assert_scratch_loads_with("w", "xml@1:1", NULL);
}

// A file that is only warned of must not, or the world would load with links that lead nowhere.
static void test_ignored_file_excuses_nothing(void) {
    scratch_write("w/1.xml", "<mpas/>");
    scratch_write("w/2.xml", HALL("<pit at='0,0' map='B' to='0,0'/>"));
    assert_scratch_loads_with("w", "unknown-element@1:1 unknown-name@7:1", NULL);
}

static void test_text_is_folded(void) {
    g_autoptr(World) world =
        load_sound(HALL("<sign at='0,0'>\n  Mind <!-- x --> the\n\t%s &amp;<![CDATA[ <gap>]]>\n</sign>"
                        "<trap at='0,0' damage=' 7' text=' Ow\n  ow '/>"));
    g_assert_cmpstr(feature_number(world, 0)->text, ==, "Mind the %s & <gap>");
    g_assert_cmpstr(feature_number(world, 1)->text, ==, "Ow ow");
    g_assert_cmpint(feature_number(world, 1)->damage, ==, 7);
}

static void test_difficulties(void) {
    g_autoptr(World) world = load_sound(HALL("<goal at='0,0' dungeon='Easy,hard' PUZZLES='normal'/>"));
    g_assert_cmpint(feature_number(world, 0)->difficulties, ==,
                    difficulty_bit((Difficulty){LEVEL_EASY, LEVEL_NORMAL}) |
                        difficulty_bit((Difficulty){LEVEL_HARD, LEVEL_NORMAL}));
}

void add_features_tests(void) {
    add_fault_cases("features", cases, G_N_ELEMENTS(cases));
    g_test_add_func("/features/flags", test_flags);
    g_test_add_func("/features/link-defaults", test_link_defaults);
    g_test_add_func("/features/links-across-files", test_links_across_files);
    g_test_add_func("/features/unread-file-excuses-names", test_unread_file_excuses_names);
    g_test_add_func("/features/ignored-file-excuses-nothing", test_ignored_file_excuses_nothing);
    g_test_add_func("/features/text-is-folded", test_text_is_folded);
    g_test_add_func("/features/difficulties", test_difficulties);
}
