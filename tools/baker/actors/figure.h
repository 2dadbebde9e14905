// A whole person: a portrait's head and shoulders, with a body below. Work as sitter.h says, but begin with
// figure_create, use figure_trunk, and after the clothes call figure_body. Its units are the portrait's, so a
// grown man's eyes are about 120 from the floor, and his shoulders 21 below them.
#pragma once

#include "actor.h"
#include "portraits/sitter.h"

typedef struct {
    float eye_height;
    float waist_y, waist_width; // widths are from the middle
    float scale;                // 0 for an adult
} Stature;

typedef struct {
    const Material *sleeve;
    vec3s elbow, wrist;
    float bare; // the share of the forearm that the sleeve leaves
} Arm;

typedef struct {
    const Material *hose; // optional, as is the boot
    const Material *boot;
    vec3s hip, knee, ankle;
    float girth; // of the thigh
    float yaw;
} Leg;

// A gown, coat or shirt, from the waist down.
typedef struct {
    const Material *material, *trim;
    float hem_y, hem_width;
    float tatter;
} Gown;

Sitter *figure_create(const Face *face, Stature stature);

// As sitter_shoulders, but it goes on down to the waist.
void figure_trunk(Sitter *sitter, Stature stature, const Material *material);

// Changes to the placement of the floor.
void figure_body(Sitter *sitter, Stature stature);

void figure_gown(Sitter *sitter, Stature stature, Gown gown);
void figure_belt(Sitter *sitter, Stature stature, const Material *material);
void figure_arm(Sitter *sitter, Stature stature, Arm arm);
void figure_leg(Sitter *sitter, Leg leg);

// As hand_fist and hand_open, in the sitter's skin.
void figure_fist(Sitter *sitter, Placement placement);
void figure_hand(Sitter *sitter, Placement placement);

// Everyone is drawn to one scale, so a child takes less of the picture.
Image *figure_draw(const Sitter *sitter);
