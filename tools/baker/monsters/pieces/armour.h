// The plate of Bal's garrison, sized for a man. Each piece adds its own parts.
#pragma once

#include "sculpture.h"

// Overlapping lames that step down toward +x.
void armour_pauldron(Sculpture *model, const Material *material, Placement placement);

// A ridged tube for a shin, thigh or arm, in `lames` overlapping lengths.
void armour_tube(Sculpture *model, const Material *material, Knot from, Knot to, int lames);

// For a knee or an elbow. Its spike points along +z.
void armour_cop(Sculpture *model, const Material *material, Placement placement);

// They hang from the origin, and face +z.
void armour_tassets(Sculpture *model, const Material *material, Placement placement);

// A pointed shoe that stands on the origin and points along +z.
void armour_sabaton(Sculpture *model, const Material *material, Placement placement);

// The grip is at the origin, and the blade runs 70 up y.
void armour_sword(Sculpture *model);

// Paints Bal's weeping eye on the current part, along z. It is 26 wide, with its pupil at the origin.
void armour_paint_eye(Sculpture *model, const Material *material, Placement placement);
