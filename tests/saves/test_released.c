// Saves that releases 0.3.0 and 0.4.0 made, and the folders in which they left them.
#include "kept.h"
#include "load/world_files.h"
#include "save/save_folder.h"
#include "save/save_format.h"
#include "support/json.h"
#include "support/process.h"
#include "topics.h"

#define KEPT SOURCE_FOLDER "/tests/saves/"

// From the first section on. Keys and gates are written in any order.
static GPtrArray *sorted_lines(const char *save) {
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) pieces = g_strsplit(strstr(save, "<time"), "\n", -1);
    for (char **piece = pieces; *piece; piece++)
        g_ptr_array_add(lines, g_strdup(*piece));
    world_files_sort(lines);
    return lines;
}

static void test_nothing_is_dropped(const void *path) {
    g_auto(SaveFile) file = save_file_read(path);
    g_assert_cmpstr(file.fault, ==, NULL);
    g_autoptr(GString) written = save_format_write(file.snapshot);
    g_autofree char *kept = read_text(path);
    g_autoptr(GPtrArray) before = sorted_lines(kept), after = sorted_lines(written->str);
    g_assert_cmpuint(after->len, ==, before->len);
    for (guint i = 0; i < before->len; i++)
        g_assert_cmpstr(after->pdata[i], ==, before->pdata[i]);
}

// The first is the state before the load, which must have cost nothing.
static cJSON *states_after(const char *world, const char *input) {
    g_auto(Outcome) outcome = call_run(&(Call){.arguments = NAMES("run", world), .input = input});
    assert_status(outcome, 0);
    assert_lacks(outcome.out, "\"error\"");
    cJSON *states = json_parse_lines(outcome.out);
    g_assert_cmpint(cJSON_GetArraySize(cJSON_GetObjectItem(json_item(states, 1), "changes")), ==, 0);
    return states;
}

static void test_dialogue_goes_on(void) {
    g_autoptr(cJSON) states =
        states_after(KEPT "ferry.xml", "load " KEPT "version-2-dialogue.xml\nchoose 1\nchoose 1\n");
    g_assert_cmpstr(json_string(json_field(json_item(states, 1), "dialogue"), "scene"), ==, "The River");
    g_assert_cmpstr(json_string(json_field(json_item(states, 2), "dialogue"), "text"), ==, "The fare is 15.");
    g_assert_cmpfloat(json_number(json_item(states, 3), "gold"), ==, 205);
}

static void test_reworded_dialogue_goes_on(void) {
    g_autofree char *xml = edited(KEPT "ferry.xml", NAMES("Step in.", "Mind the oar."));
    scratch_write("ferry.xml", xml);
    g_autoptr(cJSON) states = states_after("ferry.xml", "load " KEPT "version-3-dialogue.xml\n");
    g_assert_cmpstr(json_string(json_field(json_item(states, 1), "dialogue"), "text"), ==, "Mind the oar.");
}

static void test_old_log_must_lead_to_its_page(void) {
    static const char *const pages[][2] = {{"“It is wide and black!”", "dialogue"},
                                           {"It is narrow.", "explore"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_autofree char *xml = edited(KEPT "ferry.xml", NAMES("It is wide, and black.", pages[i][0]));
        scratch_write("ferry.xml", xml);
        g_auto(Outcome) outcome = run_game("run", "ferry.xml", "--load=" KEPT "version-2-dialogue.xml");
        g_autoptr(cJSON) states = json_parse_lines(outcome.out);
        g_assert_cmpstr(json_string(json_item(states, 0), "mode"), ==, pages[i][1]);
    }
}

// An edit to the campaign that rewords one of these scenes, or adds a call before it, would cost old saves
// what follows.
static void test_campaign_scenes_are_finished(void) {
    static const char *const scenes[][3] = {
        {"ethra", "pack", "ethras-latch"}, {"ethra-last", "pack", "ethras-latch"},
        {"murran", "pack", "murrans-cup"}, {"corrach", "pack", "corrachs-tine"},
        {"ysk", "pack", "ysks-lantern"},   {"gavra", "pack", "gavras-hammer"},
        {"oda", "pack", "odas-thread"},    {"burning", "variables", "ending"}};
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        // Only the first has a second page; after the others, the second answer is refused.
        g_autofree char *input =
            g_strdup_printf("load %sversion-2-scenes/%s.xml\nchoose 1\nchoose 1\n", KEPT, scenes[i][0]);
        g_auto(Outcome) outcome = call_run(&(Call){.arguments = NAMES("run"), .input = input});
        g_autoptr(cJSON) states = json_parse_lines(outcome.out);
        g_assert_null(cJSON_GetObjectItem(json_field(json_item(states, 1), scenes[i][1]), scenes[i][2]));
        g_assert_nonnull(cJSON_GetObjectItem(json_field(json_item(states, 3), scenes[i][1]), scenes[i][2]));
    }
}

static void test_late_campaign_goes_on(void) {
    g_autoptr(cJSON) states = states_after(NULL, "load " KEPT "version-2-campaign.xml\ncamp\n");
    const cJSON *loaded = json_item(states, 1), *party = json_field(loaded, "party");
    g_assert_cmpstr(json_string(loaded, "map"), ==, "The Seat of Bal");
    g_assert_cmpfloat(json_number(loaded, "x"), ==, 15);
    g_assert_cmpfloat(json_number(loaded, "y"), ==, 6);
    g_assert_cmpfloat(json_number(loaded, "gold"), ==, 23897);
    g_assert_cmpint(cJSON_GetArraySize(json_field(loaded, "keys")), ==, 14);
    g_assert_cmpint(cJSON_GetArraySize(party), ==, 6);
    g_assert_cmpfloat(json_number(json_item(party, 5), "level"), ==, 29);
    g_assert_cmpstr(json_string(json_item(party, 5), "subclass"), ==, "priest");
    g_assert_cmpstr(json_string(json_item(states, 2), "mode"), ==, "camp");
}

static void test_endless_run_goes_on(void) {
    g_autoptr(cJSON) states = states_after(NULL, "load " KEPT "version-2-endless.xml\nturn-left\n");
    const cJSON *state = json_item(states, 2);
    g_assert_cmpstr(json_string(state, "map"), ==, "The Bitter Courts");
    g_assert_cmpfloat(json_number(state, "x"), ==, 15);
    g_assert_cmpfloat(json_number(state, "depth"), ==, 2);
    g_assert_cmpfloat(json_number(state, "score"), ==, 582);
}

static void assert_folder(char *folder, const char *ending) {
    g_autofree char *expected = g_build_filename(g_get_user_data_dir(), "cadanam", ending, NULL);
    g_assert_cmpstr(folder, ==, expected);
    g_free(folder);
}

static void test_folders_have_not_moved(void) {
    assert_folder(save_folder_of(NULL), "saves");
    assert_folder(save_folder_of_run(), "endless");
    assert_folder(save_folder_of("/home/ada/my keep.xml"), "worlds/my-keep-xml-963ee253");
}

void add_released_tests(void) {
    g_test_add_data_func("/released/dialogue-is-whole", KEPT "version-2-dialogue.xml",
                         test_nothing_is_dropped);
    g_test_add_data_func("/released/campaign-is-whole", KEPT "version-2-campaign.xml",
                         test_nothing_is_dropped);
    g_test_add_data_func("/released/endless-run-is-whole", KEPT "version-2-endless.xml",
                         test_nothing_is_dropped);
    g_test_add_func("/released/dialogue-goes-on", test_dialogue_goes_on);
    g_test_add_data_func("/released/log-of-version-3-is-whole", KEPT "version-3-dialogue.xml",
                         test_nothing_is_dropped);
    g_test_add_func("/released/old-log-must-lead-to-its-page", test_old_log_must_lead_to_its_page);
    g_test_add_func("/released/reworded-dialogue-goes-on", test_reworded_dialogue_goes_on);
    g_test_add_func("/released/campaign-scenes-are-finished", test_campaign_scenes_are_finished);
    g_test_add_func("/released/late-campaign-goes-on", test_late_campaign_goes_on);
    g_test_add_func("/released/endless-run-goes-on", test_endless_run_goes_on);
    g_test_add_func("/released/folders-have-not-moved", test_folders_have_not_moved);
}
