#include "prove/states.h"

#include <bdd.h>

enum {
    FIRST_NODES = 10000,
    NODES_TO_A_CACHE_ENTRY = 8,
    WORK_OF_OPERATION = 10,
    WORK_OF_NEW_NODE = 20,
    OPERATIONS_TO_A_SAMPLE = 64
};

struct StateSpace {
    Budget *budget;
    int flag_count;
    int *variables; // of each flag
    int *flags;     // of each variable
    long nodes_paid_for, operations;
};

// The only error that can happen is a full table, and `pay_for` sees that by its size.
static void ignore_error(int code) {
    (void)code;
}

// Takes the result of an operation on `operand`. BuDDy counts the nodes that it makes but not those that it
// visits, so the size of an operand is charged now and then to stand for them.
static States pay_for(StateSpace *space, States operand, States result) {
    bddStat stats;
    bdd_stats(&stats);
    int64_t work = WORK_OF_OPERATION + WORK_OF_NEW_NODE * (stats.produced - space->nodes_paid_for);
    space->nodes_paid_for = stats.produced;
    if (++space->operations % OPERATIONS_TO_A_SAMPLE == 0)
        work += (int64_t)OPERATIONS_TO_A_SAMPLE * bdd_nodecount(operand);
    if (stats.nodenum > PROOF_MAX_NODES)
        space->budget->left = -1;
    return budget_spend(space->budget, work) ? bdd_addref(result) : NO_STATES;
}

// The same, and it lets go of the operand.
static States replace(StateSpace *space, States operand, States result) {
    States kept = pay_for(space, operand, result);
    states_release(operand);
    return kept;
}

static States literal(const StateSpace *space, int flag, bool is_set) {
    return (is_set ? bdd_ithvar : bdd_nithvar)(space->variables[flag]);
}

// BuDDy 2.4 claims a slot of its stack before it has a node to put there, and a collection in between
// follows whatever malloc left. An operation as deep as any can be writes to every slot.
static void fill_stack(StateSpace *space) {
    States all_set = ALL_STATES;
    for (int i = bdd_varnum() - 1; i >= 0; i--)
        all_set = replace(space, all_set, bdd_and(bdd_ithvar(i), all_set));
    bdd_not(all_set);
    states_release(all_set);
}

// The library has one state for the whole process.
G_LOCK_DEFINE_STATIC(buddy);

StateSpace *state_space_create(const Graph *graph, const int *order, Budget *budget) {
    int count = world_flag_count(graph->dungeon->world);
    StateSpace *space = g_new(StateSpace, 1);
    *space = (StateSpace){budget, count, .variables = g_new(int, count),
                          .flags = g_memdup2(order, count * sizeof *order)};
    for (int i = 0; i < count; i++)
        space->variables[order[i]] = i;
    // There is room to fill the stack without a collection.
    int nodes = FIRST_NODES + 8 * count;
    G_LOCK(buddy);
    if (bdd_init(nodes, nodes / NODES_TO_A_CACHE_ENTRY) != 0)
        g_error("the prover is out of memory");
    bdd_error_hook(ignore_error);
    bdd_gbc_hook(NULL);
    bdd_setcacheratio(NODES_TO_A_CACHE_ENTRY);
    bdd_setminfreenodes(40);
    bdd_setmaxincrease(PROOF_MAX_NODES);
    bdd_setmaxnodenum(PROOF_MAX_NODES + PROOF_MAX_NODES / 10);
    bdd_setvarnum(MAX(count, 1));
    fill_stack(space);
    return space;
}

void state_space_destroy(StateSpace *space) {
    if (!space)
        return;
    bdd_done();
    G_UNLOCK(buddy);
    g_free(space->variables);
    g_free(space->flags);
    g_free(space);
}

States states_of(StateSpace *space, const bool *flags) {
    States states = ALL_STATES;
    for (int i = space->flag_count - 1; i >= 0; i--) {
        bool is_set = flags[space->flags[i]];
        states = replace(space, states, bdd_and(literal(space, space->flags[i], is_set), states));
    }
    return states;
}

States states_keep(States states) {
    return bdd_addref(states);
}

void states_release(States states) {
    bdd_delref(states);
}

// Most regions of a large maze only hand a set on, so the plain cases are worth answering here.
States states_either(StateSpace *space, States a, States b) {
    if (a == b || a == NO_STATES || b == NO_STATES)
        return states_keep(MAX(a, b));
    return pay_for(space, a, bdd_or(a, b));
}

States states_both(StateSpace *space, States a, States b) {
    if (a == b || a == NO_STATES || b == NO_STATES)
        return states_keep(MIN(a, b));
    return pay_for(space, a, bdd_and(a, b));
}

States states_without(StateSpace *space, States a, States b) {
    if (a == b || a == NO_STATES)
        return NO_STATES;
    return pay_for(space, a, bdd_apply(a, b, bddop_diff));
}

bool states_meet(StateSpace *space, States a, States b) {
    States both = states_both(space, a, b);
    states_release(both);
    return both != NO_STATES;
}

bool states_hold(const StateSpace *space, States states, const bool *flags) {
    while (states != NO_STATES && states != ALL_STATES)
        states = flags[space->flags[bdd_var(states)]] ? bdd_high(states) : bdd_low(states);
    return states == ALL_STATES;
}

// This and those like it let go of the states that they are given.
static States past_barriers(StateSpace *space, States states, const Rule *rule, int count) {
    for (int i = 0; i < count; i++)
        states = replace(space, states, bdd_and(states, literal(space, rule->features[i]->needs, true)));
    return states;
}

static States toggled(StateSpace *space, States states, int flag) {
    return replace(space, states, bdd_compose(states, literal(space, flag, false), space->variables[flag]));
}

static States after_change(StateSpace *space, States states, FlagChange change) {
    if (change.how == FLAG_TOGGLE)
        return toggled(space, states, change.flag);
    states = replace(space, states, bdd_exist(states, literal(space, change.flag, true)));
    return replace(space, states, bdd_and(states, literal(space, change.flag, change.how == FLAG_SET)));
}

static States before_change(StateSpace *space, States states, FlagChange change) {
    if (change.how == FLAG_TOGGLE)
        return toggled(space, states, change.flag);
    return replace(space, states, bdd_restrict(states, literal(space, change.flag, change.how == FLAG_SET)));
}

bool states_pass(StateSpace *space, States states, const Rule *rule, int count) {
    States passing = past_barriers(space, states_keep(states), rule, count);
    states_release(passing);
    return passing != NO_STATES;
}

States states_after(StateSpace *space, States states, const Rule *rule) {
    states = past_barriers(space, states_keep(states), rule, rule->barrier_count);
    for (int i = rule->barrier_count; i < rule->count; i++)
        for (int j = 0; j < rule->features[i]->change_count && states != NO_STATES; j++)
            states = after_change(space, states, rule->features[i]->changes[j]);
    return states;
}

States states_before(StateSpace *space, States states, const Rule *rule) {
    states = states_keep(states);
    for (int i = rule->count - 1; i >= rule->barrier_count; i--)
        for (int j = rule->features[i]->change_count - 1; j >= 0; j--)
            states = before_change(space, states, rule->features[i]->changes[j]);
    return past_barriers(space, states, rule, rule->barrier_count);
}

States states_idle(StateSpace *space, States states, const Rule *rule) {
    states = past_barriers(space, rule->wins ? NO_STATES : states_keep(states), rule, rule->barrier_count);
    for (int i = rule->barrier_count; i < rule->count; i++) {
        for (int j = 0; j < rule->features[i]->change_count && states != NO_STATES; j++) {
            FlagChange change = rule->features[i]->changes[j];
            States done =
                change.how == FLAG_TOGGLE ? NO_STATES : literal(space, change.flag, change.how == FLAG_SET);
            states = replace(space, states, bdd_and(states, done));
        }
    }
    return states;
}

States states_with(StateSpace *space, States states, int flag) {
    return states_both(space, states, literal(space, flag, true));
}

States states_forgetting(StateSpace *space, States states, States flags) {
    return flags == ALL_STATES ? states_keep(states) : pay_for(space, states, bdd_exist(states, flags));
}

States states_given(StateSpace *space, States states, int flag) {
    return before_change(space, states_keep(states), (FlagChange){flag, FLAG_SET});
}

States states_assuming(StateSpace *space, States states, States flags) {
    return flags == ALL_STATES ? states_keep(states) : pay_for(space, states, bdd_restrict(states, flags));
}
