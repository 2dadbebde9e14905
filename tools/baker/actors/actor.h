// What the pictures of actors share. Those that stand are framed as monsters are, on the same floor.
#pragma once

#include "monsters/monster.h"
#include "palette.h"
#include "picture.h"

enum { ACTOR_SIZE = 384, LARGE_ACTOR_SIZE = 512 };
