#include "gfx/mipmaps.h"

Mipmaps mipmaps_of(Image *image) {
    Mipmaps mipmaps = {.count = mipmaps_count(image->width, image->height)};
    g_assert(mipmaps.count <= MIPMAPS_MAX_LEVELS);
    mipmaps.levels[0] = *image;
    *image = (Image){0};
    for (int level = 1; level < mipmaps.count; level++)
        mipmaps.levels[level] = image_halved(&mipmaps.levels[level - 1]);
    return mipmaps;
}

Mipmaps mipmaps_premultiplied(Image *image) {
    image_premultiply(image);
    return mipmaps_of(image);
}

void mipmaps_clear(Mipmaps *mipmaps) {
    for (int level = 0; level < mipmaps->count; level++)
        image_clear(&mipmaps->levels[level]);
    *mipmaps = (Mipmaps){0};
}
