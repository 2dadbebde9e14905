// Finds what an orthographic camera sees of a sculpture.
#pragma once

#include "sculpture.h"

// Looks down its frame's z axis, from the positive side.
typedef struct {
    Frame frame;
    float span; // the side of the square that it sees, in centimetres
    int size;   // in pixels
} Camera;

typedef struct {
    int part;    // from 1; 0 where the ray meets nothing
    float depth; // toward the camera, so nearer is greater
    vec3s point, normal;
    vec3s colour; // the material's, blended where paint has a soft edge
    const Material *material;
} Hit;

// Row by row from the top.
typedef struct {
    Camera camera;
    Hit hits[];
} View;

// Release with g_free.
View *march_view(const Sculpture *model, Camera camera);

// From a point in the world; negative inside.
float march_part_distance(const Part *part, vec3s point);

// Beyond the view, every ray misses.
const Hit *march_hit_at(const View *view, float x, float y);

static inline float march_pixel_width(const Camera *camera) {
    return camera->span / camera->size;
}
