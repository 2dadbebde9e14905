// What the party fights.
#pragma once

#include "content/item.h"
#include "content/theme.h"

typedef enum { COMBAT_STORY, COMBAT_EASY, COMBAT_NORMAL, COMBAT_HARD, COMBAT_COUNT } Combat;
enum { EVERY_COMBAT = (1 << COMBAT_COUNT) - 1 };

typedef enum { KIN_FOLK, KIN_BEAST, KIN_UNDEAD, KIN_THING, KIN_COUNT } Kin;

// Whom a move is aimed at, of those that it can reach.
typedef enum { AIM_ANY, AIM_WEAKEST, AIM_STRONGEST, AIM_BACK, AIM_COUNT } Aim;

// As the XML spells them, and ended by NULL.
extern const char *const combat_names[COMBAT_COUNT + 1];
extern const char *const kin_names[KIN_COUNT + 1];
extern const char *const aim_names[AIM_COUNT + 1];

enum { FOES_IN_ROW = 4, MAX_FOES = 2 * FOES_IN_ROW, MAX_TACTICS = 32 };

// A move, and when it may be made. The first urgent one that may is made; or else one is picked by weight.
// A move that would do nothing, such as healing the unhurt, is passed over. With none left, it attacks.
typedef struct {
    const Ability *ability;
    int weight;
    unsigned combats; // a bit for each Combat
    When when;        // of the monster
    int below, above; // its HP, in percent, is at most the one and more than the other
    int every;        // only in rounds that are a multiple of this
    bool once, urgent;
    Aim aim;
    const char *cry; // shown as it is made; may be NULL
} Tactic;

typedef struct {
    const Item *item;
    int chance; // in percent
} Drop;

struct Monster {
    Definition def;
    Kin kin;
    int level;
    int experience, gold;
    Traits traits[COMBAT_COUNT];
    const Ability *attack; // its own, in place of the usual one; may be NULL
    const Tactic *tactics;
    int tactic_count;
    const Drop *drops;
    int drop_count;

    const Surface *picture;
    const Surface *side_picture, *back_picture; // for roaming, the first facing left; each may be NULL
    int size;                                   // the picture's height, in percent of a man's
    struct {
        int x, y, radius; // in percent of the picture
    } face;
};

// Those that are fought at once. The front row is never empty.
typedef struct {
    const Monster *rows[2][FOES_IN_ROW]; // front, then back; NULL after a row's last
    int weight;                          // in a table
} Band;

typedef struct {
    Definition def;
    const Band *bands;
    int band_count; // at least 1
} EncounterTable;
