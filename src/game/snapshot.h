// A game outside battle, with names in place of every pointer and index, so that it needs no world.
// It is what a save holds, and what a reload or a change of difficulty carries across: see restore.h.
// It owns all of its strings.
#pragma once

#include "game/game.h"
#include "game/likeness.h"
#include "game/plot_snapshot.h"
#include "game/saved_actors.h"

// What the snapshot's world said of something in its rules, in case that name is gone by the next.
typedef struct {
    const char *name, *title;
    Digest likeness;
    int price; // an item's
} Mention;

typedef struct {
    Character character; // its pointers are all NULL; these stand for them
    const char *class, *subclass, *portrait;
    const char *gear[SLOT_COUNT];
    const char *statuses[MAX_CONDITIONS];
} SavedCharacter;

typedef struct {
    const char *item;
    int count;
} SavedBundle;

typedef struct {
    const char *monster;
    Lore lore;
} SavedLore;

// A key that is held, a fight that is won, or gates that do not stand as they began.
typedef struct {
    MilestoneKind kind;
    const char *name;
    bool is_set;     // false only for gates that have been shut
    const char *map; // where it is found; may be NULL
    Cell cell;
} SavedMilestone;

typedef struct {
    const char *name;
    int width, height;
    Digest likeness;                 // 0 for a map of which nothing is known
    char *layers[ATLAS_LAYER_COUNT]; // as atlas_text.h writes them; each may be NULL
    GArray *jottings;                // each Jotting, by row and then column
} SavedMap;

struct Snapshot {
    gint64 saved_at; // in microseconds since 1970; these two are the app's to fill in
    double seconds_played;

    Descent descent;
    const char *floor; // the XML of an endless run's world, which the app fills in; otherwise NULL

    Difficulty difficulty;
    Combat combat;
    bool is_peaceful;

    const char *map;
    Pose pose;
    int steps_lost;
    Mode mode;         // never MODE_BATTLE
    const char *house; // NULL outside one, and while the party is being founded
    bool won;
    int danger;
    int64_t turns;
    Rng rng;
    GArray *milestones, *home_milestones; // each SavedMilestone

    GArray *members, *reserves; // each SavedCharacter
    int gold;
    GArray *pack;     // each SavedBundle
    GArray *bestiary; // each SavedLore

    GArray *actors;      // each SavedActor, map by map
    const char *carried; // may be NULL
    int grace;
    SavedPlot plot;

    GArray *maps;                   // a SavedMap for every map of its world, in order
    GTree *mentions[DEFINES_COUNT]; // from a name to its Mention
    GStringChunk *strings;
};

Snapshot *snapshot_create(void);
void snapshot_destroy(Snapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_destroy)

// A battle is left out, as if the party had slipped away from it.
Snapshot *snapshot_take(const Game *game);

// A copy that lives as long as the snapshot. NULL stays NULL.
const char *snapshot_keep(Snapshot *snapshot, const char *text);

// Mentions it, and gives its name. `thing` begins with its Definition, or is NULL.
const char *snapshot_name_of(Snapshot *snapshot, Defines kind, const void *thing);

// Its strings must be the snapshot's.
void snapshot_mention(Snapshot *snapshot, Defines kind, Mention mention);
