// Dresses a bare map: where its pillars, arches, lamps and bones stand.
// Every answer depends only on the place, the theme, what is in plain sight there, and which edges are open.
// So a door, a secret door and a wall are dressed alike, and nothing here can give one away.
#pragma once

#include "content/map.h"

#include <cglm/types-struct.h>

// A point where four cells meet, named for the cell to its south-east.
typedef struct {
    Cell cell;
} Corner;

// An end of a cell's side, for someone in the cell who faces that side.
typedef enum { END_LEFT = -1, END_RIGHT = 1 } End;

Corner corner_at(Cell cell, Direction side, End end);

// Whether any wall or door ends at the corner.
bool decor_is_walled(const Map *map, Corner corner);
bool decor_has_pillar(const Map *map, Corner corner);

// A wide arch spans two edges; each holds the half that springs from its one pillar.
typedef enum { SPAN_NONE, SPAN_WHOLE, SPAN_FROM_LEFT, SPAN_FROM_RIGHT } Span;
Span decor_span(const Map *map, Cell cell, Direction side);

// Whether arches hide the pillar above its capital.
bool decor_is_vaulted(const Map *map, Corner corner);

typedef enum { LAMP_NONE, LAMP_TORCH, LAMP_MOON, LAMP_ALTAR, LAMP_HOUSE, LAMP_GLOW } LampKind;

typedef struct {
    LampKind kind;
    Direction side;  // a torch is on the pillar at its right end
    vec2s offset;    // from the cell's centre
    uint32_t seed;   // keeps flames out of step
    unsigned colour; // a glow's
} Lamp;

Lamp decor_lamp(const Map *map, Cell cell);

// Whether bones lie in the cell, and where from its centre.
bool decor_bones(const Map *map, Cell cell, vec2s *offset);

// The side that the cell's stairs run toward. False if there is no wall there.
bool decor_stairway(const Map *map, Cell cell, Direction *back);

// A lever's pivot, as side_point measures. With no wall to hang on, it stands low and aside, out of the way.
typedef struct {
    bool on_wall;
    float along, y, depth, scale;
} LeverMount;

LeverMount decor_lever(const Map *map, Cell cell, Direction side);

// FOR_WALL and FOR_ROOF are each followed by the other three sides.
typedef enum {
    FOR_LEVEL,
    FOR_LAMP,
    FOR_BONES,
    FOR_WALL,
    FOR_PILLAR = FOR_WALL + DIRECTION_COUNT,
    FOR_ARCH,
    FOR_ROOF
} HashPurpose;

// A number that is the same for a place on every visit, across a seam too.
uint32_t decor_hash(const Map *map, Cell cell, HashPurpose purpose);
