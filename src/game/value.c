#include "game/value.h"

char *value_spell(Value value) {
    if (value.kind == IS_TEXT)
        return g_strdup_printf("\"%s\"", value.text);
    if (value.kind == IS_NUMBER)
        return g_strdup_printf("%" G_GINT64_FORMAT, (gint64)value.number);
    return g_strdup(value.kind == IS_NIL ? "nil" : value.number ? "true" : "false");
}

static int compare_names(const void *first, const void *second, G_GNUC_UNUSED void *unused) {
    return strcmp(first, second);
}

static void free_value(void *value) {
    g_free((char *)((Value *)value)->text);
    g_free(value);
}

Ledger *ledger_create(void) {
    return g_tree_new_full(compare_names, NULL, g_free, free_value);
}

Value ledger_get(Ledger *ledger, const char *name) {
    const Value *value = g_tree_lookup(ledger, name);
    return value ? *value : (Value){.kind = IS_NIL};
}

void ledger_set(Ledger *ledger, const char *name, Value value) {
    value.text = g_strdup(value.text);
    if (value.kind == IS_NIL)
        g_tree_remove(ledger, name);
    else
        g_tree_insert(ledger, g_strdup(name), g_memdup2(&value, sizeof value));
}

void ledger_set_all(Ledger *ledger, Ledger *from) {
    for (GTreeNode *node = g_tree_node_first(from); node; node = g_tree_node_next(node))
        ledger_set(ledger, g_tree_node_key(node), *(const Value *)g_tree_node_value(node));
}
