// The party's cards while it explores, which flinch at what traps, pits and poison do. It is listed with the
// screens so as to hear events and time, but never takes the controls.
#pragma once

#include "ui/screen.h"

extern const ScreenDef party_strip;

// Shows all that has befallen the party, which it holds back until this is called. True if there was any.
bool party_strip_flinch(Interface *interface, const Party *party);

// As the member's card has them.
Vitals party_strip_vitals(const Interface *interface, const Party *party, int member);
