// One use of an ability, from its announcement to the counters that it draws. For this folder only.
#pragma once

#include "game/forecast.h"

typedef struct {
    Game *game;
    FighterId user;
    Deed deed;
    const Item *item; // that it comes from; may be NULL
    const char *cry;  // may be NULL
    bool is_counter, is_confused;

    // What has come of it so far.
    unsigned spurs[FIGHTER_COUNT]; // a bit for each Spur
    bool was_hit[FIGHTER_COUNT], was_spared[FIGHTER_COUNT], may_counter[FIGHTER_COUNT];
    bool has_slain;
} Act;

// Its cost has been paid.
void act_perform(Act act);

static inline void act_spur(Act *act, FighterId fighter, Spur spur) {
    act->spurs[fighter] |= 1U << spur;
}

// Whether any of its effects would do some good.
bool deed_matters(const Game *game, FighterId user, Deed deed);

// Why a member cannot pay for it, or aim it so; or NULL.
const char *deed_cost_refusal(const Game *game, int member, const Ability *ability);
const char *deed_aim_refusal(const Game *game, FighterId user, Deed deed);

void deed_pay(Game *game, int member, const Ability *ability);
