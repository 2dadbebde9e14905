#include "load/place.h"

#include "base/text.h"
#include "load/xml_attribute.h"

#include <string.h>

static bool parse_area(char *text, Area *area) {
    char *dash = strchr(text, '-');
    if (dash)
        *dash = '\0';
    Cell a, b;
    if (!cell_parse(text, &a) || !cell_parse(dash ? dash + 1 : text, &b))
        return false;
    *area = (Area){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}};
    return true;
}

bool place_read(const XmlElement *element, PlaceName *place) {
    if (!xml_require(element, place->attribute, "0,0"))
        return false;
    g_autofree char *value = xml_folded(element, place->attribute);
    place->mark = g_ascii_isalnum(value[0]) && value[1] == '\0' ? value[0] : '\0';
    if (place->mark)
        return true;
    if (parse_area(value, &place->area) &&
        (!place->must_be_one_cell || cell_equal(place->area.first, place->area.last)))
        return true;
    xml_report_value(element, place->attribute, CODE_BAD_VALUE,
                     "is not %s: write x,y as in \"3,4\", counting from 0,0 at the top left,%s or the one "
                     "letter or digit of a mark",
                     place->must_be_one_cell ? "one cell" : "a place",
                     place->must_be_one_cell ? "" : " a rectangle as in \"3,4-6,9\",");
    return false;
}

static char *advise_on_mark(char mark, const MarkTally *tally) {
    char other_case = g_ascii_isupper(mark) ? g_ascii_tolower(mark) : g_ascii_toupper(mark);
    if (tally->of[(uint8_t)other_case].cell_count > 0)
        return g_strdup_printf("did you mean %c?", other_case);
    char marks[MARK_CODE_COUNT][2] = {{0}};
    const char *names[MARK_CODE_COUNT] = {0};
    int count = 0;
    for (int code = 0; code < MARK_CODE_COUNT; code++) {
        marks[code][0] = (char)code;
        if (tally->of[code].cell_count > 0)
            names[count++] = marks[code];
    }
    g_autofree char *alternatives = text_alternatives(names);
    return g_strdup_printf("type it over a cell in that map's <marks>, or write %s",
                           count > 0 ? alternatives : "a cell as x,y");
}

static int check_mark(const PlaceName *place, const Layout *layout, const char *map, const Origin *origin,
                      Diagnostics *diagnostics) {
    int count = layout->marks.of[(uint8_t)place->mark].cell_count;
    if (count == 0 && !layout->marks.is_missing_rows) {
        g_autofree char *advice = advise_on_mark(place->mark, &layout->marks);
        origin_report(origin, diagnostics, CODE_UNKNOWN_NAME, "there is no mark %c on %s: %s", place->mark,
                      map, advice);
    }
    if (layout->marks.is_misshapen)
        return 0;
    if (count <= 1 || !place->must_be_one_cell)
        return count;
    origin_report(
        origin, diagnostics, CODE_BAD_VALUE,
        "%s=\"%c\" must be one cell, but that mark stands in %d on %s: give the cell a mark of its own",
        place->attribute, place->mark, count, map);
    return 0;
}

static int check_area(const PlaceName *place, const Layout *layout, const char *map, const Origin *origin,
                      Diagnostics *diagnostics) {
    Cell first = place->area.first, last = place->area.last;
    if (last.x < layout->width && last.y < layout->height)
        return (last.x - first.x + 1) * (last.y - first.y + 1);
    if (layout->width > 0 && layout->height > 0)
        origin_report(origin, diagnostics, CODE_BAD_VALUE,
                      "%s %s %d,%d, which is off %s: keep x from 0 to %d and y from 0 to %d",
                      place->attribute, cell_equal(first, last) ? "names" : "reaches", last.x, last.y, map,
                      layout->width - 1, layout->height - 1);
    return 0;
}

int place_check(const PlaceName *place, const Layout *layout, const Origin *origin,
                Diagnostics *diagnostics) {
    char map[sizeof "the map \"\"" + 4 * MAX_NAME_LENGTH] = "this map";
    if (layout->name)
        g_snprintf(map, sizeof map, "the map \"%s\"", layout->name);
    return (place->mark ? check_mark : check_area)(place, layout, map, origin, diagnostics);
}
