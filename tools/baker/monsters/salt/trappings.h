// What the creatures, people and scenery of the Salt Deeps share. Each piece adds its own parts.
#pragma once

#include "monsters/monster.h"

extern const Material SALT_WHITE, SALT_ROSE, SALT_VIOLET, SALT_LAMPLIGHT;

// Square in section, and pointed at `tip`.
void salt_crystal(Sculpture *model, const Material *material, vec3s root, vec3s tip, float half_width);

// A fan of crystals about y. The middle one is 30 long.
void salt_spray(Sculpture *model, const Material *material, int count, Placement placement);

// Tumbled cubes, scattered along a path. Its radius is about half of their side.
void salt_crust(Sculpture *model, Path path, int count);

// A miner's lamp, 30 long, that hangs from the origin.
void salt_lamp(Sculpture *model, const Material *glass, Placement placement);

// The grip is at the origin, and the head 55 up y, across x.
void salt_pick(Sculpture *model, Placement placement);
