#include "game/game.h"

#include "game/bustle.h"
#include "game/explore.h"
#include "game/home.h"
#include "game/order.h"
#include "game/performance.h"

const char *const mode_names[MODE_COUNT + 1] = {"explore", "battle", "dialogue", "camp", "guild",
                                                "shop",    "inn",    "temple",   NULL};

Game *game_create_blank(const GameDesc *desc) {
    const Dungeon *dungeon = desc->dungeon;
    const World *world = dungeon->world;
    Game *game = g_new(Game, 1);
    *game = (Game){.dungeon = dungeon,
                   .flags = g_new(bool, world_flag_count(world)),
                   .home_flags = g_new(bool, world_flag_count(world)),
                   .rng = {desc->seed},
                   .atlases = g_new(Atlas *, dungeon_map_count(dungeon)),
                   .troupes = g_new(Troupe *, dungeon_map_count(dungeon)),
                   .events = g_array_new(FALSE, FALSE, sizeof(Event)),
                   .move = move_create(),
                   .plot = plot_create(),
                   .mode = desc->is_founding ? MODE_GUILD : MODE_EXPLORE,
                   .party = party_create(&world->rules),
                   .combat = desc->combat,
                   .is_peaceful = desc->is_peaceful,
                   .fights_won = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   .can_win = desc->can_win};
    for (int i = 0; i < world_flag_count(world); i++)
        game->home_flags[i] = game->flags[i] = flag_starts_set(world_flag(world, i), dungeon->difficulty);
    for (int i = 0; i < dungeon_map_count(dungeon); i++) {
        game->atlases[i] = atlas_create(dungeon_map(dungeon, i));
        game->troupes[i] = troupe_create(dungeon_map(dungeon, i));
    }
    return game;
}

Game *game_create(const GameDesc *desc) {
    g_assert(map_contains(dungeon_map(desc->dungeon, desc->map), desc->start.cell));
    Game *game = game_create_blank(desc);
    if (!desc->is_founding)
        party_take_ready_made(&game->party, game_rules(game));
    explore_begin_at(game, desc->map, desc->start);
    performance_settle(game);
    bustle_settle(game);
    home_remember(game);
    return game;
}

void game_destroy(Game *game) {
    if (!game)
        return;
    for (int i = 0; i < dungeon_map_count(game->dungeon); i++) {
        atlas_destroy(game->atlases[i]);
        troupe_destroy(game->troupes[i]);
    }
    g_free(game->troupes);
    g_free(game->atlases);
    g_free(game->flags);
    g_free(game->home_flags);
    g_array_unref(game->events);
    move_clear(&game->move);
    plot_clear(&game->plot);
    party_clear(&game->party);
    g_hash_table_unref(game->fights_won);
    g_free(game);
}

// NULL if that kind has no place in the present mode.
static const Order *find_order(const Game *game, CommandKind kind) {
    static const Order *const lists[] = {explore_orders, hand_orders,  dialogue_orders, battle_orders,
                                         camp_orders,    house_orders, guild_orders};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const Order *order = lists[i]; order->modes; order++)
            if (order->kind == kind && order->modes & MODE_BIT(game->mode))
                return order;
    return NULL;
}

const char *game_refusal(const Game *game, Command command) {
    static const char *const out_of_place[MODE_COUNT] = {
        [MODE_EXPLORE] = "That cannot be done while exploring.",
        [MODE_BATTLE] = "That cannot be done in battle.",
        [MODE_DIALOGUE] = "That cannot be done in a dialogue.",
        [MODE_CAMP] = "That cannot be done in camp.",
        [MODE_GUILD] = "That cannot be done at the guild.",
        [MODE_SHOP] = "That cannot be done in a shop.",
        [MODE_INN] = "That cannot be done at an inn.",
        [MODE_TEMPLE] = "That cannot be done in a temple."};
    if (game->descent.is_over)
        return "The run is over.";
    const Order *order = find_order(game, command.kind);
    return !order ? out_of_place[game->mode] : order->refusal ? order->refusal(game, command) : NULL;
}

const char *game_apply(Game *game, Command command) {
    g_array_set_size(game->events, 0);
    const char *refusal = game_refusal(game, command);
    if (refusal)
        return refusal;
    g_string_chunk_clear(game->plot.words);
    find_order(game, command.kind)->apply(game, command);
    performance_settle(game);
    game->turns++;
    bustle_settle(game);
    home_remember(game);
    descent_reckon(game);
    return NULL;
}
