// Plays the game's events back at the screen's pace, by moving the camera, doors, gates and actors.
// Its cells are not wrapped: at a map's seam it walks straight on, so the seam needs no care.
#pragma once

#include "game/game.h"
#include "view/scene.h"

typedef struct Walk Walk;

// Starts at rest, showing the game as it is. After the game has changed by other means than a command, make a
// new one.
Walk *walk_create(const Game *game);
void walk_destroy(Walk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Walk, walk_destroy)

// Queues the events of the game's latest command.
void walk_follow(Walk *walk, const Game *game);

// It halts at each EVENT_BATTLE, and is then not busy, until this is called.
void walk_resume(Walk *walk);

// Returns the part of `seconds` that was left when the last event had been played.
double walk_advance(Walk *walk, double seconds);

// Spends what no move has claimed of a frame's time.
void walk_idle(Walk *walk, double seconds);

bool walk_is_busy(const Walk *walk);

// Whether what could hurt or heal the party has been seen to reach it: a flight, a fall, a trap's spikes.
bool walk_has_arrived(const Walk *walk);

// Whether the view is changing: sparks go on flying after the party is free to move.
bool walk_is_lively(const Walk *walk);

// A Beat for each event that it has begun to show. Whoever hears them empties it.
GArray *walk_beats(Walk *walk);

const Camera *walk_camera(const Walk *walk);
Scene walk_scene(const Walk *walk, Comfort comfort);

// Where to show the party on the map that the game is now on. It may lie past a seam.
Viewpoint walk_marker(const Walk *walk);
