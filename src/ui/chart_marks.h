// The look of each of a map's symbols, at any scale. `size` is always that of a cell.
#pragma once

#include "game/chart.h"
#include "ui/canvas.h"

vec4s ground_colour(Ground ground);
float wall_thickness(float size);

// The sheet of icons, unlike all the rest, is a texture of its own: draw many of them together.
void mark_icon(Canvas *canvas, Symbol icon, vec2s centre, float width);

// Whether a wall runs along the edge, for `mark_opening` to be set into.
bool edge_is_walled(ChartEdge edge);

// What the edge has besides its wall and its lock. `side` is either of the two that it may be of a cell.
void mark_opening(Canvas *canvas, ChartEdge edge, vec2s middle, Direction side, float size);

// A pointer at each side of the cell that has its bit set.
void mark_facings(Canvas *canvas, unsigned facings, vec2s centre, float size);

// Any symbol by itself, as a legend shows it.
void mark_sample(Canvas *canvas, Symbol symbol, vec2s centre, float size);

// The sample, with a name to the right.
void mark_legend_entry(Canvas *canvas, Symbol symbol, const char *name, vec2s centre, float size);

// The party's arrow. `yaw` is in degrees clockwise from north.
void mark_party(Canvas *canvas, vec2s centre, float yaw, float size);

// A line round the inside of the rectangle.
void mark_frame(Canvas *canvas, Rect rect, float thickness, vec4s colour);

// The stipple that tells dark ground from the floor by more than its colour.
void mark_darkness(Canvas *canvas, vec2s centre, float size);
