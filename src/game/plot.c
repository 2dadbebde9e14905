#include "game/plot.h"

#include "game/game.h"

enum { CHUNK_SIZE = 1024 };

Plot plot_create(void) {
    Plot plot = {
        .cues = g_array_new(FALSE, FALSE, sizeof(Cue)),
        .run = {.log = g_array_new(FALSE, FALSE, sizeof(Value)), .strings = g_string_chunk_new(CHUNK_SIZE)},
        .words = g_string_chunk_new(CHUNK_SIZE)};
    for (int i = 0; i < LEDGER_COUNT; i++)
        plot.ledgers[i] = ledger_create();
    return plot;
}

void plot_clear(Plot *plot) {
    for (int i = 0; i < LEDGER_COUNT; i++)
        g_tree_unref(plot->ledgers[i]);
    g_array_unref(plot->cues);
    g_array_unref(plot->run.log);
    g_string_chunk_free(plot->run.strings);
    g_string_chunk_free(plot->words);
}

void plot_end_run(Plot *plot) {
    g_string_chunk_clear(plot->run.strings);
    plot->run = (Run){.log = g_array_set_size(plot->run.log, 0), .strings = plot->run.strings};
}

static const char *run_keep(Run *run, const char *text) {
    return text ? g_string_chunk_insert(run->strings, text) : NULL;
}

void run_log(Run *run, Value value) {
    value.text = run_keep(run, value.text);
    g_array_append_val(run->log, value);
}

bool paint_is_shown(const Game *game, const Feature *paint) {
    Value said = game && paint->name ? ledger_get(game->plot.ledgers[LEDGER_PAINTS], paint->name)
                                     : (Value){.kind = IS_NIL};
    return said.kind == IS_NIL ? !paint->is_hidden : said.number;
}

Digest paints_digest(const Game *game) {
    Digest digest = DIGEST_OF_NOTHING;
    for (GTreeNode *node = game ? g_tree_node_first(game->plot.ledgers[LEDGER_PAINTS]) : NULL; node;
         node = g_tree_node_next(node))
        digest = digest_number(digest_text(digest, g_tree_node_key(node)),
                               ((const Value *)g_tree_node_value(node))->number != 0);
    return digest;
}

// Only an actor that was given a title speaks, or else a pot would.
static void name_speaker(const Game *game, Dialogue *dialogue) {
    const Cue *cue = &game->plot.run.cue;
    const Script *script = cue->script->script;
    const Actor *actor = troupe_find(game->troupes[cue->place.map], cue->actor);
    const Feature *placing = actor ? actor->placing : script->placing;
    bool has_speaker = placing && placing->title && !script->title;
    dialogue->title = has_speaker ? placing->title : script->title;
    dialogue->picture = script->picture;
    if (has_speaker && !script->picture)
        dialogue->picture = placing->picture ? placing->picture : placing->actor->picture;
}

void plot_open_dialogue(Game *game, const Dialogue *words) {
    Run *run = &game->plot.run;
    game->mode = MODE_DIALOGUE;
    game->dialogue = *words;
    game->dialogue.text = run_keep(run, words->text);
    game->dialogue.title = words->title ? run_keep(run, words->title) : NULL;
    for (int i = 0; i < words->choice_count; i++)
        game->dialogue.choices[i] = run_keep(run, words->choices[i]);
    if (!words->is_scene)
        name_speaker(game, &game->dialogue);
}
