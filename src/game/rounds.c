#include "game/rounds.h"

#include "game/explore.h"
#include "game/fortune.h"
#include "game/home.h"
#include "game/instinct.h"
#include "game/prices.h"
#include "game/roam.h"
#include "game/spoils.h"

// After this many rounds with no say, members act whatever ails them. So a command always ends.
enum { MOST_IDLE_ROUNDS = 3 };
enum { INITIATIVE_SPREAD_PERCENT = 20 };

static int roll_initiative(Game *game, FighterId fighter) {
    int percent = 100 - INITIATIVE_SPREAD_PERCENT + rng_below(&game->rng, 2 * INITIATIVE_SPREAD_PERCENT + 1);
    return (fighter_trait(game, fighter, TRAIT_SPEED) + 1) * percent;
}

static void begin_round(Game *game, Surprise surprise) {
    Battle *battle = &game->battle;
    battle->round += battle->round < G_MAXINT;
    battle->idle_rounds++;
    battle->order_count = 0;
    battle->turn = -1;
    int initiatives[FIGHTER_COUNT] = {0};
    for (FighterId fighter = 0; fighter < FIGHTER_COUNT; fighter++) {
        battle->stances[fighter].was_hastened = battle->stances[fighter].was_quick = false;
        if (!fighter_stands(game, fighter) ||
            surprise == (fighter_is_foe(fighter) ? SURPRISE_PARTY : SURPRISE_MONSTERS))
            continue;
        initiatives[fighter] = roll_initiative(game, fighter);
        int place = 0;
        while (place < battle->order_count && initiatives[battle->order[place]] >= initiatives[fighter])
            place++;
        battle_insert_turn(battle, fighter, place);
    }
    game_emit(game, (Event){.kind = EVENT_ROUND, .amount = battle->round});
}

static void shake_off_battle(Game *game) {
    for (int member = 0; member < game->party.member_count; member++) {
        Vitals *vitals = fortune_vitals(game, member);
        vitals->barrier = 0;
        for (int i = vitals->condition_count - 1; i >= 0; i--) {
            vitals->conditions[i].is_fresh = false;
            if (!vitals->conditions[i].status->lingers)
                vitals_remove(vitals, i);
        }
        character_trim(&game->party.members[member]);
    }
    game->mode = MODE_EXPLORE;
    game->danger = 0;
    game->grace = GRACE_TURNS;
}

static void lose(Game *game) {
    game_emit(game, (Event){.kind = EVENT_DEFEAT});
    if (game->descent.depth > 0) {
        descent_end(game);
        return;
    }
    for (int member = 0; member < game->party.member_count; member++)
        character_restore(&game->party.members[member]);
    home_go(game, WIPE_PERCENT);
}

static void win(Game *game) {
    spoils_share(game);
    roamer_part(game, game->battle.roamer, true);
    if (game->battle.fight)
        explore_resume(game, game->battle.fight, game->battle.interrupted);
}

// True if it is over. Another may then have begun.
static bool conclude(Game *game) {
    bool is_lost = party_standing_count(&game->party) == 0, is_won = fighter_foes(game, 0).count == 0;
    if (!is_lost && !is_won && !game->battle.has_fled)
        return false;
    shake_off_battle(game);
    if (is_lost || !is_won) {
        roamer_part(game, game->battle.roamer, false);
        spoils_drop_stolen(game);
    }
    if (is_lost)
        lose(game);
    else if (is_won)
        win(game);
    else
        game_emit(game, (Event){.kind = EVENT_FLEE, .amount = game->battle.theft_count});
    return true;
}

static void start_cooldown(Stance *stance, const Ability *ability) {
    int soonest = 0;
    for (int i = 1; i < MAX_COOLDOWNS; i++)
        soonest = stance->cooldowns[i].turns < stance->cooldowns[soonest].turns ? i : soonest;
    stance->cooldowns[soonest].ability = ability;
    // The turn in which it is used is counted off too.
    stance->cooldowns[soonest].turns = ability->cooldown + 1;
}

bool rounds_act(Act act) {
    const Ability *ability = act.deed.ability;
    Stance *stance = &act.game->battle.stances[act.user];
    if (ability->cooldown > 0)
        start_cooldown(stance, ability);
    if (ability->winds_up) {
        stance->winding = act.deed;
        game_emit(act.game, (Event){.kind = EVENT_WIND_UP,
                                    .actor = act.user,
                                    .target = target_is_picked(ability->target) ? act.deed.target : NOBODY,
                                    .ability = ability,
                                    .text = act.cry});
        return true;
    }
    bool is_free = ability->is_quick && !stance->was_quick;
    stance->was_quick |= is_free;
    act_perform(act);
    return !is_free || !fighter_stands(act.game, act.user) || fighter_foes(act.game, act.user).count == 0 ||
           act.game->battle.has_fled;
}

static void release(Game *game, FighterId fighter, Deed deed) {
    Fighters aims = fighter_aims(game, fighter, deed.ability);
    if (aims.count == 0) {
        game_emit(game, (Event){.kind = EVENT_IDLE, .actor = fighter});
        return;
    }
    if (!fighters_hold(&aims, deed.target))
        deed.target = instinct_aim(game, fighter, deed.ability);
    act_perform((Act){.game = game, .user = fighter, .deed = deed});
}

// True if its wits fail it, and that is its turn.
static bool falters(Game *game, FighterId fighter) {
    if (!fighter_is_foe(fighter) && game->battle.idle_rounds > MOST_IDLE_ROUNDS)
        return false;
    Traits traits = fighter_traits(game, fighter);
    if (rng_percent(&game->rng, traits.of[TRAIT_STUPOR])) {
        const Status *cause = fortune_cause(game, fighter, TRAIT_STUPOR);
        game_emit(game, (Event){.kind = EVENT_IDLE, .actor = fighter, .status = cause});
        return true;
    }
    if (!rng_percent(&game->rng, traits.of[TRAIT_CONFUSION]))
        return false;
    Fighters allies = fighter_allies(game, fighter);
    Deed deed = {game_rules(game)->attack, allies.items[rng_below(&game->rng, allies.count)]};
    act_perform((Act){.game = game, .user = fighter, .deed = deed, .is_confused = true});
    return true;
}

// True if it is left free to choose what to do.
static bool open_turn(Game *game, FighterId fighter) {
    game_emit(game, (Event){.kind = EVENT_UP, .actor = fighter});
    const Vitals *vitals = fighter_vitals(game, fighter);
    for (int i = vitals->condition_count - 1; i >= 0; i--)
        if (vitals->conditions[i].turns <= 0)
            fortune_recover(game, NOBODY, fighter, i);
    fortune_fester(game, fighter);
    Deed wound_up = game->battle.stances[fighter].winding;
    game->battle.stances[fighter].winding = (Deed){0};
    if (!fighter_stands(game, fighter) || falters(game, fighter))
        return false;
    fortune_spur(game, fighter, 1U << SPUR_TURN);
    if (wound_up.ability)
        release(game, fighter, wound_up);
    return !wound_up.ability;
}

static void close_turn(Game *game, FighterId fighter) {
    Stance *stance = &game->battle.stances[fighter];
    for (int i = 0; i < MAX_COOLDOWNS; i++)
        stance->cooldowns[i].turns -= stance->cooldowns[i].turns > 0;
    if (fighter_stands(game, fighter))
        fortune_wear_off(game, fighter);
}

// False if the battle ends first.
static bool run_to_choice(Game *game) {
    Battle *battle = &game->battle;
    while (!conclude(game)) {
        if (battle->turn + 1 == battle->order_count)
            begin_round(game, SURPRISE_NONE);
        FighterId fighter = battle->order[++battle->turn];
        if (!fighter_stands(game, fighter))
            continue;
        bool is_free = open_turn(game, fighter);
        if (is_free && !fighter_is_foe(fighter)) {
            battle->idle_rounds = 0;
            return true;
        }
        while (is_free)
            is_free = !rounds_act(instinct_choose(game, fighter));
        close_turn(game, fighter);
    }
    return false;
}

bool rounds_end_turn(Game *game) {
    int round = game->battle.round;
    close_turn(game, battle_actor(&game->battle));
    return run_to_choice(game) && game->battle.round == round;
}

static void open_wounds(Game *game, int percent) {
    Fighters foes = fighter_foes(game, 0);
    for (int i = 0; i < foes.count; i++) {
        int amount = fighter_vitals(game, foes.items[i])->hp * percent / 100;
        fortune_wound(game, (Event){.actor = NOBODY, .target = foes.items[i], .amount = amount});
    }
}

void rounds_begin(Game *game, const BattleDesc *desc) {
    game->mode = MODE_BATTLE;
    game->battle = (Battle){.fight = desc->fight,
                            .is_boss = desc->is_boss || (desc->fight && desc->fight->is_boss),
                            .interrupted = desc->interrupted,
                            .roamer = desc->roamer ? desc->roamer->id : 0};
    game->battles++;
    bool is_beyond = desc->roamer ? !cell_equal(desc->roamer->pose.cell, game->pose.cell)
                                  : desc->fight && desc->interrupted.kind == COMMAND_STEP;
    game_emit(game, (Event){.kind = EVENT_BATTLE,
                            .direction = game->pose.facing,
                            .feature = desc->fight,
                            .is_boss = game->battle.is_boss,
                            .is_beyond = is_beyond,
                            .surprise = desc->surprise});
    for (Row row = ROW_FRONT; row <= ROW_BACK; row++)
        for (int i = 0; i < FOES_IN_ROW && desc->band->rows[row][i]; i++)
            fortune_call(game, NOBODY, desc->band->rows[row][i], row);
    if (desc->roamer && desc->roamer->wounds > 0)
        open_wounds(game, desc->roamer->wounds);
    begin_round(game, desc->surprise);
    run_to_choice(game);
}
