// Draws a chart, north up: the same code for the minimap, the full map and `draw`. Its work is bounded by the
// window, not by the map: walls and floors are drawn in runs, and small cells lose their detail.
#pragma once

#include "game/chart.h"
#include "ui/canvas.h"

typedef struct {
    Rect window;
    vec2s centre; // the place in the window's middle, in cells; a cell's middle has whole coordinates
    float cell_size;
    bool repeats; // a map that wraps goes on past its seams
} ChartView;

vec2s chart_view_point(const ChartView *view, vec2s place);
vec2s chart_view_middle(const ChartView *view, Cell cell);
vec2s chart_view_place(const ChartView *view, vec2s point);
Cell cell_nearest(vec2s place);

// Leaves the canvas clipped to the window, for the caller's own marks. Returns the symbols that it drew.
SymbolSet chart_draw(Canvas *canvas, const Chart *chart, const ChartView *view);
