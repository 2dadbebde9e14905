// A game in one row of cells, for the tests of what is mapped and of walking by the map.
#pragma once

#include "fixture.h"

// The party starts at the west end, facing east. A second map, "Below", has two cells.
Fixture corridor_start(const char *rows, const char *features);

// Plays commands that are separated by commas.
void corridor_play(const Fixture *fixture, const char *commands);
