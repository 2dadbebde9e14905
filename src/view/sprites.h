// The means to stand a flat picture in a cell.
#pragma once

#include "gfx/batch.h"
#include "view/lens.h"
#include "view/lighting.h"
#include "view/sprite_store.h"

// What stays the same through one frame's sprites.
typedef struct {
    const Sprites *sprites;
    Batch *batch;
    const Scene *scene;
    const Lens *lens;
} SpriteFrame;

typedef struct {
    Sprite sprite;
    Rect source;            // the whole picture, if left out
    vec3s place;            // on the floor, in the lens's space
    const Texture *texture; // in place of the sprite's
    float bottom, top, width;
    vec3s colour;
    vec3s across; // the way that its width runs; left out, it faces the eye
    float roll;   // radians clockwise, about its middle
    float faded;  // 0 to 1
    bool glows;   // adds light, and hides nothing
} Billboard;

void billboard_draw(const SpriteFrame *frame, const Billboard *billboard);

// The part of SPRITE_GLOW that is plain white.
#define SOLID_WHITE ((Rect){0.5F, 0.5F, 1e-4F, 1e-4F})

// Billboards have their modelling drawn in, so the lights only tint them. `origin` is that of their cell.
vec3s billboard_tint(const SpriteFrame *frame, vec3s origin, vec3s place, const CellLights *lights);

// In plan.
float distance_from_eye(const SpriteFrame *frame, vec3s place);
