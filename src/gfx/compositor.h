// Lays the interface over the view, and spares a software renderer from shading what has not changed.
// The quads of a frame are gathered first, and each tile of the picture gets a digest of all that is in it. A
// tile that has been the same for two frames is kept, and copied for as long as its digest holds. A still
// view is kept too, to go under the tiles that do change.
#pragma once

#include "base/digest.h"
#include "gfx/batch.h"
#include "gfx/target.h"

typedef struct Compositor Compositor;

// What lies under the quads.
typedef struct {
    bool is_still;
    Digest view;     // stands for all that it shows, if it is still
    int hidden_rows; // of pixels at its foot, which the quads cover so that nothing shows through
} Underlay;

// Borrows the batch.
Compositor *compositor_create(Batch *batch);
void compositor_destroy(Compositor *compositor);

// For when the same quads, or the same view, may no longer look the same.
void compositor_forget(Compositor *compositor);

// Binds the target. True if the caller must now draw the view on it.
bool compositor_begin(Compositor *compositor, const Target *target, Underlay underlay);

// In pixels from the top left. Its texture must last until the end of the frame.
void compositor_add(Compositor *compositor, const BatchQuad *quad);

// The batch must have been begun.
void compositor_end(Compositor *compositor);

// Of the latest frame: those that were not copied.
int compositor_pixels_drawn(const Compositor *compositor);
