#include "load/fights.h"

#include "load/rule_uses.h"
#include "load/xml_attribute.h"

#include <string.h>

Fights fights_create(World *world) {
    return (Fights){world,
                    g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref)};
}

void fights_clear(Fights *fights) {
    g_hash_table_unref(fights->by_name);
}

// Fights that never exist together may share a name, and then to win one is to win them all.
static void claim_name(Fights *fights, const XmlElement *element, Feature *fight) {
    GPtrArray *namesakes = g_hash_table_lookup(fights->by_name, fight->name);
    if (!namesakes)
        g_hash_table_insert(fights->by_name, (char *)fight->name, namesakes = g_ptr_array_new());
    for (guint i = 0; i < namesakes->len; i++) {
        const Feature *other = g_ptr_array_index(namesakes, i);
        if (!(other->difficulties & fight->difficulties))
            continue;
        g_autofree char *file = g_path_get_basename(other->origin.file);
        xml_report_value(element, "name", CODE_STRUCTURE,
                         "is already the name of the fight on line %d of %s: rename one", other->origin.line,
                         file);
        return;
    }
    if (fight->difficulties)
        g_ptr_array_add(namesakes, fight);
}

// Only a name that is made here has a comma, so it can never be one that was typed.
static void read_name(Fights *fights, const XmlElement *element, const Layout *layout, Feature *fight) {
    if (!xml_attribute(element, "name")) {
        Cell cell = fight->area_count > 0 ? fight->areas[0].first : (Cell){0};
        g_autofree char *name = g_strdup_printf("%s %d,%d", layout->name ? layout->name : "", cell.x, cell.y);
        fight->name = world_keep_string(fights->world, name);
        return;
    }
    fight->name = world_keep_string(fights->world, xml_read_name(element, "name", "gate-watch"));
    if (fight->name && strchr(fight->name, ','))
        xml_report_value(element, "name", CODE_BAD_VALUE, "has a comma: join its words with - instead");
    else if (fight->name)
        claim_name(fights, element, fight);
}

void fights_read(Fights *fights, Rulebook *book, const XmlElement *element, const Layout *layout,
                 Feature *fight) {
    Band *band = world_keep_blank(fights->world, sizeof(Band));
    rule_uses_read_band(book, element, &fight->origin, band);
    fight->band = band;
    fight->spoils = rule_uses_read_bundles(book, element, "spoils", &fight->origin, &fight->spoil_count);
    xml_read_bool(element, "boss", &fight->is_boss);
    read_name(fights, element, layout, fight);
}
