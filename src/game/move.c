#include "game/move.h"

Move move_create(void) {
    return (Move){.barriers = g_ptr_array_new(), .acts = g_ptr_array_new()};
}

void move_clear(Move *move) {
    g_clear_pointer(&move->barriers, g_ptr_array_unref);
    g_clear_pointer(&move->acts, g_ptr_array_unref);
}

void move_plan_nothing(Move *move, Place place) {
    g_ptr_array_set_size(move->barriers, 0);
    g_ptr_array_set_size(move->acts, 0);
    move->entered = move->to = place;
}

static void add_on_side(GPtrArray *list, Standings here, FeatureKind kind, Direction side) {
    for (const Standing *standing = here.first; standing < here.end; standing++)
        if (standing->feature->kind == kind && standing->side == side)
            g_ptr_array_add(list, (void *)standing->feature);
}

static Standings standing_at(const Dungeon *dungeon, Place place) {
    return map_standing(dungeon_map(dungeon, place.map), place.cell);
}

// Adds the cell's features up to the kind `last`. A sign with a side is read by facing it, not by entering.
static void add_acts(Move *move, const Dungeon *dungeon, FeatureKind last) {
    Standings here = standing_at(dungeon, move->to);
    for (const Standing *standing = here.first; standing < here.end && standing->feature->kind <= last;
         standing++)
        if (standing->feature->kind != FEATURE_SIGN || !standing->feature->has_side)
            g_ptr_array_add(move->acts, (void *)standing->feature);
}

void move_plan_arrival(Move *move, const Dungeon *dungeon, Place place) {
    move->to = place;
    add_acts(move, dungeon, FEATURE_SIGN);
}

static void follow_link(Move *move, const Dungeon *dungeon) {
    const Feature *last = move->acts->len > 0 ? g_ptr_array_index(move->acts, move->acts->len - 1) : NULL;
    if (last && feature_is_link(last))
        move_plan_arrival(move, dungeon, last->to);
}

bool move_plan_step(Move *move, const Dungeon *dungeon, Place from, Direction direction) {
    Place entered = from;
    if (!step_leads(dungeon_map(dungeon, from.map), from.cell, direction, &entered.cell))
        return false;
    move_plan_nothing(move, entered);
    add_on_side(move->barriers, standing_at(dungeon, from), FEATURE_GATE, direction);
    add_on_side(move->barriers, standing_at(dungeon, from), FEATURE_LOCK, direction);
    add_acts(move, dungeon, FEATURE_PIT);
    follow_link(move, dungeon);
    return true;
}

bool move_plan_use(Move *move, const Dungeon *dungeon, Place place, Direction facing) {
    move_plan_nothing(move, place);
    add_on_side(move->acts, standing_at(dungeon, place), FEATURE_SWITCH, facing);
    const Feature *stairs = map_find(dungeon_map(dungeon, place.map), place.cell, FEATURE_STAIRS);
    if (stairs && move->acts->len == 0)
        g_ptr_array_add(move->acts, (void *)stairs);
    follow_link(move, dungeon);
    return move->acts->len > 0;
}

bool move_plan_throw(Move *move, const Dungeon *dungeon, Place place, Direction facing, int range) {
    move_plan_nothing(move, place);
    const Map *map = dungeon_map(dungeon, place.map);
    Cell next;
    for (; range > 0 && flight_leads(map, place.cell, facing, &next); range--)
        place.cell = next;
    if (!flight_leads(map, place.cell, facing, &next))
        add_on_side(move->acts, standing_at(dungeon, place), FEATURE_SWITCH, facing);
    return move->acts->len > 0;
}

void move_plan_start(Move *move, const Dungeon *dungeon, Place place) {
    move_plan_nothing(move, place);
    move_plan_arrival(move, dungeon, place);
}
