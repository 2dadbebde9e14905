#include "app/options.h"

#include "app/option_group.h"
#include "base/error.h"
#include "platform/system.h"

#include <stdio.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, USUAL_FRAMES = 240 };

// In the C locale GLib would turn the help's ellipsis into a question mark. All our other output is UTF-8.
static void print_unconverted(const char *text) {
    fputs(text, stdout);
}

static bool names_a_place(const Options *options) {
    return options->map || options->has_at || options->has_facing;
}

static bool settle_recipe(Options *options, GError **error) {
    enum { USUAL_SIDE = 32, MOST_CELLS = 1 << 19 };
    Recipe *recipe = &options->recipe;
    if (recipe->width == 0 && recipe->depth == 0 && recipe->floors == 0)
        recipe->width = recipe->height = USUAL_SIDE;
    recipe->seed = options->seed;
    recipe->depth = MAX(recipe->depth, 1);
    if (options->has_world)
        return fail(error, "gen takes no world, and prints its own: add \"> FILE.xml\" to keep it");
    return recipe_cell_count(recipe) <= MOST_CELLS ||
           fail(error, "that is over %d cells in all: ask for fewer floors, or smaller ones", MOST_CELLS);
}

bool options_parse(Options *options, const Subcommand *command, char ***arguments, GError **error) {
    *options = (Options){.program = system_program(),
                         .width = USUAL_WIDTH,
                         .height = USUAL_HEIGHT,
                         .frames = USUAL_FRAMES,
                         .difficulty = NORMAL_DIFFICULTY,
                         .combat = COMBAT_NORMAL};
    g_autofree char *program = g_strconcat("cadanam ", command->name, NULL);
    g_set_prgname(program);
    g_set_print_handler(print_unconverted);
    const char *worlds = command->takes & TAKES_WORLDS ? "[WORLD...]" : "[WORLD]";
    worlds = command->takes & TAKES_RECIPE ? "" : worlds;
    g_autoptr(GOptionContext) context =
        g_option_context_new(command->takes & TAKES_FOLDER ? "FOLDER" : worlds);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, command->details);
    g_option_context_set_main_group(context, option_group(options, command->takes));
    if (!g_option_context_parse_strv(context, arguments, error))
        return false;
    options->has_world = options->worlds;
    if (command->takes & TAKES_RECIPE)
        return settle_recipe(options, error);
    options->no_encounters |= (command->takes & TAKES_BENCH && options->screen != BENCH_BATTLE) ||
                              (command->takes & TAKES_PLAY && options->route);
    if (command->takes & TAKES_FOLDER && !options->version &&
        (!options->worlds || options->worlds[1] || !*options->worlds[0]))
        return fail(error, "name one folder to write the world in");
    if (!options->worlds) {
        g_autofree char *data_folder = system_data_folder();
        options->worlds = g_new0(char *, 2);
        options->worlds[0] = g_build_filename(data_folder, "maps", "campaign", NULL);
    }
    if (options->worlds[1] && !(command->takes & TAKES_WORLDS))
        return fail(error, "%s takes one world; for several files, name their folder", command->name);
    if (command->takes & TAKES_SHOT && !options->out && !options->version)
        return fail(error, "say where to write the picture, with --out FILE.png");
    if (options->load && names_a_place(options))
        return fail(error, "a save has its own place, so --load cannot go with --map, --at or --facing");
    if (options->endless && (options->has_world || names_a_place(options) || options->load))
        return fail(error, "--endless begins a run, so it takes no world, --map, --at, --facing or --load");
    if (options->runs > 1 && (options->record || options->saves))
        return fail(error, "--record and --saves keep one game, so they cannot go with --runs");
    if (options->against && options->tactics == TACTICS_FULL)
        return fail(error, "--against needs --tactics attack");
    options->is_the_game =
        command->takes & TAKES_TITLE && !options->has_world && !names_a_place(options) && !options->route;
    // A slip in the order of the arguments must not turn a map into a picture.
    g_autofree char *out = options->out ? g_ascii_strdown(options->out, -1) : NULL;
    return !out || g_str_has_suffix(out, ".png") ||
           fail(error, "--out takes a name that ends in .png, not \"%s\"", options->out);
}

void options_clear(Options *options) {
    g_strfreev(options->worlds);
    g_free(options->map);
    g_free(options->route);
    g_free(options->load);
    g_free(options->out);
    g_strfreev(options->party);
    g_free(options->against);
    g_free(options->record);
    g_free(options->saves);
}
