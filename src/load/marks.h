// The letters and digits of <marks>, which name cells.
#pragma once

#include "content/world.h"
#include "load/grid.h"

// What outlasts a map's file, for the links that lead to the map.
typedef struct {
    struct {
        int cell_count;
        Cell first;
    } of[MARK_CODE_COUNT];
    bool is_missing_rows; // a mark that was not found may still have been typed
    bool is_misshapen;    // those that were found may be meant for other cells
} MarkTally;

typedef struct {
    const Area *items;
    int count;
} Areas;

typedef struct {
    Grid *grid; // NULL if the map has no <marks>
    Areas areas[MARK_CODE_COUNT];
} Marks;

// `element` may be NULL. The size is that of the walls, or 0 where that is unknown.
Marks marks_read(const XmlElement *element, int width, int height, MarkTally *tally);
void marks_clear(Marks *marks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marks, marks_clear)

// As a Map keeps them.
const Cell *marks_keep(const MarkTally *tally, World *world);

// For a mark that stands in a grid that is not misshapen. They are worked out once, and kept by the world.
Areas marks_areas(Marks *marks, char mark, World *world);
