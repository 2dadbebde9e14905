// Writes a furnished floor as a <map>.
#pragma once

#include "generate/floor.h"

// Elements are placed by marks for as long as there are letters to spare, and then by coordinates.
void floor_write(const Floor *floor, GString *text);
