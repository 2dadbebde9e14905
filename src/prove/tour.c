#include "prove/tour.h"

typedef struct {
    bool is_placed;
    bool can_be_set;
    GSList *movers;  // each Feature that changes it
    GSList *waiting; // each Passage that it has stopped
} FlagNote;

typedef struct {
    const Graph *graph;
    const Regions *regions;
    FlagNote *notes;
    bool *is_visited;     // for each region
    GPtrArray *stack;     // each Passage that is yet to be tried
    GPtrArray *exits;     // likewise, that leads to another map: these wait until there is no other
    int *maps;            // for each region, the first that it has a cell of
    GHashTable *followed; // each mover whose flags have been placed
    Tour tour;
    int placed_count;
} Tourist;

static void append(Tourist *tourist, int flag) {
    if (!tourist->notes[flag].is_placed)
        tourist->tour.flags[tourist->placed_count++] = flag;
    tourist->notes[flag].is_placed = true;
}

// With it go all the flags that a lever or plate changes along with it, and theirs in turn.
static void place(Tourist *tourist, int flag) {
    int next = tourist->placed_count;
    for (append(tourist, flag); next < tourist->placed_count; next++) {
        for (const GSList *item = tourist->notes[tourist->tour.flags[next]].movers; item; item = item->next) {
            const Feature *mover = item->data;
            if (g_hash_table_add(tourist->followed, item->data))
                for (int i = 0; i < mover->change_count; i++)
                    append(tourist, mover->changes[i].flag);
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

// A floor is finished before the next is begun, or its short cuts would be placed after every later floor's
// flags.
static void add_passage(Tourist *tourist, Passage *passage) {
    bool leads_deeper = tourist->maps[passage->to] > tourist->maps[passage->from];
    g_ptr_array_add(leads_deeper ? tourist->exits : tourist->stack, passage);
}

static void visit(Tourist *tourist, int region) {
    if (tourist->is_visited[region])
        return;
    tourist->is_visited[region] = true;
    for (int i = tourist->regions->first_out[region]; i < tourist->regions->first_out[region + 1]; i++)
        add_passage(tourist, &tourist->regions->passages[i]);
}

static void change(Tourist *tourist, FlagChange flag_change) {
    if (flag_change.how == FLAG_CLEAR)
        return;
    FlagNote *note = &tourist->notes[flag_change.flag];
    note->can_be_set = true;

    for (; note->waiting; note->waiting = g_slist_delete_link(note->waiting, note->waiting))
        add_passage(tourist, note->waiting->data);
}

static void try_passage(Tourist *tourist, Passage *passage) {
    const Rule *rule = graph_rule(tourist->graph, passage->rule);
    for (int i = 0; i < rule->barrier_count; i++) {
        FlagNote *note = &tourist->notes[rule->features[i]->needs];
        if (!note->can_be_set) {
            note->waiting = g_slist_prepend(note->waiting, passage);
            return;
        }
        place(tourist, rule->features[i]->needs);
    }
    g_ptr_array_add(tourist->tour.passages, passage);
    visit(tourist, passage->to);
    for (int i = rule->barrier_count; i < rule->count; i++)
        for (int j = 0; j < rule->features[i]->change_count; j++)
            change(tourist, rule->features[i]->changes[j]);
}

static int *maps_of_regions(const Graph *graph, const Regions *regions) {
    int *maps = g_new0(int, regions->count);
    for (int map = dungeon_map_count(graph->dungeon) - 1; map >= 0; map--)
        for (int node = graph->first_node[map]; node < graph->first_node[map + 1]; node++)
            maps[regions->of_node[node]] = map;
    return maps;
}

Tour tour_take(const Graph *graph, const Regions *regions) {
    const Dungeon *dungeon = graph->dungeon;
    int flag_count = world_flag_count(dungeon->world);
    FlagNote *notes = g_new0(FlagNote, flag_count);
    bool *is_visited = g_new0(bool, regions->count);
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    g_autoptr(GHashTable) followed = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < dungeon_map_count(dungeon); i++)
        note_movers(notes, dungeon_map(dungeon, i));
    Tour tour = {g_new(int, flag_count), g_ptr_array_new()};
    g_autoptr(GPtrArray) exits = g_ptr_array_new();
    int *maps = maps_of_regions(graph, regions);
    Tourist tourist = {graph, regions, notes, is_visited, stack, exits, maps, followed, .tour = tour};
    for (int i = 0; i < flag_count; i++)
        notes[i].can_be_set = graph->start_flags[i];
    visit(&tourist, regions->source);
    while (stack->len + exits->len > 0 && flag_count > 0) {
        GPtrArray *next = stack->len > 0 ? stack : exits;
        try_passage(&tourist, g_ptr_array_steal_index_fast(next, next->len - 1));
    }
    for (int i = 0; i < flag_count; i++)
        place(&tourist, i);
    for (int i = 0; i < flag_count; i++) {
        g_slist_free(notes[i].movers);
        g_slist_free(notes[i].waiting);
    }
    g_free(maps);
    g_free(notes);
    g_free(is_visited);
    return tour;
}

void tour_clear(Tour *tour) {
    g_free(tour->flags);
    g_ptr_array_unref(tour->passages);
}
