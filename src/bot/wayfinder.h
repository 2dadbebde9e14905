// Finds the cheapest ways through all the maps, by what the party knows. A step costs 1, and more where it
// would set something off. No way goes through a standing fight or a goal.
#pragma once

#include "bot/knowledge.h"
#include "prove/instruction.h"

typedef struct Wayfinder Wayfinder;

Wayfinder *wayfinder_create(Knowledge known);
void wayfinder_destroy(Wayfinder *finder);

// Begins a search from where the party stands.
void wayfinder_begin(Wayfinder *finder);

// The nearest place that has not been given yet. False once there are none.
bool wayfinder_next(Wayfinder *finder, Place *place);

// To a place that this search has given: each Instruction, for the caller to unref.
GArray *wayfinder_way_to(const Wayfinder *finder, Place place);

// The party tried to go there, and was left elsewhere: other ways will be preferred.
void wayfinder_mistrust(Wayfinder *finder, Place place);
