// The rules in words, made from their numbers so that they cannot fall out of date. Each result is the
// caller's to g_free, and is an empty string where there is nothing to say.
#pragma once

#include "content/rules.h"

// "+3", "-20%" or "yes"
char *describe_trait_value(Trait trait, int value);

// "Might +3, Fire resistance +25%, Reach."
char *describe_traits(const Traits *traits);

// "One foe: 140% of Might as steel damage; 60% chance of Poisoned for 3 turns." Its cost is left out.
char *describe_ability(const Ability *ability);

// Appends what each of those traits does, where its label does not say.
void describe_meanings(GString *words, const Traits *traits);

// As `describe_ability`, and then what the traits and statuses that it names do.
char *describe_ability_fully(const Ability *ability);

char *describe_status(const Status *status);

// "Meter: +40 when struck, +30 for guarding. A diamond is 100."
char *describe_spurs(const int spurs[SPUR_COUNT]);

// "When alone, once: Howl."
char *describe_tactic(const Tactic *tactic);
