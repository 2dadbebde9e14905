// Once the Bond is burnt, no rite of the campaign can be done. Each is played from the campaign's own test of
// it, in a save that is edited to have that ending.
#include "kept.h"
#include "save/save_format.h"
#include "support/json.h"
#include "support/process.h"
#include "topics.h"

static const struct {
    const char *variable, *test;
} rites[] = {{"rite_gaol", "gaol-rite"},           {"rite_cisterns", "cisterns-rite"},
             {"rite_thornwood", "thornwood-rite"}, {"rite_salt", "salt-rite"},
             {"rite_mint", "mint-quests"},         {"rite_counting", "counting-rite"}};

static void save_at_start(const char *options) {
    g_autofree char *line = g_strconcat("run", options, NULL);
    g_auto(GStrv) arguments = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &arguments, NULL));
    g_auto(Outcome) outcome =
        call_run(&(Call){.arguments = (const char *const *)arguments, .input = "save start.xml\n"});
    assert_status(outcome, 0);
}

static bool is_done_after(const char *ending, const char *commands, const char *variable) {
    g_autofree char *start = scratch_path("start.xml");
    g_autofree char *added = g_strdup_printf("<variable name='ending' text='%s'/></plot>", ending);
    g_autofree char *xml = edited(start, NAMES("</plot>", added));
    g_autoptr(GString) save = g_string_new(xml);
    save_seal(save);
    scratch_write("ended.xml", save->str);
    g_auto(Outcome) outcome =
        call_run(&(Call){.arguments = NAMES("run", "--load=ended.xml"), .input = commands});
    g_autoptr(cJSON) states = json_parse_lines(outcome.out);
    const cJSON *variables = json_field(json_item(states, cJSON_GetArraySize(states) - 1), "variables");
    g_assert_cmpstr(json_string(variables, "ending"), ==, ending);
    return cJSON_HasObjectItem(variables, variable);
}

static void test_rite(const void *index) {
    size_t i = GPOINTER_TO_SIZE(index);
    g_autofree char *path = g_strdup_printf(SOURCE_FOLDER "/maps/campaign/tests/%s.txt", rites[i].test);
    g_autofree char *text = read_text(path);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) commands = g_string_new("");
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, "options"))
            save_at_start(*line + strlen("options"));
        else if (!g_str_has_prefix(*line, "expect"))
            g_string_append_printf(commands, "%s\n", *line);
    }
    g_assert_true(is_done_after("return", commands->str, rites[i].variable));
    g_assert_false(is_done_after("burn", commands->str, rites[i].variable));
}

void add_burnt_tests(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(rites); i++) {
        g_autofree char *path = g_strconcat("/burnt/", rites[i].test, NULL);
        g_test_add_data_func(path, GSIZE_TO_POINTER(i), test_rite);
    }
}
