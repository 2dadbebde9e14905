// The outlines of rooms. Each is symmetric about the line by which it is entered.
#pragma once

#include "base/cell.h"
#include "base/rng.h"

typedef enum {
    SHAPE_CLOSET,
    SHAPE_CHAMBER,
    SHAPE_CROSSING, // one cell, where corridors meet
    SHAPE_CROSS,
    SHAPE_TEE,
    SHAPE_ROTUNDA,
    SHAPE_CHAPEL,
    SHAPE_HALL,
    SHAPE_COLONNADE,
    SHAPE_GALLERY,
    SHAPE_CLOISTER,
    SHAPE_CELL_BLOCK,
    SHAPE_COUNT
} Shape;

typedef enum {
    TILE_ROCK,
    TILE_PIER, // rock that holds a room's roof up, and is never dug
    TILE_CORE, // rock in the middle of a cloister, which only a secret room may take
    TILE_FLOOR,
    TILE_PASSAGE,
    TILE_CELL, // walled off from its room, but for a door
} TileKind;

// It is entered in the middle of its width, and runs ahead for its length.
typedef struct {
    Shape shape;
    int width, length;
} Outline;

typedef struct {
    const char *name;
    int weight;
    int width, length; // the least
    int wider, longer; // how many times each may grow
    int stride;        // by this many cells
    bool has_doors;    // rather than open arches
    bool is_narrow;    // one cell wide, so that whatever stands in it is in the way
} ShapeDef;

const ShapeDef *shape_def(Shape shape);

// One that covers at most `area` cells, and is no smaller than `least_area` where any can be.
// A shape that has had more than its share of `counts`, by Shape, is less likely.
Outline outline_roll(Rng *rng, const int *counts, int least_area, int area);

TileKind outline_tile(Outline outline, int across, int ahead);

// Where that tile lies when the room is entered at `mouth`.
Cell outline_cell(Outline outline, Pose mouth, int across, int ahead);
