#include "game/plot_snapshot.h"

#include "game/performance.h"

SavedPlot saved_plot_create(void) {
    SavedPlot saved = {.cues = g_array_new(FALSE, FALSE, sizeof(SavedCue)),
                       .log = g_array_new(FALSE, FALSE, sizeof(Value))};
    for (int i = 0; i < LEDGER_COUNT; i++)
        saved.ledgers[i] = ledger_create();
    saved.newest_actors = ledger_create();
    return saved;
}

void saved_plot_clear(SavedPlot *saved) {
    for (int i = 0; i < LEDGER_COUNT; i++)
        g_tree_unref(saved->ledgers[i]);
    g_tree_unref(saved->newest_actors);
    g_array_unref(saved->cues);
    g_array_unref(saved->log);
}

static const char *keep(GStringChunk *strings, const char *text) {
    return text ? g_string_chunk_insert_const(strings, text) : NULL;
}

static SavedCue take_cue(const Game *game, const Cue *cue, GStringChunk *strings) {
    return (SavedCue){keep(strings, cue->script->script->name),
                      keep(strings, dungeon_map(game->dungeon, cue->place.map)->name),
                      keep(strings, cue->other),
                      cue->place.cell,
                      cue->actor,
                      cue->depth};
}

static void take_dialogue(SavedPlot *saved, const Game *game, GStringChunk *strings) {
    const Run *run = &game->plot.run;
    saved->speaking = take_cue(game, &run->cue, strings);
    saved->digest = run->cue.script->script->digest;
    saved->waits = run->waits;
    saved->has_claimed = run->has_claimed;
    for (guint i = 0; i < run->log->len; i++) {
        Value value = g_array_index(run->log, Value, i);
        value.text = keep(strings, value.text);
        g_array_append_val(saved->log, value);
    }
    saved->dialogue =
        (Dialogue){.text = keep(strings, game->dialogue.text), .choice_count = game->dialogue.choice_count};
    if (game->dialogue.is_scene) {
        saved->dialogue.is_scene = true;
        saved->dialogue.title = keep(strings, game->dialogue.title);
        saved->scene_picture = keep(strings, game->dialogue.picture ? game->dialogue.picture->name : NULL);
    }
    for (int i = 0; i < game->dialogue.choice_count; i++)
        saved->dialogue.choices[i] = keep(strings, game->dialogue.choices[i]);
}

void saved_plot_take(SavedPlot *saved, const Game *game, GStringChunk *strings) {
    const Plot *plot = &game->plot;
    saved->clock = plot->clock;
    for (int i = 0; i < LEDGER_COUNT; i++)
        ledger_set_all(saved->ledgers[i], plot->ledgers[i]);
    for (guint i = 0; i < plot->cues->len && game->mode != MODE_BATTLE; i++) {
        SavedCue cue = take_cue(game, &g_array_index(plot->cues, Cue, i), strings);
        g_array_append_val(saved->cues, cue);
    }
    for (int i = 0; game->dungeon->world->interpreter && i < dungeon_map_count(game->dungeon); i++)
        if (troupe_newest(game->troupes[i]) > 0)
            ledger_set(saved->newest_actors, dungeon_map(game->dungeon, i)->name,
                       value_number(troupe_newest(game->troupes[i])));
    if (game->mode == MODE_DIALOGUE)
        take_dialogue(saved, game, strings);
}

// Its script is NULL if that, or its place, is gone.
static Cue restore_cue(const SavedCue *saved, const Game *game, GHashTable *scripts) {
    int map = world_find_map(game->dungeon->world, saved->map);
    const Feature *script = g_hash_table_lookup(scripts, saved->script);
    if (!script || map < 0 || !map_contains(dungeon_map(game->dungeon, map), saved->cell) ||
        !feature_exists(script, game->dungeon->difficulty))
        return (Cue){0};
    return (Cue){script, {map, saved->cell}, saved->actor, g_intern_string(saved->other), saved->depth};
}

// False if it cannot go on.
static bool restore_dialogue(const SavedPlot *saved, Game *game, GHashTable *scripts) {
    Cue cue = restore_cue(&saved->speaking, game, scripts);
    if (!cue.script)
        return false;
    Run *run = &game->plot.run;
    run->cue = cue;
    run->waits = saved->waits;
    run->has_claimed = saved->has_claimed;
    for (guint i = 0; i < saved->log->len; i++)
        run_log(run, g_array_index(saved->log, Value, i));
    if (cue.script->script->digest != saved->digest)
        return performance_rehearse(game, saved->dialogue.text);
    Dialogue words = saved->dialogue;
    const ScriptPicture *picture = world_find_script_picture(game->dungeon->world, saved->scene_picture);
    words.picture = picture ? picture->surface : NULL;
    plot_open_dialogue(game, &words);
    return true;
}

void saved_plot_restore(const SavedPlot *saved, Game *game, GPtrArray *changes) {
    const World *world = game->dungeon->world;
    g_autoptr(GHashTable) scripts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; world->interpreter && i < world->scripts->len; i++) {
        Feature *script = g_ptr_array_index(world->scripts, i);
        g_hash_table_insert(scripts, (char *)script->script->name, script);
    }
    game->plot.clock = saved->clock;
    for (int i = 0; i < LEDGER_COUNT; i++)
        ledger_set_all(game->plot.ledgers[i], saved->ledgers[i]);
    for (int i = 0; i < dungeon_map_count(game->dungeon); i++) {
        int64_t newest = ledger_get(saved->newest_actors, dungeon_map(game->dungeon, i)->name).number;
        troupe_skip_to(game->troupes[i], (ActorId)CLAMP(newest, 0, G_MAXINT32) + 1);
    }
    if (game->mode == MODE_DIALOGUE && !(saved->speaking.script && restore_dialogue(saved, game, scripts))) {
        game->mode = MODE_EXPLORE;
        g_ptr_array_add(changes, g_strdup("The dialogue was ended, as its script has changed or gone."));
    }
    for (guint i = 0; i < saved->cues->len; i++) {
        Cue cue = restore_cue(&g_array_index(saved->cues, SavedCue, i), game, scripts);
        if (cue.script)
            g_array_append_val(game->plot.cues, cue);
    }
}
