// What `gen --watch` shows, apart from any window: one floor, grown a room at a time and then furnished.
#pragma once

#include "app/draw_survey.h"
#include "generate/grower.h"
#include "input/control.h"

typedef struct {
    const Generator *generator;
    const char *data_folder;
    Recipe recipe;
    Grower *grower;
    bool is_running;
    double seconds_to_step;
    bool wants_to_walk, wants_to_quit;

    // Once it has finished growing.
    char *text;
    World *world;
    Dungeon *dungeon;
    Survey survey;
} Nursery;

// Borrows the generator and the folder.
Nursery *nursery_create(const Generator *generator, const char *data_folder, Recipe recipe);
void nursery_destroy(Nursery *nursery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Nursery, nursery_destroy)

static inline bool nursery_is_done(const Nursery *nursery) {
    return nursery->dungeon;
}

void nursery_press(Nursery *nursery, Control control);

// True if it has changed.
bool nursery_advance(Nursery *nursery, double seconds);

// How long it can be left alone. It may be INFINITY.
double nursery_rest(const Nursery *nursery);
