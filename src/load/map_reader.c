#include "load/map_reader.h"

#include "load/walls.h"
#include "load/xml_attribute.h"
#include "load/xml_shape.h"

// What <map> says of itself.
typedef struct {
    const char *name, *subtitle;
    int width, height; // 0 while unknown
    bool wraps;
    bool is_wrap_known;
} Heading;

static bool is_blank(const char *text) {
    while (*text && g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return *text == '\0';
}

static bool check_title_length(const XmlElement *element, const char *attribute) {
    bool fits = g_utf8_strlen(xml_attribute(element, attribute), -1) <= MAP_MAX_NAME_LENGTH;
    if (!fits)
        xml_report_value(element, attribute, CODE_LIMIT, "is over the limit of %d characters: shorten it",
                         MAP_MAX_NAME_LENGTH);
    return fits;
}

static const char *read_name(const XmlElement *element) {
    const char *name = xml_require(element, "name", "Cellar");
    if (name && is_blank(name)) {
        xml_report_value(element, "name", CODE_BAD_VALUE, "is blank: write what the place is called");
        return NULL;
    }
    return name && check_title_length(element, "name") ? name : NULL;
}

static const char *read_subtitle(const XmlElement *element) {
    const char *subtitle = xml_attribute(element, "subtitle");
    return subtitle && !is_blank(subtitle) && check_title_length(element, "subtitle") ? subtitle : NULL;
}

static Heading read_heading(const XmlElement *element) {
    Heading heading = {.name = read_name(element)};
    heading.subtitle = read_subtitle(element);
    IntRange side = {.min = 1, .max = MAP_MAX_SIDE, .max_is_limit = true};
    xml_read_int(element, "w", side, &heading.width);
    xml_read_int(element, "h", side, &heading.height);
    heading.is_wrap_known = xml_read_bool(element, "wrap", &heading.wraps) != VALUE_INVALID;
    return heading;
}

// Where the rows and the heading disagree on the size, either may be right. The heading gets the larger,
// so that no place is called off the map by mistake.
static Map *read_walls(const XmlElement *element, Heading *heading) {
    const XmlElement *walls = xml_only_child(element, "walls");
    if (!walls) {
        xml_report(element, CODE_STRUCTURE,
                   "this map has no walls: put its rows between <walls> and </walls>");
        return NULL;
    }
    xml_check_shape(walls, &(XmlShape){.holds_text = true});
    g_autoptr(Grid) grid = grid_read(
        walls, &(GridSpec){.alphabet = WALL_ALPHABET, .width = heading->width, .height = heading->height});
    heading->width = MAX(heading->width, grid->width);
    heading->height = MAX(heading->height, grid->height);
    walls_check_spelling(grid);
    if (heading->is_wrap_known && !heading->wraps)
        walls_check_border(grid);
    if (!grid->is_sound || !heading->name)
        return NULL;
    Map *map = map_create(heading->name, grid->width, grid->height, heading->wraps);
    map->subtitle = g_strdup(heading->subtitle);
    walls_build(grid, map);
    return map;
}

// Leaves `cell` as it was unless the attribute names a cell of the map.
static void read_place(const XmlElement *element, const char *attribute, const Heading *heading, Cell *cell) {
    Cell place;
    if (!xml_require(element, attribute, "0,0") || xml_read_cell(element, attribute, &place) != VALUE_VALID)
        return;
    if (place.x < heading->width && place.y < heading->height)
        *cell = place;
    else if (heading->width > 0 && heading->height > 0)
        xml_report_value(element, attribute, CODE_BAD_VALUE,
                         "is off the map: keep x from 0 to %d and y from 0 to %d", heading->width - 1,
                         heading->height - 1);
}

static void read_start(const XmlElement *element, const Heading *heading, Pose *pose) {
    const XmlElement *start = xml_only_child(element, "start");
    if (!start)
        return;
    xml_check_shape(start, &(XmlShape){.attributes = NAMES("at", "facing")});
    read_place(start, "at", heading, &pose->cell);
    xml_read_direction(start, "facing", &pose->facing);
}

Map *map_read(const XmlElement *element) {
    xml_check_shape(element, &(XmlShape){.attributes = NAMES("name", "subtitle", "w", "h", "wrap"),
                                         .children = NAMES("walls", "start")});
    Heading heading = read_heading(element);
    Map *map = read_walls(element, &heading);
    Pose unused_start;
    read_start(element, &heading, map ? &map->start : &unused_start);
    return map;
}
