// Somewhere to draw: the window, or a picture off screen.
#pragma once

#include "gfx/image.h"

// All zeroes but for its size, it is the window.
typedef struct {
    int width, height;
    unsigned framebuffer, colour, depth;
} Target;

// `samples` above 0 makes it multisampled. Fails when the driver cannot hold that size.
bool target_create(Target *target, int width, int height, int samples, GError **error);
void target_clear(Target *target);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Target, target_clear)

void target_bind(const Target *target);

// Copies `from` into `to`, which has the same size, and binds that.
void target_copy(const Target *from, const Target *to);

Image target_read(const Target *target);
