// What the pictures of actors share. Those that stand are framed as monsters are, on the same floor.
#pragma once

#include "monsters/monster.h"
#include "palette.h"
#include "picture.h"

enum { ACTOR_SIZE = 384, LARGE_ACTOR_SIZE = 512 };

// For a gate's look: the point of the corridor that a pixel shows, x from the middle and y from the floor.
vec2s corridor_point(int pixel);
Image *draw_in_corridor(const Sculpture *model);
