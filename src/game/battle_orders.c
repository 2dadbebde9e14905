#include "game/choices.h"
#include "game/fortune.h"
#include "game/order.h"
#include "game/rounds.h"
#include "game/tactician.h"

static int actor(const Game *game) {
    return battle_actor(&game->battle);
}

static const char *deed_refusal(const Game *game, Command command) {
    Deed deed = {command_ability(game, command), command.target};
    const char *refusal = command.kind == COMMAND_SKILL || command.kind == COMMAND_EVOKE
                              ? deed_cost_refusal(game, actor(game), deed.ability)
                              : NULL;
    return refusal ? refusal : deed_aim_refusal(game, actor(game), deed);
}

static const char *refuse_skill(const Game *game, Command command) {
    Abilities known = character_abilities(&game->party.members[actor(game)]);
    return abilities_hold(&known, command.ability) ? deed_refusal(game, command) : "It has not been learnt.";
}

static const char *refuse_evocation(const Game *game, Command command) {
    Abilities carried = character_evocations(&game->party.members[actor(game)]);
    return abilities_hold(&carried, command.ability) ? deed_refusal(game, command)
                                                     : "Nothing that is worn carries it.";
}

static const char *refuse_item(const Game *game, Command command) {
    const char *refusal = item_refusal(game, command.item);
    return refusal ? refusal : deed_refusal(game, command);
}

static const char *refuse_swap(const Game *game, Command command) {
    return swap_refusal(game, actor(game), command.target);
}

static const char *refuse_flight(const Game *game, G_GNUC_UNUSED Command command) {
    return forecast_flight(game) == 0 ? "There is no fleeing from this foe." : NULL;
}

// True if it takes up the turn.
static bool do_deed(Game *game, Command command) {
    Deed deed = {command_ability(game, command), command.target};
    const Item *item = command.kind == COMMAND_ITEM ? command.item : NULL;
    if (item)
        party_gain_item(&game->party, item, -1);
    else if (command.kind != COMMAND_ATTACK)
        deed_pay(game, actor(game), deed.ability);
    return rounds_act((Act){.game = game, .user = actor(game), .deed = deed, .item = item});
}

static void guard(Game *game) {
    fortune_inflict(game, actor(game), actor(game), (Condition){.status = game_rules(game)->guarding});
    fortune_spur(game, actor(game), 1U << SPUR_GUARD);
}

// The whole party turns to run, so a failure costs all of it the rest of the round.
static void flee(Game *game) {
    Battle *battle = &game->battle;
    battle->has_fled = rng_percent(&game->rng, forecast_flight(game));
    if (battle->has_fled)
        return;
    battle->failed_flights++;
    for (int member = 0; member < game->party.member_count; member++)
        battle_drop_turns(battle, member);
    game_emit(game, (Event){.kind = EVENT_CORNERED});
}

// True if the same round goes on.
static bool take_turn(Game *game, Command command) {
    if (command.kind == COMMAND_GUARD)
        guard(game);
    else if (command.kind == COMMAND_SWAP)
        fortune_swap(game, actor(game), command.target);
    else if (command.kind == COMMAND_FLEE)
        flee(game);
    else if (!do_deed(game, command))
        return true;
    game->battle.last_commands[actor(game)] = command;
    return rounds_end_turn(game);
}

static void take_one_turn(Game *game, Command command) {
    take_turn(game, command);
}

// It is meant for whoever needs it, where a boon is meant for the one who was chosen.
static bool is_remedy(const Ability *ability) {
    return ability && (ability_heals(ability) || ability_does(ability, EFFECT_CURE)) &&
           !target_is_hostile(ability->target);
}

static Command repetition(const Game *game) {
    Command last = game->battle.last_commands[actor(game)];
    if (last.kind == COMMAND_GUARD)
        return last;
    bool is_deed = last.kind == COMMAND_ATTACK || last.kind == COMMAND_SKILL || last.kind == COMMAND_EVOKE;
    if (is_deed && (game_refusal(game, last) || is_remedy(last.ability)))
        last = tactician_aim(game, last);
    return is_deed && !game_refusal(game, last) ? last
                                                : tactician_aim(game, (Command){.kind = COMMAND_ATTACK});
}

static void play_round(Game *game, Command command) {
    Command (*choose)(const Game *) = command.kind == COMMAND_AUTO ? tactician_choose : repetition;
    while (take_turn(game, choose(game)))
        continue;
}

const Order battle_orders[] = {
    {COMMAND_ATTACK, MODE_BIT(MODE_BATTLE), deed_refusal, take_one_turn},
    {COMMAND_SKILL, MODE_BIT(MODE_BATTLE), refuse_skill, take_one_turn},
    {COMMAND_EVOKE, MODE_BIT(MODE_BATTLE), refuse_evocation, take_one_turn},
    {COMMAND_ITEM, MODE_BIT(MODE_BATTLE), refuse_item, take_one_turn},
    {COMMAND_GUARD, MODE_BIT(MODE_BATTLE), NULL, take_one_turn},
    {COMMAND_SWAP, MODE_BIT(MODE_BATTLE), refuse_swap, take_one_turn},
    {COMMAND_FLEE, MODE_BIT(MODE_BATTLE), refuse_flight, take_one_turn},
    {COMMAND_REPEAT, MODE_BIT(MODE_BATTLE), NULL, play_round},
    {COMMAND_AUTO, MODE_BIT(MODE_BATTLE), NULL, play_round},
    {0},
};
