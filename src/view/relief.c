#include "view/relief.h"

#include "gfx/texture.h"

#include <math.h>

enum { DIP_STEPS = 8 };

// Most normals point nearly straight out, so the steps are finest there: step n is (n + 0.5)^2 / 90 short.
static uint8_t dip_of(int blue) {
    return (uint8_t)MIN(sqrtf(90 * (255 - blue) / 127.5F), DIP_STEPS - 1);
}

// The nearest byte that ends in those bits.
static uint8_t marked(int tilt, int dip) {
    return (uint8_t)(CLAMP(tilt - dip + DIP_STEPS / 2, 0, 255) / DIP_STEPS * DIP_STEPS + dip);
}

// The second byte, for each blue and green.
typedef uint8_t Codes[256][256];

static Image squeezed(const Image *normals, Codes codes) {
    Image half = image_create(normals->width / 2, normals->height);
    const uint32_t *pixels = (const uint32_t *)normals->pixels;
    uint16_t *pairs = (uint16_t *)half.pixels;
    size_t count = image_size(normals) / IMAGE_CHANNELS;
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = GUINT32_FROM_LE(pixels[i]);
        pairs[i] = (uint16_t)((pixel & 255) | codes[pixel >> 16 & 255][pixel >> 8 & 255] << 8);
    }
    return half;
}

void relief_squeeze(Mipmaps *normals) {
    Codes codes;
    for (int blue = 0; blue < 256; blue++)
        for (int green = 0, dip = dip_of(blue); green < 256; green++)
            codes[blue][green] = marked(green, dip);
    Mipmaps kept = {.count = PACKED_LEVELS};
    for (int level = 0; level < kept.count; level++)
        kept.levels[level] = squeezed(&normals->levels[level], codes);
    mipmaps_clear(normals);
    *normals = kept;
}

static void split_row(const uint16_t *restrict pairs, int count, uint32_t *restrict colours,
                      uint8_t *restrict bytes) {
    for (int i = 0; i < count; i++) {
        uint32_t pair = pairs[i];
        colours[i] = GUINT32_TO_LE((GUINT32_FROM_LE(colours[i]) & 0xffffff) | pair << 24);
        bytes[i] = (uint8_t)(pair >> 8);
    }
}

Image relief_split(const Mipmaps *squeezed, Mipmaps *colours) {
    int side = colours->levels[0].width;
    Image bytes = image_create(side / IMAGE_CHANNELS, side * 3 / 2);
    for (int level = 0; level < squeezed->count; level++) {
        Image *colour = &colours->levels[level];
        TexturePlace corner = texture_packed_corner(side, side, level);
        for (int y = 0; y < colour->height; y++)
            split_row((const uint16_t *)image_pixel(&squeezed->levels[level], 0, y), colour->width,
                      (uint32_t *)image_pixel(colour, 0, y), image_pixel(&bytes, 0, corner.y + y) + corner.x);
    }
    return bytes;
}
