// Actors that fly, meet and break. For this folder only.
#pragma once

#include "game/game.h"

// Emits an event of those that tell of an actor.
void actor_tell(Game *game, EventKind kind, const Actor *actor);

// NULL if the map has all that it can hold.
Actor *actor_spawn(Game *game, const ActorKind *kind, Pose pose);

// It leaves what it leaves, yields what it holds, and is heard.
void actor_break(Game *game, Actor *actor);

// Hands the party the gold, items and keys that it was placed with, once.
void actor_empty(Game *game, Actor *actor);

// Moves it on by one cell, or turns it or breaks it at a wall.
void flight_advance(Game *game, Actor *flier);

// From the party's cell, to the end of its flight.
void flight_throw(Game *game, const ActorKind *kind);

// For one that shares the party's cell.
void flight_meet_party(Game *game, Actor *flier);
