#include "game/fortune.h"

void game_emit(Game *game, Event event) {
    g_array_append_val(game->events, event);
}

void fortune_tell(Game *game, Event event) {
    event.vitals = *fighter_vitals(game, event.target);
    event.monster = fighter_monster(game, event.target);
    game_emit(game, event);
}

Vitals *fortune_vitals(Game *game, FighterId fighter) {
    return (Vitals *)fighter_vitals(game, fighter);
}

static void trim(Game *game, FighterId fighter) {
    Traits traits = fighter_traits(game, fighter);
    vitals_trim(fortune_vitals(game, fighter), &traits);
}

void fortune_recover(Game *game, FighterId actor, FighterId target, int condition) {
    Vitals *vitals = fortune_vitals(game, target);
    const Status *status = vitals->conditions[condition].status;
    vitals_remove(vitals, condition);
    trim(game, target);
    fortune_tell(game, (Event){.kind = EVENT_RECOVER, .actor = actor, .target = target, .status = status});
}

static void fall(Game *game, FighterId actor, FighterId target) {
    Vitals *vitals = fortune_vitals(game, target);
    vitals->condition_count = vitals->barrier = vitals->meter = 0;
    trim(game, target);
    Battle *battle = &game->battle;
    battle->stances[target].winding = (Deed){0};
    if (fighter_is_foe(target)) {
        Foe *foe = &battle->foes[target - FIRST_FOE];
        Lore *lore = &game->party.bestiary[foe->monster->def.index];
        lore->slain += lore->slain < G_MAXINT;
        if (!foe->was_called)
            battle->slain[battle->slain_count++] = foe->monster;
        foe->was_called = true;
    }
    fortune_tell(game, (Event){.kind = EVENT_FALL, .actor = actor, .target = target});
}

static const Status *undying_status(const Vitals *vitals) {
    for (int i = 0; i < vitals->condition_count; i++)
        if (vitals->conditions[i].status->undying)
            return vitals->conditions[i].status;
    return NULL;
}

int fortune_wound(Game *game, Event wound) {
    Vitals *vitals = fortune_vitals(game, wound.target);
    wound.kind = EVENT_DAMAGE;
    wound.soaked = MIN(wound.amount, vitals->barrier);
    wound.amount -= wound.soaked;
    vitals->barrier -= wound.soaked;
    bool is_spared =
        game->mode != MODE_BATTLE || (game->combat == COMBAT_STORY && !fighter_is_foe(wound.target));
    const Status *saviour = wound.amount >= vitals->hp && !is_spared ? undying_status(vitals) : NULL;
    int lost = MIN(wound.amount, vitals->hp - (is_spared || saviour));
    vitals->hp -= lost;
    fortune_tell(game, wound);
    if (vitals->hp == 0)
        fall(game, wound.actor, wound.target);
    for (int i = vitals->condition_count - 1; i >= 0; i--) {
        const Status *status = vitals->conditions[i].status;
        if (status == saviour || (status->fragile && wound.amount > 0 && !wound.status))
            fortune_recover(game, wound.actor, wound.target, i);
    }
    return lost;
}

int fortune_heal(Game *game, Event healing) {
    Vitals *vitals = fortune_vitals(game, healing.target);
    int missing = fighter_trait(game, healing.target, TRAIT_HP) - vitals->hp;
    healing.kind = EVENT_HEAL;
    healing.amount = MIN(healing.amount, missing);
    if (healing.amount <= 0 || vitals->hp == 0)
        return 0;
    vitals->hp += healing.amount;
    fortune_tell(game, healing);
    return healing.amount;
}

static int shortest_condition(const Vitals *vitals) {
    int shortest = 0;
    for (int i = 1; i < vitals->condition_count; i++)
        shortest = vitals->conditions[i].turns < vitals->conditions[shortest].turns ? i : shortest;
    return shortest;
}

void fortune_inflict(Game *game, FighterId actor, FighterId target, Condition condition) {
    Vitals *vitals = fortune_vitals(game, target);
    condition.is_fresh = game->mode == MODE_BATTLE && battle_actor(&game->battle) == target;
    int held = vitals_find(vitals, condition.status);
    if (held < 0 && vitals->condition_count == MAX_CONDITIONS)
        fortune_recover(game, NOBODY, target, shortest_condition(vitals));
    if (held < 0)
        vitals->conditions[vitals->condition_count++] = condition;
    else if (vitals->conditions[held].turns <= condition.turns)
        vitals->conditions[held] = condition;
    trim(game, target);
    fortune_tell(game,
                 (Event){.kind = EVENT_STATUS, .actor = actor, .target = target, .status = condition.status});
}

void fortune_fill_meter(Game *game, FighterId actor, FighterId target, int points) {
    Vitals *vitals = fortune_vitals(game, target);
    int gained = CLAMP(points, -vitals->meter, METER_FULL - vitals->meter);
    if (gained == 0 || fighter_is_foe(target) || vitals->hp == 0)
        return;
    vitals->meter += gained;
    fortune_tell(game, (Event){.kind = EVENT_METER, .actor = actor, .target = target, .amount = gained});
}

void fortune_spur(Game *game, FighterId fighter, unsigned spurs) {
    if (fighter_is_foe(fighter) || game->mode != MODE_BATTLE)
        return;
    int points = 0;
    for (Spur spur = 0; spur < SPUR_COUNT; spur++)
        points += spurs >> spur & 1 ? character_spur(&game->party.members[fighter], spur) : 0;
    int pace = 100 + fighter_trait(game, fighter, TRAIT_METER);
    fortune_fill_meter(game, NOBODY, fighter, points * MAX(0, pace) / 100);
}

const Status *fortune_cause(const Game *game, FighterId fighter, Trait trait) {
    const Vitals *vitals = fighter_vitals(game, fighter);
    int sign = fighter_trait(game, fighter, trait) < 0 ? -1 : 1;
    for (int i = 0; i < vitals->condition_count; i++)
        if (vitals->conditions[i].status->traits.of[trait] * sign > 0)
            return vitals->conditions[i].status;
    return NULL;
}

void fortune_fester(Game *game, FighterId fighter) {
    Traits traits = fighter_traits(game, fighter);
    int rate = CLAMP(traits.of[TRAIT_REGENERATION], -100, 100);
    if (rate == 0)
        return;
    // A share of a boss's HP would outdo any blow, and bosses are resolute.
    int felt = rate < 0 ? 100 - CLAMP(traits.of[TRAIT_RESOLVE], 0, 100) : 100;
    Event event = {.actor = NOBODY,
                   .target = fighter,
                   .amount = (int)MAX(1, (int64_t)traits.of[TRAIT_HP] * ABS(rate) * felt / 10000),
                   .status = fortune_cause(game, fighter, TRAIT_REGENERATION)};
    // Out of battle only a status works, or whoever regenerates would be whole after every few steps.
    if (game->mode == MODE_BATTLE || (event.status && event.status->lingers))
        (rate > 0 ? fortune_heal : fortune_wound)(game, event);
}

void fortune_wear_off(Game *game, FighterId fighter) {
    Vitals *vitals = fortune_vitals(game, fighter);
    for (int i = vitals->condition_count - 1; i >= 0; i--) {
        Condition *condition = &vitals->conditions[i];
        if (condition->is_fresh)
            condition->is_fresh = false;
        else if ((game->mode == MODE_BATTLE || condition->status->lingers) && --condition->turns <= 0)
            fortune_recover(game, NOBODY, fighter, i);
    }
}

// An index that has never been used is better, so that a letter keeps its meaning.
static FighterId free_foe(const Game *game) {
    FighterId vacated = NOBODY;
    for (FighterId foe = FIGHTER_COUNT - 1; foe >= FIRST_FOE; foe--)
        if (!fighter_stands(game, foe) && (vacated == NOBODY || !fighter_monster(game, foe)))
            vacated = foe;
    return vacated;
}

void fortune_call(Game *game, FighterId caller, const Monster *monster, Row row) {
    row = foes_free_column(game, row) >= 0 ? row : row_other(row);
    FighterId fighter = free_foe(game);
    Foe *foe = &game->battle.foes[fighter - FIRST_FOE];
    *foe = (Foe){.monster = monster,
                 .vitals = {.row = row, .column = foes_free_column(game, row)},
                 .was_called = caller != NOBODY};
    foe->vitals.hp = fighter_trait(game, fighter, TRAIT_HP);
    game->battle.stances[fighter] = (Stance){0};
    battle_drop_turns(&game->battle, fighter);
    game->party.bestiary[monster->def.index].met = true;
    fortune_tell(game, (Event){.kind = EVENT_APPEAR, .actor = caller, .target = fighter});
}

void fortune_swap(Game *game, FighterId member, FighterId other) {
    Vitals *ours = fortune_vitals(game, member), *theirs = fortune_vitals(game, other);
    Row row = member == other ? row_other(ours->row) : theirs->row;
    int column = member == other ? party_free_column(&game->party, row) : theirs->column;
    theirs->row = ours->row;
    theirs->column = ours->column;
    ours->row = row;
    ours->column = column;
    fortune_tell(game, (Event){.kind = EVENT_MOVE, .actor = member, .target = member});
    if (other != member)
        fortune_tell(game, (Event){.kind = EVENT_MOVE, .actor = member, .target = other});
}
