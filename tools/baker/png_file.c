#include "png_file.h"

#include <libimagequant.h>
#include <png.h>

static guint8 to_byte(float value) {
    return (guint8)lroundf(255 * saturate(value));
}

static liq_color *to_bytes(const Image *image) {
    liq_color *bytes = g_new(liq_color, image->width * image->height);
    for (int i = 0; i < image->width * image->height; i++) {
        Pixel pixel = image->pixels[i];
        bytes[i] = (liq_color){.r = to_byte(pixel.colour.x),
                               .g = to_byte(pixel.colour.y),
                               .b = to_byte(pixel.colour.z),
                               .a = to_byte(pixel.alpha)};
    }
    return bytes;
}

// `data` holds an index for each pixel where there is a palette, and otherwise its RGBA bytes.
static bool encode(const Image *image, const void *data, const liq_palette *palette, const char *path,
                   GError **error) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = image->width,
                     .height = image->height,
                     .format = palette ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA,
                     .colormap_entries = palette ? palette->count : 0};
    png_alloc_size_t byte_count = PNG_IMAGE_PNG_SIZE_MAX(png);
    g_autofree char *file = g_malloc(byte_count);
    if (!png_image_write_to_memory(&png, file, &byte_count, 0, data, 0, palette ? palette->entries : NULL)) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "Cannot encode %s: %s", path, png.message);
        return false;
    }
    return g_file_set_contents(path, file, (gssize)byte_count, error);
}

bool png_file_write(const Image *image, const char *path, GError **error) {
    liq_color *bytes = to_bytes(image);
    bool written = encode(image, bytes, NULL, path, error);
    g_free(bytes);
    return written;
}

bool png_file_write_paletted(const Image *image, int colours, const char *path, GError **error) {
    size_t count = (size_t)image->width * image->height;
    liq_color *bytes = to_bytes(image);
    guint8 *indices = g_malloc(count);
    liq_attr *settings = liq_attr_create();
    liq_set_max_colors(settings, colours);
    liq_image *source = liq_image_create_rgba(settings, bytes, image->width, image->height, 0);
    liq_result *result = NULL;
    bool written = false;
    if (liq_image_quantize(source, settings, &result) == LIQ_OK &&
        liq_set_dithering_level(result, 0) == LIQ_OK &&
        liq_write_remapped_image(result, source, indices, count) == LIQ_OK)
        written = encode(image, indices, liq_get_palette(result), path, error);
    else
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "Cannot choose a palette for %s", path);
    liq_result_destroy(result);
    liq_image_destroy(source);
    liq_attr_destroy(settings);
    g_free(indices);
    g_free(bytes);
    return written;
}
