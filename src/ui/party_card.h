// A member of the party at a glance. Along the foot of the screen stand the front three, a gap, and the back
// three; but a card may be drawn anywhere.
#pragma once

#include "game/party.h"
#include "ui/canvas.h"

#define PARTY_CARD_WIDTH 204.0F
#define PARTY_CARD_HEIGHT 130.0F

// From the foot of the screen to the top of the cards.
#define PARTY_CARDS_RISE 140.0F

// So much of the foot of the view need not be drawn under them.
#define PARTY_CARDS_GROUND 122.0F

typedef struct {
    const Character *character;
    const Vitals *vitals; // the character's own, if left out
    bool is_active;       // it glows gold
    bool is_targeted;     // it glows with soul light
    float lost_hp;        // just now
    vec4s flash;          // laid over it
} PartyCard;

void party_card_draw(Canvas *canvas, const PartyCard *card, Rect place);

Rect party_card_place(Screen screen, Row row, int column);

// The member whose card is there, or -1.
int party_card_at(const Party *party, Screen screen, vec2s point);

// Fades the view into the ground.
void party_cards_draw_ground(Canvas *canvas);

// Where a card shows things, for those who explain them.
typedef enum { CARD_PORTRAIT, CARD_HP, CARD_MP, CARD_METER, CARD_CONDITIONS, CARD_PART_COUNT } CardPart;
Rect party_card_part(Rect place, CardPart part);
