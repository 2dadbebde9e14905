// What the Mint's monsters and machines are made of. Each piece adds its own parts.
#pragma once

#include "monsters/monster.h"

extern const Material FOUNDRY_STEEL, FOUNDRY_COPPER, FOUNDRY_GOLD, FOUNDRY_SILVER, FOUNDRY_CINDER;
extern const Material FOUNDRY_ENAMEL, FOUNDRY_GLASS, FOUNDRY_RED_HEAT, FOUNDRY_YELLOW_HEAT;

// A rimmed disc of radius 5 that faces +z.
void foundry_coin(Sculpture *model, const Material *metal, Placement placement);

// Gold, with some silver and copper, as `index` decides.
const Material *foundry_coin_metal(int index);

// A heap that stands on the origin.
void foundry_coin_heap(Sculpture *model, vec3s centre, float radius, int coins);

// A spoked wheel of radius 10 that faces +z.
void foundry_cog(Sculpture *model, const Material *metal, Placement placement);

// A cylinder between two points, with flat ends. Its part stays current.
void foundry_drum(Sculpture *model, const Material *metal, vec3s from, vec3s to, float radius);

// A bevelled block, given by its half sizes. Its part stays current.
void foundry_block(Sculpture *model, const Material *metal, vec3s centre, vec3s reach);

// A machine's limb: two pistons, with a ball at each joint.
void foundry_limb(Sculpture *model, const Material *metal, const vec3s joints[3], float radius);

// A shallow dish on three chains, which hangs `drop` below `hook`.
void foundry_pan(Sculpture *model, const Material *metal, vec3s hook, float drop, float radius);

// A tall cup with a rim of radius 10 at y = 20, full of melt.
void foundry_crucible(Sculpture *model, Placement placement);
