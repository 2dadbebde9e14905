// How good a character would be in other gear, or with a subclass: a rough judgement, from the numbers that
// the screens show.
#pragma once

#include "game/party.h"

typedef struct {
    const Item *item; // NULL if nothing is better
    int member;
    int gain; // in thousandths of the member's worth
} Upgrade;

// Remembers how each item would suit each member, since the same are tried after every battle.
typedef struct Wardrobe Wardrobe;

Wardrobe *wardrobe_create(const Rules *rules);
void wardrobe_destroy(Wardrobe *wardrobe);

// Keeps in `best` whichever gains more: that, or the item on the member whom it suits best.
void appraise_item(const Party *party, Wardrobe *wardrobe, const Item *item, Upgrade *best);

// The best of all that is in the pack.
Upgrade appraise_pack(const Party *party, Wardrobe *wardrobe);

const Class *appraise_subclass(const Party *party, int member, const Rules *rules);
