#include "face_paint.h"

#include "brush.h"
#include "palette.h"

enum { COLOUR_EYE_WHITE = 0xf2ece0, COLOUR_TEETH = 0xf0e6d0, COLOUR_BLUSH = 0xc4483c };

static const float CRISP = 0.02f;

typedef struct {
    Curve upper, lower;
} Opening;

static void dip_shade(Sitter *sitter, float depth, float softness) {
    brush_dip(sitter, colour_shade(sitter->face.skin, depth), softness);
}

static void complexion(Sitter *sitter) {
    const Face *face = &sitter->face;
    Landmarks at = sitter->at;
    brush_dip(sitter, colour_blend(face->skin, COLOUR_BLUSH, 0.2f + 0.1f * face->skull.flesh), 1.3f);
    brush_spot(sitter, xy(4, -3), xy(1.5f, 1));
    brush_spot(sitter, xy(0, at.nose_y + 0.8f), xy(0.4f, 0.4f));
    dip_shade(sitter, 0.22f + 0.15f * face->age - 0.15f * glm_min(face->skull.flesh, 0), 0.55f);
    brush_spot(sitter, xy(at.eye_x - 0.1f, 0.35f), xy(2, 1.15f));
    if (face->stubble == 0)
        return;
    brush_dip(sitter,
              colour_blend(face->skin, colour_blend(face->hair, 0x30343c, 0.6f), 0.5f * face->stubble),
              0.45f);
    brush_fill(sitter, POLYGON(xy(-1, at.nose_y - 0.8f), xy(2, at.nose_y - 0.8f), xy(3.6f, at.mouth_y + 0.4f),
                               xy(5.4f, -4), xy(6.4f, -1), xy(9, -1), xy(9, -14), xy(-1, -14)));
}

static Opening eye_opening(const Sitter *sitter, int side) {
    const Face *face = &sitter->face;
    float size = 1 + 0.14f * face->eyes.size;
    float lids = face->expression.lids - 0.5f * face_on_side(face->expression.raised_brow, side);
    float squint = 0.3f * glm_max(face_mouth_lift(face, side), 0);
    vec2s inner = xy(sitter->at.eye_x - 1.4f * size, -0.18f - 0.1f * face->eyes.slant);
    vec2s outer = xy(sitter->at.eye_x + 1.45f * size, 0.02f + 0.3f * face->eyes.slant);
    float skew = -0.25f + 0.55f * face->expression.frown;
    return (Opening){.upper = curve_arch(inner, outer, (0.68f - 0.3f * lids) * size * size, skew),
                     .lower = curve_arch(inner, outer, (squint - 0.46f) * size * size, 0.25f)};
}

static void disc_between_lids(Sitter *sitter, const Opening *eye, vec2s centre, float radius) {
    Polygon outline = {0};
    for (int i = 0; i < POLYGON_MAX_CORNERS; i++) {
        vec2s corner = glms_vec2_add(centre, polar(radius, (float)i / POLYGON_MAX_CORNERS));
        corner.y = glm_clamp(corner.y, curve_height_at(&eye->lower, corner.x),
                             curve_height_at(&eye->upper, corner.x));
        polygon_add(&outline, corner);
    }
    brush_fill(sitter, outline);
}

static void eyeball(Sitter *sitter, const Opening *eye, int side) {
    const Face *face = &sitter->face;
    float rightward = side == 0 ? 1 : -1;
    float gaze = 0.5f * face->expression.glance - 0.017f * face->turn.yaw;
    vec2s centre = xy(sitter->at.eye_x + rightward * gaze, 0.14f + 0.012f * face->turn.pitch);
    float radius = 0.68f + 0.07f * face->eyes.size;
    brush_dip(sitter, colour_blend(COLOUR_EYE_WHITE, face->skin, 0.1f + 0.2f * face->age), CRISP);
    brush_between(sitter, eye->upper, eye->lower);
    brush_dip(sitter, colour_shade(face->eyes.colour, 0.7f), CRISP);
    disc_between_lids(sitter, eye, centre, radius);
    brush_dip(sitter, face->eyes.colour, 0.08f);
    disc_between_lids(sitter, eye, xy(centre.x, centre.y - 0.07f), 0.76f * radius);
    brush_dip(sitter, COLOUR_INK, CRISP);
    disc_between_lids(sitter, eye, centre, 0.44f * radius);
    brush_dip(sitter, 0xffffff, CRISP);
    disc_between_lids(sitter, eye, xy(centre.x - 0.26f * rightward, centre.y + 0.1f), 0.14f);
}

static void eyelids(Sitter *sitter, const Opening *eye) {
    const Face *face = &sitter->face;
    float lashes = face->eyes.lashes;
    float fold = 0.5f + 0.15f * face->expression.lids + 0.1f * lashes;
    vec2s outer = eye->upper.points[CURVE_POINTS - 1];
    dip_shade(sitter, 0.55f, 0.05f);
    brush_between(sitter, curve_raise(eye->upper, 0.4f, fold + 0.12f, 0.45f),
                  curve_raise(eye->upper, 0.4f, fold, 0.42f));
    brush_between(sitter, eye->lower, curve_raise(eye->lower, 0, -0.1f - 0.04f * lashes, -0.16f));
    brush_dip(sitter, COLOUR_INK, CRISP);
    brush_between(sitter, curve_raise(eye->upper, 0.06f, 0.2f + 0.1f * lashes, 0.18f + 0.2f * lashes),
                  curve_raise(eye->upper, -0.04f, -0.03f, -0.06f));
    BRUSH_LINE(sitter, {outer.x - 0.15f, outer.y + 0.14f, 0.1f + 0.1f * lashes},
               {outer.x + 0.3f + 0.25f * lashes, outer.y - 0.1f + 0.5f * lashes, 0.01f});
}

static void brow(Sitter *sitter, int side) {
    const Face *face = &sitter->face;
    float x = sitter->at.eye_x;
    float raised = face_on_side(face->expression.raised_brow, side);
    float frown = face->expression.frown * (1 - 0.6f * raised);
    float y = 1.85f - 0.35f * face->skull.ruggedness + 0.35f * raised;
    float peak = y + 0.35f + 0.3f * face->brows.arch + 0.45f * raised + 0.1f * frown;
    float reach = 0.26f + 0.14f * face->brows.thickness;
    brush_dip(sitter, colour_shade(face->hair, 0.4f - 0.3f * face->age), 0.04f);
    BRUSH_LINE(sitter, {x - 2 - 0.15f * frown, y - 0.75f * frown, 0.8f * reach},
               {x - 0.7f, (y + peak) / 2 + 0.08f - 0.35f * frown, 1.1f * reach}, {x + 0.9f, peak, reach},
               {x + 2.3f, y - 0.2f + 0.3f * frown, 0.04f});
    if (fabsf(frown) > 0.45f) {
        dip_shade(sitter, 0.45f, 0.06f);
        BRUSH_LINE(sitter, {0.6f, 0.9f, 0.02f}, {0.45f, 1.7f, 0.08f}, {0.6f, 2.8f, 0.01f});
    }
}

static void nostril(Sitter *sitter) {
    float x = sitter->at.nostril_x;
    float y = sitter->at.nose_y;
    dip_shade(sitter, 0.45f, 0.05f);
    BRUSH_LINE(sitter, {x + 0.15f, y + 0.95f, 0.01f}, {x + 0.55f, y + 0.3f, 0.08f},
               {x + 0.25f, y - 0.3f, 0.04f});
    dip_shade(sitter, 0.85f, 0.05f);
    BRUSH_LINE(sitter, {0.25f, y - 0.22f, 0.03f}, {x - 0.3f, y - 0.08f, 0.15f}, {x + 0.1f, y - 0.2f, 0.04f});
}

// Level in the middle, so that the two halves meet without a corner.
static Curve half_mouth(const Sitter *sitter, int side) {
    float lift = face_mouth_lift(&sitter->face, side);
    float y = sitter->at.mouth_y;
    float x = sitter->at.mouth_x + 0.3f * face_on_side(sitter->face.expression.smirk, side);
    return curve_arch(xy(-0.06f, y - 0.05f), xy(x, y + lift - 0.08f), 0.07f - 0.27f * lift, -0.2f);
}

static void mouth(Sitter *sitter, int side) {
    const Face *face = &sitter->face;
    float full = 1 + 0.45f * face->lips.fullness;
    float gape = 0.85f * face->expression.teeth;
    int colour = face->lips.colour ? face->lips.colour : colour_blend(face->skin, 0x8c3834, 0.38f);
    Curve upper = half_mouth(sitter, side);
    Curve lower = curve_raise(upper, -gape, -0.8f * gape, 0);
    Curve hem = curve_raise(lower, -0.72f * full, -0.58f * full, 0.05f);
    vec2s corner = upper.points[CURVE_POINTS - 1];
    dip_shade(sitter, 0.35f, 0.15f);
    BRUSH_LINE(sitter, {-0.2f, hem.points[0].y - 0.22f, 0.16f}, {1.1f, hem.points[0].y - 0.12f, 0.02f});
    brush_dip(sitter, colour_shade(colour, 0.2f), 0.05f);
    brush_between(sitter, curve_raise(upper, 0.4f * full, 0.44f * full, -0.05f), upper);
    brush_dip(sitter, colour, 0.06f);
    brush_between(sitter, lower, hem);
    brush_dip(sitter, colour_shade(colour, 0.9f), CRISP);
    brush_between(sitter, curve_raise(upper, 0.08f, 0.07f, 0.06f), curve_raise(lower, -0.1f, -0.08f, -0.06f));
    brush_spot(sitter, corner, xy(0.15f, 0.13f));
    if (gape > 0) {
        brush_dip(sitter, COLOUR_TEETH, CRISP);
        brush_between(sitter, curve_raise(upper, -0.06f, -0.06f, -0.02f),
                      curve_raise(upper, -0.75f * gape, -0.66f * gape, -0.02f));
    }
}

// The young have only the fold that a smile makes.
static void wrinkles(Sitter *sitter, int side) {
    float age = sitter->face.age;
    Landmarks at = sitter->at;
    float lift = face_mouth_lift(&sitter->face, side);
    dip_shade(sitter, 0.8f * glm_min(0.6f * age + 0.9f * glm_max(lift - 0.35f, 0), 0.65f), 0.07f);
    BRUSH_LINE(sitter, {at.nostril_x + 0.7f, at.nose_y + 0.4f, 0.04f},
               {at.mouth_x + 0.4f, at.mouth_y + lift + 0.9f, 0.11f},
               {at.mouth_x + 0.7f, at.mouth_y + lift - 0.4f - 1.4f * age, 0.01f});
    if (age < 0.3f)
        return;
    dip_shade(sitter, 0.15f + 0.35f * age, 0.06f);
    BRUSH_LINE(sitter, {at.eye_x - 1.2f, -0.8f, 0.02f}, {at.eye_x + 0.1f, -1.35f, 0.08f},
               {at.eye_x + 1.5f, -0.9f, 0.01f});
    for (int i = 0; i < (int)(3.4f * age); i++) {
        float y = 3.5f + 0.85f * i;
        BRUSH_LINE(sitter, {-0.1f, y - 0.1f, 0.07f}, {2, y + 0.15f, 0.08f},
                   {4.3f - 0.5f * i, y - 0.1f, 0.01f});
        BRUSH_LINE(sitter, {at.eye_x + 1.8f, -0.1f - 0.25f * i, 0.07f},
                   {at.eye_x + 2.7f, 0.4f - 0.9f * i, 0.01f});
    }
    if (age < 0.8f)
        return;
    BRUSH_LINE(sitter, {at.eye_x - 0.9f, -1.6f, 0.02f}, {at.eye_x + 0.4f, -2.15f, 0.07f},
               {at.eye_x + 1.7f, -1.8f, 0.01f});
    BRUSH_LINE(sitter, {4.7f, -3.4f, 0.01f}, {4.3f, -5.4f, 0.09f}, {3.7f, -7.8f, 0.01f});
}

void face_paint(Sitter *sitter) {
    for (int side = 0; sculpt_side(sitter->model, side); side++)
        complexion(sitter);
    for (int side = 0; sculpt_side(sitter->model, side); side++) {
        Opening eye = eye_opening(sitter, side);
        wrinkles(sitter, side);
        eyeball(sitter, &eye, side);
        eyelids(sitter, &eye);
        brow(sitter, side);
        nostril(sitter);
        mouth(sitter, side);
    }
}
