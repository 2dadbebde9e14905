// `new`, the files of `play --route`, and the example worlds.
#include "content/feature.h"
#include "support/json.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

static void assert_proved(const char *world) {
    g_auto(Outcome) checked = run_game("check", "--strict", "--json", world);
    assert_status(checked, 0);
    g_autoptr(cJSON) report = json_parse(checked.out);
    g_assert_true(cJSON_IsTrue(json_field(report, "winnable")));
}

static void test_new_world_is_sound(void) {
    g_auto(Outcome) made = run_game("new", "mods/my keep");
    assert_status(made, 0);
    assert_contains(made.out, "cadanam play 'mods/my keep'");
    assert_proved("mods/my keep");
}

static void test_new_overwrites_nothing(void) {
    scratch_write("mine/02-crypt.xml", "mine");
    scratch_write("file", "mine");
    scratch_write("blocked/02-crypt.xml/notes", "mine");
    for (const char *const *folder = NAMES("mine", "file", "blocked"); *folder; folder++) {
        g_auto(Outcome) made = run_game("new", *folder);
        assert_status(made, 1);
        assert_contains(made.err, *folder);
    }
    g_auto(Outcome) left =
        call_run(&(Call){.program = "grep", .arguments = NAMES("-rhv", "^mine$", "mine", "file", "blocked")});
    g_assert_cmpstr(left.out, ==, "");
    assert_status(left, 1);
    g_auto(Outcome) unnamed = run_game("new");
    assert_status(unnamed, 2);
}

static void assert_route_refused(const char *name, const char *complaint) {
    g_auto(Outcome) played = run_game("play", "--route", name);
    assert_status(played, 1);
    assert_contains(played.err, complaint);
    assert_lacks(played.err, "display");
}

static void test_bad_routes(void) {
    scratch_write("slips", "\xef\xbb\xbfnorth\r\n\r\n  nroth\r\nuse\r\nface up");
    assert_route_refused("slips", "slips:3:3: error: \"nroth\" is not a command; did you mean \"north\"? "
                                  "[bad-value]\n  nroth\n  ^\nslips:5:1: error: ");
    scratch_write("recorded", "north\nchoose 1\nattack a\n");
    assert_route_refused("recorded",
                         "recorded:3:1: error: a route holds only moves and \"choose\", so not \"attack\"");
    scratch_write("blank", "\n");
    assert_route_refused("blank", "blank:1:1: error: the route is empty");
    assert_route_refused("missing", "missing:1:1: error: the route cannot be read");
    assert_route_refused(".", "the route cannot be read");
    g_autofree char *long_line = g_strnfill(100000, 'x');
    scratch_write("long", long_line);
    assert_route_refused("long", "long:1:1: error: the line is over 4096 bytes long");
}

static void test_newcomers_slips(void) {
    scratch_write("w.xml", "<maps><map name='A'><walls>..</walls><chest/><item/><monster/><shop/>"
                           "<script at='0,0' on='use'>if gold() != 1 then end</script><script at='0,0' "
                           "on='use'>vars.n += 1</script>"
                           "<script at='0,0' on='use'>if true || false then end</script><script at='0,0' "
                           "on='use'>// Hail</script></map>"
                           "<goal/><monster name='m' base='sump-rat' hp='3'/></maps>");
    g_auto(Outcome) checked = run_game("check", "w.xml");
    for (const char *const *advice =
             NAMES("kind of actor", "spoils=\"salve\"", "front=\"sump-rat\"", "belongs to the whole world",
                   "write ~= for", "x = x + 1", "write or for", "begins with --", "move it inside the <map>",
                   "it is a trait");
         *advice; advice++)
        assert_contains(checked.out, *advice);
}

static void assert_in_an_example(const char *before, const char *name, const char *after) {
    g_autofree char *text = g_strconcat(before, name, after, NULL);
    g_auto(Outcome) found = call_run(
        &(Call){.program = "grep", .arguments = NAMES("-rqF", text, SOURCE_FOLDER "/maps/examples")});
    if (found.status != 0)
        g_error("no example has %s", text);
}

static void test_examples_are_sound_and_show_everything(void) {
    g_autoptr(GDir) examples = g_dir_open(SOURCE_FOLDER "/maps/examples", 0, NULL);
    for (const char *name; (name = g_dir_read_name(examples));) {
        g_autofree char *path = g_build_filename(SOURCE_FOLDER "/maps/examples", name, NULL);
        assert_proved(path);
    }
    for (const char *const *name = feature_names; *name; name++)
        assert_in_an_example("<", *name, " ");
    for (const char *const *name = transition_names; *name; name++)
        assert_in_an_example("transition=\"", *name, "\"");
}

void add_toolkit_tests(void) {
    g_test_add_func("/toolkit/newcomers-slips", test_newcomers_slips);
    g_test_add_func("/toolkit/new-world-is-sound", test_new_world_is_sound);
    g_test_add_func("/toolkit/new-overwrites-nothing", test_new_overwrites_nothing);
    g_test_add_func("/toolkit/bad-routes", test_bad_routes);
    g_test_add_func("/toolkit/examples-are-sound-and-show-everything",
                    test_examples_are_sound_and_show_everything);
}
