#include "brute.h"

#include "replay.h"

// A state is a cell, then a bit for each flag, then whether the game is won.
enum { SIDE = 4, MAPS = 2, CELLS = MAPS * SIDE * SIDE, MOST_FLAGS = 6, WON = CELLS << MOST_FLAGS };
enum { STATES = 2 * WON, CHOICES = 3 * DIRECTION_COUNT };

static int cell_number(int map, Cell cell) {
    g_assert_true(map < MAPS && cell.x < SIDE && cell.y < SIDE);
    return (map * SIDE + cell.y) * SIDE + cell.x;
}

static int state_of(const Game *game) {
    int state = cell_number(game->map->index, game->pose.cell) + (game->won ? WON : 0);
    for (int i = 0; i < world_flag_count(game->dungeon->world); i++)
        state += game->flags[i] ? CELLS << i : 0;
    return state;
}

static void restore(Game *game, int state) {
    game->map = dungeon_map(game->dungeon, state % CELLS / (SIDE * SIDE));
    game->pose.cell = (Cell){state % SIDE, state / SIDE % SIDE};
    game->won = state & WON;
    for (int i = 0; i < world_flag_count(game->dungeon->world); i++)
        game->flags[i] = state & CELLS << i;
}

static int choose(Brute *brute, Game *game, int state, int choice) {
    restore(game, state);
    const Map *map = game->map;
    Direction direction = choice % DIRECTION_COUNT;
    Cell ahead = cell_toward(game->pose.cell, direction);
    game->pose.facing = direction;
    static const CommandKind kinds[] = {COMMAND_STEP, COMMAND_USE, COMMAND_THROW};
    // A crate is not part of the state, since it can always be smashed.
    game_apply(game, (Command){.kind = COMMAND_STRIKE});
    game_apply(game, (Command){.kind = kinds[choice / DIRECTION_COUNT]});
    for (int i = 0; i < game_event_count(game); i++) {
        Event event = game_event(game, i);
        if (event.kind == EVENT_STEP && map_locate(map, &ahead))
            brute->is_entered[cell_number(map->index, ahead)] = true;
        if (event.kind == EVENT_FEATURE && event.feature->kind == FEATURE_SWITCH)
            g_hash_table_add(brute->levers, (void *)event.feature);
    }
    return state_of(game);
}

static void find_safe(Brute *brute, const int *found, int count, const int *next) {
    for (int i = 0; i < count; i++)
        brute->is_safe[found[i]] = brute->has_goal ? found[i] & WON : found[i] % CELLS == found[0] % CELLS;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = count * CHOICES - 1; i >= 0; i--)
            if (!brute->is_safe[found[i / CHOICES]] && brute->is_safe[next[i]])
                has_grown = brute->is_safe[found[i / CHOICES]] = true;
    }
    for (int i = 0; i < count; i++)
        brute->can_get_stuck |= brute->is_safe[found[0]] && !brute->is_safe[found[i]];
    brute->can_win = brute->has_goal && brute->is_safe[found[0]];
}

Brute brute_search(const Dungeon *dungeon) {
    g_assert_cmpint(world_flag_count(dungeon->world), <=, MOST_FLAGS);
    Brute brute = {dungeon, g_new0(bool, STATES), g_new0(bool, STATES), .is_entered = g_new0(bool, CELLS),
                   .levers = g_hash_table_new(NULL, NULL)};
    for (int map = 0; map < dungeon_map_count(dungeon); map++)
        for (int i = 0; i < map_feature_count(dungeon_map(dungeon, map)); i++)
            brute.has_goal |= map_feature(dungeon_map(dungeon, map), i)->kind == FEATURE_GOAL;
    g_autoptr(Game) game = game_at_start(dungeon);
    g_autofree int *found = g_new(int, STATES);
    g_autofree int *next = g_new(int, STATES *CHOICES);
    int count = 0;
    found[count++] = state_of(game);
    brute.is_reached[found[0]] = true;
    for (int i = 0; i < count * CHOICES; i++) {
        brute.is_entered[found[i / CHOICES] % CELLS] = true;
        next[i] = choose(&brute, game, found[i / CHOICES], i % CHOICES);
        if (!brute.is_reached[next[i]])
            found[count++] = next[i];
        brute.is_reached[next[i]] = true;
    }
    find_safe(&brute, found, count, next);
    return brute;
}

void brute_clear(Brute *brute) {
    g_free(brute->is_reached);
    g_free(brute->is_safe);
    g_hash_table_unref(brute->levers);
    g_free(brute->is_entered);
}

bool brute_enters(const Brute *brute, int map, Cell cell) {
    return brute->is_entered[cell_number(map, cell)];
}

bool brute_is_safe(const Brute *brute, const Game *game) {
    g_assert_true(brute->is_reached[state_of(game)]);
    return brute->is_safe[state_of(game)];
}
