// The player's people, and all that they own and have learnt of monsters.
#pragma once

#include "game/character.h"

enum { MAX_RESERVES = 18, MAX_CARRIED = 99, MAX_GOLD = 999999999 };

// After this many are slain, the bestiary tells all.
enum { SLAIN_TO_KNOW = 3 };

typedef struct {
    int slain;
    bool met, studied;
} Lore;

typedef struct {
    // Their order is that of their joining, and gives their numbers in commands. Their vitals say where they
    // stand: MEMBERS_IN_ROW columns in each of two rows.
    Character members[PARTY_SIZE];
    int member_count;
    Character reserves[MAX_RESERVES]; // who wait at the guild
    int reserve_count;
    int gold;
    int *pack;      // how many of each of the rules' items, apart from those that are worn
    Lore *bestiary; // for each of the rules' monsters
} Party;

// With the outset's gold and pack, and nobody in it.
Party party_create(const Rules *rules);
void party_clear(Party *party);

// In place of whoever is in it.
void party_take_ready_made(Party *party, const Rules *rules);

// It takes a free place, in that row if there is one. The party must not be full.
void party_add(Party *party, const Character *character, Row row);
Character party_remove(Party *party, int member);

// The member who stands there, or -1.
int party_member_at(const Party *party, Row row, int column);

// The member whose card is that far from the left, of `member_count`: the front row's come first.
int party_in_line(const Party *party, int position);

// The first free column of the row, or -1.
int party_free_column(const Party *party, Row row);

int party_standing_count(const Party *party);

// The highest among those who stand, or 0.
int party_best(const Party *party, Trait trait);

// The first member who stands and has most of it, or -1 if none has any.
int party_expert(const Party *party, Trait trait);

// Both keep within their limits.
void party_gain_gold(Party *party, int64_t gold);
void party_gain_item(Party *party, const Item *item, int count);

static inline int party_count_of(const Party *party, const Item *item) {
    return party->pack[item->def.index];
}

static inline bool lore_is_whole(Lore lore) {
    return lore.studied || lore.slain >= SLAIN_TO_KNOW;
}
