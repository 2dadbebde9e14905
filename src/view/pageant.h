// Plays the actors' turns at the screen's pace. It copies those near the party after each command, and is
// asked cell by cell what stands there, so a frame costs nothing for those that are out of sight.
#pragma once

#include "view/scene.h"
#include "view/turn_plan.h"

// An actor at this moment.
typedef struct {
    Actor actor;
    vec3s offset; // from the middle of its cell's floor
    float spin;   // radians clockwise
    float grown;  // from 0 to 1, as it is spawned
    float flinch; // from 1 to 0, after it is hit
    float alarm;  // the same, after it is alarmed
    bool is_flying;
} Puppet;

enum { MOST_PUPPETS = 2 * MOST_SHOWN_IN_CELL };

// At rest, showing the game as it is.
Pageant *pageant_create(const Game *game);
void pageant_destroy(Pageant *pageant);

// Plans the turn of the game's latest command, which then waits for its cue.
void pageant_follow(Pageant *pageant, const Game *game);

// Adds the Beats of the turn that it begins.
void pageant_cue(Pageant *pageant, GArray *beats);

// The roamer that has begun a battle, if one has, springs at the party.
void pageant_charge(Pageant *pageant);

void pageant_advance(Pageant *pageant, double seconds);

// The seconds for which the party must still wait.
double pageant_hold(const Pageant *pageant);

// Whether anything moves, be it only the last sparks.
bool pageant_is_lively(const Pageant *pageant);

// Adds what befalls the party itself.
void pageant_dress(const Pageant *pageant, Scene *scene);

// Returns how many are there, oldest first.
int pageant_puppets(const Pageant *pageant, Place place, Comfort comfort, Puppet puppets[MOST_PUPPETS]);

// Each Burst, of which some may not have begun.
const GArray *pageant_bursts(const Pageant *pageant);
