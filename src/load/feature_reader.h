// Reads one of a map's features.
#pragma once

#include "load/loading.h"

enum {
    WORLD_MAX_FEATURES = 250000,
    WORLD_MAX_COVERED_CELLS = 5000000, // a plate or switch covers its cells once for each gate that it names
    MAX_TEXT_LENGTH = 300,
    MAX_ENCOUNTER_STEPS = 1000,
    MAX_PROP_SIZE = 400,
    MAX_DAMAGE = 1000000,
};

// NULL if the element is no feature. One whose place, side, face or difficulties are at fault has no areas.
Feature *feature_read(Loading *loading, const XmlElement *element, const Layout *layout, Marks *marks);

// Adds those that are typed inside a placed actor to `features`.
void feature_read_scripts(Loading *loading, const XmlElement *element, const Layout *layout, Feature *placing,
                          GPtrArray *features);

// From `dungeon` and `puzzles`. None if either list is at fault.
DifficultySet feature_read_difficulties(const XmlElement *element);
