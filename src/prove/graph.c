#include "prove/graph.h"

#include "game/move.h"
#include "prove/deed.h"

#include <string.h>

enum { WORK_OF_FEATURE_IN_CELL = 8, WORK_OF_NEW_RULE = 200 };

typedef struct {
    int key, range;
} Tool;

typedef struct {
    Graph *graph;
    Budget *budget;
    const bool *known_maps; // may be NULL
    int arc_count, arc_room;
    Move move;
    GArray *tools;            // each Tool
    GPtrArray *features;      // scratch, for the rule of `move`
    GHashTable *rule_indexes; // from a Rule
} Builder;

const Feature *rule_deed(const Rule *rule) {
    for (int i = rule->barrier_count; i < rule->count; i++)
        if (feature_is_deed(rule->features[i]))
            return rule->features[i];
    return NULL;
}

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
        if (act->kind == FEATURE_GOAL || act->change_count > 0 || act->promise)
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

static void add_deed_to_move(Builder *builder, const Feature *deed) {
    g_ptr_array_add(builder->move.acts, (void *)deed);
    if (deed->promise && deed->promise->has_to)
        move_plan_arrival(&builder->move, builder->graph->dungeon, deed->to);
}

// Only those of the cell that the move ends in: a chain of them is left for the rehearsal to find.
static void add_forced_deeds(Builder *builder) {
    Place place = builder->move.to;
    Standings here = map_standing(dungeon_map(builder->graph->dungeon, place.map), place.cell);
    for (; here.first < here.end; here.first++)
        if (here.first->feature->promise && deed_is_forced(here.first->feature))
            add_deed_to_move(builder, here.first->feature);
}

static bool is_beyond_horizon(const Builder *builder, int map) {
    return builder->known_maps && !builder->known_maps[map];
}

static void add_move(Builder *builder, Direction direction, unsigned kind) {
    static const Feature horizon = {.kind = FEATURE_GOAL};
    if (kind == ARC_STEP ||
        graph_node(builder->graph, builder->move.to) != graph_node(builder->graph, builder->move.entered))
        add_forced_deeds(builder);
    if (is_beyond_horizon(builder, builder->move.to.map))
        g_ptr_array_add(builder->move.acts, (void *)&horizon);
    int to = graph_node(builder->graph, builder->move.to);
    add_arc(builder, (Arc){.to = to,
                           .rule = rule_of_move(builder),
                           .direction = direction,
                           .kind = kind,
                           .is_diverted =
                               kind == ARC_STEP && to != graph_node(builder->graph, builder->move.entered)});
}

static void add_want(Builder *builder, int flag) {
    Graph *graph = builder->graph;
    Feature *want = g_hash_table_lookup(graph->wants, GINT_TO_POINTER(flag));
    if (!want) {
        FeatureKind kind = world_flag(graph->dungeon->world, flag)->is_key ? FEATURE_LOCK : FEATURE_GATE;
        want = g_memdup2(&(Feature){.kind = kind, .needs = flag}, sizeof *want);
        g_hash_table_insert(graph->wants, GINT_TO_POINTER(flag), want);
    }
    g_ptr_array_add(builder->move.barriers, want);
}

static void add_deeds(Builder *builder, const Map *map, Place place) {
    for (Standings here = map_standing(map, place.cell); here.first < here.end; here.first++) {
        const Feature *deed = here.first->feature;
        if (!feature_is_deed(deed) || (deed->promise && deed_is_forced(deed)))
            continue;
        move_plan_nothing(&builder->move, place);
        for (int i = 0; deed->promise && i < deed->promise->need_count; i++)
            add_want(builder, deed->promise->needs[i]);
        add_deed_to_move(builder, deed);
        add_move(builder, DIRECTION_NORTH, ARC_DEED);
    }
}

static void add_throws(Builder *builder, Place place, Direction direction) {
    for (guint i = 0; i < builder->tools->len; i++) {
        Tool tool = g_array_index(builder->tools, Tool, i);
        budget_spend(builder->budget, tool.range);
        if (move_plan_throw(&builder->move, builder->graph->dungeon, place, direction, tool.range)) {
            add_want(builder, tool.key);
            add_move(builder, direction, ARC_THROW);
        }
    }
}

// Those whose keys are in the world.
static GArray *find_tools(const World *world) {
    GArray *tools = g_array_new(FALSE, FALSE, sizeof(Tool));
    for (int i = 0; i < rules_count(&world->rules, DEFINES_ACTOR); i++) {
        const ActorKind *kind = rules_get(&world->rules, DEFINES_ACTOR, i);
        Tool tool = {kind->tool ? world_find_key(world, kind->tool) : -1, kind->range};
        if (tool.key >= 0)
            g_array_append_val(tools, tool);
    }
    return tools;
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
            add_move(builder, direction, ARC_USE);
        add_throws(builder, place, direction);
        Place beyond = place;
        if (!step_leads(map, cell, direction, &beyond.cell))
            continue;
        if (features == 0 && features_in(map, beyond.cell) == 0)
            add_arc(builder, (Arc){.to = graph_node(builder->graph, beyond), .direction = direction});
        else if (move_plan_step(&builder->move, dungeon, place, direction))
            add_move(builder, direction, ARC_STEP);
    }
    add_deeds(builder, map, place);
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
    add_move(builder, DIRECTION_NORTH, ARC_STEP);
}

static void add_all(Builder *builder, const Standpoint *from) {
    Graph *graph = builder->graph;
    int node = 0;
    for (int i = 0; i < dungeon_map_count(graph->dungeon); i++) {
        const Map *map = dungeon_map(graph->dungeon, i);
        for (Cell cell = {0, 0}; cell.y < map->height; cell.y++) {
            for (cell.x = 0; cell.x < map->width && !budget_is_spent(builder->budget); cell.x++) {
                graph->first_arc[node++] = builder->arc_count;
                if (!is_beyond_horizon(builder, i))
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
                   .rules = g_ptr_array_new_with_free_func(destroy_rule),
                   .wants = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    for (int i = 0; i < map_count; i++)
        graph.first_node[i + 1] = graph.first_node[i] + (int)map_cell_count(dungeon_map(dungeon, i));
    graph.node_count = graph.first_node[map_count] + 1;
    graph.first_arc = g_new(int, graph.node_count + 1);
    g_ptr_array_add(graph.rules, g_new0(Rule, 1));
    Builder builder = {.graph = &graph,
                       .budget = budget,
                       .known_maps = from ? from->known_maps : NULL,
                       .arc_room = 2 * graph.node_count,
                       .move = move_create(),
                       .tools = find_tools(dungeon->world),
                       .features = g_ptr_array_new(),
                       .rule_indexes = g_hash_table_new(hash_rule, rules_equal)};
    graph.arcs = g_new(Arc, builder.arc_room);
    add_all(&builder, from);
    move_clear(&builder.move);
    g_array_unref(builder.tools);
    g_ptr_array_unref(builder.features);
    g_hash_table_unref(builder.rule_indexes);
    return graph;
}

void graph_clear(Graph *graph) {
    g_free(graph->start_flags);
    g_free(graph->first_node);
    g_free(graph->first_arc);
    g_free(graph->arcs);
    g_clear_pointer(&graph->wants, g_hash_table_unref);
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
