// Plays the game's events back at the screen's pace, by moving the camera and opening doors.
// Its cells are not wrapped: at a map's seam it walks straight on, so the seam needs no care.
#pragma once

#include "game/game.h"
#include "view/camera.h"
#include "view/passage.h"

typedef struct Walk Walk;

Walk *walk_create(Pose start);
void walk_destroy(Walk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Walk, walk_destroy)

// Queues the events of the game's latest command.
void walk_follow(Walk *walk, const Game *game);

// Returns the part of `seconds` that was left when the last event had been played.
double walk_advance(Walk *walk, double seconds);

bool walk_is_busy(const Walk *walk);
const Camera *walk_camera(const Walk *walk);
Passage walk_passage(const Walk *walk);
