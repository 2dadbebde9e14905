// The things that move or react on one map. Only those of the party's map take turns.
#pragma once

#include "content/map.h"

// It is never used again on its map. 0 is nobody.
typedef uint32_t ActorId;

enum { MAX_WOUNDS = 75 };

// The steps that a roamer means to take, two bits to each, the next in the lowest.
typedef struct {
    uint64_t steps;
    int length;
} Way;

typedef struct Actor Actor;

struct Actor {
    ActorId id;
    const ActorKind *kind;
    const Feature *placing; // what put it on the map; NULL for one that was spawned
    Cell post;              // the cell in which that put it
    Pose pose;
    int timer;  // turns until it next spawns or moves; in flight, the cells that are left to it
    int stun;   // turns
    int wounds; // of its monsters, in percent
    int alarm;  // turns for which it will look about, once its way is walked
    Way way;
    bool is_chasing;  // the party, and not a lure
    bool is_emptied;  // a chest
    bool is_passable; // by a script's leave, though its kind is solid
    bool is_seen;     // the party has seen it, and so it is on the automap
    bool is_gone;     // it is freed when the turn ends
    Actor *next_here;
};

typedef struct Troupe Troupe;

// With an actor for each cell of each of the map's placings. It borrows the map.
Troupe *troupe_create(const Map *map);
void troupe_destroy(Troupe *troupe);

// In the order of their ids, which is that of their turns. Some may be gone, within a turn.
int troupe_count(const Troupe *troupe);
Actor *troupe_get(const Troupe *troupe, int index);

// The latest id that was given.
ActorId troupe_newest(const Troupe *troupe);

// NULL once it is gone.
Actor *troupe_find(const Troupe *troupe, ActorId id);

// The oldest that was placed with that name, or NULL.
Actor *troupe_find_named(const Troupe *troupe, const char *name);

// The oldest in the cell, or NULL. The others follow by `next_here`.
Actor *troupe_at(const Troupe *troupe, Cell cell);

// The next to be added gets that id, unless it has been given.
void troupe_skip_to(Troupe *troupe, ActorId id);

// A copy, with a new id. NULL if the map has all that it can hold.
Actor *troupe_add(Troupe *troupe, const Actor *actor);
void troupe_move(Troupe *troupe, Actor *actor, Cell cell);
void troupe_remove(Troupe *troupe, Actor *actor);

// Frees those that are gone.
void troupe_sweep(Troupe *troupe);

// As it is when it has just been placed or spawned.
Actor actor_fresh(const ActorKind *kind, Pose pose);

static inline bool actor_is_solid(const Actor *actor) {
    return actor->kind->is_solid && !actor->is_passable;
}
