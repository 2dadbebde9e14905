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

// The proof has the party step into a chest's cell and `use` it, so nothing there may take the step or the
// use.
static bool gets_in_the_way(const Feature *feature) {
    if (feature->kind == FEATURE_ACTOR)
        return feature->actor && feature->actor->gait == GAIT_STILL;
    if (feature->kind == FEATURE_SCRIPT)
        return feature->script && !feature->script->is_on_actor &&
               (feature->script->on == TRIGGER_USE || feature->promise);
    return feature_is_link(feature) || feature->kind == FEATURE_PLATE || feature->kind == FEATURE_SWITCH ||
           feature->kind == FEATURE_HOUSE;
}

// From a cell's index to a list of the placings that hold keys there.
static GHashTable *find_key_holders(const Map *map) {
    GHashTable *holders = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_slist_free);
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *placing = map_feature(map, i);
        bool holds_key = placing->kind == FEATURE_ACTOR && placing->change_count > 0;
        for (CellWalk walk = {0}; holds_key && feature_next_cell(placing, &walk);) {
            void *index = GSIZE_TO_POINTER(map_index(map, walk.cell));
            GSList *list = g_hash_table_lookup(holders, index);
            g_hash_table_steal(holders, index);
            g_hash_table_insert(holders, index, g_slist_prepend(list, (void *)placing));
        }
    }
    return holders;
}

// Only the first clash of a map is reported.
static void check_key_holders(const Map *map, Diagnostics *diagnostics) {
    g_autoptr(GHashTable) holders = find_key_holders(map);
    for (int i = 0; g_hash_table_size(holders) > 0 && i < map_feature_count(map); i++) {
        const Feature *other = map_feature(map, i);
        for (CellWalk walk = {0}; gets_in_the_way(other) && feature_next_cell(other, &walk);) {
            const GSList *item = g_hash_table_lookup(holders, GSIZE_TO_POINTER(map_index(map, walk.cell)));
            while (item && (item->data == other ||
                            !(((const Feature *)item->data)->difficulties & other->difficulties)))
                item = item->next;
            if (!item)
                continue;
            origin_report(
                &((const Feature *)item->data)->origin, diagnostics, CODE_STRUCTURE,
                "this holds a key, and shares its cell with the <%s> on line %d: give it a cell of its own",
                feature_names[other->kind], other->origin.line);
            return;
        }
    }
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
        check_key_holders(world_map(world, i), diagnostics);
}
