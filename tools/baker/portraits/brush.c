#include "brush.h"

#include "monsters/pieces/path.h"

// Paint reaches from the middle of the head to twice this far forward.
static const float PAINT_DEPTH = 7;

static float along(int point) {
    return point / (CURVE_POINTS - 1.0f);
}

Curve curve_arch(vec2s from, vec2s to, float height, float skew) {
    Curve curve;
    for (int i = 0; i < CURVE_POINTS; i++) {
        float offset = 2 * along(i) - 1;
        curve.points[i] = glms_vec2_lerp(from, to, along(i));
        curve.points[i].y += height * (1 - offset * offset) * (1 + skew * offset);
    }
    return curve;
}

Curve curve_raise(Curve curve, float start, float middle, float end) {
    Curve rise = curve_arch(xy(0, start), xy(0, end), middle - (start + end) / 2, 0);
    for (int i = 0; i < CURVE_POINTS; i++)
        curve.points[i].y += rise.points[i].y;
    return curve;
}

float curve_height_at(const Curve *curve, float x) {
    int i = 1;
    while (i < CURVE_POINTS - 1 && curve->points[i].x < x)
        i++;
    vec2s from = curve->points[i - 1];
    vec2s to = curve->points[i];
    return glm_lerpc(from.y, to.y, (x - from.x) / (to.x - from.x));
}

void brush_dip(Sitter *sitter, int colour, float softness) {
    sculpt_paint(sitter->model, sitter_skin(sitter, colour), softness);
}

void brush_fill(Sitter *sitter, Polygon outline) {
    sculpt_plate(sitter->model, (Plate){.z = PAINT_DEPTH, .half_thickness = PAINT_DEPTH, .outline = outline});
}

void brush_between(Sitter *sitter, Curve upper, Curve lower) {
    Polygon outline = {0};
    for (int i = 0; i < CURVE_POINTS; i++)
        polygon_add(&outline, upper.points[i]);
    for (int i = CURVE_POINTS - 1; i >= 0; i--)
        polygon_add(&outline, lower.points[i]);
    brush_fill(sitter, outline);
}

void brush_spot(Sitter *sitter, vec2s centre, vec2s radii) {
    Polygon outline = {0};
    for (int i = 0; i < CURVE_POINTS; i++)
        polygon_add(&outline, glms_vec2_add(centre, glms_vec2_mul(radii, polar(1, (float)i / CURVE_POINTS))));
    brush_fill(sitter, outline);
}

void brush_line(Sitter *sitter, const Dab *dabs, int count) {
    Path path = {.count = count};
    for (int i = 0; i < count; i++)
        path.knots[i] = (Knot){.x = dabs[i].x, .y = dabs[i].y, .radius = dabs[i].reach};
    Curve left;
    Curve right;
    for (int i = 0; i < CURVE_POINTS; i++) {
        Knot knot = path_at(&path, along(i));
        vec3s heading = path_heading(&path, along(i));
        left.points[i] = xy(knot.x - heading.y * knot.radius, knot.y + heading.x * knot.radius);
        right.points[i] = xy(knot.x + heading.y * knot.radius, knot.y - heading.x * knot.radius);
    }
    brush_between(sitter, left, right);
}
