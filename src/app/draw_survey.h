// All that `draw` has to show of a world, whether as a picture or as text.
#pragma once

#include "game/chart.h"
#include "prove/proof.h"

// One step of a route.
typedef struct {
    Place from;
    Direction direction;
    Cell to; // stepped into, before any link
} Leg;

// What the prover found, and the way there if it has one.
typedef struct {
    const Diagnostic *diagnostic;
    GArray *legs; // each Leg; NULL if it has no route
    Place end;
    char letter; // that marks its end
} Fault;

// A feature whose symbol does not say all.
typedef struct {
    const Feature *feature;
    Symbol symbol;
    char *name;  // a word or two, to stand beside it
    char *words; // where it is and what it does
} Caption;

typedef struct {
    const Dungeon *dungeon;   // borrowed
    int first_map, map_count; // those to show
    Diagnostics *diagnostics;
    Proof *proof;
    bool *flags;    // as they start
    GArray *faults; // each Fault; those with a route come first
} Survey;

// Proves the dungeon. `only_map` is -1 to show them all.
Survey survey_of(const Dungeon *dungeon, int only_map);
void survey_clear(Survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

Chart survey_chart(const Survey *survey, int map);

// Each Caption of the map. All the text that a survey gives is safe for a terminal.
GArray *survey_captions(const Survey *survey, int map);

// "Cellar (3×2, wraps)"
char *survey_title(const Map *map);

// The fault's sentence, with its code, its line and the end of its route.
char *survey_sentence(const Survey *survey, const Fault *fault);
