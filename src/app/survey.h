// Keeps the interface's list of mods true to the mods folder. The title costs only a look at the names in it.
// While the list is open each mod is read in turn by `cadanam mods`, in a process of its own: so one that is
// huge or hostile can neither stall the window, nor take its memory, nor keep the player from quitting.
// Times are seconds on any clock.
#pragma once

#include "ui/interface.h"

typedef struct Survey Survey;

// Borrows both. `program` is the path of the game.
Survey *survey_create(Interface *interface, const char *program);
void survey_destroy(Survey *survey);

// With the time since the last call. True if the picture must be drawn again.
bool survey_advance(Survey *survey, double seconds);

// How long until it must be advanced: INFINITY away from the title.
double survey_rest(const Survey *survey);
