// Living wood: boughs, roots, leaves, briars and carved faces. Each piece adds its own parts.
#pragma once

#include "monsters/monster.h"

enum { LEAF_SHADES = 3 };

typedef struct {
    Material shades[LEAF_SHADES];
} Leafage;

extern const Material WOOD_BARK, WOOD_OAK, WOOD_GREY, WOOD_BRIAR, WOOD_MOSS, WOOD_SAP, WOOD_BERRY;
extern const Leafage LEAVES_GREEN, LEAVES_GOLD, LEAVES_RED;

// Begins a part whose grain runs along `grain`.
void wood_part(Sculpture *model, const Material *material, float blend, vec3s grain);

// Three stems twisted together.
void wood_bough(Sculpture *model, const Material *material, Path path);

// They spread over the ground from `ankle`.
void wood_roots(Sculpture *model, const Material *material, Knot ankle, float reach);

// An oak leaf, 10 long, that points up y from the origin.
void wood_leaf(Sculpture *model, const Leafage *leaves, Placement placement);

// A ball of leaves, each `scale` times life size.
void wood_foliage(Sculpture *model, const Leafage *leaves, Knot ball, float scale);

// A forked twig. With no `leaves` it is bare.
void wood_twig(Sculpture *model, const Material *material, const Leafage *leaves, Path path);

void wood_briar(Sculpture *model, Path path);

// A briar wound twice round a limb, whose radius is given.
void wood_coil(Sculpture *model, Knot from, Knot to, float thickness);

// It stands on the origin, and is 10 high.
void wood_toadstool(Sculpture *model, Placement placement);

typedef struct {
    const Material *wood;
    const Material *eyes; // none for a sleeper
    float gape;           // of the mouth, in centimetres
    float nose;           // added to its length
} Carving;

// A life-size head that faces +z with its eyes at y = 0.
void wood_head(Sculpture *model, Carving carving);
