#include "support/json.h"
#include "support/process.h"
#include "topics.h"

static void test_fields(void) {
    g_auto(Outcome) outcome = run_game_with_gl("bench", "--size=160x90", "--frames=14", "--look=plain");
    assert_status(outcome, 0);
    g_autoptr(cJSON) report = json_parse(outcome.out);
    g_assert_cmpfloat(json_number(report, "first_frame_ms"), >, 0);
    g_assert_cmpfloat(json_number(report, "frame_ms_p99"), >=, json_number(report, "frame_ms_median"));
    g_assert_cmpfloat(json_number(report, "peak_rss_mb"), >, 0);
    g_assert_cmpfloat(json_number(report, "frames"), ==, 14);
    g_assert_cmpstr(json_string(report, "size"), ==, "160x90");
    g_assert_cmpstr(json_string(report, "quality"), ==, "low");
    g_assert_true(cJSON_IsFalse(json_field(report, "window")));
}

static void test_fewest_frames(void) {
    g_auto(Outcome) outcome = run_game_with_gl("bench", "--size=32x18", "--frames=2", "--look=lit");
    assert_status(outcome, 0);
    g_autoptr(cJSON) report = json_parse(outcome.out);
    g_assert_cmpfloat(json_number(report, "frame_ms_p99"), ==, json_number(report, "frame_ms_median"));
    g_assert_cmpstr(json_string(report, "quality"), ==, "medium");
}

void add_bench_tests(void) {
    g_test_add_func("/bench/fields", test_fields);
    g_test_add_func("/bench/fewest-frames", test_fewest_frames);
}
