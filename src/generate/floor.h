// A floor that is being furnished: its plan, and the elements that have been put on it so far.
#pragma once

#include "generate/mood.h"
#include "generate/plan.h"
#include "generate/roster.h"

// The XML has a commented section for each, in this order.
typedef enum {
    TOPIC_WAY,
    TOPIC_LOCK,
    TOPIC_LEVERS,
    TOPIC_SECRETS,
    TOPIC_MONSTERS,
    TOPIC_TREASURE,
    TOPIC_HAZARDS,
    TOPIC_CLUTTER,
    TOPIC_SCENERY,
    TOPIC_COUNT
} Topic;

// What kind of element is to be put down.
typedef struct {
    Topic topic;
    const char *element;
    char mark; // the one that it would like; 0 for any
} Piece;

// One element, in all the cells that have the very same.
typedef struct {
    Piece piece;
    char *attributes; // all but `at`, as they are written
    GArray *areas;    // each Area
} Entry;

typedef struct {
    Plan *plan;
    Rng rng;
    int depth;
    const Rules *rules;
    Setting setting;
    Roster roster;
    Pose start;
    int key_room, last_room;
    GPtrArray *entries; // each Entry, in the order that they were first put
    GHashTable *entries_by_text;
} Floor;

// Borrows the plan.
Floor *floor_create(Plan *plan, Pose start, const Rules *rules, uint64_t seed, int depth);
void floor_destroy(Floor *floor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Floor, floor_destroy)

// Takes the tile. The format gives the attributes.
void floor_put(Floor *floor, Piece piece, Cell cell, const char *format, ...) G_GNUC_PRINTF(4, 5);

// For what takes up no room, such as paint.
void floor_cover(Floor *floor, Piece piece, Area area, const char *format, ...) G_GNUC_PRINTF(4, 5);

// On the wall that the pose faces.
void floor_hang_sign(Floor *floor, Topic topic, Pose wall, const char *text);
