// What a script can ask of the game, in no language's terms. The reference is docs/scripts.md.
#pragma once

#include "game/game.h"

enum { VERB_MAX_VALUES = 1 + DIALOGUE_MAX_CHOICES, FAULT_SIZE = 1000 };

typedef enum { VERB_DONE, VERB_WAITS, VERB_FAILED } VerbOutcome;

typedef struct VerbCall VerbCall;

typedef struct {
    const char *name;
    const char *parameters; // a letter for each, as in verb.c; those after a | may be left out
    const char *example;    // of its arguments
    VerbOutcome (*apply)(VerbCall *call);
    const char *const *fields; // it gives a record of these, or nil; with NULL it gives one value
    bool speaks;               // it opens a dialogue, and does nothing else
} Verb;

// It owns nothing, so it may be dropped at any moment.
struct VerbCall {
    Game *game;
    const Verb *verb;
    int count; // of arguments given, which may be more than there is room for
    Value arguments[VERB_MAX_VALUES];
    Value results[VERB_MAX_VALUES]; // their text lasts until the next call
    char fault[FAULT_SIZE];
};

// NULL past the last, or if there is none of that name.
const Verb *verb_at(int index);
const Verb *verb_find(const char *name);

// Behind `vars`.
extern const Verb variable_reader, variable_writer;

// For the script that is running. It is answered from the run's log, if it was made before the run last
// waited.
VerbOutcome verb_call(VerbCall *call);

// Why that text would be refused as the argument of that index, wherever the script were run; or NULL. The
// caller frees it.
char *verb_text_fault(const World *world, const Feature *script, const Verb *verb, int index,
                      const char *text);

bool verb_takes_picture(const Verb *verb, int index);
bool verb_takes_sound(const Verb *verb, int index);
