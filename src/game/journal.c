#include "game/journal.h"

static bool is_met(const Game *game, const Prerequisite *prerequisite) {
    switch (prerequisite->kind) {
    case PREREQUISITE_FIGHT:
        return g_hash_table_contains(game->fights_won, prerequisite->name);
    case PREREQUISITE_MAP:
        return atlas_is_visited(game->atlases[prerequisite->index]);
    case PREREQUISITE_VARIABLE: {
        Value value = ledger_get(game->plot.ledgers[LEDGER_VARIABLES], prerequisite->name);
        return value.kind == IS_TRUTH ? value.number != 0 : value.kind != IS_NIL;
    }
    default:
        return game->flags[prerequisite->index];
    }
}

bool journal_step_holds(const Game *game, const QuestStep *step) {
    for (int i = 0; i < step->prerequisite_count; i++)
        if (!is_met(game, &step->prerequisites[i]))
            return false;
    return step->difficulties & difficulty_bit(game->dungeon->difficulty);
}

static const QuestStep *latest_step(const Game *game, const Quest *quest) {
    for (int i = quest->step_count - 1; i >= 0; i--)
        if (journal_step_holds(game, &quest->steps[i]))
            return &quest->steps[i];
    return NULL;
}

static int rank_of(const JournalEntry *entry) {
    return entry->step->is_ending ? 2 : !entry->quest->is_main;
}

static int compare_entries(const void *a, const void *b) {
    return rank_of(a) - rank_of(b);
}

GArray *journal_read(const Game *game) {
    const World *world = game->dungeon->world;
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(JournalEntry));
    for (int i = world_quest_count(world) - 1; i >= 0; i--) {
        JournalEntry entry = {world_quest(world, i), latest_step(game, world_quest(world, i))};
        if (entry.step)
            g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_entries);
    return entries;
}
