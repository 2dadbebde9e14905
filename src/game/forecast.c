#include "game/forecast.h"

#include <math.h>

enum { GREATEST_SIZE = 999999, MOST_ROUNDS_COUNTED = 10, LEAST_PERCENT = 10 };

static int count_of(const Game *game, const Stroke *stroke) {
    const Vitals *user = fighter_vitals(game, stroke->user);
    switch (stroke->effect->per) {
    case PER_WOUND:
        return (100 - fighter_health(game, stroke->user)) / 10;
    case PER_AFFLICTION:
        return vitals_count(fighter_vitals(game, stroke->target), true);
    case PER_BOON:
        return vitals_count(user, false);
    case PER_FALLEN:
        return fighter_fallen(game, stroke->user).count;
    case PER_FOE:
        return fighter_foes(game, stroke->user).count;
    case PER_ROUND:
        return game->mode == MODE_BATTLE ? MIN(game->battle.round - 1, MOST_ROUNDS_COUNTED) : 0;
    case PER_DIAMOND:
        return user->meter / DIAMOND;
    default:
        return 0;
    }
}

// Sizes are worked out in hundredths, so that small ones feel each modifier.
static int64_t scaled(int64_t hundredths, int percent) {
    return MIN(hundredths * percent / 100, GREATEST_SIZE * INT64_C(100));
}

static int pierce_of(const Game *game, const Stroke *stroke) {
    int pierce = stroke->effect->pierce + fighter_trait(game, stroke->user, TRAIT_PIERCE);
    return CLAMP(pierce, 0, 100);
}

bool forecast_glances(const Game *game, const Stroke *stroke) {
    return fighter_trait(game, stroke->target, TRAIT_PLATED) > 0 && pierce_of(game, stroke) == 0;
}

int forecast_resistance(const Game *game, const Stroke *stroke) {
    return fighter_trait(game, stroke->target, TRAIT_RESIST + stroke->effect->element);
}

int forecast_potency(const Game *game, const Stroke *stroke) {
    int more = stroke->ability->is_evocation ? fighter_trait(game, stroke->user, TRAIT_EVOCATION) : 0;
    return MAX(LEAST_PERCENT, 100 + more);
}

static int64_t plain_size(const Game *game, const Stroke *stroke, int64_t defence) {
    const Effect *effect = stroke->effect;
    int64_t force = fighter_trait(game, stroke->user, effect->stat);
    int64_t pressed = force > 0 ? force * force * 100 / (force + defence) : 0;
    int64_t full = fighter_trait(game, stroke->target, effect->kind == EFFECT_MP ? TRAIT_MP : TRAIT_HP);
    int power = effect->power + effect->bonus * count_of(game, stroke);
    return effect->amount * INT64_C(100) + effect->share * full + scaled(pressed, MAX(0, power));
}

static int damage_size(const Game *game, const Stroke *stroke) {
    int resistance = forecast_resistance(game, stroke);
    if (resistance >= 100)
        return 0;
    if (forecast_glances(game, stroke))
        return 1;
    Traits target = fighter_traits(game, stroke->target);
    int defence = target.of[stroke->effect->element == ELEMENT_STEEL ? TRAIT_ARMOUR : TRAIT_WARD];
    int64_t size = plain_size(game, stroke, defence * (100 - pierce_of(game, stroke)) / 100);
    int dealt = fighter_trait(game, stroke->user, TRAIT_DEALT);
    size = scaled(size, forecast_potency(game, stroke));
    size = scaled(size, MAX(LEAST_PERCENT, 100 + dealt));
    size = scaled(size, MAX(0, 100 + target.of[TRAIT_TAKEN]));
    size = scaled(size, 100 - resistance);
    bool is_far = fighter_is_in_back(game, stroke->user) || fighter_is_in_back(game, stroke->target);
    if (is_far && !fighter_has_reach(game, stroke->user, stroke->ability))
        size /= 2;
    return size > 0 ? (int)MAX(1, (size + 50) / 100) : 0;
}

int forecast_size(const Game *game, const Stroke *stroke) {
    EffectKind kind = stroke->effect->kind;
    if (kind == EFFECT_DAMAGE)
        return damage_size(game, stroke);
    bool is_aid = kind == EFFECT_HEAL || kind == EFFECT_REVIVE || kind == EFFECT_BARRIER;
    int64_t size = scaled(plain_size(game, stroke, 0), is_aid ? forecast_potency(game, stroke) : 100);
    int healing = kind == EFFECT_HEAL ? fighter_trait(game, stroke->user, TRAIT_HEALING) : 0;
    return (int)((scaled(size, MAX(0, 100 + healing)) + (size < 0 ? -50 : 50)) / 100);
}

int forecast_chance(const Game *game, const Stroke *stroke) {
    return stroke->effect->chance * MAX(100, forecast_potency(game, stroke)) / 100;
}

Fighters forecast_targets(const Game *game, FighterId user, Deed deed, const Effect *effect) {
    return effect->has_target ? fighter_candidates(game, user, deed.ability, effect->target)
                              : fighter_reaches(game, user, deed);
}

static bool falls_on(const Game *game, Deed deed, const Stroke *stroke) {
    Fighters targets = forecast_targets(game, stroke->user, deed, stroke->effect);
    return fighters_hold(&targets, stroke->target) &&
           fighter_meets(game, stroke->target, stroke->effect->when);
}

Forecast forecast_deed(const Game *game, FighterId user, Deed deed, FighterId target) {
    Forecast forecast = {0};
    for (int i = 0; i < deed.ability->effect_count; i++) {
        const Effect *effect = &deed.ability->effects[i];
        Stroke stroke = {user, target, deed.ability, effect};
        if (!falls_on(game, deed, &stroke))
            continue;
        int size = forecast_size(game, &stroke) * effect->hits;
        forecast.damage += effect->kind == EFFECT_DAMAGE ? size : 0;
        forecast.healing += effect->kind == EFFECT_HEAL || effect->kind == EFFECT_REVIVE ? size : 0;
    }
    return forecast;
}

Fighters forecast_coverers(const Game *game, Deed deed) {
    Fighters coverers = {0};
    if (deed.ability->target != TARGET_FOE || deed.ability->is_spell ||
        !ability_does(deed.ability, EFFECT_DAMAGE) || fighter_trait(game, deed.target, TRAIT_COVER) > 0)
        return coverers;
    Fighters allies = fighter_allies(game, deed.target);
    for (int i = 0; i < allies.count; i++)
        if (fighter_trait(game, allies.items[i], TRAIT_STUPOR) < 100)
            coverers.items[coverers.count++] = allies.items[i];
    return coverers;
}

static double odds_against(int percent) {
    return 1 - CLAMP(percent, 0, 100) / 100.0;
}

static double odds_against_cover(const Game *game, const Stroke *stroke) {
    double odds = 1;
    Fighters coverers = forecast_coverers(game, (Deed){stroke->ability, stroke->target});
    for (int i = 0; i < coverers.count && !stroke->effect->has_target; i++)
        odds *= odds_against(fighter_trait(game, coverers.items[i], TRAIT_COVER));
    return odds;
}

static double odds_of_landing(const Game *game, const Stroke *stroke) {
    Traits target = fighter_traits(game, stroke->target);
    if (stroke->ability->is_spell)
        return odds_against(target.of[TRAIT_REFLECT]);
    return odds_against(fighter_trait(game, stroke->user, TRAIT_MISS)) *
           odds_against(target.of[TRAIT_STUPOR] < 100 ? target.of[TRAIT_DODGE] : 0);
}

int forecast_interruption(const Game *game, FighterId user, Deed deed, FighterId target) {
    // An interruption is lost with the blows before it, if some were struck and none landed.
    double none_struck = 1, none_landed = 1;
    for (int i = 0; i < deed.ability->effect_count && fighter_meets(game, target, WHEN_WINDING_UP); i++) {
        const Effect *effect = &deed.ability->effects[i];
        Stroke stroke = {user, target, deed.ability, effect};
        if (effect_target(deed.ability, effect) == TARGET_RANDOM_FOE || !falls_on(game, deed, &stroke))
            continue;
        double tried = 1 - odds_against(forecast_chance(game, &stroke));
        if (effect->kind == EFFECT_INTERRUPT)
            return (int)lround(100 * (1 - none_landed + none_struck) * tried *
                               odds_against_cover(game, &stroke) *
                               odds_against(fighter_trait(game, target, TRAIT_RESOLVE)));
        for (int hit = 0; effect->kind == EFFECT_DAMAGE && hit < effect->hits; hit++) {
            none_struck *= 1 - tried;
            none_landed *= 1 - tried * odds_of_landing(game, &stroke);
        }
    }
    return -1;
}

static int mean_speed(const Game *game, Fighters fighters) {
    int sum = 0;
    for (int i = 0; i < fighters.count; i++)
        sum += fighter_trait(game, fighters.items[i], TRAIT_SPEED);
    return sum / MAX(1, fighters.count);
}

bool forecast_lands_first(const Game *game, FighterId foe, FighterId member) {
    return fighter_meets(game, foe, WHEN_WINDING_UP) &&
           (fighter_meets(game, foe, WHEN_WAITING) ||
            fighter_trait(game, foe, TRAIT_SPEED) * 5 > fighter_trait(game, member, TRAIT_SPEED) * 4);
}

int forecast_flight(const Game *game) {
    enum { EVEN_CHANCE = 60, EASY_BONUS = 15, FAILURE_BONUS = 20 };
    if (game->combat == COMBAT_STORY)
        return 100;
    if (game->battle.is_boss)
        return 0;
    int ours = mean_speed(game, fighter_allies(game, 0)), theirs = mean_speed(game, fighter_foes(game, 0));
    int chance = EVEN_CHANCE + 100 * (ours - theirs) / MAX(1, ours + theirs) +
                 (game->combat == COMBAT_EASY ? EASY_BONUS : 0) + FAILURE_BONUS * game->battle.failed_flights;
    return CLAMP(chance, LEAST_PERCENT, 100);
}
