#include "bot/wayfinder.h"

enum { COST_OF_CLUTTER = 2, COST_OF_HAZARD = 12, COST_OF_RIDE = 4, COST_OF_DREAD = 80 };

typedef struct {
    unsigned search;  // the latest that has come to it
    unsigned arrival; // its index in that one's `arrivals`
    bool is_mistrusted;
} Node;

// A dear move goes round the queue once for each point of its cost.
typedef struct {
    Instruction move;
    int delay;
} Pending;

struct Wayfinder {
    Knowledge known;
    Node **nodes; // for each map, made when it is first needed
    unsigned search;
    GArray *arrivals;    // each Instruction by which a place was first come to
    GArray *now, *later; // each Pending, of this distance and of the next
    guint taken;         // of `now`
};

Wayfinder *wayfinder_create(Knowledge known) {
    Wayfinder *finder = g_new(Wayfinder, 1);
    *finder = (Wayfinder){.known = known,
                          .nodes = g_new0(Node *, dungeon_map_count(known.game->dungeon)),
                          .arrivals = g_array_new(FALSE, FALSE, sizeof(Instruction)),
                          .now = g_array_new(FALSE, FALSE, sizeof(Pending)),
                          .later = g_array_new(FALSE, FALSE, sizeof(Pending))};
    return finder;
}

void wayfinder_destroy(Wayfinder *finder) {
    for (int i = 0; i < dungeon_map_count(finder->known.game->dungeon); i++)
        g_free(finder->nodes[i]);
    g_free(finder->nodes);
    g_array_unref(finder->arrivals);
    g_array_unref(finder->now);
    g_array_unref(finder->later);
    g_free(finder);
}

static Node *node_at(const Wayfinder *finder, Place place) {
    const Map *map = known_map(finder->known, place);
    if (!finder->nodes[place.map])
        finder->nodes[place.map] = g_new0(Node, map_cell_count(map));
    return &finder->nodes[place.map][map_index(map, place.cell)];
}

void wayfinder_mistrust(Wayfinder *finder, Place place) {
    node_at(finder, place)->is_mistrusted = true;
}

static void offer(Wayfinder *finder, Instruction move, int delay) {
    const Node *node = node_at(finder, move.to);
    Pending pending = {move, delay + (node->is_mistrusted ? COST_OF_HAZARD : 0)};
    if (node->search != finder->search)
        g_array_append_val(finder->later, pending);
}

void wayfinder_begin(Wayfinder *finder) {
    finder->search++;
    finder->taken = 0;
    g_array_set_size(finder->arrivals, 0);
    g_array_set_size(finder->now, 0);
    g_array_set_size(finder->later, 0);
    Place start = game_place(finder->known.game);
    offer(finder, (Instruction){.from = start, .to = start}, 0);
}

static int cost_of_entering(Knowledge known, Place place) {
    const Actor *roamer = known_roamer(known, place);
    if (roamer)
        return memory_of(known.memory, subject_of_actor(roamer)).setbacks > 0 ? COST_OF_DREAD
                                                                              : COST_OF_HAZARD;
    if (known_feature(known, place, FEATURE_PLATE) || known_feature(known, place, FEATURE_TRAP) ||
        known_feature(known, place, FEATURE_PIT))
        return COST_OF_HAZARD;
    return known_actor(known, place, actor_is_solid) ? COST_OF_CLUTTER : 0;
}

static void offer_step(Wayfinder *finder, Place from, Direction side) {
    Knowledge known = finder->known;
    Place beyond;
    if (known_crossing(known, from, side, &beyond) != CROSSING_OPEN || known_fight(known, beyond) ||
        known_feature(known, beyond, FEATURE_GOAL))
        return;
    const Feature *link = known_link(known, beyond);
    Place to = link ? link->to : beyond;
    if ((!link || link_is_charted(known, link)) && node_at(finder, to)->search != finder->search)
        offer(finder, (Instruction){ARC_STEP, side, from, to, NULL}, cost_of_entering(known, beyond));
}

// A lever takes a `use` before the stairs do.
static void offer_stairs(Wayfinder *finder, Place place, const Feature *stairs) {
    const Map *map = known_map(finder->known, place);
    for (Direction side = 0; (int)side < DIRECTION_COUNT; side++)
        if (!map_find_on_side(map, place.cell, FEATURE_SWITCH, side)) {
            offer(finder, (Instruction){ARC_USE, side, place, stairs->to, NULL}, 0);
            return;
        }
}

static void offer_moves(Wayfinder *finder, Place place) {
    Knowledge known = finder->known;
    for (Direction side = 0; (int)side < DIRECTION_COUNT; side++)
        offer_step(finder, place, side);
    for (Standings here = map_standing(known_map(known, place), place.cell); here.first < here.end;
         here.first++) {
        const Feature *feature = here.first->feature;
        if (feature->kind == FEATURE_STAIRS && link_is_charted(known, feature))
            offer_stairs(finder, place, feature);
        else if (known_ride(known, feature))
            offer(finder, (Instruction){ARC_DEED, .from = place, .to = feature->to, .deed = feature},
                  COST_OF_RIDE);
    }
}

static bool take_pending(Wayfinder *finder, Pending *pending) {
    if (finder->taken == finder->now->len) {
        GArray *spent = g_array_set_size(finder->now, 0);
        finder->now = finder->later;
        finder->later = spent;
        finder->taken = 0;
    }
    if (finder->now->len == 0)
        return false;
    *pending = g_array_index(finder->now, Pending, finder->taken++);
    return true;
}

bool wayfinder_next(Wayfinder *finder, Place *place) {
    for (Pending pending; take_pending(finder, &pending);) {
        Node *node = node_at(finder, pending.move.to);
        if (node->search == finder->search)
            continue;
        if (pending.delay-- > 0) {
            g_array_append_val(finder->later, pending);
            continue;
        }
        node->search = finder->search;
        node->arrival = finder->arrivals->len;
        g_array_append_val(finder->arrivals, pending.move);
        *place = pending.move.to;
        offer_moves(finder, *place);
        return true;
    }
    return false;
}

static const Instruction *arrival_at(const Wayfinder *finder, Place place) {
    guint index = node_at(finder, place)->arrival;
    return index > 0 ? &g_array_index(finder->arrivals, Instruction, index) : NULL;
}

GArray *wayfinder_way_to(const Wayfinder *finder, Place place) {
    guint length = 0;
    for (const Instruction *move = arrival_at(finder, place); move; move = arrival_at(finder, move->from))
        length++;
    GArray *way = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(Instruction)), length);
    for (const Instruction *move = arrival_at(finder, place); move; move = arrival_at(finder, move->from))
        g_array_index(way, Instruction, --length) = *move;
    return way;
}
