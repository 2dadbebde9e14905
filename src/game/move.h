// The one rule for what a step or a `use` does. A move is planned without looking at the party's keys or
// the gates: it lists what it needs and what it sets off. Play then tries it on one state, and the prover
// on all of them at once.
#pragma once

#include "content/dungeon.h"

// False when a wall or the border stops the party. Otherwise `to` is the cell beyond.
static inline bool step_leads(const Map *map, Cell from, Direction direction, Cell *to) {
    *to = cell_toward(from, direction);
    return map_face(map, from, direction) != FACE_WALL && map_locate(map, to);
}

// The same for what flies, which any door stops.
static inline bool flight_leads(const Map *map, Cell from, Direction direction, Cell *to) {
    return step_leads(map, from, direction, to) && map_face(map, from, direction) == FACE_OPEN;
}

typedef struct {
    GPtrArray *barriers; // each lock and gate whose flag must be set
    GPtrArray *acts;     // each Feature that it sets off, in order; those after a link are at its far end
    Place entered;       // the cell that is stepped into, or stood in
    Place to;            // where the party is left
} Move;

// One Move can be planned again and again.
Move move_create(void);
void move_clear(Move *move);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Move, move_clear)

// False when no state of keys and gates lets the party take the step.
bool move_plan_step(Move *move, const Dungeon *dungeon, Place from, Direction direction);

// Pulls the levers that are faced, or else takes the stairs underfoot. False when there are neither.
bool move_plan_use(Move *move, const Dungeon *dungeon, Place place, Direction facing);

// Pulls the levers on the wall that stops a tool of that range. False when there are none. Its key is not
// among the barriers.
bool move_plan_throw(Move *move, const Dungeon *dungeon, Place place, Direction facing, int range);

// What happens when play begins there.
void move_plan_start(Move *move, const Dungeon *dungeon, Place place);

// For a move of another kind: the first begins it in a place, and the second carries it on to another.
void move_plan_nothing(Move *move, Place place);
void move_plan_arrival(Move *move, const Dungeon *dungeon, Place place);
