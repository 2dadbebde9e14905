// Those in a battle as the screen shows them, which is some way behind the game: it is kept up from events.
#pragma once

#include "game/game.h"
#include "ui/canvas.h"

// Each is set to 1 by an event, and falls to 0 at its own pace.
typedef enum {
    PULSE_ARRIVAL,
    PULSE_LUNGE,
    PULSE_BLOW,
    PULSE_DODGE,
    PULSE_GRACE,
    PULSE_DEPARTURE,
    PULSE_COUNT
} Pulse;

typedef struct {
    const Monster *monster; // NULL for a member
    Vitals vitals;
    const Ability *winding;
    bool has_left, has_escaped; // it leaves with its fall, a moment after the blow
    float pulses[PULSE_COUNT];

    // These follow behind.
    Rect place; // a card, or the square of a monster's picture
    float hp, meter;
} Figure;

typedef struct {
    Character members[PARTY_SIZE]; // whose vitals are not kept up
    int member_count;
    Combat combat;
    Figure figures[FIGHTER_COUNT];
    Screen screen;
    bool is_moving;
} Cast;

// The party alone, as it is now.
Cast cast_of_party(const Game *game);

// Takes all from a game that is in battle, and with it what no event tells: the turns that conditions have
// left.
void cast_align(Cast *cast, const Game *game);

void cast_apply(Cast *cast, const Event *event);
void cast_advance(Cast *cast, float seconds, Screen screen);

bool cast_stands(const Cast *cast, FighterId fighter);

// A member; or a monster that stands, or has yet to fade.
bool cast_shows(const Cast *cast, FighterId fighter);

// As in the rules, a back row with nobody before it is the front.
bool cast_is_in_back(const Cast *cast, FighterId foe);

Traits cast_traits(const Cast *cast, FighterId fighter);

// Monsters of one kind are told apart by letters; anyone else's is 0.
char cast_letter(const Cast *cast, FighterId fighter);

// With that letter. It lives as long as the program.
const char *cast_name(const Cast *cast, FighterId fighter);
