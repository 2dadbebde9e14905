#include "base/cell.h"

#include <glib.h>

static bool parse_coordinate(char *text, int *coordinate) {
    gint64 value = 0;
    bool is_number = g_ascii_string_to_signed(g_strstrip(text), 10, 0, G_MAXINT, &value, NULL);
    *coordinate = (int)value;
    return is_number;
}

bool cell_parse(const char *text, Cell *cell) {
    g_auto(GStrv) parts = g_strsplit(text, ",", 3);
    return g_strv_length(parts) == 2 && parse_coordinate(parts[0], &cell->x) &&
           parse_coordinate(parts[1], &cell->y);
}
