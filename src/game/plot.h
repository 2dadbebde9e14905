// All that scripts have left in a game, and what they have yet to do. See docs/scripts.md.
//
// Lua keeps nothing between runs. A run that waits, for a choice or for a battle, is simply ended, and the
// results of its calls are kept in a log. To go on it is run again from its start, and each call is answered
// from the log until that is spent. So a dialogue can be saved.
#pragma once

#include "content/world.h"
#include "game/actor.h"
#include "game/dialogue.h"
#include "game/value.h"

typedef struct Game Game;

// A reason to run a script, once the turn has settled.
typedef struct {
    const Feature *script;
    Place place;
    ActorId actor;     // whose script it is; or 0
    const char *other; // what collided: "party", "wall" or a kind of actor; or NULL. Borrowed
    int depth;         // in a chain of scripts that set one another off
} Cue;

typedef struct {
    Cue cue;
    GArray *log;           // Values: for each call, its entry and then its results
    GStringChunk *strings; // of the log and the dialogue
    guint replayed;        // of the log's values
    int waits;
    Band foes;         // that it has just asked to fight
    bool is_boss;      // that fight
    bool has_claimed;  // the declared effects: so it may make them all, though `once` is spent by the first
    bool is_rehearsal; // the script has been edited: it may only follow the log, and then speak
} Run;

typedef enum {
    LEDGER_VARIABLES,
    LEDGER_PAINTS,    // whether each is shown, if a script has said
    LEDGER_RUNS,      // of each script that has a limit
    LEDGER_COOLDOWNS, // the clock at which each may run again
    LEDGER_COUNT
} LedgerKind;

enum { PLOT_MAX_VARIABLES = 4000, PLOT_MAX_CHAIN = 16, RUN_MAX_LOG = 40000, RUN_MAX_WAITS = 250 };

typedef struct {
    Ledger *ledgers[LEDGER_COUNT];
    int64_t clock;       // turns in which time passed
    int64_t steps;       // that scripts have taken since the game was created or loaded
    GArray *cues;        // each Cue, the next first
    Run run;             // its cue has no script unless one is running or waiting
    GStringChunk *words; // of the latest command's events
} Plot;

Plot plot_create(void);
void plot_clear(Plot *plot);

void plot_end_run(Plot *plot);

// What a log holds of a call: the verb's name, and a digest of what it was given. That is 0 in saves before
// version 3.
static inline Value run_entry(const char *verb, Digest likeness) {
    return (Value){IS_TEXT, (int64_t)likeness, verb};
}

// Keeps a copy of any text for as long as the run.
void run_log(Run *run, Value value);

// Without a game, it is as it begins.
bool paint_is_shown(const Game *game, const Feature *paint);

// It differs between any two games whose scripts have left the paints differently. The game may be NULL.
Digest paints_digest(const Game *game);

// Puts the game in MODE_DIALOGUE, with a copy of the words. But in a scene, the speaker is the running
// script's.
void plot_open_dialogue(Game *game, const Dialogue *words);

// What `script` hooks into a world.
enum { RUN_MAX_STEPS = 200000, TURN_MAX_STEPS = 10 * RUN_MAX_STEPS };

typedef struct {
    int steps;
    char *fault; // NULL unless it failed; the caller frees it
    int line;    // of the fault, in the script's source
} RunResult;

struct Interpreter {
    // From its start, until it ends, fails, or calls a verb that waits.
    RunResult (*run)(Interpreter *interpreter, Game *game, const Feature *script);
};
