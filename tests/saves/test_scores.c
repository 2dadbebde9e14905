// The endless mode's best scores.
#include "save/scores.h"
#include "support/suite.h"
#include "topics.h"

static int record(const char *path, Score score) {
    int place = 0;
    score.depth = MAX(score.depth, 1);
    g_assert_true(scores_record(path, &score, &place, NULL));
    return place;
}

static void test_each_combat_keeps_its_best(void) {
    g_autofree char *path = scratch_path("new/scores.xml");
    for (int i = 1; i <= SCORES_IN_TABLE + 2; i++)
        g_assert_cmpint(record(path, (Score){.points = 100 * i, .combat = COMBAT_NORMAL}), ==, 0);
    g_assert_cmpint(record(path, (Score){.points = 300, .combat = COMBAT_NORMAL}), ==, -1);
    g_assert_cmpint(record(path, (Score){.points = 1100, .combat = COMBAT_NORMAL}), ==, 2);
    g_assert_cmpint(record(path, (Score){.points = 5, .combat = COMBAT_HARD}), ==, 0);
    Scores scores = scores_read(path);
    g_assert_cmpint(scores.counts[COMBAT_NORMAL], ==, SCORES_IN_TABLE);
    g_assert_cmpint(scores.tables[COMBAT_NORMAL][SCORES_IN_TABLE - 1].points, ==, 400);
    g_assert_cmpint(scores.counts[COMBAT_STORY], ==, 0);
}

static void test_a_score_is_kept_whole(void) {
    g_autofree char *path = scratch_path("scores.xml");
    record(path, (Score){.points = MOST_SCORE,
                         .depth = 31,
                         .seed = G_MAXUINT64,
                         .difficulty = {LEVEL_HARD, LEVEL_EASY},
                         .ended_at = 1799000000000000,
                         .member_count = 1,
                         .members = {{"Éo <&\"", 29}}});
    Score kept = scores_read(path).tables[COMBAT_STORY][0];
    g_assert_true(kept.points == MOST_SCORE && kept.depth == 31 && kept.seed == G_MAXUINT64);
    g_assert_true(kept.difficulty.dungeon == LEVEL_HARD && kept.difficulty.puzzles == LEVEL_EASY);
    g_assert_cmpint(kept.ended_at, ==, 1799000000000000);
    g_assert_cmpstr(kept.members[0].name, ==, "Éo <&\"");
    g_assert_cmpint(kept.members[0].level, ==, 29);
}

static void test_a_damaged_file_is_set_aside(void) {
    const char *const texts[] = {"<scores><run", "", "<save/>", "<scores version='2'/>",
                                 "<scores><run points='-1'/></scores>"};
    g_autofree char *path = scratch_path("scores.xml");
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        scratch_write("scores.xml", texts[i]);
        g_assert_true(scores_read(path).is_damaged);
        g_assert_cmpint(record(path, (Score){.points = 7}), ==, 0);
        g_assert_cmpint(scores_read(path).counts[COMBAT_STORY], ==, 1);
        g_autofree char *aside = g_strdup_printf("%s.damaged-%zu", path, i + 1);
        g_autofree char *kept = read_text(aside);
        g_assert_cmpstr(kept, ==, texts[i]);
    }
}

static void test_a_failure_is_told(void) {
    scratch_write("file", "");
    g_autofree char *path = scratch_path("file/scores.xml");
    g_autoptr(GError) error = NULL;
    int place = 0;
    g_assert_false(scores_record(path, &(Score){.points = 1, .depth = 1}, &place, &error));
    assert_contains(error->message, "cannot make the folder");
}

void add_score_tests(void) {
    g_test_add_func("/scores/each-combat-keeps-its-best", test_each_combat_keeps_its_best);
    g_test_add_func("/scores/kept-whole", test_a_score_is_kept_whole);
    g_test_add_func("/scores/damaged-file-is-set-aside", test_a_damaged_file_is_set_aside);
    g_test_add_func("/scores/failure-is-told", test_a_failure_is_told);
}
