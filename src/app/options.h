// What was asked for on the command line.
#pragma once

#include "app/bench_screen.h"
#include "base/cell.h"
#include "base/quality.h"
#include "bot/bot.h"
#include "content/difficulty.h"
#include "content/monster.h"
#include "generate/generate.h"

#include <glib.h>

enum { EXIT_FINE, EXIT_FAULT, EXIT_WRONG_CALL };

typedef struct {
    const char *program; // the path of the game
    char **worlds;       // never empty: left out, it is the campaign
    bool has_world;
    bool is_the_game; // plain `cadanam`, which alone uses the player's own saves
    char *map;
    char *route;
    char *load;
    Cell at;
    Direction facing;
    Quality quality;
    bool has_at, has_facing, has_size, has_quality, has_dungeon, has_puzzles, has_combat, has_seed;
    Difficulty difficulty;
    Combat combat;
    guint64 seed;
    int width, height;
    int frames;
    BenchScreen screen;
    char *out;
    Recipe recipe;
    char **party; // the names of classes
    char *against, *record, *saves;
    Tactics tactics;
    int runs; // 0 if left out
    gboolean json, strict, no_hud, no_encounters, endless, trace, watch, version;
} Options;

// The options that a command takes.
typedef enum {
    TAKES_WORLDS = 1 << 0, // more than one
    TAKES_PLACE = 1 << 1,
    TAKES_PICTURE = 1 << 2,
    TAKES_CHECK = 1 << 3,
    TAKES_PLAY = 1 << 4,
    TAKES_SHOT = 1 << 5,
    TAKES_BENCH = 1 << 6,
    TAKES_MAP = 1 << 7,
    TAKES_DIFFICULTY = 1 << 8,
    TAKES_TITLE = 1 << 9, // it may be the game itself
    TAKES_DRAW = 1 << 10,
    TAKES_JSON = 1 << 11,
    TAKES_FOLDER = 1 << 12, // in place of a world
    TAKES_BOT = 1 << 13,
    TAKES_ENDLESS = 1 << 14,
    TAKES_RECIPE = 1 << 15, // likewise
} OptionSet;

typedef struct {
    const char *name, *summary;
    const char *details; // ends its help; may be NULL
    unsigned takes;
    int (*run)(const Options *options);
} Subcommand;

// `arguments` begins with the command's name. On --help it prints the help and ends the program.
bool options_parse(Options *options, const Subcommand *command, char ***arguments, GError **error);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static inline bool options_open_on_title(const Options *options) {
    return options->is_the_game && !options->load;
}
