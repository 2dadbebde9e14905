// Pictures in memory: 8-bit RGBA, top row first. Needs no GL context.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { IMAGE_CHANNELS = 4 };

typedef struct {
    int width, height;
    uint8_t *pixels; // owned
} Image;

// Transparent black.
Image image_create(int width, int height);
void image_clear(Image *image);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Image, image_clear)

static inline size_t image_size(const Image *image) {
    return (size_t)image->width * (size_t)image->height * IMAGE_CHANNELS;
}

static inline uint8_t *image_pixel(const Image *image, int x, int y) {
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * IMAGE_CHANNELS;
}

// Reads a PNG or a JPEG of up to 8192 pixels a side.
bool image_load(Image *image, const char *path, GError **error);

// Reads only its heading, which is quick, but passes a file that is cut short. The image gets no pixels.
bool image_probe(Image *image, const char *path, GError **error);

// Writes an opaque PNG. A file that was there stays whole if this fails.
bool image_save(const Image *image, const char *path, GError **error);

// Half the size, rounded down, and at least one pixel.
Image image_halved(const Image *image);

void image_resize(Image *image, int width, int height);

void image_premultiply(Image *image);
