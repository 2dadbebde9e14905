#include "gfx/image.h"

#include "base/error.h"
#include "base/file.h"
#include "gfx/png.h"

#include <stb_image.h>
#include <stb_image_resize.h>

// Every other channel of a pixel.
static const uint32_t PAIR = 0x00ff00ff;

Image image_create(int width, int height) {
    Image image = {.width = width, .height = height};
    image.pixels = g_malloc0(image_size(&image));
    return image;
}

void image_clear(Image *image) {
    g_clear_pointer(&image->pixels, g_free);
}

static bool decode(Image *image, const char *path, bool with_pixels, GError **error) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, error))
        return false;
    int length = (int)MIN(size, G_MAXINT);
    if (!stbi_info_from_memory((const stbi_uc *)bytes, length, &image->width, &image->height, NULL))
        return fail(error, "%s is not a PNG or a JPEG of up to 8192 pixels a side", path);
    if (!with_pixels)
        return true;
    image->pixels = stbi_load_from_memory((const stbi_uc *)bytes, length, &image->width, &image->height, NULL,
                                          IMAGE_CHANNELS);
    return image->pixels || fail(error, "%s is damaged, or too large (%s)", path, stbi_failure_reason());
}

bool image_load(Image *image, const char *path, GError **error) {
    return decode(image, path, true, error);
}

bool image_probe(Image *image, const char *path, GError **error) {
    return decode(image, path, false, error);
}

bool image_save(const Image *image, const char *path, GError **error) {
    g_autoptr(GByteArray) png = png_encode(image);
    return file_replace(path, png->data, png->len, error);
}

// Averages four pixels, two channels at a time.
static uint32_t average(const uint32_t pixels[4]) {
    uint32_t even = 0x00020002;
    uint32_t odd = 0x00020002;
    for (int i = 0; i < 4; i++) {
        even += pixels[i] & PAIR;
        odd += pixels[i] >> 8 & PAIR;
    }
    return (even >> 2 & PAIR) | (odd >> 2 & PAIR) << 8;
}

Image image_halved(const Image *image) {
    Image half = image_create(MAX(image->width / 2, 1), MAX(image->height / 2, 1));
    int right = image->width > 1;
    int below = image->height > 1;
    int width = half.width;
    for (int y = 0; y < half.height; y++) {
        const uint32_t *upper = (const uint32_t *)image_pixel(image, 0, 2 * y);
        const uint32_t *lower = (const uint32_t *)image_pixel(image, 0, 2 * y + below);
        uint32_t *row = (uint32_t *)image_pixel(&half, 0, y);
        for (int x = 0; x < width; x++)
            row[x] =
                average((uint32_t[]){upper[2 * x], upper[2 * x + right], lower[2 * x], lower[2 * x + right]});
    }
    return half;
}

// Takes the other's pixels.
static void replace(Image *image, Image *other) {
    g_free(image->pixels);
    image->pixels = g_steal_pointer(&other->pixels);
    image->width = other->width;
    image->height = other->height;
}

void image_resize(Image *image, int width, int height) {
    // Halving is many times quicker than filtering.
    while (image->width >= 2 * width && image->height >= 2 * height) {
        Image half = image_halved(image);
        replace(image, &half);
    }
    if (image->width == width && image->height == height)
        return;
    // A very small picture is pixel art, and keeps its squares.
    stbir_filter filter = image->width * 4 <= width ? STBIR_FILTER_BOX : STBIR_FILTER_DEFAULT;
    Image resized = image_create(width, height);
    stbir_resize_uint8_generic(image->pixels, image->width, image->height, 0, resized.pixels, width, height,
                               0, IMAGE_CHANNELS, STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP, filter,
                               STBIR_COLORSPACE_LINEAR, NULL);
    replace(image, &resized);
}

// Multiplies two channels at once, and divides by 255 to the nearest.
static uint32_t scale_pair(uint32_t channels, uint32_t alpha) {
    uint32_t product = (channels & PAIR) * alpha + 0x00800080;
    return (product + (product >> 8 & PAIR)) >> 8 & PAIR;
}

void image_premultiply(Image *image) {
    uint32_t *pixels = (uint32_t *)image->pixels;
    size_t count = image_size(image) / IMAGE_CHANNELS;
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = GUINT32_FROM_LE(pixels[i]);
        uint32_t alpha = pixel >> 24;
        pixels[i] =
            GUINT32_TO_LE(scale_pair(pixel, alpha) | scale_pair(pixel >> 8 & 255, alpha) << 8 | alpha << 24);
    }
}
