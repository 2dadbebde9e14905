// Decodes pictures and makes their mipmaps on other threads, so that they are ready before they are shown.
// A request is known by its path and its fit. Only the thread that made the queue may call these.
#pragma once

#include "gfx/mipmaps.h"

typedef struct ImageQueue ImageQueue;

ImageQueue *image_queue_create(const char *data_folder);
void image_queue_destroy(ImageQueue *queue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ImageQueue, image_queue_destroy)

// Of one of the game's pictures, named by its path under `textures` without ".png". The queue owns it.
const char *image_queue_path(ImageQueue *queue, const char *name);

// Starts on a picture that will be taken later, unless that has been done. True once it is ready.
bool image_queue_request(ImageQueue *queue, const char *path, ImageFit fit);

// Waits for the picture, requested or not, and hands it over. It is that of the file as it is now.
bool image_queue_take(ImageQueue *queue, const char *path, ImageFit fit, Mipmaps *mipmaps, GError **error);

// Why a picture could not be read, if its taker gave no `error`; or NULL. For the caller to g_free.
char *image_queue_take_fault(ImageQueue *queue);

// Drops what was requested and has not been taken, and has the memory given back. It does not wait, so what
// is being decoded stays.
void image_queue_forget(ImageQueue *queue);
