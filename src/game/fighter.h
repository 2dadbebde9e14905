// Members and monsters alike. Members are fighters outside battle too.
#pragma once

#include "game/game.h"

// Whether there is one of that number, standing or fallen.
bool fighter_exists(const Game *game, FighterId fighter);
bool fighter_stands(const Game *game, FighterId fighter);

// NULL for a member.
const Monster *fighter_monster(const Game *game, FighterId fighter);

const char *fighter_name(const Game *game, FighterId fighter);
const Vitals *fighter_vitals(const Game *game, FighterId fighter);

// With its conditions, and settled.
Traits fighter_traits(const Game *game, FighterId fighter);
int fighter_trait(const Game *game, FighterId fighter, Trait trait);

// Its HP, in percent, rounded up.
int fighter_health(const Game *game, FighterId fighter);

const Ability *fighter_attack(const Game *game, FighterId fighter);

// Its turns until it may use that again, or 0.
int fighter_cooldown(const Game *game, FighterId fighter, const Ability *ability);

// A back row with nobody standing before it is the front.
bool fighter_is_in_back(const Game *game, FighterId fighter);

bool fighter_has_reach(const Game *game, FighterId fighter, const Ability *ability);

bool fighter_meets(const Game *game, FighterId fighter, When when);

typedef struct {
    FighterId items[MAX_FOES];
    int count;
} Fighters;

// Those who stand on its side, itself included; and on the other.
Fighters fighter_allies(const Game *game, FighterId fighter);
Fighters fighter_foes(const Game *game, FighterId fighter);

// Those of its side who have fallen.
Fighters fighter_fallen(const Game *game, FighterId fighter);

// All whom a target of that kind might be.
Fighters fighter_candidates(const Game *game, FighterId fighter, const Ability *ability, TargetKind target);

// Whom it may aim that at. Where the target is not picked, that is NOBODY, or none if it would find no one.
Fighters fighter_aims(const Game *game, FighterId fighter, const Ability *ability);

// Whom the deed would reach. For a random foe, all that it might.
Fighters fighter_reaches(const Game *game, FighterId fighter, Deed deed);

bool fighters_hold(const Fighters *fighters, FighterId fighter);

// The first column of the row in which no monster stands, or -1.
int foes_free_column(const Game *game, Row row);
