// Says what it is about a move that leaves the party stuck, and where that was typed.
#pragma once

#include "prove/proof.h"
#include "prove/route.h"

typedef struct {
    Origin origin;
    char *sentence; // the caller's to g_free
} Blame;

// The route's last stride leaves `safe`: the states from which the party can win or, if the world has no
// goal, get home.
Blame blame_route(const Search *search, const Spread *safe, const Proof *proof, const Route *route);
