// How large an effect is before chance has its say. The rules, the screen and the tactician all ask here.
#pragma once

#include "game/fighter.h"

// One effect of an ability, on one target.
typedef struct {
    FighterId user, target;
    const Ability *ability;
    const Effect *effect;
} Stroke;

// For damage, after defence, resistance and rows.
int forecast_size(const Game *game, const Stroke *stroke);

// The target's resistance to the effect's element, in percent.
int forecast_resistance(const Game *game, const Stroke *stroke);

// Whether the target's plates turn all but 1 of the damage.
bool forecast_glances(const Game *game, const Stroke *stroke);

// An evocation's size, chance or length is this much of the usual, in percent.
int forecast_potency(const Game *game, const Stroke *stroke);

// That the effect is tried at all, in percent. It may be over 100.
int forecast_chance(const Game *game, const Stroke *stroke);

// Whom one of the deed's effects would reach.
Fighters forecast_targets(const Game *game, FighterId user, Deed deed, const Effect *effect);

// What the deed's effects add up to for one of those that it reaches, if all of them land.
typedef struct {
    int damage, healing;
} Forecast;

Forecast forecast_deed(const Game *game, FighterId user, Deed deed, FighterId target);

// Who may step in front of the deed's target, each in turn by their own chance of cover.
Fighters forecast_coverers(const Game *game, Deed deed);

// That the deed ends the target's wind-up, in percent; or -1 if it would not try to, or falls at random.
int forecast_interruption(const Game *game, FighterId user, Deed deed, FighterId target);

// Whether the foe is winding something up that is likely to land before the next turn of the member whose
// turn it is, which is when a guard would end.
bool forecast_lands_first(const Game *game, FighterId foe, FighterId member);

// In percent; 0 where the party may not flee.
int forecast_flight(const Game *game);
