#include "game/cue.h"

// An actor has its own count and cooldown for each of its scripts.
static char *tally_name(const Game *game, const Cue *cue) {
    const char *name = cue->script->script->name;
    return cue->actor ? g_strdup_printf("%s, actor %u of %s", name, cue->actor,
                                        dungeon_map(game->dungeon, cue->place.map)->name)
                      : g_strdup(name);
}

static bool is_ready(const Game *game, const Cue *cue) {
    const Script *script = cue->script->script;
    if (script->runs == 0 && script->cooldown == 0)
        return true;
    g_autofree char *name = tally_name(game, cue);
    const Plot *plot = &game->plot;
    return (script->runs == 0 || ledger_get(plot->ledgers[LEDGER_RUNS], name).number < script->runs) &&
           (script->cooldown == 0 || ledger_get(plot->ledgers[LEDGER_COOLDOWNS], name).number <= plot->clock);
}

bool cue_spend(Game *game, const Cue *cue) {
    const Script *script = cue->script->script;
    if (script->runs == 0 && script->cooldown == 0)
        return true;
    if (!is_ready(game, cue))
        return false;
    g_autofree char *name = tally_name(game, cue);
    Ledger *runs = game->plot.ledgers[LEDGER_RUNS];
    if (script->runs > 0)
        ledger_set(runs, name, value_number(ledger_get(runs, name).number + 1));
    if (script->cooldown > 0)
        ledger_set(game->plot.ledgers[LEDGER_COOLDOWNS], name,
                   value_number(game->plot.clock + script->cooldown));
    return true;
}

// Goes through the scripts that something would set off. With no `queue` it only looks.
typedef struct {
    const Game *game;
    GArray *queue;
    Trigger on;
    const char *other;
} Search;

static bool offer(const Search *search, const Feature *feature, Cell cell, ActorId actor) {
    const Game *game = search->game;
    const Cue *cause = &game->plot.run.cue;
    Cue cue = {feature, {game->map->index, cell}, actor, search->other, cause->script ? cause->depth + 1 : 0};
    const Script *script = feature->script;
    if (script->on != search->on || (script->on == TRIGGER_TICK && game->plot.clock % script->every != 0) ||
        !feature_exists(feature, game->dungeon->difficulty) || !is_ready(game, &cue))
        return false;
    if (search->queue)
        g_array_append_val(search->queue, cue);
    return true;
}

static bool has_scripts(const Game *game) {
    return game->dungeon->world->interpreter;
}

typedef enum { OF_CELL = 1, OF_SIDE = 2 } Whose;

static bool search_cell(const Search *search, Pose pose, unsigned whose) {
    bool is_found = false;
    Standings here = has_scripts(search->game) ? map_standing(search->game->map, pose.cell) : (Standings){0};
    for (; here.first < here.end; here.first++) {
        const Feature *feature = here.first->feature;
        if (feature->kind == FEATURE_SCRIPT && !feature->script->is_on_actor &&
            (feature->has_side ? whose & OF_SIDE && feature->side == pose.facing : whose & OF_CELL))
            is_found |= offer(search, feature, pose.cell, 0);
    }
    return is_found;
}

static bool search_actor(const Search *search, const Actor *actor) {
    const Feature *lists[] = {actor->placing ? actor->placing->scripts : NULL, actor->kind->scripts};
    bool is_found = false;
    for (size_t i = 0; i < G_N_ELEMENTS(lists) && has_scripts(search->game); i++)
        for (const Feature *feature = lists[i]; feature; feature = feature->script->next)
            is_found |= offer(search, feature, actor->pose.cell, actor->id);
    return is_found;
}

bool cue_cell(Game *game, Trigger on, Pose pose, const char *other) {
    return search_cell(&(Search){game, game->plot.cues, on, other}, pose, OF_CELL | OF_SIDE);
}

bool cue_actor(Game *game, Trigger on, const Actor *actor, const char *other) {
    return search_actor(&(Search){game, game->plot.cues, on, other}, actor);
}

const Script *cue_awaiting_use(const Game *game) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(Cue));
    search_cell(&(Search){game, found, .on = TRIGGER_USE}, game->pose, OF_CELL | OF_SIDE);
    return found->len > 0 ? g_array_index(found, Cue, 0).script->script : NULL;
}

bool cue_awaits_use_of(const Game *game, const Actor *actor) {
    return search_actor(&(Search){game, .on = TRIGGER_USE}, actor);
}

void cue_crossing(Game *game, Direction side) {
    search_cell(&(Search){game, game->plot.cues, .on = TRIGGER_ENTER}, (Pose){game->pose.cell, side},
                OF_SIDE);
}

void cue_arrival(Game *game) {
    Search search = {game, game->plot.cues, .on = TRIGGER_ENTER};
    search_cell(&search, game->pose, OF_CELL);
    for (const Actor *actor = troupe_at(game_troupe(game), game->pose.cell); actor; actor = actor->next_here)
        search_actor(&search, actor);
}

void cue_tick(Game *game) {
    if (!has_scripts(game))
        return;
    game->plot.clock++;
    cue_cell(game, TRIGGER_TICK, game->pose, NULL);
    for (int i = 0; i < troupe_count(game_troupe(game)); i++)
        if (!troupe_get(game_troupe(game), i)->is_gone)
            cue_actor(game, TRIGGER_TICK, troupe_get(game_troupe(game), i), NULL);
}

bool cue_is_pending(const Game *game) {
    for (guint i = 0; i < game->plot.cues->len; i++)
        if (g_array_index(game->plot.cues, Cue, i).script->script->on != TRIGGER_TICK)
            return true;
    return false;
}
