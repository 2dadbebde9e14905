// The party's cards while it explores, which flinch at what traps, pits and poison do. It is listed with the
// screens so as to hear events and time, but never takes the controls.
#pragma once

#include "ui/screen.h"

extern const ScreenDef party_strip;
