// The best runs of the endless mode, in a file of the player's. Each level of combat has a table of its own.
#pragma once

#include "game/snapshot.h"

enum { SCORES_IN_TABLE = 10 };

typedef struct {
    int points, depth;
    uint64_t seed;
    Combat combat;
    Difficulty difficulty;
    gint64 ended_at; // in microseconds since 1970
    int member_count;
    struct {
        char name[NAME_SIZE];
        int level;
    } members[PARTY_SIZE];
} Score;

// A run in which no monsters were met ranks with those on story.
Score score_of(const Snapshot *snapshot);

typedef struct {
    Score tables[COMBAT_COUNT][SCORES_IN_TABLE]; // the best first
    int counts[COMBAT_COUNT];
    bool is_damaged; // and the tables are empty
} Scores;

// In the user's data folder. For the caller to g_free.
char *scores_path(void);

// It changes nothing on disk. A missing file has no scores.
Scores scores_read(const char *path);

// Sets `place` to its row in its table, or to -1 if it is not among the best. A damaged file is first given
// another name. Whenever this stops, the path holds the old scores whole, or the new.
bool scores_record(const char *path, const Score *score, int *place, GError **error);
