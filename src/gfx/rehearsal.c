#include "gfx/rehearsal.h"

#include "gfx/gfx.h"

#include <cglm/struct.h>

// A texture whose sides are powers of two is a state of its own.
static const struct {
    GfxMode mode;
    int side;
} sprites[] = {{GFX_OVERLAY, 6}, {GFX_SPRITES, 6}, {GFX_OVERLAY, 8}, {GFX_SPRITES, 8}};
G_STATIC_ASSERT(G_N_ELEMENTS(sprites) + 1 == REHEARSAL_STEPS);

static void draw_empty_quad(Batch *batch, GfxMode mode, int side) {
    g_autoptr(Texture) texture = texture_create(&(TextureDesc){side, side, .mipmaps = true});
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
    if (!target_create(&copy, corner.width, corner.height, 0, NULL))
        return;
    target_copy(&corner, &copy);
    target_copy(&copy, &corner);
}

void rehearse(int step, Batch *batch, const Target *target) {
    target_bind(target);
    if (step < (int)G_N_ELEMENTS(sprites))
        draw_empty_quad(batch, sprites[step].mode, sprites[step].side);
    else
        copy_out_and_back(target);
    target_bind(target);
}
