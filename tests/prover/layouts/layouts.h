// Worlds made up from a seed, as XML that is the caller's to g_free.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A few cells with every kind of feature, thrown together. It always loads.
char *layout_jumble(uint64_t seed);

// Mazes joined by stairs, from the north-west corner of the first to any goal in the south-east of the last.
char *layout_mazes(int count, int side, int one_way_percent, bool has_goal, uint64_t seed);

typedef enum {
    CAMPAIGN_DESCENT, // floor under floor, with keys and levers up to four floors from their use
    CAMPAIGN_HUB,     // wings of three floors off a hub, with keys and levers in any earlier wing
    CAMPAIGN_TANGLE   // each floor hangs from any earlier one, and anything may lie anywhere
} CampaignShape;

// Floors of 32x32 that can be won, with a key and a lever for each. Levers may move several gates; and there
// are fights for keys, plates, vaults to come back for, pits and one-way short cuts, some of which may strand
// the party.
char *layout_campaign(CampaignShape shape, int floors, uint64_t seed);

// Gates that open only in the order of a Gray code, so that the way to win doubles with each lever.
char *layout_rings(int levers);

// One room of levers that each move half of the gates, picked at random: no order keeps its diagram small.
char *layout_switchboard(int levers, uint64_t seed);
