#include "prove/proof.h"

#include "game/move.h"

static void flood(const Map *map, Reach *reach) {
    g_autofree Cell *pending = g_new(Cell, map_cell_count(map));
    pending[reach->count++] = map->start.cell;
    reach->cells[map_index(map, map->start.cell)] = true;
    for (int i = 0; i < reach->count; i++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            Cell to;
            if (step_leads(map, pending[i], direction, &to) && !reach->cells[map_index(map, to)]) {
                reach->cells[map_index(map, to)] = true;
                pending[reach->count++] = to;
            }
        }
    }
}

Proof *prove_dungeon(const Dungeon *dungeon, Diagnostics *diagnostics) {
    (void)diagnostics;
    Proof *proof = g_new0(Proof, 1);
    proof->map_count = dungeon_map_count(dungeon);
    proof->maps = g_new0(Reach, proof->map_count);
    for (int i = 0; i < proof->map_count; i++)
        proof->maps[i].cells = g_new0(bool, map_cell_count(dungeon_map(dungeon, i)));
    flood(dungeon_map(dungeon, 0), &proof->maps[0]);
    return proof;
}

void proof_destroy(Proof *proof) {
    if (!proof)
        return;
    for (int i = 0; i < proof->map_count; i++)
        g_free(proof->maps[i].cells);
    g_free(proof->maps);
    g_free(proof->route);
    g_free(proof);
}
