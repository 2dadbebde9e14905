// A Plot with names in place of its pointers: the scripts' part of a Snapshot.
#pragma once

#include "game/game.h"

typedef struct {
    const char *script, *map, *other;
    Cell cell;
    ActorId actor;
    int depth;
} SavedCue;

typedef struct {
    Ledger *ledgers[LEDGER_COUNT];
    Ledger *newest_actors; // by map: so that the handle of one that is gone is never given again
    int64_t clock;
    GArray *cues; // each SavedCue

    // A dialogue that is open, if `speaking.script` is not NULL.
    SavedCue speaking;
    Digest digest; // of its script's source
    GArray *log;   // each Value
    int waits;
    bool has_claimed;
    Dialogue dialogue;         // but for its picture, and its title unless it is a scene
    const char *scene_picture; // may be NULL
} SavedPlot;

SavedPlot saved_plot_create(void);
void saved_plot_clear(SavedPlot *saved);

// A script that waits for a battle is left out, as the battle is.
void saved_plot_take(SavedPlot *saved, const Game *game, GStringChunk *strings);

// After the game's actors and mode are restored. A dialogue whose script has gone, or now takes another
// course, is ended, and `changes` is told.
void saved_plot_restore(const SavedPlot *saved, Game *game, GPtrArray *changes);
