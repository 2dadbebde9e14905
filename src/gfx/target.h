// Somewhere to draw: the window, or a picture off screen.
#pragma once

#include "gfx/image.h"
#include "gfx/rect.h"

// All zeroes but for its size, it is the window.
typedef struct {
    int width, height;
    unsigned framebuffer, colour, depth;
} Target;

// `samples` above 0 makes it multisampled. Fails when the driver cannot hold that size.
bool target_create(Target *target, int width, int height, int samples, GError **error);
// With no depth, it serves only for a copy or a flat picture.
bool target_create_flat(Target *target, int width, int height, GError **error);
void target_clear(Target *target);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Target, target_clear)

void target_bind(const Target *target);

// Copies `from` into `to`, which has the same size, and binds that.
void target_copy(const Target *from, const Target *to);

// In pixels from the bottom left, so that it is the same part of a target that is less high.
typedef struct {
    int x, y, width, height;
} TargetPart;

TargetPart target_part(const Target *target, Rect pixels);
void target_copy_part(const Target *from, const Target *to, TargetPart part);

// Nothing is drawn outside that part of the bound target, until this is called with NULL.
void target_confine(const TargetPart *part);

Image target_read(const Target *target);
