// Keys, gates, paint and sending: and with them, holding a script to what it declares.
#include "game/explore.h"
#include "game/fortune.h"
#include "game/verb_parts.h"

static VerbOutcome has_key(VerbCall *call) {
    return verb_give(call,
                     value_truth(call->game->flags[world_find_key(call_world(call), call_text(call, 0))]));
}

static VerbOutcome is_open(VerbCall *call) {
    return verb_give(call,
                     value_truth(call->game->flags[world_find_gate(call_world(call), call_text(call, 0))]));
}

// `once` is a flag that the promise needs and that its changes clear.
static bool is_spent_by(const Feature *script, int flag) {
    for (int i = 0; i < script->change_count; i++)
        if (script->changes[i].flag == flag && script->changes[i].how == FLAG_CLEAR)
            return true;
    return false;
}

static VerbOutcome claim(VerbCall *call) {
    Game *game = call->game;
    const Feature *script = call_cue(call)->script;
    const Promise *promise = script->promise;
    for (int i = 0; !game->plot.run.has_claimed && i < promise->need_count; i++) {
        int flag = promise->needs[i];
        if (game->flags[flag])
            continue;
        return is_spent_by(script, flag)
                   ? verb_fail(call, "this script declares that it does that only once, and it has: add "
                                     "runs=\"1\", or test a variable first")
                   : verb_fail(call,
                               "this script declares that it needs the key \"%s\", which the party lacks: "
                               "test has_key first",
                               world_flag(call_world(call), flag)->name);
    }
    for (int i = 0; i < promise->need_count; i++)
        if (is_spent_by(script, promise->needs[i]))
            game->flags[promise->needs[i]] = false;
    game->plot.run.has_claimed = true;
    return VERB_DONE;
}

static VerbOutcome change_flag(VerbCall *call, bool is_key, bool sets) {
    if (claim(call) == VERB_FAILED)
        return VERB_FAILED;
    Game *game = call->game;
    int flag = declared_flag(call_world(call), call_cue(call)->script, call_text(call, 0), is_key, sets);
    explore_grant(
        game, &(Feature){.changes = &(FlagChange){flag, sets ? FLAG_SET : FLAG_CLEAR}, .change_count = 1});
    explore_look(game);
    return VERB_DONE;
}

static VerbOutcome give_key(VerbCall *call) {
    return change_flag(call, true, true);
}

static VerbOutcome open_gate(VerbCall *call) {
    return change_flag(call, false, true);
}

static VerbOutcome close_gate(VerbCall *call) {
    return change_flag(call, false, false);
}

static VerbOutcome send(VerbCall *call) {
    Game *game = call->game;
    const Feature *way = call_cue(call)->script->script->way;
    const Map *map = dungeon_map(game->dungeon, way->to.map);
    Cell cell;
    if (!map_find_place(map, call_text(call, 1), &cell) || !cell_equal(cell, way->to.cell))
        return verb_fail(call, "this script declares that it leads to %d,%d: mend the one or the other",
                         way->to.cell.x, way->to.cell.y);
    const Feature *fight = map_find(map, cell, FEATURE_FIGHT);
    if (fight && !game->is_peaceful && game_faces_fight(game, fight))
        return verb_fail(call, "a fight stands in that cell: send the party to the one before it");
    if (claim(call) == VERB_FAILED)
        return VERB_FAILED;
    explore_send(game, way);
    return VERB_DONE;
}

static VerbOutcome repaint(VerbCall *call, bool is_shown) {
    Plot *plot = &call->game->plot;
    Value before = ledger_get(plot->ledgers[LEDGER_PAINTS], call_text(call, 0));
    if (before.kind != IS_NIL && before.number == is_shown)
        return VERB_DONE;
    ledger_set(plot->ledgers[LEDGER_PAINTS], call_text(call, 0), value_truth(is_shown));
    game_emit(
        call->game,
        (Event){.kind = EVENT_REPAINT, .open = is_shown, .text = call_words(call, "%s", call_text(call, 0))});
    return VERB_DONE;
}

static VerbOutcome show(VerbCall *call) {
    return repaint(call, true);
}

static VerbOutcome hide(VerbCall *call) {
    return repaint(call, false);
}

static VerbOutcome difficulty(VerbCall *call) {
    call->results[1] = value_text(level_names[call->game->dungeon->difficulty.dungeon]);
    call->results[2] = value_text(level_names[call->game->dungeon->difficulty.puzzles]);
    return verb_give(call, value_text(combat_names[call->game->combat]));
}

static const char *const difficulty_fields[] = {"combat", "dungeon", "puzzles", NULL};

const Verb dungeon_verbs[] = {
    {"has_key", "k", "\"iron\"", .apply = has_key},
    {"is_open", "g", "\"portcullis\"", .apply = is_open},
    {"give_key", "K", "\"iron\"", .apply = give_key},
    {"open_gate", "O", "\"portcullis\"", .apply = open_gate},
    {"close_gate", "C", "\"portcullis\"", .apply = close_gate},
    {"send", "MP", "\"Crypt\", \"U\"", .apply = send},
    {"show", "p", "\"mural\"", .apply = show},
    {"hide", "p", "\"mural\"", .apply = hide},
    {"difficulty", "", "", .apply = difficulty, .fields = difficulty_fields},
    {0},
};
