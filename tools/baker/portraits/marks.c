#include "marks.h"

#include "brush.h"

enum { STITCHES = 3, FRECKLES = 70, CLAWS = 3, RITE_DOTS = 4 };

void marks_scar(Sitter *sitter, vec2s from, vec2s to) {
    vec2s middle = glms_vec2_lerp(from, to, 0.5f);
    vec2s heading = glms_vec2_normalize(glms_vec2_sub(to, from));
    brush_dip(sitter, colour_blend(sitter->face.skin, 0x70201c, 0.65f), 0.05f);
    BRUSH_LINE(sitter, {from.x, from.y, 0.02f}, {middle.x + 0.2f, middle.y, 0.24f}, {to.x, to.y, 0.02f});
    for (int i = 1; i <= STITCHES; i++) {
        vec2s at = glms_vec2_lerp(from, to, i / (STITCHES + 1.0f));
        BRUSH_LINE(sitter, {at.x + 0.15f - 0.55f * heading.y, at.y + 0.55f * heading.x, 0.07f},
                   {at.x + 0.15f + 0.55f * heading.y, at.y - 0.55f * heading.x, 0.05f});
    }
}

void marks_freckles(Sitter *sitter) {
    brush_dip(sitter, colour_blend(sitter->face.skin, 0x8c4018, 0.65f), 0.05f);
    for (int i = 0; i < FRECKLES; i++) {
        float x = sculpt_jitter(sitter->model, 5.4f);
        float y = -1.8f - 0.18f * fabsf(x) + sculpt_jitter(sitter->model, 0.5f + 0.2f * fabsf(x));
        float radius = 0.11f + sculpt_jitter(sitter->model, 0.04f);
        brush_spot(sitter, xy(x, y), xy(radius, radius));
    }
}

void marks_soot(Sitter *sitter) {
    brush_dip(sitter, colour_blend(sitter->face.skin, 0x201c20, 0.7f), 0.4f);
    BRUSH_LINE(sitter, {-5.6f, -2, 0.1f}, {-4, -2.7f, 0.45f}, {-2.2f, -2.6f, 0.02f});
    BRUSH_LINE(sitter, {-5.4f, -3.6f, 0.1f}, {-4.2f, -4.1f, 0.25f}, {-3, -4, 0.02f});
    BRUSH_LINE(sitter, {-1.5f, 3.2f, 0.02f}, {1, 3.7f, 0.4f}, {4, 3.6f, 0.05f});
    BRUSH_LINE(sitter, {4.6f, -3, 0.05f}, {3.9f, -5.5f, 0.45f}, {2, -8.6f, 0.05f});
}

void marks_tears(Sitter *sitter, int colour) {
    float x = sitter->at.eye_x;
    brush_dip(sitter, colour, 0.03f);
    BRUSH_LINE(sitter, {0, 2.2f, 0.02f}, {0, 3.4f, 0.5f}, {0, 4.9f, 0.02f});
    for (int side = 0; sculpt_side(sitter->model, side); side++) {
        BRUSH_LINE(sitter, {x + 0.2f, -1.3f, 0.3f}, {x + 0.4f, -2.8f, 0.2f}, {x + 0.3f, -4.6f, 0.02f});
        brush_spot(sitter, xy(1.3f, 3.5f), xy(0.22f, 0.22f));
        brush_spot(sitter, xy(x + 1.3f, -1.5f), xy(0.2f, 0.2f));
    }
}

void marks_claws(Sitter *sitter, int colour) {
    brush_dip(sitter, colour, 0.06f);
    for (int side = 0; sculpt_side(sitter->model, side); side++) {
        for (int i = 0; i < CLAWS; i++) {
            float x = 2.3f + 1.35f * i;
            BRUSH_LINE(sitter, {x, -0.9f, 0.5f}, {x + 0.3f, -2.6f, 0.42f}, {x + 0.2f, -5, 0.02f});
            BRUSH_LINE(sitter, {x - 0.2f, 2.5f, 0.5f}, {x - 0.6f, 6, 0.25f});
        }
    }
}

void marks_rite(Sitter *sitter, int colour) {
    brush_dip(sitter, colour, 0.05f);
    BRUSH_LINE(sitter, {0, sitter->at.mouth_y - 1.2f, 0.4f}, {0, sitter->at.chin_y, 0.25f});
    for (int side = 0; sculpt_side(sitter->model, side); side++) {
        BRUSH_LINE(sitter, {-0.1f, -1.4f, 0.3f}, {3, -1.9f, 0.35f}, {6.8f, -1.1f, 0.2f});
        for (int i = 0; i < RITE_DOTS; i++)
            brush_spot(sitter, xy(2.5f + 0.9f * i, -3 + 0.04f * i * i), xy(0.22f, 0.22f));
    }
}
