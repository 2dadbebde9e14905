#include "game/blow.h"

#include "game/fortune.h"

enum { SPREAD_PERCENT = 10, CRITICAL_PERCENT = 150 };

static bool misses(Game *game, const Stroke *stroke) {
    if (stroke->ability->is_spell || stroke->user == stroke->target)
        return false;
    Traits target = fighter_traits(game, stroke->target);
    return rng_percent(&game->rng, fighter_trait(game, stroke->user, TRAIT_MISS)) ||
           (target.of[TRAIT_STUPOR] < 100 && rng_percent(&game->rng, target.of[TRAIT_DODGE]));
}

static Event roll_wound(Game *game, const Stroke *stroke) {
    int resistance = forecast_resistance(game, stroke);
    Event wound = {.actor = stroke->user,
                   .target = stroke->target,
                   .amount = forecast_size(game, stroke),
                   .element = stroke->effect->element,
                   .resisted = resistance > 0 || forecast_glances(game, stroke)};
    if (wound.amount == 0 || forecast_glances(game, stroke))
        return wound;
    int knack = stroke->ability->is_spell ? 0 : fighter_trait(game, stroke->user, TRAIT_CRITICAL);
    wound.weak = resistance < 0;
    wound.critical = rng_percent(&game->rng, stroke->effect->critical + knack);
    int percent = 100 - SPREAD_PERCENT + rng_below(&game->rng, 2 * SPREAD_PERCENT + 1);
    percent = wound.critical ? percent * CRITICAL_PERCENT / 100 : percent;
    wound.amount = MAX(1, (wound.amount * percent + 50) / 100);
    return wound;
}

static void note_hit(Act *act, const Event *wound) {
    act->was_hit[wound->target] = true;
    if (fighter_is_foe(wound->actor) == fighter_is_foe(wound->target))
        return;
    bool has_slain = !fighter_stands(act->game, wound->target);
    act->has_slain |= has_slain;
    act->spurs[act->user] |= (wound->amount > 0) << SPUR_HIT | wound->critical << SPUR_CRITICAL |
                             wound->weak << SPUR_WEAKNESS | has_slain << SPUR_KILL;
    Fighters allies = fighter_allies(act->game, wound->target);
    for (int i = 0; i < allies.count; i++)
        act_spur(act, allies.items[i], allies.items[i] == wound->target ? SPUR_STRUCK : SPUR_ALLY_HURT);
}

static int share_of(int amount, int percent) {
    return (int)(((int64_t)amount * CLAMP(percent, 0, 1000) + 99) / 100);
}

static void land(Act *act, const Stroke *stroke, bool is_close) {
    Game *game = act->game;
    Event wound = roll_wound(game, stroke);
    int thorns = is_close ? share_of(wound.amount, fighter_trait(game, stroke->target, TRAIT_THORNS)) : 0;
    int drain = stroke->effect->drain + fighter_trait(game, stroke->user, TRAIT_DRAIN);
    int lost = fortune_wound(game, wound);
    note_hit(act, &wound);
    if (stroke->user == stroke->target)
        return;
    fortune_heal(game,
                 (Event){.actor = stroke->user, .target = stroke->user, .amount = share_of(lost, drain)});
    if (thorns > 0)
        fortune_wound(game, (Event){.actor = stroke->target, .target = stroke->user, .amount = thorns});
}

void blow_deal(Act *act, const Stroke *stroke) {
    Game *game = act->game;
    FighterId user = stroke->user, target = stroke->target;
    bool is_close = !fighter_has_reach(game, user, stroke->ability) && user != target;
    act->may_counter[target] |= is_close && fighter_is_foe(user) != fighter_is_foe(target);
    if (misses(game, stroke)) {
        act->was_spared[target] = true;
        act_spur(act, target, SPUR_DODGE);
        fortune_tell(game, (Event){.kind = EVENT_MISS, .actor = user, .target = target});
    } else if (stroke->ability->is_spell &&
               rng_percent(&game->rng, fighter_trait(game, target, TRAIT_REFLECT))) {
        act->was_spared[target] = true;
        fortune_tell(game, (Event){.kind = EVENT_REFLECT, .actor = user, .target = target});
        fortune_wound(game, roll_wound(game, &(Stroke){user, user, stroke->ability, stroke->effect}));
    } else {
        land(act, stroke, is_close);
    }
}
