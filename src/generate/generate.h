// Makes worlds from a seed, as the XML that a modder would have typed: see docs/generator.md.
// A floor depends only on the seed, its depth, its size, the growth and the game's own data.
#pragma once

#include "base/diagnostic.h"

#include <stdint.h>

enum { SMALLEST_FLOOR_SIDE = 8, LARGEST_FLOOR_SIDE = 512, DEEPEST_FLOOR = 999, MOST_FLOORS = 50 };

// Which of the waiting doorways grows next: the oldest gives wide floors, and the newest snaking ones.
typedef enum { GROWTH_QUEUE, GROWTH_STACK, GROWTH_COUNT } GrowthOrder;

// Ended by NULL.
extern const char *const growth_names[GROWTH_COUNT + 1];

#define BOOMERANG_KEY "boomerang"

typedef struct {
    uint64_t seed;
    int depth;         // of the first floor, from 1; it suits a party of about that level
    int floors;        // 0 is one
    int width, height; // of every floor; with 0, each is larger than the one above
    GrowthOrder growth;
    bool has_boomerang; // the party comes with it
} Recipe;

// Of all its floors.
int recipe_cell_count(const Recipe *recipe);

// Holds the game's own rules, from which monsters and treasure are drawn.
typedef struct Generator Generator;

// NULL if the game's data has a fault, which is reported.
Generator *generator_create(const char *data_folder, Diagnostics *diagnostics);
void generator_destroy(Generator *generator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Generator, generator_destroy)

// A whole world, for world_load_bytes. Floors are joined by stairs, and the last one's way down is a <goal>.
// A map's subtitle gives its depth. The caller frees the text.
char *generate_world(const Generator *generator, const Recipe *recipe);

// The same for one depth of the endless mode: a wayhouse, the recipe's first floor, and the next wayhouse,
// which is the goal.
char *generate_with_wayhouses(const Generator *generator, const Recipe *recipe);
