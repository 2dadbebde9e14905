#include "game/notebook.h"

struct Notebook {
    GArray *jottings;
    GHashTable *numbers; // from a cell's key to its index, plus one
};

Notebook *notebook_create(void) {
    Notebook *notebook = g_new(Notebook, 1);
    *notebook = (Notebook){g_array_new(FALSE, FALSE, sizeof(Jotting)), g_hash_table_new(NULL, NULL)};
    return notebook;
}

void notebook_destroy(Notebook *notebook) {
    if (!notebook)
        return;
    g_array_unref(notebook->jottings);
    g_hash_table_unref(notebook->numbers);
    g_free(notebook);
}

Jotting jotting_blank(Cell cell) {
    return (Jotting){cell, "", SYMBOL_NONE, {SYMBOL_NONE, SYMBOL_NONE, SYMBOL_NONE, SYMBOL_NONE}};
}

static bool is_blank(const Jotting *jotting) {
    SymbolSet symbols = symbol_bit(jotting->icon);
    for (int side = 0; side < DIRECTION_COUNT; side++)
        symbols |= symbol_bit(jotting->sides[side]);
    return !symbols && !jotting->note[0];
}

static void *key_of(Cell cell) {
    return GUINT_TO_POINTER((guint)(guint16)cell.y << 16 | (guint16)cell.x);
}

// -1 for a blank cell.
static int index_of(const Notebook *notebook, Cell cell) {
    return GPOINTER_TO_INT(g_hash_table_lookup(notebook->numbers, key_of(cell))) - 1;
}

Jotting notebook_read(const Notebook *notebook, Cell cell) {
    int index = index_of(notebook, cell);
    return index < 0 ? jotting_blank(cell) : *notebook_get(notebook, index);
}

static void erase(Notebook *notebook, Cell cell) {
    int index = index_of(notebook, cell);
    if (index < 0)
        return;
    Cell moved = notebook_get(notebook, notebook_count(notebook) - 1)->cell;
    g_array_remove_index_fast(notebook->jottings, index);
    g_hash_table_insert(notebook->numbers, key_of(moved), GINT_TO_POINTER(index + 1));
    g_hash_table_remove(notebook->numbers, key_of(cell));
}

static void store(Notebook *notebook, const Jotting *jotting) {
    erase(notebook, jotting->cell);
    if (is_blank(jotting))
        return;
    g_array_append_vals(notebook->jottings, jotting, 1);
    g_hash_table_insert(notebook->numbers, key_of(jotting->cell), GINT_TO_POINTER(notebook_count(notebook)));
}

void notebook_write(Notebook *notebook, const Jotting *jotting) {
    store(notebook, jotting);
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Jotting beyond = notebook_read(notebook, cell_toward(jotting->cell, side));
        beyond.sides[direction_opposite(side)] = jotting->sides[side];
        store(notebook, &beyond);
    }
}

int notebook_count(const Notebook *notebook) {
    return (int)notebook->jottings->len;
}

const Jotting *notebook_get(const Notebook *notebook, int index) {
    return &g_array_index(notebook->jottings, Jotting, index);
}
