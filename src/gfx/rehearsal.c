#include "gfx/rehearsal.h"

#include "gfx/gfx.h"

#include <cglm/struct.h>

// A texture whose sides are powers of two is a state of its own.
static const struct {
    GfxMode mode;
    TextureDesc texture;
} sprites[] = {
    {GFX_OVERLAY, {6, 6, .mipmaps = true}},
    {GFX_SPRITES, {6, 6, .mipmaps = true}},
    {GFX_OVERLAY, {8, 8, .mipmaps = true}},
    {GFX_SPRITES, {8, 8, .mipmaps = true}},
};
G_STATIC_ASSERT(G_N_ELEMENTS(sprites) + 1 == REHEARSAL_STEPS);

static void draw_empty_quad(Batch *batch, GfxMode mode, const TextureDesc *desc) {
    g_autoptr(Texture) texture = texture_create(desc);
    mat4s identity = glms_mat4_identity();
    gfx_set_mode(mode);
    batch_begin(batch, &identity);
    batch_add(batch, &(BatchQuad){.texture = texture});
    batch_flush(batch);
}

static void copy_out_and_back(const Target *target) {
    Target corner = *target;
    corner.width = MIN(corner.width, 6);
    corner.height = MIN(corner.height, 6);
    g_auto(Target) copy = {0};
    if (!target_create_flat(&copy, corner.width, corner.height, NULL))
        return;
    target_copy(&corner, &copy);
    target_copy(&copy, &corner);
}

void rehearse(int step, Batch *batch, const Target *target) {
    target_bind(target);
    if (step == 0)
        copy_out_and_back(target);
    else
        draw_empty_quad(batch, sprites[step - 1].mode, &sprites[step - 1].texture);
    target_bind(target);
}
