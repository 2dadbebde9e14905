#include "game/matching.h"

#include "base/text.h"

void matching_tell(const Matching *matching, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *sentence = text_printable(raw);
    if (g_hash_table_add(matching->told, g_strdup(sentence)))
        g_ptr_array_add(matching->changes, g_steal_pointer(&sentence));
}

static const SavedMap *saved_map(const Matching *matching, guint index) {
    return &g_array_index(matching->snapshot->maps, SavedMap, index);
}

static void pair_maps(const Matching *matching, guint saved, int map, bool *is_taken) {
    matching->maps[saved] = map;
    is_taken[map] = true;
    g_hash_table_insert(matching->map_numbers, (void *)saved_map(matching, saved)->name,
                        GINT_TO_POINTER(map + 1));
}

// By name; then a new name with the same walls; then a new name in the very place of one that has gone.
static void pair_all_maps(const Matching *matching, const Dungeon *dungeon) {
    int count = dungeon_map_count(dungeon);
    guint saved_count = matching->snapshot->maps->len;
    bool *is_taken = g_new0(bool, count);
    for (guint i = 0; i < saved_count; i++) {
        matching->maps[i] = -1;
        int namesake = world_find_map(matching->world, saved_map(matching, i)->name);
        if (namesake >= 0 && !is_taken[namesake])
            pair_maps(matching, i, namesake, is_taken);
    }
    for (int map = 0; map < count; map++) {
        Digest likeness = is_taken[map] ? 0 : likeness_of_map(dungeon_map(dungeon, map));
        for (guint i = 0; i < saved_count && !is_taken[map]; i++)
            if (matching->maps[i] < 0 && saved_map(matching, i)->likeness == likeness)
                pair_maps(matching, i, map, is_taken);
    }
    for (int map = 0; map < count && count == (int)saved_count; map++)
        if (matching->maps[map] < 0 && !is_taken[map])
            pair_maps(matching, map, map, is_taken);
    g_free(is_taken);
}

static guint hash_place(const void *key) {
    const Milestone *milestone = key;
    return ((guint)milestone->place.map * 1031 + (guint)milestone->place.cell.y) * 1031 +
           (guint)milestone->place.cell.x;
}

static gboolean share_place(const void *first, const void *second) {
    const Milestone *a = first;
    const Milestone *b = second;
    return a->kind == b->kind && a->place.map == b->place.map && cell_equal(a->place.cell, b->place.cell);
}

static void index_milestones(Matching *matching) {
    g_autoptr(GHashTable) claimed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < matching->milestones->len; i++) {
        Milestone *milestone = &g_array_index(matching->milestones, Milestone, i);
        g_hash_table_insert(matching->named[milestone->kind], (void *)milestone->name, milestone);
    }
    for (guint i = 0; i < matching->snapshot->milestones->len; i++) {
        const SavedMilestone *saved = &g_array_index(matching->snapshot->milestones, SavedMilestone, i);
        g_hash_table_add(claimed, g_hash_table_lookup(matching->named[saved->kind], saved->name));
    }
    for (guint i = 0; i < matching->milestones->len; i++) {
        Milestone *milestone = &g_array_index(matching->milestones, Milestone, i);
        if (milestone->place.map >= 0 && !g_hash_table_contains(claimed, milestone))
            g_hash_table_add(matching->unclaimed, milestone);
    }
}

Matching matching_create(const Snapshot *snapshot, const Dungeon *dungeon, GPtrArray *changes) {
    Matching matching = {.snapshot = snapshot,
                         .world = dungeon->world,
                         .changes = changes,
                         .told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .maps = g_new(int, snapshot->maps->len),
                         .map_numbers = g_hash_table_new(g_str_hash, g_str_equal),
                         .milestones = world_milestones(dungeon->world),
                         .unclaimed = g_hash_table_new(hash_place, share_place)};
    for (int kind = 0; kind < MILESTONE_KIND_COUNT; kind++)
        matching.named[kind] = g_hash_table_new(g_str_hash, g_str_equal);
    pair_all_maps(&matching, dungeon);
    index_milestones(&matching);
    return matching;
}

void matching_clear(Matching *matching) {
    for (int kind = 0; kind < MILESTONE_KIND_COUNT; kind++)
        g_hash_table_unref(matching->named[kind]);
    g_hash_table_unref(matching->unclaimed);
    g_array_unref(matching->milestones);
    g_hash_table_unref(matching->map_numbers);
    g_free(matching->maps);
    g_hash_table_unref(matching->told);
}

int match_map(const Matching *matching, const char *name) {
    return name ? GPOINTER_TO_INT(g_hash_table_lookup(matching->map_numbers, name)) - 1 : -1;
}

const Milestone *match_milestone(const Matching *matching, const SavedMilestone *saved) {
    const Milestone *namesake = g_hash_table_lookup(matching->named[saved->kind], saved->name);
    Milestone place = {.kind = saved->kind, .place = {match_map(matching, saved->map), saved->cell}};
    return namesake ? namesake : g_hash_table_lookup(matching->unclaimed, &place);
}

Mention match_mention(const Matching *matching, Defines kind, const char *name) {
    const Mention *mention = g_tree_lookup(matching->snapshot->mentions[kind], name);
    return mention ? *mention : (Mention){.name = name, .title = name};
}

// The only one of that title, or else the only one of that likeness, among those that the snapshot has not
// heard of.
static const Definition *heir_of(const Matching *matching, Defines kind, Mention gone) {
    const Rules *rules = &matching->world->rules;
    const Definition *heirs[2] = {0};
    int counts[2] = {0};
    for (int i = 0; i < rules_count(rules, kind); i++) {
        const Definition *other = rules_get(rules, kind, i);
        if (g_tree_lookup(matching->snapshot->mentions[kind], other->name))
            continue;
        const bool fits[2] = {g_str_equal(other->title, gone.title),
                              gone.likeness && likeness_of_definition(kind, other) == gone.likeness};
        for (int way = 0; way < 2; way++) {
            heirs[way] = fits[way] ? other : heirs[way];
            counts[way] += fits[way];
        }
    }
    return counts[0] == 1 ? heirs[0] : counts[1] == 1 ? heirs[1] : NULL;
}

const void *match_definition(const Matching *matching, Defines kind, const char *name) {
    const Definition *found = name ? rules_find(&matching->world->rules, kind, name) : NULL;
    if (found || !name)
        return found;
    Mention gone = match_mention(matching, kind, name);
    found = heir_of(matching, kind, gone);
    if (found && kind != DEFINES_PORTRAIT && !g_str_equal(found->title, gone.title))
        matching_tell(matching, "%s is now called %s.", gone.title, found->title);
    return found;
}
