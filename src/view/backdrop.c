#include "view/backdrop.h"

#include "gfx/gfx.h"
#include "view/dimensions.h"

#include <cglm/struct.h>

enum { SKY_PANELS = 32 };

// Each band's top is a height per unit of distance. The lowest melts into the fog; the panorama ends at 45
// degrees, and the highest band carries its top row on.
static const struct { float top, v; } sky_bands[] = {{0, 1}, {0.09F, 0.91F}, {1, 0}, {3, 0}};

void backdrop_draw_sky(const SpriteFrame *frame) {
    const float radius = VIEW_RANGE + 1;
    for (int panel = 0; frame->sprites->sky && panel < SKY_PANELS; panel++) {
        const int panels_across = SKY_PANELS / frame->sprites->sky_repeats;
        for (size_t band = 1; band < G_N_ELEMENTS(sky_bands); band++) {
            BatchQuad quad = {.texture = frame->sprites->sky,
                              .source = {(float)(panel % panels_across) / panels_across, sky_bands[band].v,
                                         1.0F / panels_across, sky_bands[band - 1].v - sky_bands[band].v}};
            for (int i = 0; i < QUAD_CORNERS; i++) {
                vec2s corner = rect_corner(WHOLE_TEXTURE, i);
                float angle = 2 * GLM_PIf * (float)((panel + (int)corner.x) % SKY_PANELS) / SKY_PANELS;
                float height = sky_bands[band - (size_t)corner.y].top;
                quad.corners[i] =
                    glms_vec3_muladds((vec3s){{sinf(angle), height, -cosf(angle)}}, radius, frame->lens->eye);
                quad.colours[i] = glms_vec4_broadcast(height > 0);
            }
            batch_add(frame->batch, &quad);
        }
    }
}

static void cover(const SpriteFrame *frame, float start, float end, vec4s colour) {
    BatchQuad quad = {0};
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec2s corner = rect_corner((Rect){2 * start - 1, -1, 2 * (end - start), 2}, i);
        quad.corners[i] = (vec3s){{corner.x, corner.y, 0}};
        quad.colours[i] = colour;
    }
    if (end > start && colour.w > 0)
        batch_add(frame->batch, &quad);
}

// `side` is -1 for the left, and 1 for the right.
static void draw_grace(const SpriteFrame *frame, float side, float strength) {
    BatchQuad quad = {.texture = sprites_texture(frame->sprites, SPRITE_GLOW), .source = {0, 0, 0.5F, 1}};
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec2s corner = rect_corner((Rect){0.62F * side, -2.2F, 0.38F * side, 4.6F}, i);
        quad.corners[i] = (vec3s){{corner.x, corner.y, 0}};
        quad.colours[i] = glms_vec4(glms_vec3_scale(rgb(0x8fd8e8), 0.55F * strength), 0);
    }
    batch_add(frame->batch, &quad);
}

void backdrop_draw_veil(const SpriteFrame *frame) {
    const Veil *veil = &frame->scene->veil;
    mat4s screen = glms_mat4_identity();
    gfx_set_mode(GFX_OVERLAY);
    batch_begin(frame->batch, &screen);
    for (int side = -1; side <= 1 && veil->grace > 0 && !frame->scene->in_battle; side += 2)
        draw_grace(frame, (float)side, veil->grace);
    cover(frame, 0, 1, veil->wash);
    cover(frame, veil->curtain_start, veil->curtain_end, GLMS_VEC4_BLACK);
    batch_flush(frame->batch);
}
