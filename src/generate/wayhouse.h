// The small town above a floor of the endless mode: four houses, and the stairs down.
#pragma once

#include "base/direction.h"
#include "content/rules.h"
#include "generate/generate.h"

// Of the one above that depth. For the caller to g_free.
char *wayhouse_name(int depth);

// With stairs at its mark D, which lead to the mark S of the map `floor`, and leave the party facing that
// way.
void wayhouse_write_above(const Recipe *recipe, const char *floor, Direction facing, GString *text);

// It looks the same, but is a goal, and leads nowhere.
void wayhouse_write_below(int depth, GString *text);

// The houses that both of them name, with wares to suit that depth.
void wayhouse_write_services(const Rules *rules, int depth, GString *text);
