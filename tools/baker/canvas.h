// Anti-aliased flat drawing for the interface. Lengths are layout pixels from the image's centre, y down.
#pragma once

#include "image.h"
#include "polygon.h"

typedef struct {
    Image *image; // the caller takes it when the drawing is done
    float scale;  // image pixels to a layout pixel
} Canvas;

// A colour (0xRRGGBB), or with all three set, a gradient down the whole image. Zero paints nothing.
typedef struct {
    int colour;
    int middle, bottom;
    float transparency;
} Paint;

// The stroke is centred on the outline, and lies over the fill.
typedef struct {
    Paint fill, stroke;
    float stroke_width;
} Style;

// `span` is the side of the square in layout pixels.
Canvas canvas_create(int size, float span);

void canvas_polygon(Canvas canvas, Polygon polygon, Style style);
void canvas_circle(Canvas canvas, vec2s centre, float radius, Style style);

// A band with round ends through the corners of `path`, which is left open.
void canvas_line(Canvas canvas, Polygon path, float width, Style style);
