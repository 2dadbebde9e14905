#include "generate/floor.h"

#include "generate/depth.h"

enum { LARGEST_FULL_FLOOR = 200 * 200 };

static void entry_destroy(void *data) {
    Entry *entry = data;
    g_free(entry->attributes);
    g_array_unref(entry->areas);
    g_free(entry);
}

Floor *floor_create(Plan *plan, const Rules *rules, uint64_t seed, int depth) {
    Floor *floor = g_new(Floor, 1);
    *floor = (Floor){.plan = plan,
                     .rng = depth_rng(~seed, depth),
                     .depth = depth,
                     .rules = rules,
                     .setting = setting_of(seed, depth),
                     .entries = g_ptr_array_new_with_free_func(entry_destroy),
                     .entries_by_text = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    floor->roster = roster_create(rules, floor->setting.mood, depth, &floor->rng);
    floor->first_writing = rng_below(&floor->rng, MOOD_WRITINGS);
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

void floor_put_actor(Floor *floor, Topic topic, Cell cell, const char *kind, const char *rest) {
    char mark = g_str_equal(kind, "pot")     ? 'P'
                : g_str_equal(kind, "crate") ? 'C'
                : g_str_equal(kind, "web")   ? 'W'
                                             : 0;
    floor_put(floor, (Piece){topic, "actor", mark}, cell, "is=\"%s\"%s%s", kind, rest ? " " : "",
              rest ? rest : "");
}

bool floor_hang_writing(Floor *floor, Pose wall) {
    if (floor->writings_hung == MOOD_WRITINGS)
        return false;
    const char *text =
        floor->setting.mood->writings[(floor->first_writing + floor->writings_hung++) % MOOD_WRITINGS];
    floor_put(floor, (Piece){TOPIC_SCENERY, "sign", 0}, wall.cell, "side=\"%s\" text=\"%s\"",
              direction_name(wall.facing), text);
    return true;
}

bool floor_has_plenty(Floor *floor) {
    return rng_percent(&floor->rng, 100 * LARGEST_FULL_FLOOR / plan_area(floor->plan));
}

int floor_share(const Floor *floor, int cells) {
    return (MIN(plan_area(floor->plan), LARGEST_FULL_FLOOR) + cells - 1) / cells;
}
