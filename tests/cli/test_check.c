#include "samples.h"
#include "support/json.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

static void write_worlds(void) {
    // With its one-way door made plain, so that the party can get back to its start.
    g_autoptr(GString) sound = g_string_new(SOUND_WORLD);
    g_string_replace(sound, "+>", "++", 1);
    scratch_write("sound.xml", sound->str);
    scratch_write("warning.xml", WORLD_WITH_WARNING);
    scratch_write("error.xml", WORLD_WITH_ERROR);
}

static void test_sound(void) {
    write_worlds();
    g_auto(Outcome) outcome = run_game("check", "--strict", "sound.xml");
    assert_status(outcome, 0);
    assert_contains(outcome.out, "sound.xml: 0 errors, 0 warnings\n");
    assert_contains(outcome.out, "Cellar: 3x2, 5 of 6 cells");
    g_assert_cmpstr(outcome.err, ==, "");
}

static void test_error_has_place_and_caret(void) {
    write_worlds();
    g_auto(Outcome) outcome = run_game("check", "error.xml");
    assert_status(outcome, 1);
    g_assert_true(g_str_has_prefix(outcome.out, "error.xml:2:3: error: "));
    assert_contains(outcome.out, "[bad-glyph]\n|_#_\n  ^\n");
}

static void test_warning_fails_only_when_strict(void) {
    write_worlds();
    g_auto(Outcome) lenient = run_game("check", "warning.xml");
    assert_status(lenient, 0);
    assert_contains(lenient.out, "warning.xml:2:3: warning: ");
    g_auto(Outcome) strict = run_game("check", "warning.xml", "--strict");
    assert_status(strict, 1);
}

static void test_nothing_unlinked_goes_untold(void) {
    static const char *const cases[][2] = {
        {"<switch at='0,0' side='n' toggles='vault'/>", "[unknown-name]"},
        {"<stairs at='1,0' map='Nowhere' to='0,0'/>", "[unknown-name]"},
        {"<script at='0,0' on='enter' opens='vault'>open_gate('vault')</script>", "[unknown-name]"},
        {"<script at='0,0' on='entre'>tell('Hello')</script>", "[bad-value]"},
        {"<script at='0,0'>tell('Hello')</script>", "[structure]"},
        {"<script on='enter'>tell('Hello')</script>", "[structure]"},
        {"<script at='2,0' on='enter'>tell('Hello')</script>", "[unreachable]"},
        {"</map><script on='enter'>tell('Hello')</script><map name='B'><walls>|_</walls>",
         "[unknown-element]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *world =
            g_strdup_printf("<maps><map name='A'><walls>....|.</walls>%s</map></maps>", cases[i][0]);
        scratch_write("world.xml", world);
        g_auto(Outcome) outcome = run_game("check", "--strict", "world.xml");
        assert_status(outcome, 1);
        assert_contains(outcome.out, cases[i][1]);
    }
}

static void test_json(void) {
    write_worlds();
    g_auto(Outcome) outcome = run_game("check", "--json", "sound.xml");
    assert_status(outcome, 0);
    g_autoptr(cJSON) report = json_parse(outcome.out);
    const cJSON *cellar = json_item(json_field(report, "maps"), 0);
    g_assert_cmpstr(json_string(cellar, "name"), ==, "Cellar");
    g_assert_cmpfloat(json_number(cellar, "w"), ==, 3);
    g_assert_cmpfloat(json_number(cellar, "h"), ==, 2);
    g_assert_cmpfloat(json_number(cellar, "reachable"), ==, 5);
    g_assert_cmpfloat(json_number(json_item(json_field(report, "maps"), 1), "reachable"), ==, 0);
    g_assert_true(cJSON_IsNull(json_field(report, "winnable")));
    g_assert_cmpint(cJSON_GetArraySize(json_field(report, "diagnostics")), ==, 0);
}

static void test_json_of_an_error(void) {
    write_worlds();
    g_auto(Outcome) outcome = run_game("check", "--json", "error.xml");
    assert_status(outcome, 1);
    g_autoptr(cJSON) report = json_parse(outcome.out);
    g_assert_true(cJSON_IsArray(json_field(report, "maps")));
    const cJSON *fault = json_item(json_field(report, "diagnostics"), 0);
    g_assert_cmpstr(json_string(fault, "file"), ==, "error.xml");
    g_assert_cmpfloat(json_number(fault, "line"), ==, 2);
    g_assert_cmpfloat(json_number(fault, "column"), ==, 3);
    g_assert_cmpstr(json_string(fault, "severity"), ==, "error");
    g_assert_cmpstr(json_string(fault, "code"), ==, "bad-glyph");
    assert_contains(json_string(fault, "message"), "#");
}

static void test_several_worlds(void) {
    write_worlds();
    g_auto(Outcome) outcome = run_game("check", "--json", "error.xml", "missing.xml", "sound.xml");
    assert_status(outcome, 1);
    g_autoptr(cJSON) reports = json_parse_lines(outcome.out);
    g_assert_cmpint(cJSON_GetArraySize(reports), ==, 3);
    const cJSON *fault = json_item(json_field(json_item(reports, 1), "diagnostics"), 0);
    g_assert_cmpstr(json_string(fault, "code"), ==, "file");
    g_assert_cmpstr(json_string(json_item(reports, 2), "world"), ==, "sound.xml");
}

static void test_folder_with_an_awkward_name(void) {
    scratch_write("mon château/a.xml", SOUND_WORLD);
    g_auto(Outcome) outcome = run_game("check", "mon château");
    assert_status(outcome, 0);
    assert_contains(outcome.out, "mon château: 0 errors");
}

static void test_damaged_pictures(void) {
    scratch_write("map.xml",
                  "<maps><map name='A'><walls>|_</walls>\n<paint at='0,0' wall='own.png'/></map></maps>");
    g_autofree char *whole = read_text(SOURCE_FOLDER "/textures/ui/panel.png");
    g_autofree char *path = scratch_path("own.png");
    // The first is no picture at all; the second has a sound heading.
    for (int size = 2; size <= 200; size *= 100) {
        g_assert_true(g_file_set_contents(path, whole, size, NULL));
        g_auto(Outcome) outcome = run_game("check", "map.xml");
        assert_status(outcome, 1);
        assert_contains(outcome.out, "map.xml:2:1: error: ");
        assert_contains(outcome.out, "own.png");
    }
}

static void test_damaged_pictures_of_the_rules(void) {
    scratch_write("map.xml", "<maps><map name='A'><walls>|_</walls></map>\n"
                             "<monster name='rat' picture='rat.png'><traits hp='5'/></monster>\n"
                             "<portrait name='me' picture='me.png'/>\n"
                             "<inn name='hut' keeper='host.png'/></maps>");
    for (const char *const *name = NAMES("rat.png", "me.png", "host.png"); *name; name++)
        scratch_write(*name, "not a picture");
    g_auto(Outcome) outcome = run_game("check", "map.xml");
    assert_status(outcome, 1);
    assert_contains(outcome.out, "map.xml:2:1: error: ");
    assert_contains(outcome.out, "map.xml:3:1: error: ");
    assert_contains(outcome.out, "map.xml:4:1: error: ");
}

static void test_advice_names_the_likely_slip(void) {
    scratch_write("map.xml", "<maps><map name='Yard'><walls>|_</walls><stairs at='0,0' to='U'/></map>"
                             "<map name='Cellar'><walls>|_</walls><marks>U.</marks></map>"
                             "<map name='Well'><walls>|_</walls><marks>..\n..</marks></map></maps>");
    g_auto(Outcome) outcome = run_game("check", "map.xml");
    assert_contains(outcome.out, "add map=\"Cellar\"");
    assert_contains(outcome.out, "<walls> that has lost a row");
}

static void test_shipped_worlds(void) {
    g_auto(Outcome) campaign = run_game("check", "--strict", SOURCE_FOLDER "/maps/campaign");
    assert_status(campaign, 0);
    g_autoptr(GDir) examples = g_dir_open(SOURCE_FOLDER "/maps/examples", 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(examples)); count++) {
        g_autofree char *path = g_build_filename(SOURCE_FOLDER, "maps", "examples", name, NULL);
        g_auto(Outcome) outcome = run_game("check", "--strict", path);
        assert_status(outcome, 0);
    }
    g_assert_cmpint(count, >, 0);
}

void add_check_tests(void) {
    g_test_add_func("/check/nothing-unlinked-goes-untold", test_nothing_unlinked_goes_untold);
    g_test_add_func("/check/sound", test_sound);
    g_test_add_func("/check/error-has-place-and-caret", test_error_has_place_and_caret);
    g_test_add_func("/check/warning-fails-only-when-strict", test_warning_fails_only_when_strict);
    g_test_add_func("/check/json", test_json);
    g_test_add_func("/check/json-of-an-error", test_json_of_an_error);
    g_test_add_func("/check/several-worlds", test_several_worlds);
    g_test_add_func("/check/folder-with-an-awkward-name", test_folder_with_an_awkward_name);
    g_test_add_func("/check/damaged-pictures", test_damaged_pictures);
    g_test_add_func("/check/damaged-pictures-of-the-rules", test_damaged_pictures_of_the_rules);
    g_test_add_func("/check/advice-names-the-likely-slip", test_advice_names_the_likely_slip);
    g_test_add_func("/check/shipped-worlds", test_shipped_worlds);
}
