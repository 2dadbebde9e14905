// A battle in progress, and what may be asked about those who are in it. Between commands it is always the
// turn of a member of the party.
#pragma once

#include "content/feature.h"
#include "game/actor.h"
#include "game/character.h"
#include "game/command.h"

typedef struct Game Game;

// Its vitals place it in one of FOES_IN_ROW columns. One that is called may take the index of one that fell.
typedef struct {
    const Monster *monster; // NULL if there has been none
    Vitals vitals;
    unsigned tactics_spent; // a bit for each
    bool was_robbed, has_escaped;
    bool was_called; // or raised: it is worth nothing
} Foe;

// An ability, and whom it is aimed at.
typedef struct {
    const Ability *ability;
    FighterId target;
} Deed;

// The party has it at once, but keeps it only if it wins: the monsters would be there to rob again.
typedef struct {
    const Item *item; // or else
    int gold;
} Theft;

enum { MAX_COOLDOWNS = 8, MAX_TURNS_IN_ROUND = 2 * FIGHTER_COUNT };

// What any fighter has only in battle.
typedef struct {
    Deed winding; // no ability, unless it is winding up
    struct {
        const Ability *ability;
        int turns;
    } cooldowns[MAX_COOLDOWNS];
    bool was_hastened, was_quick; // in this round
} Stance;

typedef struct {
    Foe foes[MAX_FOES];
    Stance stances[FIGHTER_COUNT];
    Command last_commands[PARTY_SIZE]; // for COMMAND_REPEAT
    int round;
    FighterId order[MAX_TURNS_IN_ROUND]; // of this round; the fallen in it are passed over
    int order_count;
    int turn;        // its place in `order`
    int idle_rounds; // in a row, in which the player had no say
    int failed_flights;
    bool has_fled;
    bool is_boss;                   // there is no fleeing
    const Monster *slain[MAX_FOES]; // those that are worth something
    int slain_count;
    Theft thefts[MAX_FOES];
    int theft_count;
    const Feature *fight; // NULL unless it is a fixed one
    ActorId roamer;       // 0 unless it is with one
    Command interrupted;  // by the fight; it is carried out after a victory
} Battle;

static inline bool fighter_is_foe(FighterId fighter) {
    return fighter >= FIRST_FOE;
}

// Whose turn it is.
static inline FighterId battle_actor(const Battle *battle) {
    return battle->order[battle->turn];
}

// Takes away those that are left to it in this round. Returns how many there were.
int battle_drop_turns(Battle *battle, FighterId fighter);

// Gives it a turn at that place in the order.
void battle_insert_turn(Battle *battle, FighterId fighter, int place);

// How many of the item have been stolen in it; or with NULL, how much gold.
int battle_stolen(const Battle *battle, const Item *item);
