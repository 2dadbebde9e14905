#include "canvas.h"

#include "palette.h"

Canvas canvas_create(int size, float span) {
    return (Canvas){.image = image_create(size, rgb(COLOUR_INK)), .scale = size / span};
}

static vec2s layout_point(Canvas canvas, int index) {
    int size = canvas.image->width;
    int row = index / size;
    return glms_vec2_divs(glms_vec2_adds(xy(index % size, row), 0.5f - size / 2.0f), canvas.scale);
}

static vec3s paint_colour(Paint paint, float down) {
    if (!paint.bottom)
        return rgb(paint.colour);
    return down < 0.5f ? mix(rgb(paint.colour), rgb(paint.middle), 2 * down)
                       : mix(rgb(paint.middle), rgb(paint.bottom), 2 * down - 1);
}

static void apply_paint(Canvas canvas, int index, Paint paint, float distance) {
    if (!paint.colour)
        return;
    int row = index / canvas.image->width;
    Pixel pixel = {.colour = paint_colour(paint, (row + 0.5f) / canvas.image->height),
                   .alpha = saturate(0.5f - distance * canvas.scale) * (1 - paint.transparency)};
    canvas.image->pixels[index] = pixel_over(pixel, canvas.image->pixels[index]);
}

static void apply_style(Canvas canvas, int index, Style style, float distance) {
    apply_paint(canvas, index, style.fill, distance);
    apply_paint(canvas, index, style.stroke, fabsf(distance) - style.stroke_width / 2);
}

void canvas_polygon(Canvas canvas, Polygon polygon, Style style) {
    for (int i = 0; i < canvas.image->width * canvas.image->height; i++)
        apply_style(canvas, i, style, polygon_distance(&polygon, layout_point(canvas, i)));
}

void canvas_line(Canvas canvas, Polygon path, float width, Style style) {
    for (int i = 0; i < canvas.image->width * canvas.image->height; i++)
        apply_style(canvas, i, style, polygon_path_distance(&path, layout_point(canvas, i)) - width / 2);
}

void canvas_circle(Canvas canvas, vec2s centre, float radius, Style style) {
    for (int i = 0; i < canvas.image->width * canvas.image->height; i++)
        apply_style(canvas, i, style, glms_vec2_distance(layout_point(canvas, i), centre) - radius);
}
