// What the verbs share. By the time one is applied its arguments are of the kinds that its parameters ask
// for, and their names are known to exist. For this folder only.
#pragma once

#include "game/verb.h"

// Each ends with one that has no name.
extern const Verb talk_verbs[], party_verbs[], dungeon_verbs[], actor_verbs[];

VerbOutcome verb_fail(VerbCall *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline VerbOutcome verb_give(VerbCall *call, Value value) {
    call->results[0] = value;
    return VERB_DONE;
}

static inline const char *call_text(const VerbCall *call, int index) {
    return call->arguments[index].text;
}

static inline int call_number(const VerbCall *call, int index, int unless_given) {
    return call->arguments[index].kind == IS_NIL ? unless_given : (int)call->arguments[index].number;
}

static inline const Cue *call_cue(const VerbCall *call) {
    return &call->game->plot.run.cue;
}

static inline const World *call_world(const VerbCall *call) {
    return call->game->dungeon->world;
}

static inline const void *call_definition(const VerbCall *call, int index, Defines kind) {
    return rules_find(game_rules(call->game), kind, call_text(call, index));
}

// Text that lasts until the next command.
const char *call_words(const VerbCall *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Sets four results from that one on: the cell as "3,4", its x, its y, and the facing.
void call_give_pose(VerbCall *call, int first, Pose pose);

// Why the text cannot stand for a parameter of that letter, or NULL. The caller frees it.
char *argument_fault(const World *world, const Feature *script, char letter, const char *text);

// The flag of that name that the script declares that it sets, or clears; or -1.
int declared_flag(const World *world, const Feature *script, const char *name, bool is_key, bool sets);

// A row of monsters, from their names.
void argument_row(const Rules *rules, const char *text, const Monster *row[FOES_IN_ROW]);
