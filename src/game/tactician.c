#include "game/tactician.h"

#include "game/choices.h"
#include "game/effect.h"

// Worth is measured in hundredths of a hit point.
typedef int64_t Worth;

enum { EASY_ROUNDS = 2, MOST_ROUNDS_FORESEEN = 4 };

typedef struct {
    const Game *game;
    FighterId user;
    Worth blows[FIGHTER_COUNT]; // what each does with a plain attack
    Worth volley;               // what the whole party does with them
    int rounds;                 // that it would take to win so
} Outlook;

static Worth plain_blow(const Game *game, FighterId fighter) {
    const Ability *attack = fighter_attack(game, fighter);
    Fighters foes = fighter_candidates(game, fighter, attack, TARGET_FOE);
    Worth sum = 0;
    for (int i = 0; i < foes.count; i++)
        sum += forecast_deed(game, fighter, (Deed){attack, foes.items[i]}, foes.items[i]).damage;
    return sum * 100 / MAX(1, foes.count);
}

static Outlook survey(const Game *game) {
    Outlook outlook = {.game = game, .user = battle_actor(&game->battle)};
    Worth left = 0;
    for (FighterId fighter = 0; fighter < FIGHTER_COUNT; fighter++) {
        if (!fighter_stands(game, fighter))
            continue;
        outlook.blows[fighter] = plain_blow(game, fighter);
        outlook.volley += fighter_is_foe(fighter) ? 0 : outlook.blows[fighter];
        left += fighter_is_foe(fighter) ? fighter_vitals(game, fighter)->hp * INT64_C(100) : 0;
    }
    outlook.rounds = (int)MIN(left / MAX(1, outlook.volley) + 1, 100);
    return outlook;
}

// Blows are best spent on whoever is nearest to falling, and hits hardest.
static Worth damage_worth(const Outlook *outlook, const Stroke *stroke, int hits_percent) {
    const Vitals *vitals = fighter_vitals(outlook->game, stroke->target);
    Worth left = (vitals->hp + vitals->barrier) * INT64_C(100);
    Worth dealt = (Worth)forecast_size(outlook->game, stroke) * hits_percent;
    dealt = MIN(dealt, left);
    Worth worth = dealt + outlook->blows[stroke->target] * 2 * dealt / left;
    return fighter_is_foe(stroke->target) ? worth : -worth;
}

static Worth healing_worth(const Outlook *outlook, const Stroke *stroke) {
    const Game *game = outlook->game;
    int missing = fighter_trait(game, stroke->target, TRAIT_HP) - fighter_vitals(game, stroke->target)->hp;
    int size = forecast_size(game, stroke), health = fighter_health(game, stroke->target);
    return (Worth)MIN(size, missing) * (health <= 35 ? 350 : health <= 55 ? 170 : 30);
}

// What one turn of a status is worth, in percent of its bearer's plain blow.
static int status_weight(const Status *status) {
    const int *of = status->traits.of;
    int weight = of[TRAIT_STUPOR] + of[TRAIT_CONFUSION] * 3 / 2 + of[TRAIT_MISS] + ABS(of[TRAIT_DEALT]) +
                 ABS(of[TRAIT_TAKEN]) + ABS(of[TRAIT_PERCENT + TRAIT_MIGHT]);
    return CLAMP(weight, 25, 100) / (status->fragile ? 2 : 1);
}

static Worth status_worth(const Outlook *outlook, const Stroke *stroke) {
    const Status *status = stroke->effect->status;
    Traits traits = fighter_traits(outlook->game, stroke->target);
    int turns =
        MIN(status->spent ? 1 : stroke->effect->turns, MIN(outlook->rounds - 1, MOST_ROUNDS_FORESEEN));
    Worth blow = MAX(outlook->blows[stroke->target], outlook->volley / PARTY_SIZE);
    Worth each_turn = blow * status_weight(status) / 100 +
                      (Worth)traits.of[TRAIT_HP] * ABS(status->traits.of[TRAIT_REGENERATION]);
    int sticks = status->harmful ? 100 - CLAMP(traits.of[TRAIT_RESOLVE], 0, 100) : 100;
    return each_turn * turns * sticks / 100;
}

static Worth stroke_worth(const Outlook *outlook, const Stroke *stroke) {
    const Game *game = outlook->game;
    Worth blow = outlook->volley / PARTY_SIZE;
    bool is_long = outlook->rounds > EASY_ROUNDS;
    switch (stroke->effect->kind) {
    case EFFECT_HEAL:
        return healing_worth(outlook, stroke);
    case EFFECT_REVIVE:
        return fighter_trait(game, stroke->target, TRAIT_HP) * INT64_C(200) + outlook->volley;
    case EFFECT_BARRIER:
        return (Worth)(forecast_size(game, stroke) - fighter_vitals(game, stroke->target)->barrier) *
               (is_long ? 50 : 10);
    case EFFECT_INFLICT:
        return status_worth(outlook, stroke);
    case EFFECT_INTERRUPT:
        return fighter_meets(game, stroke->target, WHEN_WINDING_UP) ? outlook->blows[stroke->target] * 3 : 0;
    case EFFECT_MP:
        return blow * forecast_size(game, stroke) * 10 /
               MAX(1, fighter_trait(game, stroke->target, TRAIT_MP));
    case EFFECT_METER:
        return blow * forecast_size(game, stroke) / (2 * (Worth)DIAMOND);
    case EFFECT_HASTEN:
        return MAX(blow, outlook->blows[stroke->target]);
    case EFFECT_CURE:
    case EFFECT_DISPEL:
        return is_long ? blow : 0;
    case EFFECT_STEAL:
        return blow / 2;
    case EFFECT_ESCAPE:
        return fighter_is_foe(stroke->target) ? 0 : -outlook->volley * PARTY_SIZE;
    default:
        return 0;
    }
}

static Worth effect_worth(const Outlook *outlook, Deed deed, const Effect *effect) {
    const Game *game = outlook->game;
    Fighters targets = forecast_targets(game, outlook->user, deed, effect);
    bool is_random = effect_target(deed.ability, effect) == TARGET_RANDOM_FOE;
    Worth worth = 0;
    for (int i = 0; i < targets.count; i++) {
        Stroke stroke = {outlook->user, targets.items[i], deed.ability, effect};
        int hits_percent = effect->hits * effect->chance / (is_random ? targets.count : 1);
        if (effect->kind == EFFECT_SACRIFICE)
            worth -=
                forecast_size(game, &stroke) * (fighter_meets(game, stroke.target, WHEN_HURT) ? 300L : 50L);
        else if (effect_matters(game, &stroke))
            worth += effect->kind == EFFECT_DAMAGE ? damage_worth(outlook, &stroke, hits_percent)
                                                   : stroke_worth(outlook, &stroke) * hits_percent / 100;
    }
    return worth;
}

// A meter that is full is going to waste. MP is the dearer the easier the fight.
static Worth cost_worth(const Outlook *outlook, const Ability *ability) {
    const Game *game = outlook->game;
    const Character *character = &game->party.members[outlook->user];
    int cost = character_cost(character, ability);
    if (ability->is_evocation)
        return character->vitals.meter == METER_FULL ? 0 : outlook->blows[outlook->user] * cost / 8;
    int dearness = game->battle.fight && game->battle.fight->is_boss ? 50
                   : outlook->rounds <= EASY_ROUNDS                  ? 400
                                                                     : 150;
    Worth thousandths = (Worth)cost * 1000 / MAX(1, fighter_trait(game, outlook->user, TRAIT_MP));
    return outlook->volley * thousandths * dearness / 100000;
}

static Worth guarding_worth(const Outlook *outlook) {
    const Game *game = outlook->game;
    Fighters foes = fighter_foes(game, outlook->user);
    Worth threat = 0;
    for (int i = 0; i < foes.count; i++) {
        Deed winding = game->battle.stances[foes.items[i]].winding;
        threat += winding.ability ? forecast_deed(game, foes.items[i], winding, outlook->user).damage : 0;
    }
    return threat * (threat >= fighter_vitals(game, outlook->user)->hp ? 150 : 40);
}

static Worth command_worth(const Outlook *outlook, Command command) {
    if (command.kind == COMMAND_GUARD)
        return guarding_worth(outlook);
    Deed deed = {command_ability(outlook->game, command), command.target};
    Worth worth = 0;
    for (int i = 0; i < deed.ability->effect_count; i++)
        worth += effect_worth(outlook, deed, &deed.ability->effects[i]);
    if (command.kind != COMMAND_ATTACK)
        worth -= cost_worth(outlook, deed.ability);
    if (deed.ability->is_quick && worth > 0 && !outlook->game->battle.stances[outlook->user].was_quick)
        worth += outlook->blows[outlook->user] * 2;
    return deed.ability->winds_up ? worth / 2 : worth;
}

// `like` is NULL, or the command whose target alone is to be chosen.
static Command choose(const Game *game, const Command *like) {
    Outlook outlook = survey(game);
    g_autoptr(GArray) choices = game_choices(game);
    Command best = like ? *like : (Command){.kind = COMMAND_GUARD};
    Worth best_worth = G_MININT64;
    for (guint i = 0; i < choices->len; i++) {
        Command choice = g_array_index(choices, Command, i);
        bool is_wanted = like ? choice.kind == like->kind && choice.ability == like->ability
                              : choice.kind <= COMMAND_GUARD && choice.kind != COMMAND_ITEM;
        Worth worth = is_wanted ? command_worth(&outlook, choice) : G_MININT64;
        best = worth > best_worth ? choice : best;
        best_worth = MAX(best_worth, worth);
    }
    return best;
}

Command tactician_choose(const Game *game) {
    return choose(game, NULL);
}

Command tactician_aim(const Game *game, Command command) {
    command.ability = command.kind == COMMAND_ATTACK ? NULL : command.ability;
    return choose(game, &command);
}
