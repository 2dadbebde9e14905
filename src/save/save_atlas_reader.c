#include "base/text.h"
#include "game/atlas_text.h"
#include "load/xml_text.h"
#include "save/save_values.h"

// The notebook's paper runs on past the map, as far as this.
enum { FARTHEST_JOTTING = G_MAXINT16 };

static char *read_layer(const XmlElement *element, const SavedMap *map) {
    g_autoptr(XmlText) text = xml_text_create(element);
    char *layer = g_strndup(text->start, (gsize)(text->end - text->start));
    const char *fault = atlas_text_fault(layer, map->width, map->height);
    if (fault)
        xml_text_report(text, text->start + (fault - layer), CODE_BAD_VALUE,
                        "this is not %d rows of %d cells", map->height, map->width);
    return layer;
}

static Symbol read_symbol(const XmlElement *element, const char *name, Symbol first, Symbol last) {
    const char *value = xml_attribute(element, name);
    for (Symbol symbol = first; value && symbol <= last; symbol++)
        if (g_strcmp0(jotted_symbol_name(symbol), value) == 0)
            return symbol;
    if (value)
        xml_report_value(element, name, CODE_BAD_VALUE, "is not a thing that can be drawn there");
    return SYMBOL_NONE;
}

static Jotting read_jotting(const XmlElement *element) {
    Jotting jotting = jotting_blank((Cell){saved_number(element, "x", -FARTHEST_JOTTING, FARTHEST_JOTTING),
                                           saved_number(element, "y", -FARTHEST_JOTTING, FARTHEST_JOTTING)});
    const char *typed = xml_attribute(element, "note");
    g_autofree char *note = text_printable(typed ? typed : "");
    if (g_utf8_strlen(note, -1) <= NOTE_MAX_CHARACTERS)
        g_strlcpy(jotting.note, note, sizeof jotting.note);
    else
        xml_report_value(element, "note", CODE_LIMIT, "is over %d characters long", NOTE_MAX_CHARACTERS);
    jotting.icon = read_symbol(element, "icon", 0, ICON_COUNT - 1);
    for (int side = 0; side < DIRECTION_COUNT; side++)
        jotting.sides[side] = read_symbol(element, direction_name(side), SYMBOL_WALL, SYMBOL_DOOR);
    return jotting;
}

static SavedMap read_map(Snapshot *snapshot, const XmlElement *element) {
    SavedMap map = {.name = saved_name(snapshot, element, "name"),
                    .width = saved_number(element, "w", 1, MAP_MAX_SIDE),
                    .height = saved_number(element, "h", 1, MAP_MAX_SIDE),
                    .likeness = saved_unsigned(element, "likeness", 16, G_MAXUINT64),
                    .jottings = g_array_new(FALSE, FALSE, sizeof(Jotting))};
    for (int layer = 0; layer < ATLAS_LAYER_COUNT; layer++) {
        const XmlElement *text = xml_child(element, layer_names[layer]);
        map.layers[layer] = text ? read_layer(text, &map) : NULL;
    }
    for (const XmlElement *each = xml_child(element, "jotting"); each; each = xml_next(each, "jotting")) {
        Jotting jotting = read_jotting(each);
        g_array_append_val(map.jottings, jotting);
    }
    return map;
}

void read_saved_atlas(Snapshot *snapshot, const XmlElement *atlas) {
    for (const XmlElement *each = xml_child(atlas, "map");
         each && saved_has_room(each, snapshot->maps, WORLD_MAX_MAPS); each = xml_next(each, "map")) {
        SavedMap map = read_map(snapshot, each);
        g_array_append_val(snapshot->maps, map);
    }
}
