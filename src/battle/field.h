// Draws those in a battle: the monsters in the view, and the party's cards.
#pragma once

#include "base/comfort.h"
#include "battle/playback.h"
#include "game/fighter.h"

typedef struct {
    const Playback *playback;
    Fighters marked; // as targets
    float presence;  // of the monsters, from 0 to 1
    double breath;   // seconds; it stands still where drawing is dear
    Comfort comfort;
} Field;

void field_draw_monsters(const Field *field, Canvas *canvas);

// Their names, HP and conditions, and the warning on one that winds up.
void field_draw_plates(const Field *field, Canvas *canvas);
void field_draw_cards(const Field *field, Canvas *canvas);

// Flourishes and numbers, over all the rest.
void field_draw_happenings(const Field *field, Canvas *canvas);
