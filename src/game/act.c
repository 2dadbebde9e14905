#include "game/act.h"

#include "game/effect.h"
#include "game/fortune.h"

static void offer_cover(Act *act) {
    Game *game = act->game;
    if (act->is_confused || act->is_counter)
        return;
    Fighters allies = forecast_coverers(game, act->deed);
    for (int i = 0; i < allies.count; i++) {
        if (rng_percent(&game->rng, fighter_trait(game, allies.items[i], TRAIT_COVER))) {
            fortune_tell(game,
                         (Event){.kind = EVENT_COVER, .actor = act->deed.target, .target = allies.items[i]});
            act->deed.target = allies.items[i];
            return;
        }
    }
}

static void strike(Act *act, const Effect *effect, FighterId target) {
    Game *game = act->game;
    Stroke stroke = {act->user, target, act->deed.ability, effect};
    // What rides on a blow is lost with it.
    if (effect->kind != EFFECT_DAMAGE && act->was_spared[target] && !act->was_hit[target])
        return;
    bool is_due = effect->when == WHEN_SLAIN ? act->has_slain : fighter_meets(game, target, effect->when);
    if (is_due && fighter_stands(game, act->user))
        effect_apply(act, &stroke);
}

static Fighters those_hit(const Act *act) {
    Fighters hit = {0}, foes = fighter_foes(act->game, act->user);
    for (int i = 0; i < foes.count; i++)
        if (act->was_hit[foes.items[i]])
            hit.items[hit.count++] = foes.items[i];
    return hit;
}

// What rides on blows that fell at random goes to those on whom they fell.
static Fighters random_targets(Act *act, const Effect *effect) {
    if (effect->kind != EFFECT_DAMAGE && !effect->has_target &&
        ability_does(act->deed.ability, EFFECT_DAMAGE))
        return those_hit(act);
    Fighters foes = forecast_targets(act->game, act->user, act->deed, effect);
    return foes.count > 0 ? (Fighters){{foes.items[rng_below(&act->game->rng, foes.count)]}, 1} : foes;
}

static void apply_effects(Act *act) {
    const Ability *ability = act->deed.ability;
    // Fixed at the start, so that one who is raised or shoved by the first effect still gets the second.
    Fighters reached = fighter_reaches(act->game, act->user, act->deed);
    for (int n = 0; n < ability->effect_count; n++) {
        const Effect *effect = &ability->effects[n];
        bool is_random = effect_target(ability, effect) == TARGET_RANDOM_FOE;
        for (int hit = 0; hit < effect->hits; hit++) {
            Fighters targets = is_random ? random_targets(act, effect)
                               : effect->has_target
                                   ? forecast_targets(act->game, act->user, act->deed, effect)
                                   : reached;
            for (int i = 0; i < targets.count; i++)
                strike(act, effect, targets.items[i]);
        }
    }
}

static void fill_meters(Act *act) {
    const Ability *ability = act->deed.ability;
    if (ability->is_spell && !act->item)
        act_spur(act, act->user, SPUR_SPELL);
    for (int member = 0; member < act->game->party.member_count; member++) {
        if (ability->is_evocation && !fighter_is_foe(act->user))
            act_spur(act, member, SPUR_ALLY_EVOKES);
        if (act->spurs[member] && !(ability->is_evocation && member == act->user))
            fortune_spur(act->game, member, act->spurs[member]);
    }
}

// `held` is what the user had as it began, so that a status gained by this act is kept for the next.
static void spend_conditions(const Act *act, const Vitals *held) {
    if (!(act->spurs[act->user] >> SPUR_HIT & 1))
        return;
    const Vitals *vitals = fighter_vitals(act->game, act->user);
    for (int i = vitals->condition_count - 1; i >= 0; i--)
        if (vitals->conditions[i].status->spent && vitals_find(held, vitals->conditions[i].status) >= 0)
            fortune_recover(act->game, NOBODY, act->user, i);
}

static void carry_out(Act *act) {
    if (!target_is_picked(act->deed.ability->target))
        act->deed.target = NOBODY;
    game_emit(act->game, (Event){.kind = EVENT_ACT,
                                 .actor = act->user,
                                 .target = act->deed.target,
                                 .ability = act->deed.ability,
                                 .item = act->item,
                                 .text = act->cry,
                                 .counter = act->is_counter,
                                 .confused = act->is_confused});
    Vitals held = *fighter_vitals(act->game, act->user);
    offer_cover(act);
    apply_effects(act);
    spend_conditions(act, &held);
    fill_meters(act);
}

void act_perform(Act act) {
    Game *game = act.game;
    carry_out(&act);
    for (FighterId fighter = 0; fighter < FIGHTER_COUNT && !act.is_confused; fighter++) {
        if (!act.may_counter[fighter] || !fighter_stands(game, fighter) || !fighter_stands(game, act.user))
            continue;
        Traits traits = fighter_traits(game, fighter);
        if (traits.of[TRAIT_STUPOR] < 100 && rng_percent(&game->rng, traits.of[TRAIT_COUNTER]))
            carry_out(&(Act){game, fighter, {fighter_attack(game, fighter), act.user}, .is_counter = true});
    }
}

bool deed_matters(const Game *game, FighterId user, Deed deed) {
    for (int i = 0; i < deed.ability->effect_count; i++) {
        const Effect *effect = &deed.ability->effects[i];
        Fighters targets = forecast_targets(game, user, deed, effect);
        for (int j = 0; j < targets.count; j++)
            if (effect_matters(game, &(Stroke){user, targets.items[j], deed.ability, effect}))
                return true;
    }
    return false;
}

const char *deed_cost_refusal(const Game *game, int member, const Ability *ability) {
    const Character *character = &game->party.members[member];
    if (ability_is_passive(ability))
        return "It is always at work, and needs no using.";
    if (ability->is_spell && !ability->is_evocation && fighter_trait(game, member, TRAIT_SILENCE) > 0)
        return "No spell can be cast in silence.";
    if (fighter_cooldown(game, member, ability) > 0)
        return "It is not ready again yet.";
    int cost = character_cost(character, ability);
    if (ability->is_evocation)
        return character->vitals.meter < cost * DIAMOND ? "The meter is not full enough." : NULL;
    return character->vitals.mp < cost ? "There is not enough MP." : NULL;
}

const char *deed_aim_refusal(const Game *game, FighterId user, Deed deed) {
    if (game->mode == MODE_BATTLE ? !deed.ability->in_battle : !deed.ability->in_camp)
        return game->mode == MODE_BATTLE ? "It cannot be used in battle." : "It can only be used in battle.";
    Fighters aims = fighter_aims(game, user, deed.ability);
    if (aims.count == 0)
        return "There is nobody to use it on.";
    if (!target_is_picked(deed.ability->target) || fighters_hold(&aims, deed.target))
        return NULL;
    if (!target_is_hostile(deed.ability->target) || !fighter_is_foe(deed.target) ||
        !fighter_stands(game, deed.target))
        return deed.target == NOBODY ? "It needs a target." : "It cannot be aimed there.";
    return fighter_is_in_back(game, deed.target) && !fighter_has_reach(game, user, deed.ability)
               ? "The front row is in the way."
               : "That one is hidden.";
}

void deed_pay(Game *game, int member, const Ability *ability) {
    Character *character = &game->party.members[member];
    int cost = character_cost(character, ability);
    if (ability->is_evocation)
        character->vitals.meter -= cost * DIAMOND;
    else
        character->vitals.mp -= cost;
    if (cost > 0)
        fortune_tell(game, (Event){.kind = EVENT_PAY, .actor = member, .target = member, .amount = cost});
}
