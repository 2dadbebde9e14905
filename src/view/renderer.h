// Draws the dungeon. It needs a current GL context, but no window.
#pragma once

#include "base/quality.h"
#include "content/map.h"
#include "gfx/batch.h"
#include "gfx/gallery.h"
#include "gfx/target.h"
#include "view/scene.h"

typedef struct Renderer Renderer;

typedef struct {
    const char *data_folder;
    ImageQueue *images;
    Batch *batch;
    Quality quality;
    int layers; // how many surfaces to make room for, if that is more than the first map has
} RendererDesc;

// Starts decoding the pictures that this map needs. No context is needed yet.
void renderer_request_images(const RendererDesc *desc, const Map *map);

// Borrows all that the description points to, and the map until another is shown.
Renderer *renderer_create(const RendererDesc *desc, const Map *map, GError **error);
void renderer_destroy(Renderer *renderer);

// Reads the shaders again, and any pictures that have changed, and shows `map`. If this fails, all stays as
// it was.
bool renderer_reload(Renderer *renderer, const Map *map, GError **error);

// Shows another map whatever happens, with grey for a picture that cannot be read; the result tells of that.
bool renderer_show(Renderer *renderer, const Map *map, GError **error);

// Gets ready to show that map, without waiting. Call it between frames, for as long as it is unfinished.
void renderer_expect(Renderer *renderer, const Map *map, Leeway *leeway);

// Frees the flat pictures that are not of the map on show, and have gone unused since the last call.
void renderer_sweep(Renderer *renderer);

// As gfx/rehearsal.h, for the dungeon's own shaders. Past the last step it gives false.
bool renderer_rehearse(Renderer *renderer, int step, const Target *target);

const Map *renderer_map(const Renderer *renderer);

// Never QUALITY_AUTO.
Quality renderer_quality(const Renderer *renderer);

// The scene is of the map being shown. Covers the whole target, and leaves it bound.
void renderer_draw(Renderer *renderer, const Scene *scene, const Target *target);
