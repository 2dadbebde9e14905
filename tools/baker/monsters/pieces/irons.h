// The gaol's ironmongery. Each piece adds its own parts.
#pragma once

#include "path.h"

// The path's radius is half the length of a link.
void irons_chain(Sculpture *model, const Material *material, Path path);

// A riveted band around the y axis, centred on the origin.
void irons_cuff(Sculpture *model, const Material *material, float radius, float height);

// A cuff, on the limb that runs from `from` through `at`.
void irons_shackle(Sculpture *model, vec3s from, vec3s at, float radius);

// 20 long. It hangs down from the origin, which is within its bow.
void irons_key(Sculpture *model, const Material *material, Placement placement);

// Evenly spaced, with one at each end. The path's radius is theirs.
void irons_rivets(Sculpture *model, const Material *material, Path path, int count);

// A ring of spikes that point away from the y axis. `first` is the spike on the +z side.
void irons_spikes(Sculpture *model, const Material *material, Path first, int count);
