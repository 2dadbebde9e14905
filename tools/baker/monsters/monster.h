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

enum { MONSTER_SIZE = 560, BOSS_SIZE = 720, ROAMING_SIZE = 384, MONSTER_LEAN = 7 };

// From the side, a monster faces left.
typedef enum { ASPECT_FRONT, ASPECT_SIDE, ASPECT_BACK, ASPECT_COUNT } Aspect;

// It is sculpted once, posed for the front, and turned for the other aspects.
typedef struct Monster {
    void (*sculpt)(Sculpture *model);
    guint32 seed;
    float heading; // how far it faces to the viewer's right as sculpted, in degrees
    float stoop;   // how far it leans into its way, when seen from the side
    bool is_boss;
    void (*poses[ASPECT_COUNT])(Sculpture *model); // optional: for an aspect that `sculpt` does not suit
    // Optional, for what is see-through. The core is part of the model, and is also drawn alone to be
    // blended.
    void (*sculpt_core)(Sculpture *model);
    void (*blend_core)(Image *picture, const Image *core);
} Monster;

// The side and the back are framed to the front's scale.
Image *monster_draw_aspect(const Monster *monster, Aspect aspect);

// A sculpture that leans toward the viewer, so that its feet lie on the dungeon's floor.
Sculpture *monster_create(guint32 seed);

// The smallest square that holds the model, centred, with its lowest point on the bottom edge.
Framing monster_framing(const Sculpture *model, int size);

// The same, but `span` across. A model too wide for that is foreshortened, and one too tall is shrunk.
Framing monster_framing_to_scale(const Sculpture *model, int size, float span);

Image *monster_draw(const Sculpture *model, int size);
