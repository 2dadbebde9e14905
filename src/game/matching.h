// Finds what a snapshot names in a world. Private to this folder.
#pragma once

#include "game/snapshot.h"

struct Matching {
    const Snapshot *snapshot;
    const World *world;
    GPtrArray *changes;
    GHashTable *told;        // those same sentences
    int *maps;               // for each of the snapshot's, the world's or -1
    GHashTable *map_numbers; // from the snapshot's name for a map to the world's index, plus one
    GArray *milestones;      // each Milestone of the world
    GHashTable *named[MILESTONE_KIND_COUNT]; // from a name to its Milestone
    GHashTable *unclaimed; // the set of those that the snapshot does not name, by kind and place
};

Matching matching_create(const Snapshot *snapshot, const Dungeon *dungeon, GPtrArray *changes);
void matching_clear(Matching *matching);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Matching, matching_clear)

// Adds a sentence to the changes, unless it is there already.
void matching_tell(const Matching *matching, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Each gives -1 or NULL for what is gone, and for a NULL name.
int match_map(const Matching *matching, const char *name);
const Milestone *match_milestone(const Matching *matching, const SavedMilestone *saved);
const void *match_definition(const Matching *matching, Defines kind, const char *name);

// What the snapshot knows of that name.
Mention match_mention(const Matching *matching, Defines kind, const char *name);

// In place of the game's party.
void restore_party(const Matching *matching, Game *game);
