// A map's walls while they are being made up.
#pragma once

#include "base/rng.h"
#include "content/feature.h"

typedef struct {
    int width, height;
    char *glyphs; // two for each cell, as they are typed
} Sketch;

// Every edge is a wall.
Sketch sketch_create(int width, int height);
void sketch_clear(Sketch *sketch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sketch, sketch_clear)

// The north and east borders are the south and west ones.
char *sketch_edge(const Sketch *sketch, Cell cell, Direction side);

// The glyph of a door that lets the party through only that way.
char one_way_glyph(Direction direction);

// Joins the area's cells by a winding maze with no loops. Each edge that it opens is, `one_way_percent` of
// the time, a door that leads only away from the first cell.
void sketch_carve(Sketch *sketch, Area area, int one_way_percent, Rng *rng);

// The <walls> element.
void sketch_write(const Sketch *sketch, GString *xml);
