#include "generate/floor_text.h"

#include <string.h>

static const char *const headings[TOPIC_COUNT] = {
    [TOPIC_WAY] = "The way in, and the way down with its guardians.",
    [TOPIC_LOCK] = "The lock halves the floor. Any one-way door leads back from the far half.",
    [TOPIC_LEVERS] = "Gates, each with its lever.",
    [TOPIC_SECRETS] = "Each secret room is a hole in the map, behind a ? in the walls.",
    [TOPIC_MONSTERS] = "Monsters. Each keeps to its room until it sees the party.",
    [TOPIC_TREASURE] = "Treasure.",
    [TOPIC_HAZARDS] = "Hazards.",
    [TOPIC_CLUTTER] = "Things to lift, throw and break.",
    [TOPIC_SCENERY] = "Scenery, which changes nothing but the look.",
};

// Letters that no piece asks for come first. Those that look like walls or like each other are left out.
static const char spare_marks[] = "abcdefghjkmnopqrstuvwxyz23456789AEFHJMNQRUYZ";

// The rows of <walls>, or of <marks>: two characters for each cell.
typedef struct {
    int width, height;
    char *glyphs;
} Sheet;

static char *glyphs_at(const Sheet *sheet, Cell cell) {
    return &sheet->glyphs[2 * (cell.y * sheet->width + cell.x)];
}

// `before` is the face from the west or the north, and `after` the one from the other side.
static char glyph_of(Face before, Face after, char wall) {
    if (before != after)
        return before == FACE_DOOR ? '>' : '<';
    const char glyphs[] = {[FACE_OPEN] = '.', [FACE_WALL] = wall, [FACE_DOOR] = '+', [FACE_SECRET] = '?'};
    return glyphs[before];
}

static Face face_or_wall(const Map *map, Pose pose) {
    return map_contains(map, pose.cell) ? map_face(map, pose.cell, pose.facing) : FACE_WALL;
}

static Sheet sheet_of_walls(const Plan *plan) {
    const Map *map = plan->map;
    Sheet sheet = {map->width, map->height, g_malloc(2 * map_cell_count(map))};
    Area all = plan_bounds(plan);
    for (Cell cell = all.first; area_holds(all, cell); cell = area_next(all, cell)) {
        Pose west = {cell, DIRECTION_WEST}, south = {cell, DIRECTION_SOUTH};
        char *glyphs = glyphs_at(&sheet, cell);
        glyphs[0] = glyph_of(face_or_wall(map, pose_from_beyond(west)), face_or_wall(map, west), '|');
        glyphs[1] = glyph_of(face_or_wall(map, south), face_or_wall(map, pose_from_beyond(south)), '_');
    }
    return sheet;
}

static void write_sheet(const Sheet *sheet, const char *element, GString *text) {
    g_string_append_printf(text, "    <%s>\n", element);
    for (int y = 0; y < sheet->height; y++) {
        g_string_append(text, "      ");
        g_string_append_len(text, glyphs_at(sheet, (Cell){0, y}), 2 * (gssize)sheet->width);
        g_string_append_c(text, '\n');
    }
    g_string_append_printf(text, "    </%s>\n", element);
}

// Over an open edge if it can, so that the walls still show. NULL if the cell has two marks already.
static char *room_for_mark(const Sheet *sheet, Cell cell) {
    char *glyphs = glyphs_at(sheet, cell);
    if (!g_ascii_isalnum(glyphs[1]) && (glyphs[0] != '.' || glyphs[1] == '.'))
        return &glyphs[1];
    return g_ascii_isalnum(glyphs[0]) ? NULL : glyphs;
}

static Area area_at(const Entry *entry, guint index) {
    return g_array_index(entry->areas, Area, index);
}

static bool can_be_marked(const Sheet *sheet, const Entry *entry) {
    for (guint i = 0; i < entry->areas->len; i++)
        if (!cell_equal(area_at(entry, i).first, area_at(entry, i).last) ||
            !room_for_mark(sheet, area_at(entry, i).first))
            return false;
    return true;
}

static bool has_same_cells(const Entry *a, const Entry *b) {
    return a->areas->len == b->areas->len &&
           memcmp(a->areas->data, b->areas->data, a->areas->len * sizeof(Area)) == 0;
}

// `owners` has the entry of each mark that is in use. False if this one cannot be the entry's.
static bool claim(Sheet *sheet, const Entry **owners, const Entry *entry, char mark) {
    if (owners[(int)mark])
        return has_same_cells(owners[(int)mark], entry);
    if (!can_be_marked(sheet, entry))
        return false;
    owners[(int)mark] = entry;
    for (guint i = 0; i < entry->areas->len; i++)
        *room_for_mark(sheet, area_at(entry, i).first) = mark;
    return true;
}

// The mark of each entry, or 0. Those that stand in several cells gain most by one, so they choose first.
static char *mark_entries(const Floor *floor, Sheet *sheet) {
    const Entry *owners[128] = {0};
    char *marks = g_malloc0(floor->entries->len);
    const char *spare = spare_marks;
    for (guint i = 0; i < floor->entries->len; i++) {
        const Entry *entry = g_ptr_array_index(floor->entries, i);
        if (entry->piece.mark && claim(sheet, owners, entry, entry->piece.mark))
            marks[i] = entry->piece.mark;
    }
    for (guint fewest = 2; fewest >= 1; fewest--)
        for (guint i = 0; i < floor->entries->len && *spare; i++) {
            const Entry *entry = g_ptr_array_index(floor->entries, i);
            if (!marks[i] && entry->areas->len >= fewest && claim(sheet, owners, entry, *spare))
                marks[i] = *spare++;
        }
    return marks;
}

static void write_entry(const Entry *entry, char mark, GString *text) {
    for (guint i = 0; i < (mark ? 1 : entry->areas->len); i++) {
        Area area = area_at(entry, i);
        g_string_append_printf(text, "    <%s at=\"", entry->piece.element);
        if (mark)
            g_string_append_c(text, mark);
        else
            g_string_append_printf(text, "%d,%d", area.first.x, area.first.y);
        if (!cell_equal(area.first, area.last))
            g_string_append_printf(text, "-%d,%d", area.last.x, area.last.y);
        g_string_append_printf(text, "\"%s%s/>\n", *entry->attributes ? " " : "", entry->attributes);
    }
}

static void write_topic(const Floor *floor, const char *marks, Topic topic, GString *text) {
    bool has_heading = false;
    for (guint i = 0; i < floor->entries->len; i++) {
        const Entry *entry = g_ptr_array_index(floor->entries, i);
        if (entry->piece.topic != topic)
            continue;
        if (!has_heading)
            g_string_append_printf(text, "\n    <!-- %s -->\n", headings[topic]);
        has_heading = true;
        write_entry(entry, marks[i], text);
    }
}

void floor_write(const Floor *floor, GString *text) {
    Sheet sheet = sheet_of_walls(floor->plan);
    g_string_append_printf(text,
                           "  <map name=\"%s\" subtitle=\"Depth %d\" theme=\"depth-%d\" w=\"%d\" h=\"%d\">\n",
                           floor->setting.name, floor->depth, floor->depth, sheet.width, sheet.height);
    write_sheet(&sheet, "walls", text);
    g_autofree char *marks = mark_entries(floor, &sheet);
    write_sheet(&sheet, "marks", text);
    g_free(sheet.glyphs);
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        write_topic(floor, marks, topic, text);
    g_string_append(text, "  </map>\n");
}
