#include "bot/curiosity.h"
#include "bot/hint.h"
#include "bot/town.h"
#include "bot/upkeep.h"

enum { BATTLES_BETWEEN_COUNTINGS = 6, MOST_HINTS_ASTRAY = 6, PROOFS_IN_BUDGET = 4 };

const char *const tactics_names[] = {"full", "attack", NULL};

static bool still_beckons(const Player *player, const Curiosity *curiosity) {
    Curiosity now = curiosity_at(player->known, curiosity->place, curiosity->side);
    return now.rank != RANK_NONE && subject_equal(now.subject, curiosity->subject);
}

// It moves on while the party walks, so it is looked for only at the end.
static bool is_roamer(const Curiosity *curiosity) {
    const Feature *feature = curiosity->subject.feature;
    return feature && feature->kind == FEATURE_ACTOR && kind_roams(feature->actor);
}

static void satisfy(Player *player, const Curiosity *curiosity) {
    if (curiosity->rank == RANK_BOSS)
        upkeep_prepare(player);
    int64_t battles = player->game->battles, homecomings = player->homecomings;
    if (curiosity->is_use)
        player_order(player, (Command){.kind = COMMAND_FACE, .direction = curiosity->side});
    player_perform(player, &(Instruction){curiosity->is_use ? ARC_USE : ARC_STEP, curiosity->side,
                                          .from = curiosity->place});
    Recollection *recollection = memory_edit(player->memory, curiosity->subject);
    bool was_stopped =
        player->game->battles != battles && !curiosity->is_use &&
        (player->homecomings != homecomings || place_equal(game_place(player->game), curiosity->place));
    recollection->is_met |= !was_stopped;
    recollection->misses++;
    if (player->homecomings == homecomings)
        player->wipes_running = 0;
}

// It stops on the way if the party is spent, or has seen by then what it came to see.
static void pursue(Player *player, const Curiosity *curiosity, const GArray *way) {
    bool is_missed = false;
    for (guint i = 0; i < way->len && !is_missed; i++) {
        int64_t homecomings = player->homecomings;
        is_missed = !player_follow(player, way, i);
        if (player->homecomings != homecomings)
            return;
        if (is_missed)
            wayfinder_mistrust(player->finder, g_array_index(way, Instruction, i).to);
        if (is_missed || player->game->mode != MODE_EXPLORE)
            continue;
        upkeep_tend(player);
        if (upkeep_is_due_home(player))
            return;
        is_missed = !is_roamer(curiosity) && !still_beckons(player, curiosity);
    }
    if (is_missed || !still_beckons(player, curiosity))
        memory_edit(player->memory, curiosity->subject)->misses++;
    else
        satisfy(player, curiosity);
}

static bool should_go_to_town(Player *player, const Curiosity *next) {
    const Game *game = player->game;
    if (upkeep_is_due_home(player))
        return true;
    if (game->battles == player->battles_when_served)
        return false;
    if (game->map->is_town)
        return next->rank != RANK_NEARBY || next->place.map != game->map->index;
    if (next->rank == RANK_BOSS && player->ready_for != next->subject.feature)
        return !upkeep_is_fresh(game);
    return next->rank != RANK_BOSS &&
           game->battles >= player->battles_when_counted + BATTLES_BETWEEN_COUNTINGS &&
           town_is_worth_trip(player);
}

// Counts the hints in a row that have gone astray.
static void take_turn(Player *player, int *hints_astray) {
    player_settle(player);
    upkeep_tend(player);
    if (player->game->carried && player_order_plain(player, COMMAND_THROW))
        return;
    Curiosity next = curiosity_find(player->known, player->finder, player->prospects);
    g_autoptr(GArray) way = next.rank != RANK_NONE ? wayfinder_way_to(player->finder, next.place) : NULL;
    if (should_go_to_town(player, &next)) {
        town_visit(player);
        player->ready_for = next.rank == RANK_BOSS ? next.subject.feature : player->ready_for;
    } else if (way) {
        pursue(player, &next, way);
    } else {
        *hints_astray = hint_follow(player) ? 0 : *hints_astray + 1;
    }
    if (*hints_astray == MOST_HINTS_ASTRAY)
        player_give_up(player,
                       "the prover's route has gone astray %d times running; see that a script's solve "
                       "works whatever the party has done before",
                       MOST_HINTS_ASTRAY);
}

Chronicle *bot_play(Game *game, const BotDesc *desc) {
    Player player = {.game = game,
                     .hands = game,
                     .desc = desc,
                     .chronicle = chronicle_create(),
                     .memory = memory_create(),
                     .answers = g_hash_table_new(NULL, NULL),
                     .hint_budget = {(int64_t)PROOFS_IN_BUDGET * PROOF_MAX_WORK},
                     .battles_when_served = -1};
    player.known = (Knowledge){game, player.memory};
    player.finder = wayfinder_create(player.known);
    player.prospects = prospects_create(player.known);
    player.wardrobe = wardrobe_create(game_rules(game));
    chronicle_events(player.chronicle, game, game->map);
    if (game_is_founding(game))
        town_found_party(&player);
    for (int hints_astray = 0; !player_is_done(&player);)
        take_turn(&player, &hints_astray);
    if (game->won) {
        g_clear_pointer(&player.chronicle->why, g_free);
        player.chronicle->map = game->map;
        player.chronicle->cell = game->pose.cell;
    }
    wardrobe_destroy(player.wardrobe);
    prospects_destroy(player.prospects);
    wayfinder_destroy(player.finder);
    g_hash_table_unref(player.answers);
    memory_destroy(player.memory);
    return player.chronicle;
}
