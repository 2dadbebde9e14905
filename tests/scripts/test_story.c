// The journal, and scenes.
#include "game/journal.h"
#include "playhouse.h"
#include "topics.h"

#define STORY(features, quests)                                                                              \
    "<maps><map name='Hall'><walls>|_._._._._</walls><start at='0,0' facing='east'/>" features               \
    "</map><map name='The Deep, below'><walls>|_</walls></map>\n" quests "</maps>"

static const char *journal_of(const Fixture *fixture) {
    g_autoptr(GArray) entries = journal_read(fixture->game);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        g_string_append_printf(text, "%s%s", i ? "|" : "",
                               g_array_index(entries, JournalEntry, i).step->text);
    return g_intern_string(text->str);
}

static void test_each_kind_of_condition(void) {
    g_auto(Fixture) hall = playhouse_open(STORY(
        "<key at='1,0' name='k'/><plate at='2,0' opens='g'/><gate at='2,0' side='east' name='g'/>"
        "<fight at='3,0' name='f' front='sump-rat'/><script at='3,0' on='use'>vars.v = not vars.v</script>"
        "<stairs at='4,0' map='The Deep, below' to='0,0'/>",
        "<quest name='q' title='Q' main='true'><step>start</step><step has='k'>key</step>"
        "<step has='k' puzzles='hard'>hard</step><step has='k' open='g'>gate</step><step won='f'>fight</step>"
        "<step var='v'>  the\n variable </step><step seen='The Deep, below' done='true'>end</step></quest>"));
    hall.game->is_peaceful = true;
    static const char *const course[][2] = {{"wait", "start"}, {"east", "key"},         {"east", "gate"},
                                            {"east", "fight"}, {"use", "the variable"}, {"use", "fight"},
                                            {"east", "end"}};
    for (size_t i = 0; i < G_N_ELEMENTS(course); i++) {
        play(&hall, course[i][0]);
        g_assert_cmpstr(journal_of(&hall), ==, course[i][1]);
        save_and_load(&hall);
        g_assert_cmpstr(journal_of(&hall), ==, course[i][1]);
    }
    g_autoptr(GArray) entries = journal_read(hall.game);
    g_assert_true(g_array_index(entries, JournalEntry, 0).step->is_ending);
    assert_expects(hall, "journal end");
    assert_expects(hall, "not journal start");
}

static void test_order(void) {
    g_auto(Fixture) hall =
        playhouse_open(STORY("<key at='1,0' name='k'/>",
                             "<quest name='a' title='A' main='true'><step>main</step></quest>"
                             "<quest name='b' title='B'><step>old</step></quest>"
                             "<quest name='c' title='C'><step has='k'>new</step></quest>"
                             "<quest name='d' title='D' main='true'><step done='true'>done</step></quest>"));
    g_assert_cmpstr(journal_of(&hall), ==, "main|old|done");
    play(&hall, "east");
    g_assert_cmpstr(journal_of(&hall), ==, "main|new|old|done");
}

static void test_faults_of_quests(void) {
    static const char *const cases[][2] = {
        {"<step has='irom'>x</step>", "3:1 unknown-name"},
        {"<step has='irom'>x</step>", "\"iron\""},
        {"<step open='iron'>x</step>", "3:1 unknown-name"},
        {"<step won='wach'>x</step>", "\"watch\""},
        {"<step seen='hall'>x</step>", "\"Hall\""},
        {"<step var='met_tim'>x</step>", "\"met_tom\""},
        {"<step seen=' '>x</step>", "bad-value"},
        {"<step/>", "3:1 structure this step has no words"},
        {"", "2:1 structure this quest has no step"},
        {"<step>x</step></quest><quest name='q' title='R'><step>y</step>",
         "is already the name of another quest"},
        {"<step>x</step></quest><quest name='r'><step>y</step>", "title"},
        {"<step>x</step></quest><quest name='r' title=' '><step>y</step>", "is blank"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *xml = g_strdup_printf(
            STORY("<key at='1,0' name='iron'/><fight at='2,0' name='watch' front='sump-rat'/>" ON_USE(
                      "vars.met_tom = 1"),
                  "<quest name='q' title='Q'>\n%s</quest>"),
            cases[i][0]);
        assert_contains(faults_of(xml), cases[i][1]);
    }
}

static void test_scene_is_saved(void) {
    g_auto(Fixture) hall = playhouse_open(
        HALL("<script at='0,0' on='use' title='Tom'>scene('Dawn', ('It ' .. 'breaks.'):upper(), "
             "vars.x == 'y' and 'statue' or 'turnkey') say('Well.')</script>"));
    assert_plays(hall, "use", "IT BREAKS.");
    save_and_load(&hall);
    g_assert_true(hall.game->dialogue.is_scene);
    g_assert_cmpstr(hall.game->dialogue.title, ==, "Dawn");
    assert_contains(hall.game->dialogue.picture->path, "monsters/turnkey.png");
    assert_plays(hall, "choose 1", "Well.");
    g_assert_false(hall.game->dialogue.is_scene);
    g_assert_cmpstr(hall.game->dialogue.title, ==, "Tom");
    g_assert_null(hall.game->dialogue.picture);
}

static void test_faults_of_scenes(void) {
    assert_contains(faults_of(HALL(ON_USE("scene('A', 'b', 'hermt')"))), "\"hermit\"");
    assert_contains(
        faults_of(HALL(ON_USE("\n\nscene('A', 'b', 'statu')"))),
        "world.xml:4:17 unknown-name there is no picture called \"statu\": did you mean \"statue\"?");
    assert_contains(faults_of(HALL("<script at='0,0' on='use' picture='turnky'>say('Hm.')</script>")),
                    "\"turnkey\"");
    g_assert_cmpstr(faults_of(HALL(ON_USE("scene('A', 'b', 'y' == vars.x and 'statue' or nil)"))), ==, "");
    assert_contains(faults_of(HALL(ON_USE("scene('A', 'b', '../secret.png')"))), "is not a path down");
    assert_contains(outcome_of("local name = 'statue' scene('A', 'b', name)"), "must be named in quotes");
}

void add_story_tests(void) {
    g_test_add_func("/story/each-kind-of-condition", test_each_kind_of_condition);
    g_test_add_func("/story/order", test_order);
    g_test_add_func("/story/faults-of-quests", test_faults_of_quests);
    g_test_add_func("/story/scene-is-saved", test_scene_is_saved);
    g_test_add_func("/story/faults-of-scenes", test_faults_of_scenes);
}
