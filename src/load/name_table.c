#include "load/name_table.h"

#include "base/text.h"

#include <string.h>

enum { MAX_OFFERED_BYTES = 90 };

// Thousands of long names, each held against a hundred long slips, would take many seconds.
enum { MAX_EFFORT = 20000000 };

NameTable name_table_create(const char *noun, const char *remedy) {
    NameTable table = {.noun = noun,
                       .remedy = remedy,
                       .values = g_hash_table_new(g_str_hash, g_str_equal),
                       .names = g_ptr_array_new()};
    g_ptr_array_add(table.names, NULL);
    return table;
}

void name_table_clear(NameTable *table) {
    g_hash_table_unref(table->values);
    g_ptr_array_unref(table->names);
}

void name_table_set(NameTable *table, const char *name, void *value) {
    if (!g_hash_table_insert(table->values, (char *)name, value))
        return;
    g_ptr_array_insert(table->names, (int)table->names->len - 1, (char *)name);
    table->name_bytes += strlen(name);
}

void *name_table_find(const NameTable *table, const char *name) {
    return g_hash_table_lookup(table->values, name);
}

static char *advise(NameTable *table, const char *typed) {
    const char *const *names = (const char *const *)table->names->pdata;
    const char *nearest = table->effort < MAX_EFFORT ? text_nearest(typed, names) : NULL;
    table->effort += strlen(typed) * table->name_bytes;
    if (nearest)
        return g_strdup_printf("did you mean \"%s\"?", nearest);
    if (table->name_bytes == 0 || table->name_bytes > MAX_OFFERED_BYTES)
        return g_strdup(table->remedy);
    g_autofree char *alternatives = text_alternatives(names);
    return g_strdup_printf("write %s, or %s", alternatives, table->remedy);
}

void *name_table_resolve(NameTable *table, const char *name, const Origin *origin, Diagnostics *diagnostics) {
    void *value = name_table_find(table, name);
    if (value || table->is_incomplete || diagnostics_count_if_full(diagnostics, CODE_UNKNOWN_NAME))
        return value;
    g_autofree char *typed = text_brief(name);
    g_autofree char *advice = advise(table, name);
    origin_report(origin, diagnostics, CODE_UNKNOWN_NAME, "there is no %s called \"%s\": %s", table->noun,
                  typed, advice);
    return NULL;
}
