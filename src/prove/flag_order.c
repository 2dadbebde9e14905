#include "prove/flag_order.h"

typedef struct {
    bool is_placed;
    bool can_be_set;
    GSList *movers;  // each Feature that changes it
    GSList *waiting; // each Passage that it has stopped
} FlagNote;

// A depth-first tour on which nothing that has been opened ever shuts.
typedef struct {
    const Graph *graph;
    const Regions *regions;
    FlagNote *notes;
    bool *is_visited;     // for each region
    GPtrArray *stack;     // each Passage that is yet to be tried
    GHashTable *followed; // each mover whose flags have been placed
    int *order;
    int placed_count;
} Tour;

static void append(Tour *tour, int flag) {
    if (!tour->notes[flag].is_placed)
        tour->order[tour->placed_count++] = flag;
    tour->notes[flag].is_placed = true;
}

// With it go all the flags that a lever or plate changes along with it, and theirs in turn.
static void place(Tour *tour, int flag) {
    int next = tour->placed_count;
    for (append(tour, flag); next < tour->placed_count; next++) {
        for (const GSList *item = tour->notes[tour->order[next]].movers; item; item = item->next) {
            const Feature *mover = item->data;
            if (g_hash_table_add(tour->followed, item->data))
                for (int i = 0; i < mover->change_count; i++)
                    append(tour, mover->changes[i].flag);
        }
    }
}

static void note_movers(FlagNote *notes, const Map *map) {
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *mover = map_feature(map, i);
        for (int j = 0; j < mover->change_count; j++) {
            FlagNote *note = &notes[mover->changes[j].flag];
            note->movers = g_slist_prepend(note->movers, (void *)mover);
        }
    }
}

static void visit(Tour *tour, int region) {
    if (tour->is_visited[region])
        return;
    tour->is_visited[region] = true;
    for (int i = tour->regions->first_out[region]; i < tour->regions->first_out[region + 1]; i++)
        g_ptr_array_add(tour->stack, &tour->regions->passages[i]);
}

static void change(Tour *tour, FlagChange flag_change) {
    place(tour, flag_change.flag);
    if (flag_change.how == FLAG_CLEAR)
        return;
    FlagNote *note = &tour->notes[flag_change.flag];
    note->can_be_set = true;
    for (; note->waiting; note->waiting = g_slist_delete_link(note->waiting, note->waiting))
        g_ptr_array_add(tour->stack, note->waiting->data);
}

static void try_passage(Tour *tour, Passage *passage) {
    const Rule *rule = graph_rule(tour->graph, passage->rule);
    for (int i = 0; i < rule->barrier_count; i++) {
        FlagNote *note = &tour->notes[rule->features[i]->needs];
        if (!note->can_be_set) {
            note->waiting = g_slist_prepend(note->waiting, passage);
            return;
        }
        place(tour, rule->features[i]->needs);
    }
    visit(tour, passage->to);
    for (int i = rule->barrier_count; i < rule->count; i++)
        for (int j = 0; j < rule->features[i]->change_count; j++)
            change(tour, rule->features[i]->changes[j]);
}

int *flag_order(const Graph *graph, const Regions *regions) {
    const Dungeon *dungeon = graph->dungeon;
    int flag_count = world_flag_count(dungeon->world);
    FlagNote *notes = g_new0(FlagNote, flag_count);
    bool *is_visited = g_new0(bool, regions->count);
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    g_autoptr(GHashTable) followed = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < dungeon_map_count(dungeon); i++)
        note_movers(notes, dungeon_map(dungeon, i));
    Tour tour = {graph, regions, notes, is_visited, stack, followed, .order = g_new(int, flag_count)};
    for (int i = 0; i < flag_count; i++)
        notes[i].can_be_set = graph->start_flags[i];
    visit(&tour, regions->source);
    while (stack->len > 0 && tour.placed_count < flag_count)
        try_passage(&tour, g_ptr_array_steal_index_fast(stack, stack->len - 1));
    for (int i = 0; i < flag_count; i++)
        place(&tour, i);
    for (int i = 0; i < flag_count; i++) {
        g_slist_free(notes[i].movers);
        g_slist_free(notes[i].waiting);
    }
    g_free(notes);
    g_free(is_visited);
    return tour.order;
}
