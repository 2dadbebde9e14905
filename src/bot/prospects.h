// The best that a search for something new could find on any map, so that it can stop there and need not go
// through every floor behind the party. A map with nothing left is not looked over again until that may
// change.
#pragma once

#include "bot/curiosity.h"

Prospects *prospects_create(Knowledge known);
void prospects_destroy(Prospects *prospects);

// To be told of each map that the party has been on. Only there do its atlas and the actors change.
void prospects_reopen(Prospects *prospects, const Map *map);

// No place that a wayfinder gives has an earlier rank. There may be no way to one that has this.
Rank prospects_best(Prospects *prospects);

// Whether it found nothing on that map, when it was last asked.
bool prospects_were_none(const Prospects *prospects, int map);
