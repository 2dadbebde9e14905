// Things of the rules, set out in a pane. `who` is whose costs are shown; only `explain_ability` needs one.
#pragma once

#include "game/game.h"
#include "ui/pane.h"

// The colour of that much more of it.
unsigned tone_of(Trait trait, int change);

// "Blade 14, Wizard 4", or "Blade". The caller frees it.
char *words_for_classes(const Character *character);

// Such as "4 MP", "3 diamonds" or "Passive". Returns `buffer`.
const char *words_for_cost(const Ability *ability, const Character *who, char *buffer, size_t size);

// NULL but for the stats and resistances.
const char *icon_of_trait(Trait trait);

const char *slot_label(Slot slot);

// What it does, and what the traits and statuses that it names do.
const char *words_for_ability(Pane *pane, const Ability *ability);

void add_heading(Pane *pane, const char *label);
void add_text(Pane *pane, const char *text);
void add_aside(Pane *pane, const char *text);

// Each that is not 0, from `first` on, with its meaning.
void add_traits(Pane *pane, const Traits *traits, Trait first);

// In a few lines. `note` takes the cost's place, and may be NULL.
void add_ability(Pane *pane, const Ability *ability, const Character *who, const char *note);

// Those that its class teaches from one of its levels to another. The character is `lag` levels above it.
void add_lessons(Pane *pane, const Class *class, int first, int last, int lag);

void add_conditions(Pane *pane, const Vitals *vitals);

// How each member fares.
void add_needs(Pane *pane, const Party *party);

void add_meter(Pane *pane, const Character *character);

// Those of `kinds` that are not among `known`, which may be NULL. Both end with NULL.
const char *words_for_gear(Pane *pane, const char *const *kinds, const char *const *known);

// Each of these begins with a title.
void explain_ability(Pane *pane, const Ability *ability, const Character *who);
void explain_item(Pane *pane, const Item *item, const Character *who);
void explain_person(Pane *pane, const Character *character);

void add_item_title(Pane *pane, const Item *item);
