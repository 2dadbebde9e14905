#include "bot/hint.h"

#include "bot/curiosity.h"
#include "bot/upkeep.h"
#include "prove/landmarks.h"
#include "prove/proof.h"

#include <string.h>

static GArray *look_up(Player *player) {
    const Game *game = player->game;
    if (!first_of_kind(game->dungeon, FEATURE_GOAL)) {
        player_give_up(player, "the world has no goal, and it knows of nothing more to explore");
        return NULL;
    }
    if (player->chronicle->hints == BOT_MOST_HINTS) {
        player_give_up(player, "it has taken %d hints, which is its limit", BOT_MOST_HINTS);
        return NULL;
    }
    GArray *way = prove_way_on(game, &player->hint_budget);
    if (!way && budget_is_spent(&player->hint_budget))
        player_give_up(player, "it knows of no way on, and the prover has reached its limit");
    return way;
}

// As a player would, where the way has shut behind the party. Going home opens it again, if anything can.
static void go_home_stranded(Player *player) {
    int64_t homecomings = player->homecomings;
    upkeep_leave_for_home(player, true);
    if (player->homecomings == homecomings)
        player_give_up(player, "no goal can be reached from here; \"cadanam check\" tells why");
}

// What happens on arriving cannot be answered by a party that is there already.
static void step_aside(Player *player) {
    Place place;
    wayfinder_begin(player->finder);
    for (int i = 0; i < 2 && wayfinder_next(player->finder, &place); i++)
        continue;
    g_autoptr(GArray) way = wayfinder_way_to(player->finder, place);
    if (way->len > 0)
        player_follow(player, way, 0);
}

static bool is_news(const Player *player, const Instruction *instruction, bool was_seen, const bool *flags) {
    const Game *game = player->game;
    size_t size = (size_t)world_flag_count(game->dungeon->world);
    return !was_seen || instruction->kind != ARC_STEP || (size > 0 && memcmp(flags, game->flags, size) != 0);
}

// True if the party may stop here, and go on by itself.
static bool follow_one(Player *player, const GArray *way, guint index, bool *is_astray) {
    const Game *game = player->game;
    const Instruction *instruction = &g_array_index(way, Instruction, index);
    g_autofree bool *flags = g_memdup2(game->flags, (size_t)world_flag_count(game->dungeon->world));
    bool was_seen = known_is_seen(player->known, instruction->to);
    int64_t battles = game->battles;
    if (!player_follow(player, way, index)) {
        *is_astray = game->battles == battles || instruction->kind == ARC_DEED;
        return true;
    }
    if (index + 1 < way->len && instruction_answers_arrival(instruction + 1))
        return false;
    upkeep_tend(player);
    return upkeep_is_due_home(player) ||
           (is_news(player, instruction, was_seen, flags) &&
            curiosity_find(player->known, player->finder, player->prospects).rank != RANK_NONE);
}

bool hint_follow(Player *player) {
    g_autoptr(GArray) way = look_up(player);
    if (!way) {
        go_home_stranded(player);
        return true;
    }
    chronicle_add(player->chronicle, player->game->map, TALLY_HINTS, 1);
    if (instruction_answers_arrival(&g_array_index(way, Instruction, 0))) {
        step_aside(player);
        return true;
    }
    bool is_astray = false;
    for (guint i = 0; i < way->len && !player_is_done(player) && !follow_one(player, way, i, &is_astray); i++)
        continue;
    return !is_astray;
}
