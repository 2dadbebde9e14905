#include "game/tactician.h"

#include "game/choices.h"
#include "game/effect.h"
#include "game/outlook.h"

// A fight of more rounds than this calls for all that the party has.
enum { HARD_ROUNDS = 5 };

static bool is_hard(const Outlook *outlook) {
    return outlook->game->battle.is_boss || outlook->rounds > HARD_ROUNDS;
}

static Worth effect_worth(const Outlook *outlook, Deed deed, const Effect *effect) {
    const Game *game = outlook->game;
    Fighters targets = forecast_targets(game, outlook->user, deed, effect);
    bool is_random = effect_target(deed.ability, effect) == TARGET_RANDOM_FOE;
    Worth worth = 0;
    for (int i = 0; i < targets.count; i++) {
        Stroke stroke = {outlook->user, targets.items[i], deed.ability, effect};
        if (effect->kind == EFFECT_SACRIFICE || effect_matters(game, &stroke))
            worth += outlook_stroke_worth(outlook, &stroke,
                                          effect->hits * effect->chance / (is_random ? targets.count : 1));
    }
    return worth;
}

// MP is the dearer the less is left and the easier the fight, and a healer keeps it for healing.
static Worth mp_worth(const Outlook *outlook, const Character *character, const Ability *ability) {
    int full = MAX(1, outlook->traits[outlook->user].of[TRAIT_MP]);
    int gone = 100 - 100 * character->vitals.mp / full;
    int volleys_percent = is_hard(outlook) ? 60 + gone : (outlook->rounds == 1 ? 400 : 150) + 3 * gone;
    if (character_heals(character) && !ability_heals(ability) && !ability_does(ability, EFFECT_REVIVE))
        volleys_percent += volleys_percent / 2 + 3 * gone;
    return outlook->volley * character_cost(character, ability) * volleys_percent / (100 * (Worth)full);
}

// A meter that is full is going to waste.
static Worth cost_worth(const Outlook *outlook, Command command) {
    const Character *character = &outlook->game->party.members[outlook->user];
    if (command.kind == COMMAND_ITEM) {
        int rarity = MIN(command.item->price / (10 + 10 * character->level), 6);
        return outlook->volley * (1 + rarity) / (is_hard(outlook) ? 12 : 3);
    }
    if (command.kind == COMMAND_SKILL)
        return mp_worth(outlook, character, command.ability);
    if (command.kind == COMMAND_ATTACK || character->vitals.meter == METER_FULL)
        return 0;
    return outlook->blows[outlook->user] * character_cost(character, command.ability) / 4;
}

static Worth guarding_worth(const Outlook *outlook) {
    const Game *game = outlook->game;
    Fighters foes = fighter_foes(game, outlook->user);
    bool is_in_time = false;
    for (int i = 0; i < foes.count; i++)
        is_in_time |= forecast_lands_first(game, foes.items[i], outlook->user);
    int hp = fighter_vitals(game, outlook->user)->hp;
    return is_in_time ? outlook_hp_worth(outlook, outlook->user, hp, hp + outlook->looming[outlook->user] / 2)
                      : 0;
}

static Worth command_worth(const Outlook *outlook, Command command) {
    if (command.kind == COMMAND_GUARD)
        return guarding_worth(outlook);
    Deed deed = {command_ability(outlook->game, command), command.target};
    Worth worth = -cost_worth(outlook, command);
    for (int i = 0; i < deed.ability->effect_count; i++)
        worth += effect_worth(outlook, deed, &deed.ability->effects[i]);
    if (deed.ability->is_quick && worth > 0 && !outlook->game->battle.stances[outlook->user].was_quick)
        worth += outlook->volley * PARTY_SIZE;
    return deed.ability->winds_up ? worth / 2 : worth;
}

// `like` is NULL, or the command whose target alone is to be chosen.
static Command choose(const Game *game, bool spares_items, const Command *like) {
    Outlook outlook = outlook_survey(game);
    g_autoptr(GArray) choices = game_choices(game);
    Command best = like ? *like : (Command){.kind = COMMAND_GUARD};
    Worth best_worth = G_MININT64;
    for (guint i = 0; i < choices->len; i++) {
        Command choice = g_array_index(choices, Command, i);
        bool is_wanted = like
                             ? choice.kind == like->kind && choice.ability == like->ability
                             : choice.kind <= COMMAND_GUARD && !(spares_items && choice.kind == COMMAND_ITEM);
        Worth worth = is_wanted ? command_worth(&outlook, choice) : G_MININT64;
        best = worth > best_worth ? choice : best;
        best_worth = MAX(best_worth, worth);
    }
    return best;
}

Command tactician_choose(const Game *game) {
    return choose(game, true, NULL);
}

Command tactician_choose_freely(const Game *game) {
    return choose(game, false, NULL);
}

Command tactician_aim(const Game *game, Command command) {
    command.ability = command.kind == COMMAND_ATTACK ? NULL : command.ability;
    return choose(game, true, &command);
}
