// Who lives on a floor: a few bands out of the game's encounter tables. Below the depths that the game's
// monsters suit, each is a variant, as much stronger as the classes are at that level.
#pragma once

#include "base/rng.h"
#include "content/rules.h"
#include "generate/mood.h"

enum { ROSTER_BANDS = 5 };

typedef struct {
    const Rules *rules;
    const Mood *mood;
    int depth;
    Band bands[ROSTER_BANDS];
    Band guardians;
    const Monster *boss; // NULL unless it is the guardian
    int *counts;         // how many of each monster have been mustered, by its index
} Roster;

Roster roster_create(const Rules *rules, const Mood *mood, int depth, Rng *rng);
void roster_clear(Roster *roster);

// Each returns the `front` and `back` of a band, as attributes. The caller frees them.
char *roster_muster(Roster *roster, Rng *rng);
char *roster_muster_guardians(Roster *roster);

// Appends a <monster> for each variant that was mustered. Together they are worth `experience`.
void roster_write_variants(const Roster *roster, int experience, GString *text);
