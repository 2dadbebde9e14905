// A generated world, loaded.
#pragma once

#include "content/dungeon.h"
#include "generate/generate.h"

typedef struct {
    char *text;
    World *world;
    Dungeon *dungeon;
} Made;

Generator *generator_of_game(void);

// Asserts that it loads without so much as a warning.
Made made_of(const Generator *generator, Recipe recipe);
void made_clear(Made *made);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Made, made_clear)

// Fails the test, and shows the world, if there are any.
void assert_no_faults(const Diagnostics *diagnostics, const char *text);
