#include "game/instinct.h"

enum { FRONT_WEIGHT = 3, BACK_WEIGHT = 1, WORTH_HEALING_PERCENT = 75 };

static Fighters useful_aims(const Game *game, FighterId user, const Ability *ability) {
    Fighters aims = fighter_aims(game, user, ability), useful = {0};
    bool heals = ability->effect_count > 0 && ability->effects[0].kind == EFFECT_HEAL;
    for (int i = 0; i < aims.count; i++) {
        FighterId aim = aims.items[i];
        if (deed_matters(game, user, (Deed){ability, aim}) &&
            !(heals && aim != NOBODY && fighter_health(game, aim) > WORTH_HEALING_PERCENT))
            useful.items[useful.count++] = aim;
    }
    return useful;
}

static FighterId pick_by_chance(Game *game, const Fighters *aims) {
    int weights[MAX_FOES] = {0};
    for (int i = 0; i < aims->count; i++) {
        int taunt = fighter_trait(game, aims->items[i], TRAIT_TAUNT);
        weights[i] =
            (fighter_is_in_back(game, aims->items[i]) ? BACK_WEIGHT : FRONT_WEIGHT) * MAX(1, 100 + taunt);
    }
    return aims->items[rng_weighted(&game->rng, weights, aims->count)];
}

static int appeal(const Game *game, FighterId target, Aim aim) {
    switch (aim) {
    case AIM_WEAKEST:
        return -fighter_health(game, target);
    case AIM_STRONGEST:
        return fighter_vitals(game, target)->hp;
    case AIM_BACK:
        return fighter_is_in_back(game, target);
    default:
        return 0;
    }
}

// One who taunts can draw even a monster that knows what it wants.
static FighterId pick(Game *game, const Fighters *aims, Aim aim, bool is_hostile) {
    if (aims->count == 1)
        return aims->items[0];
    int best = G_MININT;
    for (int i = 0; i < aims->count; i++)
        best = MAX(best, appeal(game, aims->items[i], aim));
    Fighters wanted = {0};
    for (int i = 0; i < aims->count; i++)
        if (appeal(game, aims->items[i], aim) == best ||
            (is_hostile && fighter_trait(game, aims->items[i], TRAIT_TAUNT) >= 100))
            wanted.items[wanted.count++] = aims->items[i];
    return pick_by_chance(game, &wanted);
}

FighterId instinct_aim(Game *game, FighterId user, const Ability *ability) {
    Fighters aims = fighter_aims(game, user, ability);
    return pick(game, &aims, AIM_ANY, true);
}

static bool may_make(const Game *game, FighterId fighter, int index) {
    const Foe *foe = &game->battle.foes[fighter - FIRST_FOE];
    const Tactic *tactic = &foe->monster->tactics[index];
    int health = fighter_health(game, fighter);
    return tactic->combats >> game->combat & 1 && !(foe->tactics_spent >> index & 1) &&
           health <= tactic->below && health > tactic->above &&
           game->battle.round % MAX(1, tactic->every) == 0 && fighter_meets(game, fighter, tactic->when) &&
           fighter_cooldown(game, fighter, tactic->ability) == 0 &&
           !(tactic->ability->is_spell && fighter_trait(game, fighter, TRAIT_SILENCE) > 0) &&
           useful_aims(game, fighter, tactic->ability).count > 0;
}

// -1 if it has none that it may make.
static int choose_tactic(Game *game, FighterId fighter) {
    const Monster *monster = fighter_monster(game, fighter);
    int weights[MAX_TACTICS] = {0};
    bool has_any = false;
    for (int i = 0; i < monster->tactic_count; i++) {
        if (!may_make(game, fighter, i))
            continue;
        if (monster->tactics[i].urgent)
            return i;
        weights[i] = monster->tactics[i].weight;
        has_any |= weights[i] > 0;
    }
    return has_any ? rng_weighted(&game->rng, weights, monster->tactic_count) : -1;
}

Act instinct_choose(Game *game, FighterId foe) {
    int index = choose_tactic(game, foe);
    if (index < 0) {
        const Ability *attack = fighter_attack(game, foe);
        return (Act){.game = game, .user = foe, .deed = {attack, instinct_aim(game, foe, attack)}};
    }
    const Tactic *tactic = &fighter_monster(game, foe)->tactics[index];
    game->battle.foes[foe - FIRST_FOE].tactics_spent |= (unsigned)tactic->once << index;
    Fighters aims = useful_aims(game, foe, tactic->ability);
    FighterId target = pick(game, &aims, tactic->aim, target_is_hostile(tactic->ability->target));
    return (Act){.game = game, .user = foe, .deed = {tactic->ability, target}, .cry = tactic->cry};
}
