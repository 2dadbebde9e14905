// The pictures that one map's solid geometry needs, and the layer of the texture that each is in.
// They share a texture so that a whole cell is a single draw. Needs no GL context.
#pragma once

#include "content/map.h"

// The game's own pictures, for features.
typedef enum {
    FITTING_IRON,
    FITTING_STAIRWAY_UP,
    FITTING_STAIRWAY_DOWN,
    FITTING_SPINNER,
    FITTING_TRAP,
    FITTING_PLAQUE,
    FITTING_HOUSES, // a front for each ServiceKind
    FITTING_COUNT = FITTING_HOUSES + SERVICE_KIND_COUNT
} Fitting;

typedef int Layer;

typedef struct {
    char *path, *normal_path; // the second may be NULL
    Layer layer;              // 0 until SurfaceStore has placed it
} Swatch;

typedef struct {
    GPtrArray *swatches;
    GHashTable *by_surface;
    Swatch *fittings[FITTING_COUNT]; // NULL for those that the map does not use
} Palette;

// Only a dressed map has grates.
Palette *palette_create(const Map *map, const char *data_folder, bool dressed);
void palette_destroy(Palette *palette);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Palette, palette_destroy)

Layer palette_layer(const Palette *palette, const Surface *surface);
Layer palette_fitting(const Palette *palette, Fitting fitting);
