#include "view/surface.h"

#include "base/error.h"

static char *image_name(Layer surface, SurfaceMaps maps) {
    static const char *const names[SURFACE_COUNT] = {
        [SURFACE_WALL_1] = "stone-wall-1",       [SURFACE_WALL_2] = "stone-wall-2",
        [SURFACE_WALL_3] = "stone-wall-3",       [SURFACE_BANNER] = "stone-wall-banner",
        [SURFACE_FLOOR_1] = "stone-floor-1",     [SURFACE_FLOOR_2] = "stone-floor-2",
        [SURFACE_FLOOR_3] = "stone-floor-3",     [SURFACE_CEILING] = "stone-ceiling",
        [SURFACE_GRATE] = "stone-ceiling-grate", [SURFACE_DOOR] = "oak-door",
        [SURFACE_TRIM] = "stone-trim",
    };
    return g_strconcat("surfaces/", names[surface], maps == SURFACES_NORMAL ? "-normal" : "", NULL);
}

void surfaces_request(ImageQueue *images, SurfaceMaps maps) {
    for (int surface = 0; surface < SURFACE_COUNT; surface++) {
        g_autofree char *name = image_name(surface, maps);
        image_queue_request(images, name);
    }
}

Texture *surfaces_load(ImageQueue *images, SurfaceMaps maps, bool fine, GError **error) {
    surfaces_request(images, maps);
    TextureDesc desc = {.layers = SURFACE_COUNT, .mipmaps = true, .fine = fine};
    g_autoptr(Texture) texture = NULL;
    for (int surface = 0; surface < SURFACE_COUNT; surface++) {
        g_autofree char *name = image_name(surface, maps);
        g_auto(Image) image = {0};
        if (!image_queue_take(images, name, &image, error))
            return NULL;
        if (!texture) {
            desc.width = image.width;
            desc.height = image.height;
            texture = texture_create(&desc);
        } else if (image.width != desc.width || image.height != desc.height) {
            fail(error, "textures/%s.png is %dx%d, but the other surfaces are %dx%d", name, image.width,
                 image.height, desc.width, desc.height);
            return NULL;
        }
        texture_fill(texture, surface, &image);
    }
    return g_steal_pointer(&texture);
}
