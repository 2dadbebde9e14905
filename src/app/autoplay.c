#include "app/autoplay_report.h"
#include "app/launch_change.h"
#include "app/output.h"
#include "app/subcommands.h"
#include "base/file.h"
#include "base/text.h"
#include "game/command_text.h"

#include <errno.h>

// What is kept of a game as it is played.
typedef struct {
    const Launch *launch;
    const char *saves; // a folder; or NULL
    GString *record;   // or NULL
    int floors;
    char *fault; // of the first save that could not be written
} Keeper;

static void keep_command(void *data, const Game *game, Command command) {
    const Keeper *keeper = data;
    print_script_errors(game);
    g_autofree char *text = keeper->record ? command_write(&command) : NULL;
    if (text)
        g_string_append_printf(keeper->record, "%s\n", text);
}

// "03-the-keyhouse.xml"
static char *save_name(int number, const Map *map) {
    g_autofree char *plain = g_str_to_ascii(map->name, "C");
    GString *name = g_string_new(NULL);
    g_string_printf(name, "%02d-", number);
    for (const char *c = plain; *c && name->len < 60; c++)
        if (g_ascii_isalnum(*c) || (*c == ' ' && name->str[name->len - 1] != '-'))
            g_string_append_c(name, *c == ' ' ? '-' : g_ascii_tolower(*c));
    return g_string_free(g_string_append(name, ".xml"), FALSE);
}

static void keep_floor(void *data, const Game *game) {
    Keeper *keeper = data;
    if (!keeper->saves || keeper->fault)
        return;
    g_autofree char *name = save_name(++keeper->floors, game->map);
    g_autofree char *path = g_build_filename(keeper->saves, name, NULL);
    keeper->fault = launch_save(keeper->launch, path);
}

static const void *find_named(const Rules *rules, Defines kind, const char *option, const char *name) {
    const void *found = rules_find(rules, kind, name);
    if (found)
        return found;
    g_autofree const char **names = g_new0(const char *, rules_count(rules, kind) + 1);
    for (int i = 0; i < rules_count(rules, kind); i++)
        names[i] = ((const Definition *)rules_get(rules, kind, i))->name;
    const char *nearest = text_nearest(name, names);
    if (nearest)
        complain("%s: the world has no \"%s\"; did you mean \"%s\"?", option, name, nearest);
    else
        complain("%s: the world has no \"%s\"", option, name);
    return NULL;
}

// False once it has complained.
static bool describe_bot(BotDesc *desc, const Options *options, const Rules *rules) {
    *desc = (BotDesc){.tactics = options->tactics, .on_command = keep_command, .on_floor = keep_floor};
    if (options->against &&
        !(desc->against = find_named(rules, DEFINES_MONSTER, "--against", options->against)))
        return false;
    for (char **name = options->party; name && *name; name++)
        if (!(desc->classes[desc->class_count++] =
                  find_named(rules, DEFINES_CLASS, "--party", g_strstrip(*name))))
            return false;
    return true;
}

static int finish_keeping(const Keeper *keeper, const char *record_path) {
    g_autoptr(GError) error = NULL;
    if (keeper->record && !file_replace(record_path, keeper->record->str, keeper->record->len, &error))
        return complain_of(error);
    if (keeper->fault)
        complain("%s", keeper->fault);
    return keeper->fault ? EXIT_FAULT : EXIT_FINE;
}

static int play_games(Launch *launch, const Options *options, BotDesc desc) {
    g_autoptr(GString) record = options->record ? g_string_new(options->party ? "new-game\n" : "") : NULL;
    Keeper keeper = {launch, options->saves, record, 0, NULL};
    desc.data = &keeper;
    g_autoptr(GPtrArray) chronicles = g_ptr_array_new_with_free_func((GDestroyNotify)chronicle_destroy);
    for (int run = 0; run < MAX(options->runs, 1); run++) {
        launch_begin_game(launch, options->difficulty,
                          (GameDesc){.seed = options->seed + run,
                                     .combat = options->combat,
                                     .is_founding = options->party});
        g_ptr_array_add(chronicles, bot_play(launch->game, &desc));
    }
    if (options->json)
        print_json(options->runs ? runs_json(chronicles, options->seed)
                                 : chronicle_json(chronicles->pdata[0], options->seed));
    else
        print_chronicles(chronicles, options->seed);
    int status = finish_keeping(&keeper, options->record);
    g_free(keeper.fault);
    return status;
}

int autoplay_main(const Options *options) {
    g_auto(Launch) launch = {0};
    int status = launch_start(&launch, options);
    if (status != EXIT_FINE)
        return status;
    BotDesc desc;
    if (!describe_bot(&desc, options, &launch.world->rules))
        return EXIT_WRONG_CALL;
    if (options->saves && g_mkdir_with_parents(options->saves, 0777) != 0) {
        complain("could not make the folder %s: %s", options->saves, g_strerror(errno));
        return EXIT_FAULT;
    }
    return play_games(&launch, options, desc);
}
