// What the traits that are not stats are roughly worth in a fight, so that statuses and gear can be compared.
#pragma once

#include "content/trait.h"

// In percent: how much more their bearer achieves in a turn, and how much less it suffers.
typedef struct {
    int offence, defence;
} Edge;

Edge traits_edge(const Traits *traits);
