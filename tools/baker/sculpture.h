// Builds a model out of shapes. Units are centimetres; y is up and z faces the viewer.
//
// A model is a list of parts. The shapes of one part melt together, and an ink line falls between parts.
// Begin a part, then add shapes; each is joined, cut or painted as last chosen, in the current placement.
#pragma once

#include "frame.h"
#include "shape.h"

#include <glib.h>

// Colours are 0xRRGGBB.
typedef struct {
    int colour;
    int stain;
    float grime; // 0 to 1: how stained, rough and hatched
    float gloss;
    float glow; // above 0, the material ignores light and has a halo this strong; from 0.3, a white heart
} Material;

typedef enum { TOOL_JOIN, TOOL_CUT, TOOL_PAINT } Tool;

// One use of a tool.
typedef struct {
    Shape shape;
    Frame frame;
    Sphere bounds; // in the world
    Tool tool;
    const Material *material;
    float blend;
} Stroke;

typedef struct {
    float height;
    float frequency; // to the centimetre
    vec3s grain;     // optional: draws the lumps out this way into streaks, for fur, folds or wood
} Lumps;

typedef struct {
    GArray *strokes; // of Stroke
    Lumps lumps;
} Part;

typedef struct {
    GArray *parts;  // of Part
    GArray *frames; // of Frame; the last is current
    Stroke next;    // the tool, material and blend for the next shape
    GRand *random;
    GPtrArray *materials; // those that were mixed for this model
} Sculpture;

// The seed fixes what sculpt_jitter returns.
Sculpture *sculpture_create(guint32 seed);
void sculpture_destroy(Sculpture *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sculpture, sculpture_destroy)

// `blend` is the width of the fillet, or of a painted edge. Materials must outlive the sculpture.
void sculpt_part(Sculpture *model, const Material *material, float blend);
void sculpt_join(Sculpture *model, const Material *material, float blend);
void sculpt_cut(Sculpture *model, const Material *material, float blend);
void sculpt_paint(Sculpture *model, const Material *material, float blend);

// Roughens the whole of the current part.
void sculpt_lumps(Sculpture *model, Lumps lumps);

// A placement's scale applies to blends and lumps as well as to shapes.
void sculpt_push(Sculpture *model, Placement placement);
void sculpt_pop(Sculpture *model);

// Pushes a turn about y that brings z toward the viewer, for what is flat and must never be seen edge on.
void sculpt_push_facing(Sculpture *model);

// Runs a loop's body twice, the second time mirrored in x. Do not leave the loop early.
//     for (int side = 0; sculpt_side(model, side); side++)
bool sculpt_side(Sculpture *model, int side);

void sculpt_egg(Sculpture *model, vec3s centre, vec3s radii);
void sculpt_ball(Sculpture *model, vec3s centre, float radius);
void sculpt_plate(Sculpture *model, Plate plate);
void sculpt_lathe(Sculpture *model, Lathe lathe);
void sculpt_facet(Sculpture *model, Facet facet);
void sculpt_limb(Sculpture *model, const Knot *knots, int count);

// SCULPT_LIMB(model, {x, y, z, radius}, {x, y, z, radius}, ...)
#define SCULPT_LIMB(model, ...)                                                                              \
    sculpt_limb(model, (Knot[]){__VA_ARGS__}, sizeof((Knot[]){__VA_ARGS__}) / sizeof(Knot))

// From -reach to reach. Call it once in a statement: C leaves the order of two calls to the compiler.
float sculpt_jitter(Sculpture *model, float reach);
