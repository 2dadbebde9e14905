// Which lamps light each cell, and through what opening. A lamp lights only the wedge of a cell that it can
// see, so no light passes a wall, and corners cast true shadows with no shadow map.
#pragma once

#include "view/decor.h"

enum { CELL_MAX_LIGHTS = 6 };

// The lit side of a shadow's edge: dot(normal, point - lamp) + bias is above 0. No edge is normal 0, bias 1.
typedef struct {
    vec2s normal;
    float bias;
} ShadowEdge;

typedef struct {
    Lamp lamp;
    vec3s position; // from the centre of the lit cell's floor
    ShadowEdge left, right;
} Light;

typedef struct {
    Light lights[CELL_MAX_LIGHTS]; // strongest first
    int count;
} CellLights;

// Fills `cells`, row by row, for the square of `side` cells whose north-west one is `first`.
void lighting_find(const Map *map, Cell first, int side, CellLights *cells);

// The light of one lamp that is no part of the map, in the square of cells round it.
enum { POOL_RADIUS = 3, POOL_SIDE = 2 * POOL_RADIUS + 1 };
typedef struct {
    Cell first;
    CellLights cells[POOL_SIDE * POOL_SIDE];
} LightPool;

void lighting_pool(const Map *map, Cell home, Lamp lamp, LightPool *pool);
void lighting_add_pool(CellLights *lights, const LightPool *pool, Cell cell);

// A lamp's colour, times its strength at that moment.
vec3s lamp_radiance(const Theme *theme, Lamp lamp, double seconds);

// The share of a lamp's radiance that arrives at this squared distance. It is 0 from LAMP_REACH on.
#define LAMP_REACH 2.9F
#define LAMP_FALLOFF 4.2F
float lamp_falloff(float distance_squared);

bool light_is_shadowed(const Light *light);

// The share of a light that no shadow takes from a point in its cell.
float light_cover(const Light *light, vec3s from_lamp);
