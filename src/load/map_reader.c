#include "load/map_reader.h"

#include "load/clashes.h"
#include "load/edge_clashes.h"
#include "load/feature_reader.h"
#include "load/walls.h"
#include "load/xml_attribute.h"
#include "load/xml_shape.h"

#include <string.h>

// What <map> says of itself.
typedef struct {
    const char *subtitle;
    int width, height; // 0 while unknown
    bool wraps, is_town;
    bool is_wrap_known;
} Heading;

static const char *advise_on_child(const char *name) {
    if (text_find(name, NAMES("chest", "pot", "crate", "person", "npc")) >= 0)
        return "that is a kind of actor, so write it as in <actor is=\"chest\" at=\"1,0\"/>";
    if (text_find(name, NAMES("item")) >= 0)
        return "define it outside the <map>, and place it here as in <actor is=\"chest\" at=\"1,0\" "
               "spoils=\"salve\"/>";
    if (text_find(name, NAMES("monster")) >= 0)
        return "define it outside the <map>, and place it here as in <fight at=\"1,0\" front=\"sump-rat\"/>";
    return text_find(name, NAMES("quest", "theme", RULE_ELEMENTS)) >= 0
               ? "it belongs to the whole world, so move it outside the <map>"
               : NULL;
}

static void check_shape(const XmlElement *element) {
    const char *children[FEATURE_KIND_COUNT + 3] = {"walls", "marks"};
    memcpy(children + 2, feature_names, sizeof feature_names);
    xml_check_shape(element,
                    &(XmlShape){.attributes = NAMES("name", "subtitle", "theme", "w", "h", "wrap", "town"),
                                .children = children,
                                .child_advice = advise_on_child});
}

static Heading read_heading(const XmlElement *element) {
    Heading heading = {0};
    const char *subtitle = xml_attribute(element, "subtitle");
    if (subtitle && !xml_is_blank(element, "subtitle") && xml_check_name_length(element, "subtitle"))
        heading.subtitle = subtitle;
    IntRange side = {.min = 1, .max = MAP_MAX_SIDE, .max_is_limit = true};
    xml_read_int(element, "w", side, &heading.width);
    xml_read_int(element, "h", side, &heading.height);
    heading.is_wrap_known = xml_read_bool(element, "wrap", &heading.wraps) != VALUE_INVALID;
    xml_read_bool(element, "town", &heading.is_town);
    return heading;
}

// NULL if the map has none.
static Grid *read_walls(const XmlElement *element, const Heading *heading) {
    const XmlElement *walls = xml_only_child(element, "walls");
    if (!walls) {
        xml_report(element, CODE_STRUCTURE,
                   "this map has no walls: put its rows between <walls> and </walls>");
        return NULL;
    }
    xml_check_shape(walls, &(XmlShape){.holds_text = true});
    Grid *grid = grid_read(
        walls, &(GridSpec){.alphabet = WALL_ALPHABET, .width = heading->width, .height = heading->height});
    walls_check_spelling(grid);
    if (heading->is_wrap_known && !heading->wraps)
        walls_check_border(grid);
    return grid;
}

static Map *build_map(World *world, Grid *walls, const Heading *heading, const Layout *layout) {
    Map *map = map_create(layout->name, walls->width, walls->height, heading->wraps);
    world_add_map(world, map);
    map->subtitle = g_strdup(heading->subtitle);
    map->is_town = heading->is_town;
    map->origin = layout->origin;
    walls_build(walls, map);
    Origin rows[MAP_MAX_SIDE];
    for (int y = 0; y < map->height; y++) {
        XmlPosition position = xml_text_position(walls->text, grid_row(walls, y)->text);
        g_autofree char *glyphs =
            g_strndup(grid_row(walls, y)->glyphs, MIN(2 * map->width, ROW_EXCERPT_LENGTH));
        rows[y] = (Origin){map->origin.file, position.line, position.column,
                           .excerpt = world_keep_string(world, glyphs)};
    }
    map->row_origins = world_keep(world, rows, (size_t)map->height * sizeof(Origin));
    return map;
}

static void read_features(Loading *loading, const XmlElement *element, const Layout *layout, Marks *marks,
                          GPtrArray *features) {
    for (const XmlElement *child = xml_child(element, NULL); child && !loading->is_over_limit;
         child = xml_next(child, NULL)) {
        Feature *feature = feature_read(loading, child, layout, marks);
        if (feature)
            g_ptr_array_add(features, feature);
        if (feature && feature->kind == FEATURE_ACTOR)
            feature_read_scripts(loading, child, layout, feature, features);
    }
}

void map_read(Loading *loading, const XmlElement *element) {
    check_shape(element);
    Layout *layout = links_add_map(&loading->links, element);
    Heading heading = read_heading(element);
    g_autoptr(Grid) walls = read_walls(element, &heading);
    bool is_sound = walls && walls->is_sound;
    Map *map = is_sound && layout->name ? build_map(loading->world, walls, &heading, layout) : NULL;
    themes_dress(&loading->themes, element, &layout->origin, map);

    // Marks are held only to the size of sound walls. Where sizes disagree any may be right, and the layout
    // gets the largest, so that no place is called off the map by mistake.
    g_auto(Marks) marks = marks_read(xml_only_child(element, "marks"), is_sound ? walls->width : 0,
                                     is_sound ? walls->height : 0, &layout->marks);
    if (map && marks.grid)
        map->marks = marks_keep(&layout->marks, loading->world);
    layout->marks.is_misshapen |= !is_sound;
    layout->width = MAX(heading.width, walls ? walls->width : 0);
    layout->height = MAX(heading.height, walls ? walls->height : 0);

    g_autoptr(GPtrArray) features = map ? g_ptr_array_ref(map->features) : g_ptr_array_new();
    read_features(loading, element, layout, &marks, features);
    clashes_check_cells(features, layout->width, layout->height, loading->diagnostics);
    if (map && (layout->index == 0 || map->is_town))
        clashes_check_default_start(map, loading->diagnostics);
    if (map && heading.is_wrap_known && !loading->is_over_limit)
        edge_clashes_check(map, loading->diagnostics);
}
