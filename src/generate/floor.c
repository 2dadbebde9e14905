#include "generate/floor.h"

#include "generate/depth.h"

static void entry_destroy(void *data) {
    Entry *entry = data;
    g_free(entry->attributes);
    g_array_unref(entry->areas);
    g_free(entry);
}

Floor *floor_create(Plan *plan, Pose start, const Rules *rules, uint64_t seed, int depth) {
    Floor *floor = g_new(Floor, 1);
    *floor = (Floor){.plan = plan,
                     .rng = depth_rng(~seed, depth),
                     .depth = depth,
                     .rules = rules,
                     .setting = setting_of(seed, depth),
                     .start = start,
                     .entries = g_ptr_array_new_with_free_func(entry_destroy),
                     .entries_by_text = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    floor->roster = roster_create(rules, floor->setting.mood, depth, &floor->rng);
    return floor;
}

void floor_destroy(Floor *floor) {
    roster_clear(&floor->roster);
    g_ptr_array_unref(floor->entries);
    g_hash_table_unref(floor->entries_by_text);
    g_free(floor);
}

G_GNUC_PRINTF(4, 0)
static void add(Floor *floor, Piece piece, Area area, const char *format, va_list arguments) {
    g_autofree char *attributes = g_strdup_vprintf(format, arguments);
    g_autofree char *text = g_strconcat(piece.element, " ", attributes, NULL);
    Entry *entry = g_hash_table_lookup(floor->entries_by_text, text);
    if (!entry) {
        entry = g_new(Entry, 1);
        *entry = (Entry){piece, g_steal_pointer(&attributes), g_array_new(FALSE, FALSE, sizeof(Area))};
        g_ptr_array_add(floor->entries, entry);
        g_hash_table_insert(floor->entries_by_text, g_steal_pointer(&text), entry);
    }
    g_array_append_val(entry->areas, area);
}

void floor_put(Floor *floor, Piece piece, Cell cell, const char *format, ...) {
    plan_tile(floor->plan, cell)->is_taken = true;
    va_list arguments;
    va_start(arguments, format);
    add(floor, piece, (Area){cell, cell}, format, arguments);
    va_end(arguments);
}

void floor_cover(Floor *floor, Piece piece, Area area, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(floor, piece, area, format, arguments);
    va_end(arguments);
}

void floor_hang_sign(Floor *floor, Topic topic, Pose wall, const char *text) {
    floor_put(floor, (Piece){topic, "sign", 0}, wall.cell, "side=\"%s\" text=\"%s\"",
              direction_name(wall.facing), text);
}
