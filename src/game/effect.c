#include "game/effect.h"

#include "game/blow.h"
#include "game/fortune.h"
#include "game/home.h"
#include "game/spoils.h"

static Event event_of(const Stroke *stroke, EventKind kind, int amount) {
    return (Event){.kind = kind, .actor = stroke->user, .target = stroke->target, .amount = amount};
}

static bool always(G_GNUC_UNUSED const Game *game, G_GNUC_UNUSED const Stroke *stroke) {
    return true;
}

static bool can_heal(const Game *game, const Stroke *stroke) {
    return !fighter_meets(game, stroke->target, WHEN_UNHURT);
}

static void heal(Act *act, const Stroke *stroke) {
    fortune_heal(act->game, event_of(stroke, EVENT_HEAL, forecast_size(act->game, stroke)));
    act_spur(act, stroke->user, SPUR_HEAL);
}

static bool can_revive(const Game *game, const Stroke *stroke) {
    return !fighter_is_foe(stroke->target) ||
           foes_free_column(game, fighter_vitals(game, stroke->target)->row) >= 0;
}

static void revive(Act *act, const Stroke *stroke) {
    Game *game = act->game;
    Vitals *vitals = fortune_vitals(game, stroke->target);
    if (fighter_is_foe(stroke->target))
        vitals->column = foes_free_column(game, vitals->row);
    int size = forecast_size(game, stroke), full = fighter_trait(game, stroke->target, TRAIT_HP);
    vitals->hp = CLAMP(size, 1, full);
    fortune_tell(game, event_of(stroke, EVENT_REVIVE, vitals->hp));
    act_spur(act, stroke->user, SPUR_HEAL);
}

static void note_boon(Act *act, const Stroke *stroke) {
    if (stroke->target != stroke->user)
        act_spur(act, stroke->user, SPUR_BOON);
}

static bool can_shield(const Game *game, const Stroke *stroke) {
    return forecast_size(game, stroke) > fighter_vitals(game, stroke->target)->barrier;
}

static void shield(Act *act, const Stroke *stroke) {
    int size = forecast_size(act->game, stroke);
    fortune_vitals(act->game, stroke->target)->barrier = size;
    fortune_tell(act->game, event_of(stroke, EVENT_BARRIER, size));
    note_boon(act, stroke);
}

static int mp_gained(const Game *game, const Stroke *stroke) {
    int size = forecast_size(game, stroke), mp = fighter_vitals(game, stroke->target)->mp;
    int room = fighter_trait(game, stroke->target, TRAIT_MP) - mp;
    return fighter_is_foe(stroke->target) ? 0 : CLAMP(size, -mp, room);
}

static bool can_give_mp(const Game *game, const Stroke *stroke) {
    return mp_gained(game, stroke) != 0;
}

static void give_mp(Act *act, const Stroke *stroke) {
    int gained = mp_gained(act->game, stroke);
    fortune_vitals(act->game, stroke->target)->mp += gained;
    fortune_tell(act->game, event_of(stroke, EVENT_MP, gained));
}

static bool can_fill_meter(const Game *game, const Stroke *stroke) {
    int meter = fighter_vitals(game, stroke->target)->meter;
    return !fighter_is_foe(stroke->target) && meter != (stroke->effect->amount < 0 ? 0 : METER_FULL);
}

static void fill_meter(Act *act, const Stroke *stroke) {
    fortune_fill_meter(act->game, stroke->user, stroke->target, forecast_size(act->game, stroke));
}

static void sacrifice(Act *act, const Stroke *stroke) {
    Vitals *vitals = fortune_vitals(act->game, stroke->target);
    int size = forecast_size(act->game, stroke), lost = CLAMP(size, 0, vitals->hp - 1);
    vitals->hp -= lost;
    fortune_tell(act->game, event_of(stroke, EVENT_DAMAGE, lost));
}

static bool is_hostile(const Stroke *stroke) {
    return fighter_is_foe(stroke->user) != fighter_is_foe(stroke->target);
}

static void inflict(Act *act, const Stroke *stroke) {
    Game *game = act->game;
    const Status *status = stroke->effect->status;
    bool is_attack = status->harmful && is_hostile(stroke);
    if (is_attack && rng_percent(&game->rng, fighter_trait(game, stroke->target, TRAIT_RESOLVE))) {
        Event resisted = event_of(stroke, EVENT_RESIST, 0);
        resisted.status = status;
        fortune_tell(game, resisted);
        return;
    }
    bool is_price = status->harmful && !is_attack;
    int turns = stroke->effect->turns * (is_price ? 100 : forecast_potency(game, stroke)) / 100;
    fortune_inflict(game, stroke->user, stroke->target,
                    (Condition){.status = status, .turns = MAX(1, turns)});
    if (is_attack)
        act_spur(act, stroke->user, SPUR_AFFLICT);
    else if (!status->harmful)
        note_boon(act, stroke);
}

// The last of the target's conditions that a cure or a dispelling would end, or -1.
static int condition_to_end(const Game *game, const Stroke *stroke) {
    const Vitals *vitals = fighter_vitals(game, stroke->target);
    if (stroke->effect->status)
        return vitals_find(vitals, stroke->effect->status);
    int index = vitals->condition_count - 1;
    while (index >= 0 && vitals->conditions[index].status->harmful != (stroke->effect->kind == EFFECT_CURE))
        index--;
    return index;
}

static bool can_cure(const Game *game, const Stroke *stroke) {
    return condition_to_end(game, stroke) >= 0;
}

static void cure(Act *act, const Stroke *stroke) {
    while (can_cure(act->game, stroke))
        fortune_recover(act->game, stroke->user, stroke->target, condition_to_end(act->game, stroke));
}

static bool can_dispel(const Game *game, const Stroke *stroke) {
    return can_cure(game, stroke) || fighter_vitals(game, stroke->target)->barrier > 0;
}

static void dispel(Act *act, const Stroke *stroke) {
    cure(act, stroke);
    Vitals *vitals = fortune_vitals(act->game, stroke->target);
    if (vitals->barrier == 0)
        return;
    vitals->barrier = 0;
    fortune_tell(act->game, event_of(stroke, EVENT_BARRIER, 0));
}

static bool can_shove(const Game *game, const Stroke *stroke) {
    return fighter_is_foe(stroke->target) &&
           foes_free_column(game, row_other(fighter_vitals(game, stroke->target)->row)) >= 0;
}

static void shove(Act *act, const Stroke *stroke) {
    Vitals *vitals = fortune_vitals(act->game, stroke->target);
    vitals->column = foes_free_column(act->game, row_other(vitals->row));
    vitals->row = row_other(vitals->row);
    fortune_tell(act->game, event_of(stroke, EVENT_MOVE, 0));
}

static bool can_interrupt(const Game *game, const Stroke *stroke) {
    return fighter_meets(game, stroke->target, WHEN_WINDING_UP) ||
           fighter_meets(game, stroke->target, WHEN_WAITING);
}

static void interrupt(Act *act, const Stroke *stroke) {
    if (rng_percent(&act->game->rng, fighter_trait(act->game, stroke->target, TRAIT_RESOLVE))) {
        Event withstood = event_of(stroke, EVENT_MISS, 0);
        withstood.resisted = true;
        fortune_tell(act->game, withstood);
        return;
    }
    Battle *battle = &act->game->battle;
    Event event = event_of(stroke, EVENT_INTERRUPT, 0);
    event.ability = battle->stances[stroke->target].winding.ability;
    battle->stances[stroke->target].winding = (Deed){0};
    if (battle_drop_turns(battle, stroke->target) > 0)
        battle_insert_turn(battle, stroke->target, battle->order_count);
    fortune_tell(act->game, event);
}

static bool can_hasten(const Game *game, const Stroke *stroke) {
    return !game->battle.stances[stroke->target].was_hastened;
}

static void hasten(Act *act, const Stroke *stroke) {
    Battle *battle = &act->game->battle;
    battle->stances[stroke->target].was_hastened = true;
    battle_insert_turn(battle, stroke->target, battle->turn + 1);
    fortune_tell(act->game, event_of(stroke, EVENT_HASTEN, 0));
    note_boon(act, stroke);
}

static bool can_summon(const Game *game, const Stroke *stroke) {
    return fighter_is_foe(stroke->user) && fighter_allies(game, stroke->user).count < MAX_FOES;
}

static void summon(Act *act, const Stroke *stroke) {
    fortune_call(act->game, stroke->user, stroke->effect->monster, ROW_FRONT);
}

static bool can_steal(const Game *game, const Stroke *stroke) {
    const Foe *foe = fighter_is_foe(stroke->target) ? &game->battle.foes[stroke->target - FIRST_FOE] : NULL;
    return foe && is_hostile(stroke) && !foe->was_robbed && !foe->was_called;
}

static void steal(Act *act, const Stroke *stroke) {
    act->game->battle.foes[stroke->target - FIRST_FOE].was_robbed = true;
    spoils_steal(act->game, stroke->user, stroke->target);
}

static bool can_study(const Game *game, const Stroke *stroke) {
    const Monster *monster = fighter_monster(game, stroke->target);
    return monster && !lore_is_whole(game->party.bestiary[monster->def.index]);
}

static void study(Act *act, const Stroke *stroke) {
    act->game->party.bestiary[fighter_monster(act->game, stroke->target)->def.index].studied = true;
    fortune_tell(act->game, event_of(stroke, EVENT_STUDY, 0));
}

static bool can_escape(const Game *game, const Stroke *stroke) {
    return fighter_is_foe(stroke->target) || forecast_flight(game) > 0;
}

static void escape(Act *act, const Stroke *stroke) {
    Battle *battle = &act->game->battle;
    if (!fighter_is_foe(stroke->target)) {
        battle->has_fled = true;
        return;
    }
    Foe *foe = &battle->foes[stroke->target - FIRST_FOE];
    foe->has_escaped = true;
    foe->vitals.hp = 0;
    fortune_tell(act->game, event_of(stroke, EVENT_ESCAPE, 0));
}

static bool can_calm(const Game *game, G_GNUC_UNUSED const Stroke *stroke) {
    return game->danger > 0;
}

static void calm(Act *act, G_GNUC_UNUSED const Stroke *stroke) {
    act->game->danger = 0;
    game_emit(act->game, (Event){.kind = EVENT_CALM});
}

static bool can_go_home(const Game *game, G_GNUC_UNUSED const Stroke *stroke) {
    return !home_is_underfoot(game);
}

static void go_home(Act *act, G_GNUC_UNUSED const Stroke *stroke) {
    home_go(act->game, 0);
}

static const struct {
    bool (*can)(const Game *game, const Stroke *stroke);
    void (*apply)(Act *act, const Stroke *stroke);
    enum { ANYWHERE, IN_BATTLE, IN_CAMP } where;
} verbs[EFFECT_COUNT] = {
    [EFFECT_DAMAGE] = {always, blow_deal, IN_BATTLE},
    [EFFECT_HEAL] = {can_heal, heal, ANYWHERE},
    [EFFECT_REVIVE] = {can_revive, revive, ANYWHERE},
    [EFFECT_BARRIER] = {can_shield, shield, ANYWHERE},
    [EFFECT_MP] = {can_give_mp, give_mp, ANYWHERE},
    [EFFECT_METER] = {can_fill_meter, fill_meter, ANYWHERE},
    [EFFECT_SACRIFICE] = {always, sacrifice, ANYWHERE},
    [EFFECT_INFLICT] = {always, inflict, ANYWHERE},
    [EFFECT_CURE] = {can_cure, cure, ANYWHERE},
    [EFFECT_DISPEL] = {can_dispel, dispel, ANYWHERE},
    [EFFECT_SHOVE] = {can_shove, shove, IN_BATTLE},
    [EFFECT_INTERRUPT] = {can_interrupt, interrupt, IN_BATTLE},
    [EFFECT_HASTEN] = {can_hasten, hasten, IN_BATTLE},
    [EFFECT_SUMMON] = {can_summon, summon, IN_BATTLE},
    [EFFECT_STEAL] = {can_steal, steal, IN_BATTLE},
    [EFFECT_STUDY] = {can_study, study, IN_BATTLE},
    [EFFECT_ESCAPE] = {can_escape, escape, IN_BATTLE},
    [EFFECT_CALM] = {can_calm, calm, IN_CAMP},
    [EFFECT_HOME] = {can_go_home, go_home, IN_CAMP},
};

static bool is_possible(const Game *game, const Stroke *stroke) {
    EffectKind kind = stroke->effect->kind;
    return verbs[kind].where != (game->mode == MODE_BATTLE ? IN_CAMP : IN_BATTLE) &&
           fighter_exists(game, stroke->target) &&
           fighter_stands(game, stroke->target) == (kind != EFFECT_REVIVE) && verbs[kind].can(game, stroke);
}

bool effect_matters(const Game *game, const Stroke *stroke) {
    const Effect *effect = stroke->effect;
    if (effect->kind == EFFECT_SACRIFICE || !fighter_meets(game, stroke->target, effect->when))
        return false;
    if (effect->kind == EFFECT_INFLICT &&
        (effect->status->harmful != is_hostile(stroke) ||
         vitals_find(fighter_vitals(game, stroke->target), effect->status) >= 0))
        return false;
    return is_possible(game, stroke);
}

void effect_apply(Act *act, const Stroke *stroke) {
    const Effect *effect = stroke->effect;
    if (!is_possible(act->game, stroke))
        return;
    if (rng_percent(&act->game->rng, forecast_chance(act->game, stroke)))
        verbs[effect->kind].apply(act, stroke);
    else if (effect == stroke->ability->effects && effect->kind == EFFECT_INFLICT)
        fortune_tell(act->game, (Event){.kind = EVENT_RESIST,
                                        .actor = stroke->user,
                                        .target = stroke->target,
                                        .status = effect->status});
}
