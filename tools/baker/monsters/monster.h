// All that a monster's file needs. It models the monster standing on y = 0, and has it framed and drawn.
#pragma once

#include "ink.h"
#include "kit.h"
#include "pieces/armour.h"
#include "pieces/beast.h"
#include "pieces/cloth.h"
#include "pieces/fire.h"
#include "pieces/fur.h"
#include "pieces/hands.h"
#include "pieces/irons.h"
#include "pieces/materials.h"
#include "pieces/skeleton.h"

enum { MONSTER_SIZE = 560, BOSS_SIZE = 720 };

// A sculpture that leans toward the viewer, so that its feet lie on the dungeon's floor.
Sculpture *monster_create(guint32 seed);

// The smallest square that holds the model, centred, with its lowest point on the bottom edge.
Framing monster_framing(const Sculpture *model, int size);

Image *monster_draw(const Sculpture *model, int size);
