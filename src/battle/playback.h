// Plays a battle's events back, one after another. Only the waits between them follow the speed of battle;
// what they set going keeps its own time, and overlaps more as the speed rises.
#pragma once

#include "battle/flourish.h"
#include "battle/log.h"
#include "battle/outcome.h"
#include "ui/floater.h"
#include "view/beat.h"

// All zeroes is at rest, with nobody in it.
typedef struct {
    Cast cast;
    GArray *waiting; // each Event not yet played; may be NULL
    GArray *beats;   // one for each that has been, until they are taken; may be NULL
    bool is_boss;
    Event latest;
    float wait, beat; // seconds until the next, and from the latest to it
    Event act;        // the one whose consequences are being played; no ability between acts
    unsigned touched; // a bit for each fighter that it has been seen to reach
    FighterId up;
    int round;
    float shake; // from 1 down to 0
    Floaters floaters;
    Sights sights;
    BattleLog log;
    BattleOutcome outcome;
} Playback;

void playback_clear(Playback *playback);

// Queues the events of the game's latest command.
void playback_follow(Playback *playback, const Game *game);

// Passes over what is queued before the next EVENT_BATTLE. False if there is none.
bool playback_seek_battle(Playback *playback);

// The waits run `speed` times as fast. It stops where the battle ends, with the outcome filled in.
void playback_advance(Playback *playback, float seconds, float speed, Screen screen);

// Whether it has nothing more to tell; and whether all has come to rest too.
bool playback_is_done(const Playback *playback);
bool playback_is_still(const Playback *playback);

// How far the cut-in of an evocation has gone, from 0 to 1; or -1.
float playback_evoking(const Playback *playback);

// Who acts in the rest of this round, from the one who is up. Returns how many.
int playback_order(const Playback *playback, const Game *game, FighterId *order, int most);
