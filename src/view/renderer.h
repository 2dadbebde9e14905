// Draws the dungeon. It needs a current GL context, but no window.
#pragma once

#include "base/quality.h"
#include "content/map.h"
#include "gfx/batch.h"
#include "gfx/target.h"
#include "view/scene.h"

typedef struct Renderer Renderer;

typedef struct {
    const char *data_folder;
    ImageQueue *images;
    Batch *batch; // borrowed for the renderer's life
    Quality quality;
} RendererDesc;

// Starts decoding the pictures that this quality needs. No context is needed yet.
void renderer_request_images(ImageQueue *images, Quality quality);

Renderer *renderer_create(const RendererDesc *desc, GError **error);
void renderer_destroy(Renderer *renderer);

// Never QUALITY_AUTO.
Quality renderer_quality(const Renderer *renderer);

// Borrows the map until another is set. There must be one before anything is drawn.
void renderer_set_map(Renderer *renderer, const Map *map);

// Covers the whole target, and leaves it bound.
void renderer_draw(Renderer *renderer, const Scene *scene, const Target *target);
