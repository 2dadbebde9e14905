#include "lettering.h"

static const float THICK = 8.6f;
static const float THIN = 3.7f;

// Where a stroke ends, how wide it is there each way, and how far its serif reaches to either side.
typedef struct {
    float x, y, half_width, left, right;
} End;

static vec2s edge_point(End foot, End head, float along, bool is_right) {
    const float bracket = 0.17f;
    float flare_foot = powf(saturate(1.12f - along / bracket), 3.2f);
    float flare_head = powf(saturate(1.12f - (1 - along) / bracket), 3.2f);
    float waist = 1 - 0.1f * sinf(along * GLM_PIf);
    float reach = glm_lerp(foot.half_width, head.half_width, along) * waist +
                  flare_foot * (is_right ? foot.right : foot.left) +
                  flare_head * (is_right ? head.right : head.left);
    return xy(glm_lerp(foot.x, head.x, along) + (is_right ? reach : -reach), glm_lerp(foot.y, head.y, along));
}

static Polygon stroke(End foot, End head) {
    static const float stops[] = {0, 0.025f, 0.042f, 0.062f, 0.09f, 0.13f, 0.2f, 0.4f};
    enum { STOPS = sizeof stops / sizeof *stops };
    Polygon outline = {0};
    for (int i = 0; i < 4 * STOPS; i++) {
        int step = i < 2 * STOPS ? i : 4 * STOPS - 1 - i;
        float along = step < STOPS ? stops[step] : 1 - stops[2 * STOPS - 1 - step];
        polygon_add(&outline, edge_point(foot, head, along, i < 2 * STOPS));
    }
    return outline;
}

// The stroke's nearer end is drawn out to that point.
static Polygon pointed(Polygon outline, vec2s tip) {
    int corner = tip.y > outline.corners[0].y ? outline.count / 2 : 0;
    outline.corners[corner] = tip;
    outline.corners[(corner + outline.count - 1) % outline.count] = glms_vec2_adds(tip, 0.01f);
    return outline;
}

static Polygon bar(float left, float right, float bottom, float top) {
    return POLYGON(xy(left, bottom), xy(right, bottom), xy(right, top), xy(left, top));
}

static Letter letter_a(void) {
    return (Letter){
        .width = 104,
        .strokes = {stroke((End){14, 0, THIN + 0.5f, 11, 11}, (End){49, 95, THIN - 0.6f, 0, 0}),
                    pointed(stroke((End){87, 0, THICK + 1, 9, 10}, (End){51.5f, 89, THICK - 0.6f, 0, 0}),
                            xy(51, 108)),
                    POLYGON(xy(27, 35), xy(50, 29), xy(74, 35), xy(72, 41), xy(50, 36), xy(29, 41))}};
}

static Letter letter_c(void) {
    return (Letter){.width = 96,
                    .strokes = {POLYGON(xy(62, 101), xy(76, 98.3f), xy(86, 94), xy(92, 99), xy(91, 68),
                                        xy(87, 79), xy(82, 86), xy(74, 91.8f), xy(62, 95.3f)),
                                POLYGON(xy(62, -1), xy(76, 1.6f), xy(91, 7), xy(95, 32), xy(89, 21),
                                        xy(82, 13.5f), xy(74, 8.2f), xy(62, 4.7f))},
                    .bowl = {{{56, 50}}, {{54, 52}}, {{60, 50}}, {{39, 45}}, -10, 76}};
}

static Letter letter_d(void) {
    return (Letter){.width = 106,
                    .strokes = {stroke((End){21, 0, THICK, 12, 4}, (End){21, 100, THICK, 12, 4}),
                                bar(16, 50, 0, 7), bar(16, 50, 93, 100)},
                    .bowl = {{{46, 50}}, {{58, 50}}, {{44, 50}}, {{41, 43}}, 42, 110}};
}

static Letter letter_m(void) {
    return (Letter){
        .width = 138,
        .strokes = {
            stroke((End){16, 0, THIN + 0.4f, 11, 11}, (End){24, 100, THIN, 0, 0}),
            pointed(stroke((End){65, 12, THICK - 0.6f, 0, 0}, (End){28, 100, THICK + 1, 11, 0}), xy(66, -6)),
            stroke((End){68, 8, THIN - 0.4f, 0, 0}, (End){108, 100, THIN + 1, 0, 0}),
            stroke((End){118, 0, THICK, 10, 11}, (End){113, 100, THICK - 0.6f, 0, 11})}};
}

static Letter letter_n(void) {
    return (Letter){
        .width = 112,
        .strokes = {
            stroke((End){18, 0, THIN + 0.3f, 11, 12}, (End){18, 98, THIN, 0, 0}),
            pointed(stroke((End){88, 12, THICK + 2, 0, 0}, (End){20, 100, THICK + 3, 10, 0}), xy(98.7f, -12)),
            stroke((End){95, 4, THIN, 0, 0}, (End){95, 100, THIN + 0.3f, 12, 11})}};
}

Letter letter_of(char name) {
    switch (name) {
    case 'A':
        return letter_a();
    case 'C':
        return letter_c();
    case 'D':
        return letter_d();
    case 'M':
        return letter_m();
    default:
        return letter_n();
    }
}

// True near the outline, which is where it matters.
static float ellipse_distance(vec2s at, vec2s centre, vec2s radii) {
    vec2s scaled = glms_vec2_div(glms_vec2_sub(at, centre), radii);
    float size = glms_vec2_norm(scaled);
    return size * (size - 1) / fmaxf(glms_vec2_norm(glms_vec2_div(scaled, radii)), 1e-6f);
}

static float bowl_distance(const Bowl *bowl, vec2s at) {
    float ring = fmaxf(ellipse_distance(at, bowl->centre, bowl->radii),
                       -ellipse_distance(at, bowl->inner_centre, bowl->inner_radii));
    return fmaxf(ring, fmaxf(bowl->left - at.x, at.x - bowl->right));
}

float letter_distance(const Letter *letter, vec2s at) {
    float nearest = letter->bowl.radii.x > 0 ? bowl_distance(&letter->bowl, at) : INFINITY;
    for (int i = 0; i < LETTER_MAX_STROKES && letter->strokes[i].count > 0; i++)
        nearest = fminf(nearest, polygon_distance(&letter->strokes[i], at));
    return nearest;
}
