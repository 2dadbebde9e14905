// Worlds with rules of their own, on top of a small game's data that no change of balance can move.
#pragma once

#include "base/text.h"
#include "support.h"

// The definitions begin on line 2.
#define RULES(definitions)                                                                                   \
    "<maps><map name='M'><walls>|_</walls><key at='0,0' name='iron'/></map>\n" definitions "\n</maps>"

// The game has: guarding and poisoned; attack, flame, mend, tough (passive), call (a summons) and riposte (an
// evocation); sword, maul (two-handed), shield, robe and salve; blade and wizard; face; rat; cellar; smithy;
// and a party of one blade, Maren. This writes them to the scratch folder, and returns where.
char *write_small_game(void);

World *load_rules(const char *xml, Diagnostics *diagnostics);

// Asserts that it loads with no fault.
World *load_sound_rules(const char *xml);

// As in FaultCase.
void assert_rule_faults(const char *xml, const char *faults, const char *says);
void add_rule_fault_cases(const char *topic, const FaultCase *cases, size_t count);

// Asserts that there is one.
const void *defined(const World *world, Defines kind, const char *name);
