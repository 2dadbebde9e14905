// Decodes pictures on other threads, so that they are ready by the time that the window is.
#pragma once

#include "gfx/image.h"

typedef struct ImageQueue ImageQueue;

// Names are paths under the data folder's `textures`, without ".png".
ImageQueue *image_queue_create(const char *data_folder);
void image_queue_destroy(ImageQueue *queue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ImageQueue, image_queue_destroy)

// Starts to decode a picture that will be taken later.
void image_queue_request(ImageQueue *queue, const char *name);

// Waits for the picture, requested or not, and hands it over.
bool image_queue_take(ImageQueue *queue, const char *name, Image *image, GError **error);

// The same for any file. With a `side` above 0 the picture is brought to a square of that size.
void image_queue_request_file(ImageQueue *queue, const char *path, int side);
bool image_queue_take_file(ImageQueue *queue, const char *path, int side, Image *image, GError **error);
