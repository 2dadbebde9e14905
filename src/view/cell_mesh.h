// All the solid geometry of one cell.
#pragma once

#include "view/mason.h"
#include "view/scene.h"

typedef struct {
    const Scene *scene;
    const Palette *palette;
    bool dressed; // with pillars, arches, door frames and grates
} CellMeshDesc;

// Whether the cell's geometry depends on more of the scene than its map.
bool cell_mesh_moves(const Scene *scene, Cell cell);

// Appends the cell's quads, each a Vertex four times, nearest the middle first so that little is drawn over.
// A cell off the map has none.
void cell_mesh_build(const CellMeshDesc *desc, Cell cell, GArray *vertices);
