// Worlds typed into a test.
#pragma once

#include "content/world.h"

// The text of a world with one map, called "Test". Its first row is on line 2.
#define WORLD_XML(attributes, rows)                                                                          \
    "<maps><map name=\"Test\" " attributes "><walls>\n" rows "\n</walls></map></maps>\n"

// Asserts that it loads, though it may have warnings.
World *world_from(const char *xml);
