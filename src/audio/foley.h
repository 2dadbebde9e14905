// Which sound each event makes. It is told of events as the screen shows them.
#pragma once

#include "audio/sound.h"
#include "view/beat.h"
#include "view/scene.h"

typedef struct {
    GArray *sounds; // not yet taken
    char *fault;    // why a file that a script named may not be played, until it is taken; or NULL

    // The walk goes through a battle's events after the battle screen has played them, and through a trap's
    // harm after it has sprung.
    enum { ECHO_NONE, ECHO_OF_BATTLE, ECHO_OF_SPOILS, ECHO_OF_TRAP } echo;
} Foley;

Foley foley_create(void);
void foley_clear(Foley *foley);

// One of the game's sounds, close by.
void foley_play(Foley *foley, const char *name);

// The walk's Beats. `scene` is as it now stands.
void foley_follow_walk(Foley *foley, const GArray *beats, const Scene *scene);

// The battle screen's. `pan` is where on the screen its target stands.
void foley_follow_battle(Foley *foley, const Beat *beat, float pan);
