#include "prove/spelling.h"

#include "game/command_text.h"

enum { WORK_OF_TURN = 500, WORK_OF_ACTOR = 25, WORK_OF_SCRIPT_STEP = 2 };

typedef struct {
    Budget *budget;
    GPtrArray *commands;
    Game *game; // NULL if there is no need of one, and once the walk has gone astray
} Speller;

static bool needs_rehearsal(const Dungeon *dungeon) {
    for (const Map *map = dungeon->maps; map < dungeon->maps + dungeon_map_count(dungeon); map++)
        for (int i = 0; i < map_feature_count(map); i++)
            if (map_feature(map, i)->kind == FEATURE_ACTOR || map_feature(map, i)->kind == FEATURE_SCRIPT)
                return true;
    return false;
}

// A command that is refused shows itself in where the party is left.
static void say(void *data, const char *text) {
    const Speller *speller = data;
    g_ptr_array_add(speller->commands, (void *)text);
    Command command;
    g_autofree char *fault = speller->game ? command_read(game_rules(speller->game), text, &command) : NULL;
    Game *game = speller->game;
    if (!game || fault || budget_is_spent(speller->budget))
        return;
    int64_t steps = game->plot.steps;
    game_apply(game, command);
    budget_spend(speller->budget, WORK_OF_TURN + WORK_OF_ACTOR * troupe_count(game_troupe(game)) +
                                      WORK_OF_SCRIPT_STEP * (game->plot.steps - steps));
}

// What to blame if the game is not where the instruction should have left it; or NULL.
static const Origin *misstep(const Game *game, const Instruction *instruction) {
    if (instruction_is_done(instruction, game))
        return NULL;
    const Map *map = dungeon_map(game->dungeon, instruction->to.map);
    const Feature *suspect =
        instruction->deed ? instruction->deed : map_find(map, instruction->to.cell, FEATURE_SCRIPT);
    return suspect ? &suspect->origin : &map->origin;
}

static bool answers_arrival(const Graph *graph, const GArray *strides, guint index) {
    if (index == strides->len)
        return false;
    Instruction instruction = stride_instruction(graph, g_array_index(strides, Stride, index));
    return instruction_answers_arrival(&instruction);
}

void route_spell(Route *route, const Search *search, const GArray *strides) {
    const Graph *graph = &search->graph;
    const Dungeon *dungeon = graph->dungeon;
    GameDesc start = {.dungeon = dungeon, .start = dungeon_map(dungeon, 0)->start, .is_peaceful = true};
    Speller speller = {search->budget, g_ptr_array_sized_new(strides->len),
                       needs_rehearsal(dungeon) ? game_create(&start) : NULL};
    for (guint i = 0; i < strides->len; i++) {
        Instruction instruction = stride_instruction(graph, g_array_index(strides, Stride, i));
        Voice voice = {dungeon, speller.game, say, &speller};
        if (i > 0)
            instruction_say(&instruction, &voice);
        if (!speller.game || answers_arrival(graph, strides, i + 1))
            continue;
        voice_hear_out(&voice);
        route->astray = search_gave_up(search) ? NULL : misstep(speller.game, &instruction);
        if (route->astray || search_gave_up(search))
            g_clear_pointer(&speller.game, game_destroy);
    }
    game_destroy(speller.game);
    g_ptr_array_add(speller.commands, NULL);
    route->commands = (const char **)g_ptr_array_free(speller.commands, search_gave_up(search));
}
