// The OpenGL context as a whole. Every GL call in the game is made in this folder, on one thread.
#pragma once

#include <cglm/types-struct.h>
#include <glib.h>
#include <stdbool.h>

typedef void (*GfxFunction)(void);

// Call it once a context is current, and before anything else here.
bool gfx_start(GfxFunction (*loader)(const char *name), GError **error);

const char *gfx_renderer_name(void);

// True when the CPU draws the pixels, so that every one of them counts.
bool gfx_is_software(void);

typedef enum {
    GFX_SOLID,   // depth tested and written; only faces wound anticlockwise
    GFX_SPRITES, // blended with premultiplied alpha, behind what is solid
    GFX_OVERLAY, // blended, over everything
} GfxMode;

void gfx_set_mode(GfxMode mode);

// Clears the depth too.
void gfx_clear(vec3s colour);

// Waits until everything asked for has been drawn.
void gfx_finish(void);

// From 0xRRGGBB.
static inline vec3s rgb(unsigned hex) {
    return (vec3s){{(hex >> 16 & 255) / 255.0F, (hex >> 8 & 255) / 255.0F, (hex & 255) / 255.0F}};
}
