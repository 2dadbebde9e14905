// Something that stands in a map's cells or on their sides: one element of the XML.
// The world owns it, and all that it points to.
#pragma once

#include "base/cell.h"
#include "content/actor_kind.h"
#include "content/difficulty.h"
#include "content/monster.h"
#include "content/script.h"
#include "content/service.h"
#include "content/theme.h"

typedef enum { FACE_OPEN, FACE_WALL, FACE_DOOR, FACE_SECRET } Face;

// A cell's features are kept in this order, which from fights to pits is the order in which they act.
typedef enum {
    FEATURE_FIGHT,
    FEATURE_KEY,
    FEATURE_PLATE,
    FEATURE_GOAL,
    FEATURE_SIGN,
    FEATURE_TRAP,
    FEATURE_SPINNER,
    FEATURE_STAIRS,
    FEATURE_TELEPORTER,
    FEATURE_PIT,
    FEATURE_SWITCH,
    FEATURE_LOCK,
    FEATURE_GATE,
    FEATURE_HOUSE,
    FEATURE_SCRIPT,
    FEATURE_ACTOR,
    FEATURE_ENCOUNTERS,
    FEATURE_DARKNESS,
    FEATURE_PROP,
    FEATURE_PAINT,
    FEATURE_FACE,
    FEATURE_START,
    FEATURE_KIND_COUNT
} FeatureKind;

typedef enum {
    TRANSITION_NONE,
    TRANSITION_FADE,
    TRANSITION_WIPE,
    TRANSITION_SLIDE,
    TRANSITION_STAIRS,
    TRANSITION_FALL,
    TRANSITION_COUNT
} Transition;

// As the XML spells them, and ended by NULL.
extern const char *const feature_names[FEATURE_KIND_COUNT + 1];
extern const char *const transition_names[TRANSITION_COUNT + 1];

// A rectangle of cells, from its north-west one to its south-east one.
typedef struct {
    Cell first, last;
} Area;

static inline bool area_holds(Area area, Cell cell) {
    return cell.x >= area.first.x && cell.x <= area.last.x && cell.y >= area.first.y && cell.y <= area.last.y;
}

// Grows the area to hold the cell.
static inline void area_include(Area *area, Cell cell) {
    area->first = (Cell){MIN(area->first.x, cell.x), MIN(area->first.y, cell.y)};
    area->last = (Cell){MAX(area->last.x, cell.x), MAX(area->last.y, cell.y)};
}

// A cell of one of the world's maps.
typedef struct {
    int map;
    Cell cell;
} Place;

static inline bool place_equal(Place a, Place b) {
    return a.map == b.map && cell_equal(a.cell, b.cell);
}

// A flag is an index into the world's flags: a key that is held, or a name of gates that stand open.
typedef struct {
    int flag;
    enum { FLAG_SET, FLAG_CLEAR, FLAG_TOGGLE } how;
} FlagChange;

static inline bool flag_after(FlagChange change, bool was_set) {
    return change.how == FLAG_TOGGLE ? !was_set : change.how == FLAG_SET;
}

// Says that the party can bring about a feature's `changes`, and its `to`, in a way that the prover cannot
// see.
typedef struct {
    const int *needs; // flags that must be set: keys, and for `once` a hidden one that `changes` clears
    int need_count;
    bool has_to;
    const char *const *solve; // the commands that do it, from its cell; ended by NULL
} Promise;

// Its fields are grouped by what they are for, which costs a few bytes.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding)
struct Feature {
    FeatureKind kind;
    Origin origin;
    const Area *areas; // no two overlap
    int area_count;
    DifficultySet difficulties; // those at which it exists
    bool has_side, has_facing;
    Direction side;
    Direction facing; // a start's or a link's

    int needs;                 // a lock or gate: the flag that lets the party by
    const FlagChange *changes; // a fight, key, plate or switch: what it does, in order
    int change_count;

    Place to; // a link
    Transition transition;
    bool leads_up;  // stairs
    bool is_hidden; // a paint with a `name`, until a script shows it

    int damage;       // a pit or trap
    const char *text; // a sign's words, or what another feature says in place of its usual message; or NULL
    Face face;        // a face
    const Variants *paint; // a paint: PAINTED_ROLE_COUNT of them, empty for a role that it leaves alone

    // A fight stops a move that would set it off, until it is won. From then on it acts as a plate does.
    const char *name; // a fight's, by which a save knows it: no other that exists with it has it
    const Band *band;
    const Bundle *spoils; // besides what its monsters drop
    int spoil_count;
    bool is_boss; // there is no fleeing

    const EncounterTable *table; // encounters: NULL for none. The last in a cell counts
    int steps;                   // between them, on average

    int size;               // a prop's height, in percent of a man's
    const Surface *picture; // a prop's, or a gate's in place of bars

    const Service *service; // a house, which is entered by `use` or a step toward its side
    const Script *script;

    // An actor also has a `name`, and may have a `band`, `spoils`, `picture` and `size`.
    const ActorKind *actor;
    const char *title;      // in place of its kind's, or of a goal's closing page; may be NULL
    const Area *within;     // where a roamer keeps to, unless it is drawn away; may be NULL
    const Feature *scripts; // the first of its own; may be NULL
    int gold;

    const Promise *promise; // a script's; may be NULL
};

static inline bool feature_is_link(const Feature *feature) {
    return feature->kind >= FEATURE_STAIRS && feature->kind <= FEATURE_PIT;
}

// Traps, spinners and links, which break the party's stride.
static inline bool feature_upsets(const Feature *feature) {
    return feature->kind >= FEATURE_TRAP && feature->kind <= FEATURE_PIT;
}

// A barrier belongs to an edge, and so to both of its cells.
static inline bool feature_is_barrier(const Feature *feature) {
    return feature->kind == FEATURE_LOCK || feature->kind == FEATURE_GATE;
}

bool feature_covers(const Feature *feature, Cell cell);
int64_t feature_cell_count(const Feature *feature);

// Visits each of a feature's cells: for (CellWalk walk = {0}; feature_next_cell(feature, &walk);) ...
typedef struct {
    Cell cell;
    int areas_begun;
} CellWalk;

bool feature_next_cell(const Feature *feature, CellWalk *walk);
