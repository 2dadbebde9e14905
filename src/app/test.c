// A test's file comes with a mod, so it can name no other file: its saves never leave memory.
#include "app/command_lines.h"
#include "app/expectation.h"
#include "app/launch_change.h"
#include "app/output.h"
#include "app/subcommands.h"
#include "base/text.h"
#include "game/restore.h"
#include "load/world_files.h"
#include "save/save_format.h"

#include <glib/gstdio.h>

enum { MOST_BATTLE_ROUNDS = 1000 };

typedef struct {
    Launch *launch; // it has no game until the first line that needs one
    int expectations;
} Trial;

static char *script_error(const Game *game) {
    for (int i = 0; i < game_event_count(game); i++)
        if (game_event(game, i).kind == EVENT_SCRIPT_ERROR)
            return g_strconcat("a script failed: ", game_event(game, i).text, NULL);
    return NULL;
}

static char *begin(Trial *trial, const char *typed) {
    static const Subcommand grammar = {"run", .takes = TAKES_MAP | TAKES_DIFFICULTY | TAKES_PLACE};
    g_autofree char *line = g_strconcat("run ", typed, NULL);
    g_auto(GStrv) arguments = NULL;
    g_auto(Options) options = {0};
    g_autoptr(GError) error = NULL;
    if (!g_shell_parse_argv(line, NULL, &arguments, &error))
        return g_strdup(error->message);
    // GLib would print the help, and end the program with success.
    for (char **argument = arguments; *argument; argument++)
        if (g_regex_match_simple("^(--help|-[^-]*[h?])", *argument, 0, 0))
            return g_strdup("a test cannot ask for help");
    if (!options_parse(&options, &grammar, &arguments, &error))
        return g_strdup(error->message);
    if (options.has_world || options.load)
        return g_strdup("a test's options cannot name a world or a save");
    return launch_start_game(trial->launch, &options) == EXIT_FINE ? script_error(trial->launch->game)
                                                                   : g_strdup("the game could not begin");
}

static char *apply(Game *game, Command command) {
    const char *refusal = game_apply(game, command);
    return refusal ? g_strdup_printf("the command was refused, in the mode %s: %s", mode_names[game->mode],
                                     refusal)
                   : script_error(game);
}

static char *finish_battle(Game *game) {
    int64_t battles = game->battles;
    char *fault = NULL;
    for (int round = 0; !fault && (round == 0 || (game->mode == MODE_BATTLE && game->battles == battles));
         round++)
        fault = round == MOST_BATTLE_ROUNDS ? g_strdup("the battle does not end")
                                            : apply(game, (Command){.kind = COMMAND_AUTO});
    return fault;
}

static char *save_and_load(Launch *launch) {
    if (launch_save_refusal(launch))
        return g_strdup(launch_save_refusal(launch));
    g_autoptr(Snapshot) taken = launch_snapshot(launch);
    g_autoptr(GString) text = save_format_write(taken);
    g_autoptr(Diagnostics) faults = diagnostics_create();
    g_autoptr(XmlDocument) document = xml_document_parse("save", text->str, text->len, NULL, faults);
    g_autoptr(Snapshot) read = document ? save_format_read(xml_root(document)) : NULL;
    if (diagnostics_count(faults) > 0)
        return g_strconcat("the save could not be loaded: ", diagnostics_get(faults, 0)->message, NULL);
    g_autoptr(Game) old = launch->game;
    launch->game = snapshot_restore(read, old->dungeon, old->can_win, launch->changes);
    return NULL;
}

// NULL unless the line begins with that word.
static const char *after_word(const char *line, const char *word) {
    size_t length = strcspn(line, " \t");
    return length == strlen(word) && g_str_has_prefix(line, word)
               ? line + length + strspn(line + length, " \t")
               : NULL;
}

static char *play_line(Trial *trial, const CommandLines *lines) {
    const char *line = lines->text + strspn(lines->text, " \t");
    if (!*line || *line == '#')
        return NULL;
    if (after_word(line, "options"))
        return trial->launch->game ? g_strdup("options must come before all else")
                                   : begin(trial, after_word(line, "options"));
    char *fault = trial->launch->game ? NULL : begin(trial, "");
    Game *game = trial->launch->game;
    if (fault || !game)
        return fault;
    trial->expectations += after_word(line, "expect") != NULL;
    if (after_word(line, "expect"))
        return expectation_check(game, after_word(line, "expect"));
    if (g_str_equal(line, "save-and-load"))
        return save_and_load(trial->launch);
    if (g_str_equal(line, "finish-battle"))
        return finish_battle(game);
    Command command;
    fault = command_lines_parse(lines, game_rules(game), &command);
    return fault ? fault : apply(game, command);
}

// It stops at the first fault, since all after that would be played from the wrong state.
static bool play_file(Launch *launch, const char *folder, const char *path) {
    bool is_ordinary = world_files_leads_inside(folder, path) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    CommandLines lines = {.stream = is_ordinary ? g_fopen(path, "rb") : NULL};
    Trial trial = {.launch = launch};
    g_autofree char *fault =
        lines.stream ? NULL : g_strdup("this is not a readable file inside the world's folder");
    while (!fault && command_lines_next(&lines))
        fault = play_line(&trial, &lines);
    if (lines.stream)
        fclose(lines.stream);
    g_clear_pointer(&launch->game, game_destroy);
    g_autofree char *report = fault ? g_strdup_printf("%s:%d: %s", path, MAX(1, lines.number), fault)
                                    : g_strdup_printf("%s: passed, with %d expectation%s", path,
                                                      trial.expectations, text_plural(trial.expectations));
    g_autofree char *printable = text_printable(report);
    printf("%s\n", printable);
    return !fault;
}

static GPtrArray *list_tests(const char *folder) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *tests = g_build_filename(folder, "tests", NULL);
    g_autoptr(GDir) listing = g_dir_open(tests, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (name[0] != '.' && g_str_has_suffix(name, ".txt"))
            g_ptr_array_add(paths, g_build_filename(tests, name, NULL));
    world_files_sort(paths);
    return paths;
}

static bool test_world(const char *world) {
    g_auto(Launch) launch = {0};
    if (!launch_open(&launch, world))
        return false;
    g_autofree char *folder =
        g_file_test(world, G_FILE_TEST_IS_DIR) ? g_strdup(world) : g_path_get_dirname(world);
    g_autoptr(GPtrArray) paths = list_tests(folder);
    if (paths->len == 0) {
        complain("%s has no tests: put .txt files of commands in a folder called tests in %s", world, folder);
        return false;
    }
    guint passed = 0;
    for (guint i = 0; i < paths->len; i++)
        passed += play_file(&launch, folder, g_ptr_array_index(paths, i));
    printf("%u of %u passed\n", passed, paths->len);
    return passed == paths->len;
}

int test_main(const Options *options) {
    bool have_passed = true;
    for (char **world = options->worlds; *world; world++)
        have_passed &= test_world(*world);
    return have_passed ? EXIT_FINE : EXIT_FAULT;
}
