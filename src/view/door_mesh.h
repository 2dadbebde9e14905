// The arched doorway. Any face can open as one, cut from its own picture: that is how a secret door opens,
// and the wall side of a one-way door.
#pragma once

#include "view/mason.h"

// The ring of stones that stands out around a door.
void door_add_frame(Mason *mason, Direction side);

// `wall` with the doorway cut from it, and the two leaves. `swing` is from -1, wide open away from the cell,
// to 1, wide open into it.
void door_add_opened(Mason *mason, const Panel *wall, float swing);

// A framed doorway that does not open, against the wall and raised by `rise`.
void door_add_archway(Mason *mason, Direction side, Layer layer, float rise);
