// The changes that can befall a fighter, each of which tells of itself in an event. For this folder only.
#pragma once

#include "game/fighter.h"

void game_emit(Game *game, Event event);

// Emits an event of those that carry their target's vitals.
void fortune_tell(Game *game, Event event);

Vitals *fortune_vitals(Game *game, FighterId fighter);

// `wound` gives the actor, target and amount, and whatever else its event is to say. Returns the HP lost.
// Nobody falls outside battle, and on story no member ever does.
int fortune_wound(Game *game, Event wound);

// The same for healing. It tells nothing if none was needed.
int fortune_heal(Game *game, Event healing);

// A longer spell of the same status stays. With no room, the one that would end first gives way.
void fortune_inflict(Game *game, FighterId actor, FighterId target, Condition condition);
void fortune_recover(Game *game, FighterId actor, FighterId target, int condition);

void fortune_fill_meter(Game *game, FighterId actor, FighterId target, int points);

// Fills a member's meter for each spur whose bit is set. A monster has none.
void fortune_spur(Game *game, FighterId fighter, unsigned spurs);

// The condition to which it owes the trait, or NULL.
const Status *fortune_cause(const Game *game, FighterId fighter, Trait trait);

// Its regeneration or its poison, once.
void fortune_fester(Game *game, FighterId fighter);

// Counts a turn or a step off its conditions.
void fortune_wear_off(Game *game, FighterId fighter);

// It stands in that row if there is room, or else in the other. There must be room in one.
void fortune_call(Game *game, FighterId caller, const Monster *monster, Row row);

// The two members change places, or the one moves to its other row.
void fortune_swap(Game *game, FighterId member, FighterId other);
