// The tools that a cell's geometry is made with. Points are from the centre of the cell's floor.
// Everything stays inside its own cell, so that the cell can be culled and lit as one thing.
#pragma once

#include "game/game.h"
#include "gfx/mesh.h"
#include "gfx/rect.h"
#include "view/palette.h"

typedef struct {
    float position[3];
    float uv[2], layer;
    int8_t normal[3], tone;
    int8_t tangent[3];
    int8_t density;       // how many times its surface would fit in a cell, as a power of two, in eighths
    uint8_t clearance[4]; // the distances to the planes that shade it, as shares of the ceiling's height
} Vertex;

extern const VertexLayout vertex_layout;

typedef struct {
    const Vertex *vertices;
    int count;
} Quads;

typedef struct {
    const Game *game; // says which paints are shown; may be NULL
    const Map *map;
    Cell cell;
    const Palette *palette;
    Layer trim, masonry; // the theme's
    bool solid[DIRECTION_COUNT];
    bool is_roofed, is_dark;
    GArray *vertices; // appended to, four to a quad
} Mason;

// Seen from the front, the corners run top left, bottom left, bottom right, top right.
typedef struct {
    vec3s corners[QUAD_CORNERS];
    vec2s uv[QUAD_CORNERS];
    Layer layer;
    float tone; // from -1, black, through 0 to 1, twice as bright
} Quad;

void mason_add(Mason *mason, const Quad *quad);

// A quad that shows a rectangle of its surface, upright.
void mason_add_patch(Mason *mason, const vec3s corners[QUAD_CORNERS], Layer layer, Rect source);

// A whole floor, or a whole ceiling.
void mason_add_level(Mason *mason, float y, Layer layer);

// For someone facing `side`: `along` runs from -0.5 at its left end to 0.5 at its right, and `depth` from the
// edge into the cell. Quarter turns only swap and negate, so points that should meet are exactly equal.
static inline vec3s side_point(Direction side, float along, float y, float depth) {
    float out = 0.5F - depth;
    float dx = (float)direction_dx(side);
    float dz = (float)direction_dy(side);
    return (vec3s){{dx * out - dz * along, y, dz * out + dx * along}};
}

// A piece of a wall's face: between two points of a line (along, y), left first, and a level above or below
// it.
typedef struct {
    Direction side;
    vec2s left, right;
    float level, depth;
    Layer layer;
    float tone;
} Panel;

// It shows the part of the surface that a whole wall would have there.
Quad panel_quad(const Panel *panel);
void mason_add_panel(Mason *mason, const Panel *panel);

// Each range is low, then high, as side_point measures. Every face shows `source`.
typedef struct {
    Direction side;
    float along[2], y[2], depth[2];
    Layer layer;
    Rect source;
    float tone;
} Box;

void mason_add_box(Mason *mason, const Box *box);

// Parts of a trim: one of its pillar shafts, as high as the ceiling, and one of its single blocks.
Rect trim_shaft(uint32_t choice);
Rect trim_block(uint32_t choice);

// The underside of an arch between two points (along, y), left first, from the edge in to `depth`.
// With the points swapped it is the upper side.
void mason_add_soffit(Mason *mason, Direction side, vec2s left, vec2s right, float depth, uint32_t choice);

// One stone of an arch: its face and its underside.
void mason_add_arch_stone(Mason *mason, Direction side, const vec2s inner[2], const vec2s outer[2],
                          float depth, uint32_t choice);
