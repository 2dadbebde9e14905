#include "prove/graph.h"

#include "game/move.h"

#include <string.h>

enum { WORK_OF_FEATURE_IN_CELL = 8, WORK_OF_NEW_RULE = 200 };

typedef struct {
    Graph *graph;
    Budget *budget;
    int arc_count, arc_room;
    Move move;
    GPtrArray *features;      // scratch, for the rule of `move`
    GHashTable *rule_indexes; // from a Rule
} Builder;

static guint hash_rule(const void *pointer) {
    const Rule *rule = pointer;
    guint hash = 0;
    for (int i = 0; i < rule->count; i++)
        hash = hash * 31 + g_direct_hash(rule->features[i]);
    return hash;
}

static gboolean rules_equal(const void *first, const void *second) {
    const Rule *a = first;
    const Rule *b = second;
    return a->count == b->count && memcmp(a->features, b->features, a->count * sizeof *a->features) == 0;
}

static void destroy_rule(void *rule) {
    g_free(((Rule *)rule)->features);
    g_free(rule);
}

static unsigned intern(Builder *builder, Rule rule) {
    unsigned index = GPOINTER_TO_UINT(g_hash_table_lookup(builder->rule_indexes, &rule));
    if (index != RULE_FREE)
        return index;
    budget_spend(builder->budget, WORK_OF_NEW_RULE + WORK_OF_FEATURE_IN_CELL * rule.count);
    rule.features = g_memdup2(rule.features, rule.count * sizeof *rule.features);
    Rule *kept = g_memdup2(&rule, sizeof rule);
    index = builder->graph->rules->len;
    g_ptr_array_add(builder->graph->rules, kept);
    g_hash_table_insert(builder->rule_indexes, kept, GUINT_TO_POINTER(index));
    return index;
}

static unsigned rule_of_move(Builder *builder) {
    const Move *move = &builder->move;
    budget_spend(builder->budget, WORK_OF_FEATURE_IN_CELL * (int64_t)move->acts->len);
    Rule rule = {.barrier_count = (int)move->barriers->len};
    g_ptr_array_set_size(builder->features, 0);
    g_ptr_array_extend(builder->features, move->barriers, NULL, NULL);
    for (guint i = 0; i < move->acts->len; i++) {
        Feature *act = g_ptr_array_index(move->acts, i);
        rule.wins |= act->kind == FEATURE_GOAL;
        if (act->kind == FEATURE_GOAL || act->change_count > 0)
            g_ptr_array_add(builder->features, act);
    }
    rule.features = (const Feature **)builder->features->pdata;
    rule.count = (int)builder->features->len;
    return rule.count > 0 ? intern(builder, rule) : RULE_FREE;
}

static void add_arc(Builder *builder, Arc arc) {
    if (builder->arc_count == builder->arc_room) {
        builder->arc_room *= 2;
        builder->graph->arcs = g_renew(Arc, builder->graph->arcs, builder->arc_room);
    }
    builder->graph->arcs[builder->arc_count++] = arc;
}

static void add_move(Builder *builder, Direction direction, bool is_use) {
    int to = graph_node(builder->graph, builder->move.to);
    add_arc(builder,
            (Arc){.to = to,
                  .rule = rule_of_move(builder),
                  .direction = direction,
                  .is_use = is_use,
                  .is_diverted = !is_use && to != graph_node(builder->graph, builder->move.entered)});
}

static int64_t features_in(const Map *map, Cell cell) {
    Standings here = map_standing(map, cell);
    return here.end - here.first;
}

static void add_cell(Builder *builder, const Map *map, Cell cell) {
    const Dungeon *dungeon = builder->graph->dungeon;
    Place place = {map->index, cell};
    int64_t features = features_in(map, cell);
    budget_spend(builder->budget, WORK_OF_FEATURE_IN_CELL * features);
    for (Direction direction = 0; (int)direction < DIRECTION_COUNT; direction++) {
        if (features > 0 && move_plan_use(&builder->move, dungeon, place, direction))
            add_move(builder, direction, true);
        Place beyond = place;
        if (!step_leads(map, cell, direction, &beyond.cell))
            continue;
        if (features == 0 && features_in(map, beyond.cell) == 0)
            add_arc(builder, (Arc){.to = graph_node(builder->graph, beyond), .direction = direction});
        else if (move_plan_step(&builder->move, dungeon, place, direction))
            add_move(builder, direction, false);
    }
}

static void add_start(Builder *builder, const Standpoint *from) {
    Graph *graph = builder->graph;
    const Dungeon *dungeon = graph->dungeon;
    graph->start_flags = g_new(bool, world_flag_count(dungeon->world));
    for (int i = 0; i < world_flag_count(dungeon->world); i++)
        graph->start_flags[i] =
            from ? from->flags[i] : flag_starts_set(world_flag(dungeon->world, i), dungeon->difficulty);
    if (from) {
        add_arc(builder, (Arc){.to = graph_node(graph, from->place)});
        return;
    }
    move_plan_start(&builder->move, dungeon, (Place){0, dungeon_map(dungeon, 0)->start.cell});
    add_move(builder, DIRECTION_NORTH, false);
}

static void add_all(Builder *builder, const Standpoint *from) {
    Graph *graph = builder->graph;
    int node = 0;
    for (int i = 0; i < dungeon_map_count(graph->dungeon); i++) {
        const Map *map = dungeon_map(graph->dungeon, i);
        for (Cell cell = {0, 0}; cell.y < map->height; cell.y++) {
            for (cell.x = 0; cell.x < map->width && !budget_is_spent(builder->budget); cell.x++) {
                graph->first_arc[node++] = builder->arc_count;
                add_cell(builder, map, cell);
            }
        }
    }
    graph->first_arc[node] = builder->arc_count;
    add_start(builder, from);
    graph->first_arc[node + 1] = builder->arc_count;
}

Graph graph_create(const Dungeon *dungeon, const Standpoint *from, Budget *budget) {
    int map_count = dungeon_map_count(dungeon);
    Graph graph = {.dungeon = dungeon,
                   .first_node = g_new0(int, map_count + 1),
                   .rules = g_ptr_array_new_with_free_func(destroy_rule)};
    for (int i = 0; i < map_count; i++)
        graph.first_node[i + 1] = graph.first_node[i] + (int)map_cell_count(dungeon_map(dungeon, i));
    graph.node_count = graph.first_node[map_count] + 1;
    graph.first_arc = g_new(int, graph.node_count + 1);
    g_ptr_array_add(graph.rules, g_new0(Rule, 1));
    Builder builder = {.graph = &graph,
                       .budget = budget,
                       .arc_room = 2 * graph.node_count,
                       .move = move_create(),
                       .features = g_ptr_array_new(),
                       .rule_indexes = g_hash_table_new(hash_rule, rules_equal)};
    graph.arcs = g_new(Arc, builder.arc_room);
    add_all(&builder, from);
    move_clear(&builder.move);
    g_ptr_array_unref(builder.features);
    g_hash_table_unref(builder.rule_indexes);
    return graph;
}

void graph_clear(Graph *graph) {
    g_free(graph->start_flags);
    g_free(graph->first_node);
    g_free(graph->first_arc);
    g_free(graph->arcs);
    g_clear_pointer(&graph->rules, g_ptr_array_unref);
}

Place graph_place(const Graph *graph, int node) {
    int map = 0;
    for (int step = 1 << g_bit_storage(dungeon_map_count(graph->dungeon)); step > 0; step /= 2)
        if (map + step < dungeon_map_count(graph->dungeon) && graph->first_node[map + step] <= node)
            map += step;
    int index = node - graph->first_node[map];
    int width = dungeon_map(graph->dungeon, map)->width;
    return (Place){map, {index % width, index / width}};
}
