#include "app/output.h"
#include "app/subcommands.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/system.h"

#include <locale.h>
#include <string.h>

static const Subcommand subcommands[] = {
    {"play", "Walk a world in a window",
     "A WORLD that is named is reloaded whenever it is saved, and F3 shows the modder's overlay.\n",
     .takes = TAKES_MAP | TAKES_DIFFICULTY | TAKES_PLACE | TAKES_PICTURE | TAKES_PLAY, .run = play_main},
    {"new", "Write a small world to start from", "It never overwrites a file.\n", TAKES_FOLDER, new_main},
    {"check", "Report the faults in worlds, and prove that they can be won",
     "With neither --dungeon nor --puzzles it checks every pair of levels.\n"
     "Exit status: 0 if they load and none is unwinnable, 1 if not.\n",
     TAKES_WORLDS | TAKES_DIFFICULTY | TAKES_CHECK, check_main},
    {"mods", "List the worlds in the mods folder, and the faults of any that cannot be played",
     "A WORLD that is named is read as it would be if it were put there.\n"
     "Exit status: 0 if all can be played, 1 if not.\n",
     TAKES_WORLDS | TAKES_JSON, mods_main},
    {"run", "Play with no window: commands in, one line of JSON out for each",
     "Commands, one to a line:\n"
     "  forward, back, strafe-left, strafe-right, turn-left, turn-right, turn-around\n"
     "  use, strike, lift, throw, wait\n"
     "  face north, or north to face that way and step; likewise east, south and west\n"
     "  camp, to equip the party, cast spells, use items or retreat\n"
     "  in a battle, a camp or a house, any of the state's \"choices\"\n"
     "  save FILE, load FILE, new-game, end-run, combat LEVEL, dungeon LEVEL, puzzles LEVEL\n",
     TAKES_MAP | TAKES_DIFFICULTY | TAKES_PLACE | TAKES_ENDLESS, run_main},
    {"test", "Play the files in a world's tests folder, and check what they expect",
     "Each tests/*.txt holds commands as for run, # comments, and lines such as \"expect at 3,4\".\n"
     "Exit status: 0 if all pass, 1 if not.\n",
     TAKES_WORLDS, test_main},
    {"autoplay", "Let a bot play a world to its end, and report on each floor",
     "It plays by a player's commands alone: it explores, fights, shops and rests.\n"
     "Exit status: 0 if the world loads, whether or not the bot wins.\n",
     TAKES_DIFFICULTY | TAKES_BOT, autoplay_main},
    {"shot", "Draw one frame into a PNG file, with no display",
     .takes = TAKES_MAP | TAKES_DIFFICULTY | TAKES_PLACE | TAKES_PICTURE | TAKES_SHOT, .run = shot_main},
    {"draw", "Show the maps from above, as text or as a picture",
     "It needs no display. With --map it shows that map alone.\n", TAKES_MAP | TAKES_DIFFICULTY | TAKES_DRAW,
     draw_main},
    {"gen", "Print a generated world, as XML to edit",
     "The same options give the same bytes. With --depth or --floors and no --size, each floor is\n"
     "larger than the one above. To play it: cadanam gen > deep.xml && cadanam play deep.xml\n",
     TAKES_RECIPE, gen_main},
    {"bench", "Time the frames of a fixed tour or of a screen, and print JSON",
     "It draws in a window if there is a display, and off screen if not.\n",
     TAKES_MAP | TAKES_DIFFICULTY | TAKES_PLACE | TAKES_PICTURE | TAKES_BENCH, bench_main},
};

static int print_help(void) {
    printf("Cad Anam, a first-person dungeon crawler\n\n"
           "Usage:\n  cadanam [COMMAND] [WORLD] [OPTION...]\n\nCommands:\n");
    for (size_t i = 0; i < G_N_ELEMENTS(subcommands); i++)
        printf("  %-10s%s\n", subcommands[i].name, subcommands[i].summary);
    printf("\nWith no command, it opens on the title screen.\n"
           "WORLD is an XML file or a folder of them; left out, it is the "
           "campaign.\n"
           "\"cadanam COMMAND --help\" lists a command's options, and \"cadanam --version\" gives the "
           "version.\n");
    return EXIT_FINE;
}

static int refuse_command(const char *typed) {
    const char *names[G_N_ELEMENTS(subcommands) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(subcommands); i++)
        names[i] = subcommands[i].name;
    const char *nearest = text_nearest(typed, names);
    g_autofree char *all = text_alternatives(names);
    if (g_file_test(typed, G_FILE_TEST_EXISTS))
        complain("\"%s\" is not a command; to walk it, use \"cadanam play %s\"", typed, typed);
    else
        complain("\"%s\" is not a command; try %s", typed, nearest ? nearest : all);
    return EXIT_WRONG_CALL;
}

static bool has_its_data(void) {
    g_autofree char *folder = system_data_folder();
    bool is_there = g_file_test(folder, G_FILE_TEST_IS_DIR);
    if (!is_there)
        complain("the game's data is missing, for there is no folder %s. Install the game again", folder);
    return is_there;
}

static int run_subcommand(const Subcommand *command, char **argv) {
    g_auto(GStrv) arguments = g_strdupv(argv);
    g_auto(Options) options = {0};
    g_autoptr(GError) error = NULL;
    if (!options_parse(&options, command, &arguments, &error)) {
        complain("%s. See \"cadanam %s --help\"", error->message, command->name);
        return EXIT_WRONG_CALL;
    }
    // A picture that has been uploaded then leaves its memory to the next. It must come before any thread.
    if (command->takes & TAKES_PICTURE)
        memory_share_between_threads();
    if (!options.version)
        return has_its_data() ? command->run(&options) : EXIT_FAULT;
    printf("cadanam " CADANAM_VERSION "\n");
    return EXIT_FINE;
}

static int dispatch(char **argv) {
    const char *first = argv[1];
    if (first && g_strv_contains(NAMES("--help", "-h", "help"), first))
        return print_help();
    if (!first || first[0] == '-') {
        Subcommand game = subcommands[0];
        game.takes |= TAKES_TITLE;
        return run_subcommand(&game, argv);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(subcommands); i++)
        if (strcmp(first, subcommands[i].name) == 0)
            return run_subcommand(&subcommands[i], argv + 1);
    return refuse_command(first);
}

int main(int argc, char **argv) {
    // Only the character set: numbers are written the same everywhere.
    setlocale(LC_CTYPE, "");
    system_survive_size_limit();
    int status = argc > 0 ? dispatch(argv) : EXIT_WRONG_CALL;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    complain("could not write all of the output");
    return EXIT_FAULT;
}
