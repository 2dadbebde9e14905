// One of the game's monsters, made fit for a deeper floor. It is called "NAME-DEPTH".
#pragma once

#include "content/rules.h"

typedef struct {
    const Rules *rules;
    const Monster *base;
    int depth;
    const char *epithet; // goes before its title
    int64_t experience;
    int percent; // of the stats that its depth would give it
} Variant;

// Sets, by their indices, the monster and all that it can summon: each needs a variant.
void variant_note_needs(const Monster *monster, bool *is_needed);

// Appends its <monster>, and an <ability> for each way that it summons, so that what comes is a variant too.
// `summons` holds each Ability that has been written for this depth.
void variant_write(const Variant *variant, GPtrArray *summons, GString *text);
