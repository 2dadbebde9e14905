#include "bot/memory.h"

enum { MOST_MISSES = 4, MOST_SETBACKS = 2 };

struct Memory {
    GHashTable *recollections; // from a Subject
};

static guint hash_subject(const void *pointer) {
    const Subject *subject = pointer;
    return (g_direct_hash(subject->feature) * 31 + (guint)subject->map) * 65599 + (guint)subject->index;
}

static gboolean subjects_equal(const void *a, const void *b) {
    return subject_equal(*(const Subject *)a, *(const Subject *)b);
}

Memory *memory_create(void) {
    Memory *memory = g_new(Memory, 1);
    memory->recollections = g_hash_table_new_full(hash_subject, subjects_equal, g_free, g_free);
    return memory;
}

void memory_destroy(Memory *memory) {
    g_hash_table_unref(memory->recollections);
    g_free(memory);
}

Recollection memory_of(const Memory *memory, Subject subject) {
    const Recollection *found = g_hash_table_lookup(memory->recollections, &subject);
    return found ? *found : (Recollection){0};
}

Recollection *memory_edit(Memory *memory, Subject subject) {
    Recollection *found = g_hash_table_lookup(memory->recollections, &subject);
    if (!found) {
        found = g_new0(Recollection, 1);
        g_hash_table_insert(memory->recollections, g_memdup2(&subject, sizeof subject), found);
    }
    return found;
}

bool memory_shuns(const Memory *memory, Subject subject) {
    Recollection recollection = memory_of(memory, subject);
    return recollection.misses >= MOST_MISSES || recollection.setbacks >= MOST_SETBACKS;
}
