// The things of one kind that a modder can name, and what to say of a name that is none of them.
#pragma once

#include "content/origin.h"

typedef struct {
    const char *noun;   // "key"
    const char *remedy; // how to define one, as a command
    GHashTable *values;
    GPtrArray *names;   // in the order of their adding, and then NULL
    bool is_incomplete; // a definition could not be read, so an unknown name may be no fault of its own
    size_t name_bytes;  // of them all
    size_t effort;      // spent on suggestions, in pairs of bytes compared
} NameTable;

NameTable name_table_create(const char *noun, const char *remedy);
void name_table_clear(NameTable *table);

// Borrows both. A name that is there already gets the new value.
void name_table_set(NameTable *table, const char *name, void *value);

// NULL if there is none of that name.
void *name_table_find(const NameTable *table, const char *name);

// The same, but an unknown name is reported, with the nearest known one.
void *name_table_resolve(NameTable *table, const char *name, const Origin *origin, Diagnostics *diagnostics);
