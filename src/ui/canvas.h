// The orthographic overlay. It is measured in layout units: the picture is at least 1280 x 720 of them,
// and at the full interface scale exactly that in one direction, so the interface never overflows the window.
#pragma once

#include "base/direction.h"
#include "content/theme.h"
#include "gfx/compositor.h"
#include "gfx/font.h"
#include "gfx/gallery.h"

typedef struct Canvas Canvas;

typedef enum {
    ART_PANEL,
    ART_FRAME,
    ART_COMPASS,
    ART_COMPASS_ROSE,
    ART_GEM,
    ART_ARROW,
    ART_BLOT,
    ART_ICONS,
    ART_EMBLEMS,
    ART_SPARKS,
    ART_HELM,
    ART_COUNT
} Art;
typedef enum { TYPEFACE_REGULAR, TYPEFACE_ITALIC, TYPEFACE_COUNT } Typeface;

typedef struct {
    float width, height;
    float scale; // pixels to a unit
} Screen;

// Between the screen's edge and a panel.
#define SCREEN_MARGIN 14.0F

// Of the sides of ART_PANEL and ART_FRAME, which are sliced in nine.
#define PANEL_CORNER_SHARE 0.25F

Screen screen_of_pixels(int width, int height);

// The same pixels in smaller units, and so more of them. `share` is at most 1.
Screen screen_scaled(Screen screen, float share);

// How many times over it holds 1280 x 720 units: the inverse of that share.
float screen_roominess(Screen screen);

void canvas_request_images(ImageQueue *images);

// Borrows the queue and the batch.
Canvas *canvas_create(const char *data_folder, ImageQueue *images, Batch *batch, GError **error);
void canvas_destroy(Canvas *canvas);

// Draws over the bound target, which has this size in pixels.
void canvas_begin(Canvas *canvas, int width, int height);
// The same, but with units of the caller's choosing.
void canvas_begin_at_scale(Canvas *canvas, Screen screen);
// Straight after either: this frame goes through the compositor, which has been begun, if it is not NULL.
void canvas_compose(Canvas *canvas, Compositor *compositor);
void canvas_end(Canvas *canvas);
Screen canvas_screen(const Canvas *canvas);

// Nothing is drawn outside the rectangle, until this is called with NULL. What is turned or pointed is drawn
// whole if its centre is inside.
void canvas_clip(Canvas *canvas, const Rect *rect);

// From 0xRRGGBB. Premultiplied, as all colours here are.
vec4s paint(unsigned hex, float opacity);

// These snap to whole pixels, and are never thinner than one. What is under THIN_PIXELS keeps its thickness.
enum { THIN_PIXELS = 4 };
void canvas_fill(Canvas *canvas, Rect rect, vec4s colour);
void canvas_gradient(Canvas *canvas, Rect rect, vec4s left, vec4s right);
void canvas_fade(Canvas *canvas, Rect rect, vec4s top, vec4s bottom);

// A triangle, half as long as it is wide.
void canvas_arrowhead(Canvas *canvas, vec2s centre, Direction direction, float width, vec4s colour);

typedef struct {
    Art art;
    const Surface *picture; // in place of `art`; it must have a shape
    Rect place;
    Rect source;    // the whole picture, if left out
    float rotation; // degrees clockwise, about its centre
    vec4s colour;
} Stamp;

void canvas_stamp(Canvas *canvas, const Stamp *stamp);

// Its width over its height; or 0 if it is NULL or cannot be read. The first use of a picture waits for it to
// be decoded, unless it was expected long enough before.
float canvas_picture_shape(Canvas *canvas, const Surface *picture);
void canvas_expect_picture(Canvas *canvas, const Surface *picture, Leeway *leeway);

Font *canvas_font(const Canvas *canvas, Typeface typeface);

typedef struct {
    Typeface typeface;
    int glyph;
    float size, spread;
    vec2s pen;
    vec4s colour;
} GlyphStamp;

void canvas_glyph(Canvas *canvas, const GlyphStamp *stamp);
