// Turns a function that describes one face of a cell into its colour map and normal map.
// Everything is in world units: a cell is 1 wide. 0,0 is the face's bottom left corner, and y is up.
#pragma once

#include "image.h"

#include <glib.h>

#define WALL_HEIGHT 1.25f

enum { SURFACE_SIZE = 640 };

typedef enum {
    SURFACE_UPRIGHT, // 1 by WALL_HEIGHT; meets others left and right
    SURFACE_LEVEL,   // 1 by 1; meets others on all four sides
} SurfaceKind;

typedef struct {
    vec3s colour;
    float height;
    float gloss;
    float glow; // 1 keeps the colour exact, with no wear or cavity
    float gap;  // 1 where a cutout has nothing
} Texel;

typedef struct {
    SurfaceKind kind;
    Texel (*texel_at)(const void *design, vec2s at);
    const void *design;
} SurfaceDesc;

typedef struct {
    vec3s colour;
    vec3s normal; // x is right, y up and z out
    float gloss, glow, gap;
} SurfacePixel;

// Row by row from the top.
typedef struct {
    SurfaceKind kind;
    SurfacePixel pixels[SURFACE_SIZE * SURFACE_SIZE];
} Surface;

Texel texel_mix(Texel from, Texel to, float amount);
Texel texel_shade(Texel texel, float brightness);

float surface_height(SurfaceKind kind);

// Where on the face a place in the image lies. Pixel centres are at halves.
vec2s surface_point(SurfaceKind kind, float x, float y);

// Release with g_free.
Surface *surface_create(const SurfaceDesc *desc);

// Writes STEM.png and STEM-normal.png.
bool surface_write(const Surface *surface, const char *stem, GError **error);

// Writes STEM.png as a sprite, with its gaps clear and moonlight baked in. All but what glows is at half its
// brightness, which the game doubles.
bool surface_write_cutout(const Surface *surface, const char *stem, GError **error);
