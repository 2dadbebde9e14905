// What the readers of one world share. Each file of maps is dropped for the next, so that a large world needs
// little memory; whatever refers to a name is noted, and resolved after the last file.
#pragma once

#include "load/fights.h"
#include "load/flags.h"
#include "load/links.h"
#include "load/rulebook.h"
#include "load/scripts.h"
#include "load/themes.h"

typedef struct {
    World *world;
    Diagnostics *diagnostics;
    Links links;
    Flags flags;
    Fights fights;
    Scripts scripts;
    Surfaces surfaces;
    Themes themes;
    Rulebook rulebook;
    int feature_count;
    int64_t covered_cells;
    bool is_over_limit; // of maps, features or the cells that they cover: nothing more is read
} Loading;
