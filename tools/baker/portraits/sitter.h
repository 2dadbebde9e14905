// A portrait in the making. Work from the head down:
//
//     sitter_create      sculpts the head, and leaves it as the current part, to take scars and paint
//     hair, headgear     in the head's placement: the eyes are at y = 0, the crown at 11, the brow at z = 8
//     sitter_shoulders   changes to the body's placement: the collar is at y = -14
//     clothes
//     sitter_draw
//
// Hair, straps and folds are given as rough paths, and settle on the ground: the head, and then the
// shoulders. So one style fits every skull.
#pragma once

#include "face.h"
#include "image.h"
#include "sculpture.h"

// A part that others are laid on. They move outward from its core, an upright line.
typedef struct {
    guint part;
    float core_bottom, core_top, core_z;
} Ground;

typedef struct {
    Sculpture *model;
    Face face;
    Landmarks at;
    Ground ground;
} Sitter;

Sitter *sitter_create(const Face *face);
Sitter *sitter_create_at(const Face *face, Placement eyes);
void sitter_destroy(Sitter *sitter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sitter, sitter_destroy)

// Sculpts only a head, in the current placement of a monster or a statue. The result is for adding hair and
// headgear, and is not destroyed.
Sitter sitter_lend_head(Sculpture *model, const Face *face);

// Leaves the shoulders as the current part.
void sitter_shoulders(Sitter *sitter, const Material *material);

Image *sitter_draw(const Sitter *sitter);

// Makes the current part, which must enclose the skull, the ground in the head's place.
void sitter_cover_head(Sitter *sitter);

vec3s sitter_outward(const Sitter *sitter, vec3s point);

// Moves a point outward until it is `lift` above the ground. One that is higher already stays.
vec3s sitter_settle(const Sitter *sitter, vec3s point, float lift);

// These materials last as long as the sitter's model.
const Material *sitter_material(Sitter *sitter, Material material);
const Material *sitter_skin(Sitter *sitter, int colour);
const Material *sitter_cloth(Sitter *sitter, int colour);

int colour_blend(int from, int to, float amount);

// Toward a warm black.
int colour_shade(int colour, float amount);
