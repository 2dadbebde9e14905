#include "prove/route.h"

#include "prove/spelling.h"
#include "prove/trace.h"

#include <string.h>

enum { WORK_OF_STRIDE = 50, MOST_WORK_ON_PRUNING = PROOF_MAX_WORK / 20 };

typedef struct {
    const Search *search;
    size_t flag_count;
    bool *flags, *flags_before; // now, and before the latest leg's last stride
    bool *trial_flags;
    GArray *strides;
    int *queue;
    int *came_by;   // for each node that the leg has found, an arc's index
    int *came_from; // and that arc's node, from 1; otherwise 0
    Budget pruning;
} Walker;

static void reset_flags(const Walker *walker, bool *flags) {
    for (size_t i = 0; i < walker->flag_count; i++)
        flags[i] = walker->search->graph.start_flags[i];
}

static bool allows(const Rule *rule, const bool *flags) {
    for (int i = 0; i < rule->barrier_count; i++)
        if (!flags[rule->features[i]->needs])
            return false;
    return true;
}

// Returns how many changes it made or found made.
static int apply(const Rule *rule, bool *flags) {
    int count = 0;
    for (int i = rule->barrier_count; i < rule->count; i++) {
        for (int j = 0; j < rule->features[i]->change_count; j++, count++) {
            FlagChange change = rule->features[i]->changes[j];
            flags[change.flag] = flag_after(change, flags[change.flag]);
        }
    }
    return count;
}

static bool would_change(const Walker *walker, const Rule *rule) {
    for (int i = rule->barrier_count; i < rule->count; i++) {
        const Feature *feature = rule->features[i];
        budget_spend(walker->search->budget, feature->change_count);
        for (int n = 0; n < feature->change_count; n++) {
            const FlagChange *change = &feature->changes[n];
            if (flag_after(*change, walker->flags[change->flag]) != walker->flags[change->flag])
                return true;
        }
    }
    return false;
}

static Passage passage_of(const Search *search, Stride stride) {
    return (Passage){search->regions.of_node[stride.from], search->regions.of_node[stride.arc.to],
                     stride.arc.rule};
}

static Stride *stride_at(const Walker *walker, guint index) {
    return &g_array_index(walker->strides, Stride, index);
}

static void add_leg(Walker *walker, int start, Stride last) {
    guint length = 1;
    for (int node = last.from; node != start; node = walker->came_from[node] - 1)
        length++;
    budget_spend(walker->search->budget, (int64_t)WORK_OF_STRIDE * length + (int64_t)walker->flag_count / 8);
    g_array_set_size(walker->strides, walker->strides->len + length);
    Stride *stride = stride_at(walker, walker->strides->len - 1);
    for (*stride = last; stride->from != start; stride--)
        stride[-1] = (Stride){walker->came_from[stride->from] - 1,
                              walker->search->graph.arcs[walker->came_by[stride->from]]};
    memcpy(walker->flags_before, walker->flags, walker->flag_count);
    apply(graph_rule(&walker->search->graph, last.arc.rule), walker->flags);
}

// What a leg ends with.
typedef struct {
    Passage passage;
    bool from_anywhere; // a key or a plate does the same from any side
    bool or_any_goal;
} Destination;

static bool hits(const Search *search, const Destination *aim, Stride stride) {
    if (aim->or_any_goal && graph_rule(&search->graph, stride.arc.rule)->wins)
        return true;
    if (stride.arc.rule != aim->passage.rule)
        return false;
    Passage passage = passage_of(search, stride);
    return passage.to == aim->passage.to && (aim->from_anywhere || passage.from == aim->passage.from);
}

// The shortest walk that changes nothing until it hits its aim.
static void walk_leg(Walker *walker, int start, const Destination *aim) {
    const Graph *graph = &walker->search->graph;
    int found = 0;
    bool is_done = false;
    walker->queue[found++] = start;
    walker->came_from[start] = start + 1;
    for (int i = 0; i < found && !is_done && budget_spend(walker->search->budget, 2); i++) {
        int node = walker->queue[i];
        for (int j = graph->first_arc[node]; j < graph->first_arc[node + 1] && !is_done; j++) {
            Stride stride = {node, graph->arcs[j]};
            const Rule *rule = graph_rule(graph, stride.arc.rule);
            if (!allows(rule, walker->flags))
                continue;
            is_done = hits(walker->search, aim, stride);
            if (is_done) {
                add_leg(walker, start, stride);
            } else if (!walker->came_from[stride.arc.to] && !rule->wins && !would_change(walker, rule)) {
                walker->came_from[stride.arc.to] = node + 1;
                walker->came_by[stride.arc.to] = j;
                walker->queue[found++] = stride.arc.to;
            }
        }
    }
    g_assert(is_done || search_gave_up(walker->search));
    for (int i = 0; i < found; i++)
        walker->came_from[walker->queue[i]] = 0;
}

// Keeps to the way only where that changes a flag, and takes any short cut in between.
static void walk(Walker *walker, const GArray *way) {
    const Search *search = walker->search;
    reset_flags(walker, walker->flags);
    g_array_set_size(walker->strides, 0);
    int node = graph_source(&search->graph);
    Destination aim = {.or_any_goal = search_rule(search, &g_array_index(way, Passage, way->len - 1))->wins};
    for (guint i = 0; i < way->len; i++) {
        aim.passage = g_array_index(way, Passage, i);
        aim.from_anywhere = i + 1 < way->len;
        if (aim.from_anywhere && !would_change(walker, search_rule(search, &aim.passage)))
            continue;
        walk_leg(walker, node, &aim);
        if (search_gave_up(search))
            return;
        Arc last = stride_at(walker, walker->strides->len - 1)->arc;
        if (graph_rule(&search->graph, last.rule)->wins)
            return;
        node = last.to;
    }
}

// The passages of the walk that have a rule, and its last.
static void note_way(const Walker *walker, GArray *way) {
    g_array_set_size(way, 0);
    for (guint i = 0; i < walker->strides->len; i++) {
        Passage passage = passage_of(walker->search, *stride_at(walker, i));
        if (passage.rule != RULE_FREE || i + 1 == walker->strides->len)
            g_array_append_val(way, passage);
    }
}

static bool works_without(Walker *walker, const GArray *way, guint left_out, States wanted) {
    bool *flags = walker->trial_flags;
    reset_flags(walker, flags);
    budget_spend(&walker->pruning, (int64_t)walker->flag_count);
    for (guint i = 0; i < way->len; i++) {
        const Rule *rule = search_rule(walker->search, &g_array_index(way, Passage, i));
        if (!allows(rule, flags))
            return false;
        if (i != left_out && i + 1 < way->len &&
            !budget_spend(&walker->pruning, rule->count + apply(rule, flags)))
            return false;
    }
    return states_hold(walker->search->space, wanted, flags);
}

// A short cut can make a lever needless. True if any was dropped.
static bool drop_needless_pulls(Walker *walker, GArray *way, States wanted) {
    guint length = way->len;
    for (guint i = length - 1; i-- > 0 && !budget_is_spent(&walker->pruning);) {
        const Rule *rule = search_rule(walker->search, &g_array_index(way, Passage, i));
        if (rule->features[0]->kind == FEATURE_SWITCH && works_without(walker, way, i, wanted))
            g_array_remove_index(way, i);
    }
    return way->len < length;
}

// False if that spent the budget.
static bool walk_and_prune(Walker *walker, GArray *way, States wanted) {
    while (!search_gave_up(walker->search)) {
        walk(walker, way);
        if (search_gave_up(walker->search))
            break;
        note_way(walker, way);
        if (!drop_needless_pulls(walker, way, wanted))
            return true;
    }
    return false;
}

// Sets the route's flags and its last stride, and gives each Stride; or NULL if that spent the budget.
static GArray *find_strides(Route *route, const Search *search, const Spread *spread, const Passage *last,
                            States wanted) {
    g_autoptr(GArray) way = spread_trace(search, spread, last, wanted);
    g_autoptr(GArray) strides = g_array_new(FALSE, FALSE, sizeof(Stride));
    size_t flag_count = world_flag_count(search->dungeon->world);
    *route = (Route){.flags_before = g_new(bool, flag_count + 1), .flags_after = g_new(bool, flag_count + 1)};
    Walker walker = {.search = search,
                     .flag_count = flag_count,
                     .flags = route->flags_after,
                     .flags_before = route->flags_before,
                     .trial_flags = g_new(bool, flag_count + 1),
                     .strides = strides,
                     .queue = g_new(int, search->graph.node_count),
                     .came_by = g_new(int, search->graph.node_count),
                     .came_from = g_new0(int, search->graph.node_count),
                     .pruning = {MOST_WORK_ON_PRUNING}};
    bool is_found = walk_and_prune(&walker, way, search_rule(search, last)->wins ? ALL_STATES : wanted);
    if (is_found)
        route->last = *stride_at(&walker, strides->len - 1);
    g_free(walker.trial_flags);
    g_free(walker.queue);
    g_free(walker.came_by);
    g_free(walker.came_from);
    return is_found ? g_steal_pointer(&strides) : NULL;
}

Route route_find(const Search *search, const Spread *spread, const Passage *last, States wanted) {
    Route route;
    g_autoptr(GArray) strides = find_strides(&route, search, spread, last, wanted);
    if (strides)
        route_spell(&route, search, strides);
    return route;
}

Instruction stride_instruction(const Graph *graph, Stride stride) {
    bool is_start = stride.from == graph_source(graph);
    return (Instruction){stride.arc.kind, stride.arc.direction,
                         graph_place(graph, is_start ? stride.arc.to : stride.from),
                         graph_place(graph, stride.arc.to), rule_deed(graph_rule(graph, stride.arc.rule))};
}

GArray *route_instructions(const Search *search, const Spread *spread, const Passage *win) {
    Route route;
    States passing = states_before(search->space, ALL_STATES, search_rule(search, win));
    g_autoptr(GArray) strides = find_strides(&route, search, spread, win, passing);
    route_clear(&route);
    GArray *instructions = strides ? g_array_new(FALSE, FALSE, sizeof(Instruction)) : NULL;
    for (guint i = 1; strides && i < strides->len; i++) {
        Instruction instruction = stride_instruction(&search->graph, g_array_index(strides, Stride, i));
        g_array_append_val(instructions, instruction);
    }
    return instructions;
}

void route_clear(Route *route) {
    g_free(route->commands);
    g_free(route->flags_before);
    g_free(route->flags_after);
}
