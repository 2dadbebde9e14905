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
    int key_room, last_room;
    int first_writing, writings_hung;
    GPtrArray *entries; // each Entry, in the order that they were first put
    GHashTable *entries_by_text;
} Floor;

// Borrows the plan.
Floor *floor_create(Plan *plan, const Rules *rules, uint64_t seed, int depth);
void floor_destroy(Floor *floor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Floor, floor_destroy)

// Takes the tile. The format gives the attributes.
void floor_put(Floor *floor, Piece piece, Cell cell, const char *format, ...) G_GNUC_PRINTF(4, 5);

// For what takes up no room, such as paint.
void floor_cover(Floor *floor, Piece piece, Area area, const char *format, ...) G_GNUC_PRINTF(4, 5);

// `rest` is its other attributes, or NULL. Pots, crates and webs have marks of their own.
void floor_put_actor(Floor *floor, Topic topic, Cell cell, const char *kind, const char *rest);

// One of the mood's writings, on the wall that the pose faces. False once each has been used.
bool floor_hang_writing(Floor *floor, Pose wall);

// A map may hold only so many actors, so a huge floor is furnished more thinly. On any other, the first is
// always true, and the second is one for each so many cells, rounded up.
bool floor_has_plenty(Floor *floor);
int floor_share(const Floor *floor, int cells);
