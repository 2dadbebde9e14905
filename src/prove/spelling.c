#include "prove/spelling.h"

#include "game/command_text.h"
#include "game/game.h"
#include "prove/deed.h"

enum { MOST_SPEECHES = 100, WORK_OF_TURN = 500, WORK_OF_ACTOR = 25, WORK_OF_SCRIPT_STEP = 2 };

static const char *const faces[DIRECTION_COUNT] = {"face north", "face east", "face south", "face west"};

typedef struct {
    const Graph *graph;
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
static void say(const Speller *speller, const char *text) {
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

static void hear_out(const Speller *speller) {
    for (int i = 0; speller->game && speller->game->mode == MODE_DIALOGUE && i < MOST_SPEECHES; i++)
        say(speller, "choose 1");
}

static bool is_blocked(const Game *game, Direction direction) {
    Cell ahead;
    const Actor *actor = step_leads(game->map, game->pose.cell, direction, &ahead)
                             ? troupe_at(game_troupe(game), ahead)
                             : NULL;
    while (actor && !actor_is_solid(actor))
        actor = actor->next_here;
    return actor;
}

static void spell_step(const Speller *speller, Direction direction) {
    if (speller->game && is_blocked(speller->game, direction)) {
        say(speller, faces[direction]);
        say(speller, "strike");
        hear_out(speller);
    }
    say(speller, direction_name(direction));
}

// Routes outlive their worlds, so a script's words are interned.
static void spell_deed(const Speller *speller, const Feature *deed) {
    if (!deed->promise)
        say(speller, "use");
    for (const char *const *line = deed->promise ? deed->promise->solve : NULL; line && *line; line++)
        say(speller, g_intern_string(*line));
}

static const Feature *deed_of(const Graph *graph, Stride stride) {
    const Rule *rule = graph_rule(graph, stride.arc.rule);
    return stride.arc.kind == ARC_DEED ? rule->features[rule->barrier_count] : NULL;
}

// Stairs are taken facing any way, unless a lever is there too.
static void spell_stride(const Speller *speller, Stride stride) {
    if (stride.arc.kind == ARC_STEP) {
        spell_step(speller, stride.arc.direction);
    } else if (stride.arc.kind == ARC_DEED) {
        spell_deed(speller, deed_of(speller->graph, stride));
    } else {
        Place place = graph_place(speller->graph, stride.from);
        if (stride.arc.kind == ARC_THROW ||
            map_find(dungeon_map(speller->graph->dungeon, place.map), place.cell, FEATURE_SWITCH))
            say(speller, faces[stride.arc.direction]);
        say(speller, stride.arc.kind == ARC_THROW ? "throw" : "use");
    }
}

static bool is_done(const Game *game, const Feature *deed) {
    for (int i = 0; i < deed->change_count; i++)
        if (game->flags[deed->changes[i].flag] != (deed->changes[i].how == FLAG_SET))
            return false;
    return true;
}

// What to blame if the game is not where the stride should have left it; or NULL.
static const Origin *misstep(const Speller *speller, Stride stride) {
    const Game *game = speller->game;
    const Rule *rule = graph_rule(speller->graph, stride.arc.rule);
    const Feature *deed = rule_deed(rule);
    if (graph_node(speller->graph, game_place(game)) == stride.arc.to && game->mode == MODE_EXPLORE &&
        (!deed || is_done(game, deed)))
        return NULL;
    Place meant = graph_place(speller->graph, stride.arc.to);
    const Map *map = dungeon_map(game->dungeon, meant.map);
    const Feature *suspect = deed ? deed : map_find(map, meant.cell, FEATURE_SCRIPT);
    return suspect ? &suspect->origin : &map->origin;
}

void route_spell(Route *route, const Search *search, const GArray *strides) {
    const Graph *graph = &search->graph;
    const Dungeon *dungeon = graph->dungeon;
    GameDesc start = {.dungeon = dungeon, .start = dungeon_map(dungeon, 0)->start, .is_peaceful = true};
    Speller speller = {graph, search->budget, g_ptr_array_sized_new(strides->len),
                       needs_rehearsal(dungeon) ? game_create(&start) : NULL};
    for (guint i = 0; i < strides->len; i++) {
        Stride stride = g_array_index(strides, Stride, i);
        if (i > 0)
            spell_stride(&speller, stride);
        // What arriving has set off is answered by the next stride.
        const Feature *next =
            i + 1 < strides->len ? deed_of(graph, g_array_index(strides, Stride, i + 1)) : NULL;
        if (!speller.game || (next && deed_is_on_arrival(next)))
            continue;
        hear_out(&speller);
        route->astray = search_gave_up(search) ? NULL : misstep(&speller, stride);
        if (route->astray || search_gave_up(search))
            g_clear_pointer(&speller.game, game_destroy);
    }
    game_destroy(speller.game);
    g_ptr_array_add(speller.commands, NULL);
    route->commands = (const char **)g_ptr_array_free(speller.commands, search_gave_up(search));
}
