// All the solid geometry of one cell.
#pragma once

#include "view/mason.h"
#include "view/passage.h"

typedef struct {
    const Map *map;
    bool dressed; // with pillars, arches, door frames and grates
    Passage passage;
} CellMeshDesc;

// Appends the cell's quads, each a Vertex four times, nearest the middle first so that little is drawn over.
// A cell off the map has none.
void cell_mesh_build(const CellMeshDesc *desc, Cell cell, GArray *vertices);
