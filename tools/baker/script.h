// An invented alphabet, for inscriptions that nobody can read.
#pragma once

#include "polygon.h"

// One unbroken stroke within -1 to 1 each way, y up. Some ids give a space, which has no corners.
Polygon script_letter(int id);
