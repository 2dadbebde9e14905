// What passes between a script and the game, and what a script can have the game remember.
#pragma once

#include "base/digest.h"

#include <glib.h>
#include <stdbool.h>

typedef struct {
    enum { IS_NIL, IS_TRUTH, IS_NUMBER, IS_TEXT } kind;
    int64_t number;   // or 1 for true
    const char *text; // borrowed
} Value;

static inline Value value_truth(bool truth) {
    return (Value){IS_TRUTH, .number = truth};
}

static inline Value value_number(int64_t number) {
    return (Value){IS_NUMBER, .number = number};
}

// NULL gives nil.
static inline Value value_text(const char *text) {
    return (Value){text ? IS_TEXT : IS_NIL, .text = text};
}

// As Lua spells it: nil, true, 12 or "text". The caller frees it.
char *value_spell(Value value);

// From names, in byte order, to Values. It owns both.
typedef GTree Ledger;

Ledger *ledger_create(void);

// Nil if there is none. Its text lasts until that name is next set.
Value ledger_get(Ledger *ledger, const char *name);

// Copies both. To set nil is to forget the name.
void ledger_set(Ledger *ledger, const char *name, Value value);
void ledger_set_all(Ledger *ledger, Ledger *from);
