// The meshes and lights of the cells around the camera. They are built a small square at a time, when one of
// its cells is first drawn, and dropped when the camera has moved far off: the map's size never matters.
#pragma once

#include "view/cell_mesh.h"
#include "view/lighting.h"

typedef struct Chunks Chunks;

// Serves one map: that of every scene given to it. Borrows the palette.
Chunks *chunks_create(const Palette *palette, bool dressed);
void chunks_destroy(Chunks *chunks);

// Valid while the cells asked for stay within the view's range of one place.
const CellLights *chunks_lights(Chunks *chunks, const Scene *scene, Cell cell);

// Valid until the next call. A cell with moving parts is built afresh.
Quads chunks_quads(Chunks *chunks, const Scene *scene, Cell cell);
