// One turn of the actors round the party, laid out in time. Times are seconds from the turn's start, and
// offsets are from the middle of a cell's floor.
#pragma once

#include "view/beat.h"
#include "view/roll_call.h"

#include <cglm/types-struct.h>

// The time that an actor spends in one cell. A move is cut at each edge, so a cell is drawn by itself.
typedef struct {
    Place place;
    Actor before, after;
    double changes_at; // from the one to the other
    double hit_at;     // INFINITY if it is not
    double since, until;
    vec3s from, to;
    double moves_at, stops_at;
    bool is_thrown, is_spawned;
} Stay;

typedef enum { BURST_BREAK, BURST_HIT, BURST_OPEN } BurstKind;

#define BURST_SECONDS 0.6

// Shards, flames or glints, which may outlast their turn.
typedef struct {
    BurstKind kind;
    Place place;
    Actor actor;
    double age; // negative until it begins
} Burst;

typedef struct {
    GArray *stays, *bursts, *beats;
    double glides_at;            // when the party has done, and the others move
    double holds;                // the party waits for so long: 0 for a step, which takes its own time
    double ends;                 // but for its bursts
    double strikes_at, hurts_at; // the party; INFINITY if not
    double lifts_at;             // when what it carries comes into its hands
    bool has_danger;             // something near could fall on the party
} TurnPlan;

// From the one roll to the other, by the game's latest events. With no `before`, all stand still.
TurnPlan turn_plan_create(const RollCall *before, const RollCall *after, const Game *game);
void turn_plan_clear(TurnPlan *plan);
