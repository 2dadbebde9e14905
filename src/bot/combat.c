#include "bot/combat.h"

#include "game/forecast.h"
#include "game/tactician.h"

enum { ROUNDS_OF_STALEMATE = 40, LOSING_HEALTH = 25 };

static bool is_fighting(const Game *game, const Monster *monster) {
    for (int i = 0; i < MAX_FOES; i++)
        if (game->battle.foes[i].monster == monster)
            return true;
    return false;
}

// In percent, of the fallen too.
static int health_of_side(const Game *game, bool of_foes) {
    int64_t hp = 0, full = 0;
    for (FighterId fighter = 0; fighter < FIGHTER_COUNT; fighter++) {
        if (fighter_is_foe(fighter) != of_foes || !fighter_exists(game, fighter))
            continue;
        hp += fighter_vitals(game, fighter)->hp;
        full += fighter_trait(game, fighter, TRAIT_HP);
    }
    return (int)(100 * hp / MAX(1, full));
}

static bool should_flee(const Game *game) {
    int ours = health_of_side(game, false);
    bool is_losing =
        game->combat != COMBAT_STORY && ours < LOSING_HEALTH && health_of_side(game, true) > ours;
    bool is_endless = game->battle.round > ROUNDS_OF_STALEMATE && !game->battle.fight;
    return (is_losing || is_endless) && forecast_flight(game) > 0;
}

static Command choose(const Game *game, bool only_attacks, bool is_last_stand) {
    if (only_attacks)
        return tactician_aim(game, (Command){.kind = COMMAND_ATTACK});
    return !is_last_stand && should_flee(game) ? (Command){.kind = COMMAND_FLEE}
                                               : tactician_choose_freely(game);
}

// What is fought, if it will still be there afterwards.
static bool find_opponent(const Game *game, Subject *subject) {
    const Actor *roamer = troupe_find(game_troupe(game), game->battle.roamer);
    *subject = roamer ? subject_of_actor(roamer) : subject_of_feature(game->battle.fight);
    return roamer || game->battle.fight;
}

static void suffer(Player *player, const Subject *opponent, const Monster *foremost) {
    bool is_wiped = game_has_event(player->game, EVENT_DEFEAT);
    if (!is_wiped && !game_has_event(player->game, EVENT_FLEE))
        return;
    player->wipes_running += is_wiped;
    int setbacks = opponent ? ++memory_edit(player->memory, *opponent)->setbacks : 0;
    if (setbacks >= BOT_MOST_WIPES || player->wipes_running >= BOT_MOST_WIPES)
        player_give_up(player, "it has been beaten %d times, the last by the band of \"%s\"", BOT_MOST_WIPES,
                       foremost->def.name);
}

void combat_fight(Player *player) {
    const Game *game = player->game;
    const BotDesc *desc = player->desc;
    bool only_attacks =
        desc->tactics == TACTICS_ATTACK && (!desc->against || is_fighting(game, desc->against));
    const Monster *foremost = game->battle.foes[0].monster;
    Subject opponent;
    bool has_opponent = find_opponent(game, &opponent);
    // It comes back to what it shuns only because there is no other way on.
    bool is_last_stand = has_opponent && memory_shuns(player->memory, opponent);
    Place place = game_place(game);
    if (game->battle.fight == player->ready_for)
        player->ready_for = NULL;
    for (int64_t battle = game->battles;
         !player_is_done(player) && game->mode == MODE_BATTLE && game->battles == battle;) {
        if (game->battle.round > BOT_MOST_ROUNDS)
            player_give_up(player, "its battle with \"%s\" has not ended in %d rounds", foremost->def.name,
                           BOT_MOST_ROUNDS);
        player_order(player, choose(game, only_attacks, is_last_stand));
    }
    if (player_is_done(player))
        return;
    suffer(player, has_opponent ? &opponent : NULL, foremost);
    if (player->chronicle->why) {
        player->chronicle->map = dungeon_map(game->dungeon, place.map);
        player->chronicle->cell = place.cell;
    }
}
