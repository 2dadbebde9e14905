#include "game/flood.h"

bool roamer_passes(const Game *game, Cell from, Direction direction, Cell *to) {
    return flight_leads(game->map, from, direction, to) &&
           !gate_is_shut(game->map, from, direction, game->flags);
}

bool roamer_may_enter(const Game *game, Cell cell) {
    for (Standings here = map_standing(game->map, cell); here.first < here.end; here.first++) {
        const Feature *feature = here.first->feature;
        if (feature_is_link(feature) || (feature->kind == FEATURE_FIGHT && game_faces_fight(game, feature)))
            return false;
    }
    return true;
}

// Offsets from the goal are never wrapped, so a seam needs no code; a cell of a small map may be met twice.
void flood_from(Flood *flood, const Game *game, Cell goal, int steps) {
    bool is_met[FLOOD_SIDE][FLOOD_SIDE] = {0};
    Cell offsets[FLOOD_SIDE * FLOOD_SIDE];
    offsets[0] = (Cell){MAX_EARSHOT, MAX_EARSHOT};
    is_met[MAX_EARSHOT][MAX_EARSHOT] = true;
    flood->approaches[0] = (Approach){.cell = goal};
    flood->count = 1;
    for (int next = 0; next < flood->count && flood->approaches[next].way.length < steps; next++) {
        Approach near = flood->approaches[next];
        for (int side = 0; side < DIRECTION_COUNT && (next == 0 || roamer_may_enter(game, near.cell));
             side++) {
            Cell offset = cell_toward(offsets[next], side), far = cell_toward(near.cell, side), reached;
            Direction inward = direction_opposite(side);
            if (is_met[offset.y][offset.x] || !map_locate(game->map, &far) ||
                !roamer_passes(game, far, inward, &reached))
                continue;
            is_met[offset.y][offset.x] = true;
            offsets[flood->count] = offset;
            flood->approaches[flood->count++] =
                (Approach){far, {near.way.steps << 2 | inward, near.way.length + 1}};
        }
    }
}
