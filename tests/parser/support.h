// Loading worlds from strings, and asserting on their faults.
#pragma once

#include "content/dungeon.h"
#include "load/world_loader.h"

// A file of one map. Its <map> tag is at 2:1, <walls> at 3:1, and its first row on line 4.
#define MAP_WITH(attributes, rows, features)                                                                 \
    "<maps>\n<map name=\"M\" " attributes ">\n<walls>\n" rows "\n</walls>\n" features "\n</map>\n</maps>\n"
#define MAP(attributes, rows) MAP_WITH(attributes, rows, "")

// Three cells by two, with a door between 0,0 and 1,0 and a wall between 1,1 and 2,1. Features begin on
// line 7.
#define HALL(features) MAP_WITH("", "|.+...\n|_._|_", features)

typedef struct {
    const char *name;
    const char *xml;
    const char *faults; // all of them, in order, as "code@line:column code@line:column"
    const char *says;   // part of the first one's message; NULL when there is no fault
} FaultCase;

void add_fault_cases(const char *topic, const FaultCase *cases, size_t count);

World *load_text(const char *xml, Diagnostics *diagnostics);

// Asserts that it loads with no fault.
World *load_sound(const char *xml);

// `faults` is as in FaultCase.
void assert_faults(const Diagnostics *diagnostics, const char *faults);
void assert_says(const Diagnostics *diagnostics, int index, const char *part);

// Also asserts that there is a world exactly when there is no error.
Diagnostics *assert_loads_with(const void *bytes, size_t size, const char *faults);

// The same for a file or folder in the scratch folder. `says` is as in FaultCase.
World *assert_scratch_loads_with(const char *name, const char *faults, const char *says);

// Of the first map.
const Feature *feature_number(const World *world, int index);

void append_repeated(GString *text, const char *piece, int count);
GBytes *encode(const char *utf8, const char *encoding);
