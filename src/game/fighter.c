#include "game/fighter.h"

static const Foe *foe_of(const Game *game, FighterId fighter) {
    return &game->battle.foes[fighter - FIRST_FOE];
}

bool fighter_exists(const Game *game, FighterId fighter) {
    if (!fighter_is_foe(fighter))
        return fighter >= 0 && fighter < game->party.member_count;
    return game->mode == MODE_BATTLE && fighter < FIGHTER_COUNT && foe_of(game, fighter)->monster &&
           !foe_of(game, fighter)->has_escaped;
}

bool fighter_stands(const Game *game, FighterId fighter) {
    return fighter_exists(game, fighter) && fighter_vitals(game, fighter)->hp > 0;
}

const Monster *fighter_monster(const Game *game, FighterId fighter) {
    return fighter_is_foe(fighter) ? foe_of(game, fighter)->monster : NULL;
}

const char *fighter_name(const Game *game, FighterId fighter) {
    return fighter_is_foe(fighter) ? foe_of(game, fighter)->monster->def.title
                                   : game->party.members[fighter].name;
}

const Vitals *fighter_vitals(const Game *game, FighterId fighter) {
    return fighter_is_foe(fighter) ? &foe_of(game, fighter)->vitals : &game->party.members[fighter].vitals;
}

Traits fighter_traits(const Game *game, FighterId fighter) {
    if (!fighter_is_foe(fighter))
        return character_traits(&game->party.members[fighter]);
    Traits traits = foe_of(game, fighter)->monster->traits[game->combat];
    vitals_add_traits(fighter_vitals(game, fighter), &traits);
    traits_settle(&traits);
    return traits;
}

int fighter_trait(const Game *game, FighterId fighter, Trait trait) {
    return fighter_traits(game, fighter).of[trait];
}

int fighter_health(const Game *game, FighterId fighter) {
    int full = fighter_trait(game, fighter, TRAIT_HP);
    return (fighter_vitals(game, fighter)->hp * 100 + full - 1) / full;
}

const Ability *fighter_attack(const Game *game, FighterId fighter) {
    const Monster *monster = fighter_monster(game, fighter);
    const Item *weapon = fighter_is_foe(fighter) ? NULL : game->party.members[fighter].gear[SLOT_WEAPON];
    const Ability *own = monster ? monster->attack : weapon ? weapon->attack : NULL;
    return own ? own : game_rules(game)->attack;
}

int fighter_cooldown(const Game *game, FighterId fighter, const Ability *ability) {
    const Stance *stance = &game->battle.stances[fighter];
    for (int i = 0; game->mode == MODE_BATTLE && i < MAX_COOLDOWNS; i++)
        if (stance->cooldowns[i].ability == ability && stance->cooldowns[i].turns > 0)
            return stance->cooldowns[i].turns;
    return 0;
}

static Fighters side(const Game *game, bool of_foes, bool standing) {
    Fighters fighters = {0};
    for (FighterId i = of_foes ? FIRST_FOE : 0; i < (of_foes ? FIGHTER_COUNT : FIRST_FOE); i++)
        if (fighter_exists(game, i) && fighter_stands(game, i) == standing)
            fighters.items[fighters.count++] = i;
    return fighters;
}

Fighters fighter_allies(const Game *game, FighterId fighter) {
    return side(game, fighter_is_foe(fighter), true);
}

Fighters fighter_foes(const Game *game, FighterId fighter) {
    return side(game, !fighter_is_foe(fighter), true);
}

Fighters fighter_fallen(const Game *game, FighterId fighter) {
    return side(game, fighter_is_foe(fighter), false);
}

bool fighters_hold(const Fighters *fighters, FighterId fighter) {
    for (int i = 0; i < fighters->count; i++)
        if (fighters->items[i] == fighter)
            return true;
    return false;
}

static Fighters in_row(const Game *game, Fighters all, Row row) {
    Fighters fighters = {0};
    for (int i = 0; i < all.count; i++)
        if (fighter_vitals(game, all.items[i])->row == row)
            fighters.items[fighters.count++] = all.items[i];
    return fighters;
}

bool fighter_is_in_back(const Game *game, FighterId fighter) {
    return fighter_vitals(game, fighter)->row == ROW_BACK &&
           in_row(game, fighter_allies(game, fighter), ROW_FRONT).count > 0;
}

bool fighter_has_reach(const Game *game, FighterId fighter, const Ability *ability) {
    return ability->is_far || ability->is_spell || fighter_trait(game, fighter, TRAIT_REACH) > 0;
}

static bool is_waiting(const Battle *battle, FighterId fighter) {
    for (int i = battle->turn + 1; i < battle->order_count; i++)
        if (battle->order[i] == fighter)
            return true;
    return false;
}

static bool is_of_kin(const Game *game, FighterId fighter, Kin kin) {
    return fighter_is_foe(fighter) && foe_of(game, fighter)->monster->kin == kin;
}

bool fighter_meets(const Game *game, FighterId fighter, When when) {
    switch (when) {
    case WHEN_UNHURT:
        return fighter_vitals(game, fighter)->hp == fighter_trait(game, fighter, TRAIT_HP);
    case WHEN_HURT:
        return fighter_health(game, fighter) <= 50;
    case WHEN_DYING:
        return fighter_health(game, fighter) <= 25;
    case WHEN_AFFLICTED:
        return vitals_count(fighter_vitals(game, fighter), true) > 0;
    case WHEN_WINDING_UP:
        return game->mode == MODE_BATTLE && game->battle.stances[fighter].winding.ability;
    case WHEN_WAITING:
        return game->mode == MODE_BATTLE && is_waiting(&game->battle, fighter);
    case WHEN_IN_BACK:
        return fighter_is_in_back(game, fighter);
    case WHEN_ALONE:
        return fighter_allies(game, fighter).count == 1;
    case WHEN_ESCORTED:
        return fighter_allies(game, fighter).count > 1;
    case WHEN_UNDEAD:
        return is_of_kin(game, fighter, KIN_UNDEAD);
    case WHEN_BEAST:
        return is_of_kin(game, fighter, KIN_BEAST);
    default:
        return when == WHEN_ALWAYS;
    }
}

static Fighters within_reach(const Game *game, FighterId fighter, const Ability *ability) {
    Fighters foes = fighter_foes(game, fighter);
    Fighters front = in_row(game, foes, ROW_FRONT);
    return front.count == 0 || fighter_has_reach(game, fighter, ability) ? foes : front;
}

static Fighters in_sight(const Game *game, Fighters all) {
    Fighters seen = {0};
    for (int i = 0; i < all.count; i++)
        if (fighter_trait(game, all.items[i], TRAIT_HIDDEN) <= 0)
            seen.items[seen.count++] = all.items[i];
    return seen.count > 0 ? seen : all;
}

Fighters fighter_candidates(const Game *game, FighterId fighter, const Ability *ability, TargetKind target) {
    switch (target) {
    case TARGET_FOE:
    case TARGET_RANDOM_FOE:
        return in_sight(game, within_reach(game, fighter, ability));
    case TARGET_FOE_ROW:
        return within_reach(game, fighter, ability);
    case TARGET_FOES:
        return fighter_foes(game, fighter);
    case TARGET_SELF:
        return (Fighters){{fighter}, 1};
    case TARGET_FALLEN:
    case TARGET_ALL_FALLEN:
        return fighter_fallen(game, fighter);
    default:
        return fighter_allies(game, fighter);
    }
}

Fighters fighter_aims(const Game *game, FighterId fighter, const Ability *ability) {
    Fighters candidates = fighter_candidates(game, fighter, ability, ability->target);
    return target_is_picked(ability->target) ? candidates : (Fighters){{NOBODY}, candidates.count > 0};
}

Fighters fighter_reaches(const Game *game, FighterId fighter, Deed deed) {
    TargetKind target = deed.ability->target;
    if (!target_is_picked(target))
        return fighter_candidates(game, fighter, deed.ability, target);
    if (target == TARGET_FOE_ROW || target == TARGET_ALLY_ROW)
        return in_row(game, fighter_allies(game, deed.target), fighter_vitals(game, deed.target)->row);
    return (Fighters){{deed.target}, 1};
}

int foes_free_column(const Game *game, Row row) {
    unsigned taken = 0;
    Fighters standing = in_row(game, side(game, true, true), row);
    for (int i = 0; i < standing.count; i++)
        taken |= 1U << fighter_vitals(game, standing.items[i])->column;
    int column = g_bit_nth_lsf(~taken, -1);
    return column < FOES_IN_ROW ? column : -1;
}
