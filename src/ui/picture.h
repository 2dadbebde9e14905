// Monsters, portraits and keepers on the canvas. A picture may be of any size and shape; where there is none,
// or it cannot be read, an emblem stands in.
#pragma once

#include "content/rules.h"
#include "ui/canvas.h"

// Where `picture_draw` puts it: as large as fits the box, centred, and standing on its bottom edge.
Rect picture_place(Canvas *canvas, const Surface *picture, Rect box);
void picture_draw(Canvas *canvas, const Surface *picture, Rect box, vec4s tint);

// It fills the box, and is cropped at the sides or the bottom. A `zoom` above 1 closes in on the face.
void picture_draw_cropped(Canvas *canvas, const Surface *picture, Rect box, float zoom, vec4s tint);

// A portrait, which may be NULL, on a halo of the class's colour.
void picture_draw_portrait(Canvas *canvas, const Portrait *portrait, const Class *class, Rect box,
                           vec4s tint);

// For a square box.
void picture_draw_monster_face(Canvas *canvas, const Monster *monster, Rect box, vec4s tint);
