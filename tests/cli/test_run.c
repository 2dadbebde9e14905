#include "game/command.h"
#include "samples.h"
#include "support/json.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

static Outcome run_cellar(const char *input) {
    scratch_write("world.xml", SOUND_WORLD);
    Outcome outcome = call_run(&(Call){.arguments = NAMES("run", "world.xml"), .input = input});
    assert_status(outcome, 0);
    g_assert_cmpstr(outcome.err, ==, "");
    return outcome;
}

static cJSON *states_after(const char *input) {
    g_auto(Outcome) outcome = run_cellar(input);
    return json_parse_lines(outcome.out);
}

static void assert_pose(const cJSON *state, const char *expected) {
    g_autofree char *pose = state_pose(state);
    g_assert_cmpstr(pose, ==, expected);
}

static void test_fields(void) {
    g_autoptr(cJSON) states = states_after("back\n");
    g_autoptr(cJSON) expected = json_parse(
        "{\"map\": \"Cellar\", \"x\": 0, \"y\": 1, \"facing\": \"north\", \"mode\": \"explore\","
        " \"won\": false, \"events\": [{\"kind\": \"bump\", \"direction\": \"south\"}], \"choices\": []}");
    g_assert_cmpint(cJSON_GetArraySize(states), ==, 2);
    for (const cJSON *field = expected->child; field; field = field->next)
        g_assert_true(cJSON_Compare(json_field(json_item(states, 1), field->string), field, true));
    g_assert_false(cJSON_HasObjectItem(json_item(states, 1), "error"));
}

static void test_events_in_order(void) {
    g_autoptr(cJSON) states = states_after("north\neast\nforward\n");
    const cJSON *events = json_field(json_item(states, 3), "events");
    g_assert_cmpstr(json_string(json_item(events, 0), "kind"), ==, "door");
    g_assert_true(cJSON_IsTrue(json_field(json_item(events, 0), "one_way")));
    g_assert_cmpstr(json_string(json_item(events, 1), "kind"), ==, "step");
    assert_pose(json_item(states, 3), "2,0 east");
}

static void test_error_changes_nothing(void) {
    g_autoptr(cJSON) states = states_after("forward\nforwrad\nback\n");
    const cJSON *refused = json_item(states, 2);
    assert_contains(json_string(refused, "error"), "did you mean \"forward\"");
    assert_pose(refused, "0,0 north");
    g_assert_cmpint(cJSON_GetArraySize(json_field(refused, "events")), ==, 0);
    assert_pose(json_item(states, 3), "0,1 north");
}

static void test_windows_file_and_letter_case(void) {
    g_auto(Outcome) plain = run_cellar("forward\nface east\nback\n");
    g_auto(Outcome) windows = run_cellar("\xef\xbb\xbf"
                                         "FORWARD\r\n  Face   East \r\nback");
    g_assert_cmpstr(windows.out, ==, plain.out);
    assert_lacks(plain.out, "error");
}

// As a driver does, it waits for each answer before it sends the next line.
static void test_each_line_is_answered_at_once(void) {
    scratch_write("world.xml", SOUND_WORLD);
    g_auto(Process) game = process_start(&(Call){.arguments = NAMES("run", "world.xml")});
    g_free(process_read_line(&game));
    g_autofree char *long_line = g_strdup_printf("forward%10000s\n", "x");
    for (const char *const *line = NAMES("\n", " \t\r\n", "\xff\xfe\n", long_line); *line; line++) {
        process_write(&game, *line);
        g_autofree char *answer = process_read_line(&game);
        g_autoptr(cJSON) state = json_parse(answer);
        g_assert_cmpstr(json_string(state, "error"), !=, "");
    }
    process_write(&game, "forward\n");
    g_autofree char *answer = process_read_line(&game);
    assert_lacks(answer, "error");
    g_assert_cmpint(process_finish(&game), ==, 0);
}

static void test_same_bytes_twice(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int known = 0;
    while (command_spelling(known))
        known++;
    g_autoptr(GString) input = g_string_new(NULL);
    for (int i = 0; i < 500; i++)
        g_string_append_printf(input, "%s\n", command_spelling(g_rand_int_range(random, 0, known)));
    g_auto(Outcome) first = run_cellar(input->str);
    g_auto(Outcome) second = run_cellar(input->str);
    g_assert_cmpstr(first.out, ==, second.out);
    g_autoptr(cJSON) states = json_parse_lines(first.out);
    g_assert_cmpint(cJSON_GetArraySize(states), ==, 501);
}

static void test_start_options(void) {
    scratch_write("world.xml", SOUND_WORLD);
    g_auto(Outcome) other_map = run_game("run", "world.xml", "--map", "Crypt");
    assert_contains(other_map.out, "\"Crypt\",\"x\":1,\"y\":0,\"facing\":\"west\"");
    g_auto(Outcome) placed = run_game("run", "world.xml", "--at", "2,0", "--facing=south");
    assert_contains(placed.out, "\"Cellar\",\"x\":2,\"y\":0,\"facing\":\"south\"");
}

static void test_faults_stay_off_standard_output(void) {
    scratch_write("warning.xml", WORLD_WITH_WARNING);
    g_auto(Outcome) warned = run_game("run", "warning.xml");
    assert_status(warned, 0);
    assert_contains(warned.err, "warning.xml:2:3: warning: ");
    cJSON_Delete(json_parse(warned.out));
    scratch_write("error.xml", WORLD_WITH_ERROR);
    g_auto(Outcome) failed = run_game("run", "error.xml");
    assert_status(failed, 1);
    assert_contains(failed.err, "error.xml:2:3: error: ");
    g_assert_cmpstr(failed.out, ==, "");
}

void add_run_tests(void) {
    g_test_add_func("/run/fields", test_fields);
    g_test_add_func("/run/events-in-order", test_events_in_order);
    g_test_add_func("/run/error-changes-nothing", test_error_changes_nothing);
    g_test_add_func("/run/windows-file-and-letter-case", test_windows_file_and_letter_case);
    g_test_add_func("/run/each-line-is-answered-at-once", test_each_line_is_answered_at_once);
    g_test_add_func("/run/same-bytes-twice", test_same_bytes_twice);
    g_test_add_func("/run/start-options", test_start_options);
    g_test_add_func("/run/faults-stay-off-standard-output", test_faults_stay_off_standard_output);
}
