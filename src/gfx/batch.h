// Draws tinted, textured quads in the order given, with one call for each run that shares a texture.
// It serves both the billboards of the dungeon and the interface.
#pragma once

#include "gfx/mesh.h"
#include "gfx/rect.h"
#include "gfx/texture.h"

// The corners run as a Rect's do.
// Colours are premultiplied, so one with no alpha adds light.
typedef struct {
    const Texture *texture; // NULL for plain white, which is a third of the work for a software renderer
    Rect source;
    vec3s corners[QUAD_CORNERS];
    vec4s colours[QUAD_CORNERS];
    vec3s haze; // added wherever the texture is opaque
} BatchQuad;

typedef struct Batch Batch;

Batch *batch_create(const char *data_folder, GError **error);
void batch_destroy(Batch *batch);

// Reads its shaders again. The old ones stay if this fails.
bool batch_reload(Batch *batch, const char *data_folder, GError **error);

void batch_begin(Batch *batch, const mat4s *transform);
void batch_add(Batch *batch, const BatchQuad *quad);

// Draws what is waiting. More may be added afterwards.
void batch_flush(Batch *batch);
