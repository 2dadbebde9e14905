#include "load/placings.h"

#include "load/feature_reader.h"
#include "load/rule_fields.h"
#include "load/rule_uses.h"

static const Area *read_beat(Loading *loading, const XmlElement *element, const Layout *layout,
                             const Origin *origin) {
    PlaceName within = {.attribute = "within"};
    if (!xml_attribute(element, "within") || !place_read(element, &within) ||
        place_check(&within, layout, origin, loading->diagnostics) == 0)
        return NULL;
    if (within.mark)
        xml_report_value(element, "within", CODE_BAD_VALUE, "is a mark: write a rectangle, such as 2,2-9,6");
    return world_keep(loading->world, &within.area, sizeof(Area));
}

void placing_read(Loading *loading, const XmlElement *element, const Layout *layout, Feature *placing) {
    Rulebook *book = &loading->rulebook;
    const Origin *origin = &placing->origin;
    if (xml_read_name(element, "is", "pot"))
        rule_uses_read(book, element, "is", origin, DEFINES_ACTOR, (void *)&placing->actor);
    if (xml_attribute(element, "name"))
        placing->name = world_keep_string(loading->world, xml_read_name(element, "name", "hermit"));
    if (xml_attribute(element, "front") || xml_attribute(element, "back")) {
        Band *band = world_keep_blank(loading->world, sizeof(Band));
        rule_uses_read_band(book, element, origin, band);
        placing->band = band;
    }
    placing->spoils = rule_uses_read_bundles(book, element, "spoils", origin, &placing->spoil_count);
    rule_read_number(element, "gold", 0, MAX_PRICE, &placing->gold);
    rule_read_text(book, element, "title", MAX_TITLE_LENGTH, &placing->title);
    rule_read_number(element, "size", 1, MAX_PROP_SIZE, &placing->size);
    placing->within = read_beat(loading, element, layout, origin);
    g_autofree char *picture =
        xml_attribute(element, "picture") ? g_strdup(xml_read_name(element, "picture", "hermit")) : NULL;
    if (picture)
        placing->picture = surfaces_find(&loading->surfaces, SHELF_ACTORS, g_strstrip(picture), origin);
}

static const char *fault_of(const Feature *placing) {
    const ActorKind *kind = placing->actor;
    if (kind_roams(kind) && !placing->band)
        return "a roamer needs monsters: add them, as in front=\"gaol-hound gaol-hound\"";
    if (!kind_roams(kind) && (placing->band || placing->within))
        return "only a roamer has front, back or within: delete them, or write is=\"guard\" or is=\"patrol\"";
    if (placing->change_count > 0 &&
        (kind->gait != GAIT_STILL || kind->broken_by || kind->is_liftable || kind->heal > 0))
        return "a key must stay where it can be found: put it in a chest, or give it by a fight";
    return NULL;
}

// False once a limit has been reported.
static bool check_map(const Map *map, int64_t *in_world, Diagnostics *diagnostics) {
    int64_t in_map = 0;
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *placing = map_feature(map, i);
        if (placing->kind != FEATURE_ACTOR || !placing->actor)
            continue;
        if (fault_of(placing))
            origin_report(&placing->origin, diagnostics, CODE_STRUCTURE, "%s", fault_of(placing));
        in_map += feature_cell_count(placing);
        *in_world += feature_cell_count(placing);
        if (in_map > MAP_MAX_ACTORS || *in_world > WORLD_MAX_ACTORS) {
            origin_report(&placing->origin, diagnostics, CODE_LIMIT,
                          "this is over the limit of %d actors on a map, or %d in a world: place fewer",
                          MAP_MAX_ACTORS, WORLD_MAX_ACTORS);
            return false;
        }
    }
    return true;
}

void placings_check(const World *world, Diagnostics *diagnostics) {
    int64_t in_world = 0;
    for (int i = 0; i < world_map_count(world) && check_map(world_map(world, i), &in_world, diagnostics); i++)
        continue;
}
