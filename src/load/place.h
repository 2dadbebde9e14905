// The values of `at` and `to`: a cell, a rectangle or a mark.
#pragma once

#include "load/marks.h"

// What is known of a map, even of one with faults. It outlasts the map's file.
typedef struct {
    const char *name; // NULL if it has none that can be used
    Origin origin;
    int index;
    int width, height; // 0 while unknown
    MarkTally marks;
} Layout;

// As typed, and not yet held against a map.
typedef struct {
    const char *attribute;
    bool must_be_one_cell;
    char mark; // or 0, for `area`
    Area area;
} PlaceName;

// Set `attribute` and `must_be_one_cell` first. Reports one that is absent or malformed, and returns false.
bool place_read(const XmlElement *element, PlaceName *place);

// How many cells of the map it names. 0 if it is at fault, which is reported at `origin`, or if a fault of
// the map leaves that in doubt.
int place_check(const PlaceName *place, const Layout *layout, const Origin *origin, Diagnostics *diagnostics);

// For one that has passed the check.
static inline Cell place_first_cell(const PlaceName *place, const Layout *layout) {
    return place->mark ? layout->marks.of[(uint8_t)place->mark].first : place->area.first;
}
