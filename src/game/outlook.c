#include "game/outlook.h"

#include "game/edge.h"

enum { MOST_ROUNDS_FORESEEN = 4, MOST_ROUNDS = 100 };

// A caster's plain attack says little of it.
static Worth usual_blow(const Outlook *outlook, FighterId fighter) {
    const Game *game = outlook->game;
    const int *of = outlook->traits[fighter].of;
    const Ability *attack = fighter_attack(game, fighter);
    FighterId foe = fighter_candidates(game, fighter, attack, TARGET_FOE).items[0];
    Worth plain = forecast_deed(game, fighter, (Deed){attack, foe}, foe).damage * INT64_C(100);
    return MAX(plain, MAX(of[TRAIT_MIGHT], MAX(of[TRAIT_WITS], of[TRAIT_FAITH])) * INT64_C(65));
}

static void foresee_wind_up(Outlook *outlook, FighterId foe) {
    const Game *game = outlook->game;
    Deed winding = game->battle.stances[foe].winding;
    Fighters members = fighter_foes(game, foe);
    for (int i = 0; winding.ability && i < members.count; i++)
        outlook->looming[members.items[i]] +=
            forecast_deed(game, foe, winding, members.items[i]).damage /
            (winding.ability->target == TARGET_RANDOM_FOE ? members.count : 1);
}

Outlook outlook_survey(const Game *game) {
    Outlook outlook = {.game = game, .user = battle_actor(&game->battle)};
    Worth left = 0;
    for (FighterId fighter = 0; fighter < FIGHTER_COUNT; fighter++) {
        if (fighter_exists(game, fighter))
            outlook.traits[fighter] = fighter_traits(game, fighter);
        if (!fighter_stands(game, fighter))
            continue;
        outlook.blows[fighter] = usual_blow(&outlook, fighter);
        *(fighter_is_foe(fighter) ? &outlook.threat : &outlook.volley) += outlook.blows[fighter];
        if (!fighter_is_foe(fighter))
            continue;
        left += fighter_vitals(game, fighter)->hp * INT64_C(100);
        outlook.hardest = (int)MAX(outlook.hardest, outlook.blows[fighter] / 100);
        foresee_wind_up(&outlook, fighter);
    }
    outlook.rounds = (int)MIN(left * 3 / MAX(1, outlook.volley * 4) + 1, MOST_ROUNDS);
    return outlook;
}

static Worth distress(const Outlook *outlook, int member, int hp) {
    Worth full = outlook->traits[member].of[TRAIT_HP];
    Worth left = (Worth)hp + fighter_vitals(outlook->game, member)->barrier - outlook->looming[member];
    Worth gone = CLAMP(100 * (full - left) / full, 0, 100);
    Worth peril = left <= 0                          ? 120
                  : left <= outlook->hardest * 5 / 4 ? 50
                  : left <= outlook->hardest * 2     ? 15
                                                     : 0;
    return full * (gone / 3 + gone * gone * gone / 8000 + peril);
}

// What is mended in the last round could as well be mended in camp.
Worth outlook_hp_worth(const Outlook *outlook, int member, int from, int to) {
    int percent = outlook->rounds == 1 ? 70 : outlook->rounds <= 3 ? 100 : 150;
    return (distress(outlook, member, from) - distress(outlook, member, to)) * percent / 100;
}

// How often in a hundred it lands, with its critical hits counted as more.
static int sureness(const Outlook *outlook, const Stroke *stroke) {
    const int *user = outlook->traits[stroke->user].of, *target = outlook->traits[stroke->target].of;
    if (stroke->ability->is_spell)
        return 100 - 2 * CLAMP(target[TRAIT_REFLECT], 0, 100);
    int dodge = target[TRAIT_STUPOR] < 100 ? CLAMP(target[TRAIT_DODGE], 0, 100) : 0;
    int lands = (100 - CLAMP(user[TRAIT_MISS], 0, 100)) * (100 - dodge) / 100;
    bool is_close = !fighter_has_reach(outlook->game, stroke->user, stroke->ability);
    return lands * (200 + CLAMP(user[TRAIT_CRITICAL] + stroke->effect->critical, 0, 100)) / 200 -
           (is_close ? CLAMP(target[TRAIT_THORNS], 0, 100) * 2 / 3 : 0);
}

// Blows are best spent on whoever is nearest to falling, and hits hardest.
static Worth damage_worth(const Outlook *outlook, const Stroke *stroke, int hits_percent) {
    const Vitals *vitals = fighter_vitals(outlook->game, stroke->target);
    Worth left = (vitals->hp + vitals->barrier) * INT64_C(100);
    Worth dealt =
        (Worth)forecast_size(outlook->game, stroke) * hits_percent * sureness(outlook, stroke) / 100;
    dealt = CLAMP(dealt, -left, left);
    Worth spared = outlook->blows[stroke->target] * CLAMP(outlook->rounds, 2, MOST_ROUNDS_FORESEEN);
    // What a plated foe has of HP is a count of blows.
    Worth worth =
        (outlook->traits[stroke->target].of[TRAIT_PLATED] > 0 && left < outlook->volley / 4 ? 4 : 1) * dealt +
        spared * (1000 * dealt / left) / 1000;
    return fighter_is_foe(stroke->target) ? worth : -worth;
}

// To the party, of that fighter's being under it for so many turns.
static Worth status_worth(const Outlook *outlook, FighterId bearer, const Status *status, int turns) {
    bool is_foe = fighter_is_foe(bearer);
    const int *of = outlook->traits[bearer].of;
    Edge edge = traits_edge(&status->traits);
    int foes = fighter_foes(outlook->game, 0).count;
    Worth dealt = outlook->blows[bearer] * 3 / 2;
    Worth suffered = is_foe ? outlook->volley * 3 / (1 + foes) : outlook->threat / 3;
    int rate = status->traits.of[TRAIT_REGENERATION];
    Worth each_turn =
        dealt * edge.offence / 100 + suffered * edge.defence / (status->fragile ? 400 : 100) +
        (Worth)of[TRAIT_HP] * rate * (rate < 0 ? 100 - CLAMP(of[TRAIT_RESOLVE], 0, 100) : 100) / 100;
    if (status->undying && fighter_meets(outlook->game, bearer, WHEN_HURT))
        each_turn += of[TRAIT_HP] * INT64_C(25);
    turns = MIN(status->spent || status->fragile ? 1 : turns, MIN(outlook->rounds - 1, MOST_ROUNDS_FORESEEN));
    return each_turn * turns * (is_foe ? -1 : 1);
}

// Of sparing the party what that monster is winding up.
static Worth spoiling_worth(const Outlook *outlook, FighterId foe) {
    if (!fighter_is_foe(foe) || !fighter_meets(outlook->game, foe, WHEN_WINDING_UP))
        return 0;
    Worth worth = outlook->blows[foe];
    Fighters members = fighter_foes(outlook->game, foe);
    for (int i = 0; i < members.count; i++) {
        int member = members.items[i], hp = fighter_vitals(outlook->game, member)->hp;
        worth += outlook_hp_worth(outlook, member, hp, hp + outlook->looming[member]);
    }
    return worth;
}

static Worth unless_resolute(const Outlook *outlook, FighterId target, Worth worth) {
    return worth * (100 - CLAMP(outlook->traits[target].of[TRAIT_RESOLVE], 0, 100)) / 100;
}

static Worth inflicting_worth(const Outlook *outlook, const Stroke *stroke) {
    const Status *status = stroke->effect->status;
    Worth worth =
        status_worth(outlook, stroke->target, status, stroke->effect->turns) +
        spoiling_worth(outlook, stroke->target) * CLAMP(status->traits.of[TRAIT_STUPOR], 0, 100) / 100;
    return status->harmful ? unless_resolute(outlook, stroke->target, worth) : worth;
}

static Worth ending_worth(const Outlook *outlook, const Stroke *stroke) {
    const Vitals *vitals = fighter_vitals(outlook->game, stroke->target);
    bool is_cure = stroke->effect->kind == EFFECT_CURE;
    Worth worth = !is_cure && fighter_is_foe(stroke->target) ? vitals->barrier * INT64_C(100) : 0;
    for (const Condition *each = vitals->conditions; each < vitals->conditions + vitals->condition_count;
         each++)
        if (stroke->effect->status ? each->status == stroke->effect->status
                                   : each->status->harmful == is_cure)
            worth -= status_worth(outlook, stroke->target, each->status, each->turns);
    return worth;
}

static Worth aid_worth(const Outlook *outlook, const Stroke *stroke) {
    const Vitals *vitals = fighter_vitals(outlook->game, stroke->target);
    const int *of = outlook->traits[stroke->target].of;
    int size = forecast_size(outlook->game, stroke), hp = vitals->hp;
    Worth blow = outlook->volley / PARTY_SIZE;
    switch (stroke->effect->kind) {
    case EFFECT_HEAL:
        return outlook_hp_worth(outlook, stroke->target, hp, MIN(hp + size, of[TRAIT_HP]));
    case EFFECT_REVIVE:
        return of[TRAIT_HP] * INT64_C(100) + blow * 2 * MIN(outlook->rounds, MOST_ROUNDS_FORESEEN);
    case EFFECT_BARRIER:
        size -= vitals->barrier;
        return outlook_hp_worth(outlook, stroke->target, hp, hp + size) / 2 +
               size * (outlook->rounds > 2 ? 40L : 5L);
    case EFFECT_MP:
        return blow * 10 * MIN(size, of[TRAIT_MP] - vitals->mp) / MAX(1, of[TRAIT_MP]) *
               (4 * vitals->mp < of[TRAIT_MP] &&
                        character_heals(&outlook->game->party.members[stroke->target])
                    ? 3
                    : 1);
    case EFFECT_METER:
        return outlook->blows[stroke->target] * MIN(size, METER_FULL - vitals->meter) * 2 /
               (3 * (Worth)DIAMOND);
    default:
        return outlook_hp_worth(outlook, stroke->target, hp, MAX(1, hp - size));
    }
}

static Worth landed_worth(const Outlook *outlook, const Stroke *stroke) {
    if (effect_has_size(stroke->effect->kind))
        return fighter_is_foe(stroke->target) ? 0 : aid_worth(outlook, stroke);
    switch (stroke->effect->kind) {
    case EFFECT_INFLICT:
        return inflicting_worth(outlook, stroke);
    case EFFECT_CURE:
    case EFFECT_DISPEL:
        return ending_worth(outlook, stroke);
    case EFFECT_INTERRUPT:
        return unless_resolute(outlook, stroke->target, spoiling_worth(outlook, stroke->target));
    case EFFECT_HASTEN:
        return outlook->blows[stroke->target] * 2;
    case EFFECT_STEAL:
        return outlook->volley / PARTY_SIZE / 2;
    case EFFECT_ESCAPE:
        return fighter_is_foe(stroke->target) ? 0 : -outlook->volley * PARTY_SIZE;
    default:
        return 0;
    }
}

Worth outlook_stroke_worth(const Outlook *outlook, const Stroke *stroke, int hits_percent) {
    return stroke->effect->kind == EFFECT_DAMAGE ? damage_worth(outlook, stroke, hits_percent)
                                                 : landed_worth(outlook, stroke) * hits_percent / 100;
}
