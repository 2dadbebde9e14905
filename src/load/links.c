#include "load/links.h"

#include "base/text.h"
#include "load/xml_attribute.h"
#include "load/xml_origin.h"

typedef struct {
    Feature *link;
    const Layout *home;
    const char *map; // NULL for `home`
    PlaceName to;
    bool has_to, has_leads;
} LooseEnd;

Links links_create(World *world, Diagnostics *diagnostics) {
    return (Links){.world = world,
                   .diagnostics = diagnostics,
                   .maps = name_table_create("map", "add a <map> of that name to the world's file or folder"),
                   .layouts = g_ptr_array_new_with_free_func(g_free),
                   .loose_ends = g_array_new(FALSE, FALSE, sizeof(LooseEnd))};
}

void links_clear(Links *links) {
    name_table_clear(&links->maps);
    g_ptr_array_unref(links->layouts);
    g_array_unref(links->loose_ends);
}

static void claim_name(Links *links, const XmlElement *element, Layout *layout) {
    const Layout *earlier = name_table_find(&links->maps, layout->name);
    if (!earlier) {
        name_table_set(&links->maps, layout->name, layout);
        return;
    }
    g_autofree char *file = g_path_get_basename(earlier->origin.file);
    xml_report_value(element, "name", CODE_STRUCTURE,
                     "is already the name of an earlier map in %s: rename one", file);
    links->maps.is_incomplete = true;
}

Layout *links_add_map(Links *links, const XmlElement *element) {
    Layout *layout = g_new0(Layout, 1);
    layout->name = world_keep_string(links->world, xml_read_name(element, "name", "Cellar"));
    layout->origin = xml_origin(element, links->world);
    layout->index = (int)links->layouts->len;
    g_ptr_array_add(links->layouts, layout);
    if (layout->name)
        claim_name(links, element, layout);
    else
        links->maps.is_incomplete = true;
    return layout;
}

void links_read(Links *links, const XmlElement *element, const Layout *home, Feature *link) {
    LooseEnd end = {.link = link,
                    .home = home,
                    .map = world_keep_string(links->world, xml_attribute(element, "map")),
                    .to = {.attribute = "to", .must_be_one_cell = true}};
    end.has_to = place_read(element, &end.to);
    int is_up = 0;
    end.has_leads = link->kind == FEATURE_STAIRS &&
                    xml_read_keyword(element, "leads", NAMES("down", "up"), &is_up) == VALUE_VALID;
    link->leads_up = is_up;
    g_array_append_val(links->loose_ends, end);
}

// A mark that this map lacks and another has most likely means that `map` was forgotten.
static bool report_forgotten_map(const Links *links, const LooseEnd *end) {
    uint8_t mark = (uint8_t)end->to.mark;
    if (end->map || !end->has_to || !mark || end->home->marks.of[mark].cell_count > 0 ||
        end->home->marks.is_missing_rows)
        return false;
    // The next map is the likeliest.
    for (guint i = 1; i < links->layouts->len; i++) {
        const Layout *other = g_ptr_array_index(links->layouts, (end->home->index + i) % links->layouts->len);
        if (other->name && other->marks.of[mark].cell_count > 0) {
            g_autofree char *name = text_brief(other->name);
            origin_report(&end->link->origin, links->diagnostics, CODE_UNKNOWN_NAME,
                          "there is no mark %c on this map: add map=\"%s\", which has one, or type it in "
                          "this map's <marks>",
                          mark, name);
            return true;
        }
    }
    return false;
}

static void join(Links *links, const LooseEnd *end) {
    if (report_forgotten_map(links, end))
        return;
    Feature *link = end->link;
    const Layout *target =
        end->map ? name_table_resolve(&links->maps, end->map, &link->origin, links->diagnostics) : end->home;
    if (!target || !end->has_to || place_check(&end->to, target, &link->origin, links->diagnostics) == 0)
        return;
    link->to = (Place){target->index, place_first_cell(&end->to, target)};
    if (link->kind == FEATURE_STAIRS && !end->has_leads)
        link->leads_up = target->index < end->home->index;
}

void links_resolve(Links *links) {
    for (guint i = 0; i < links->loose_ends->len; i++)
        join(links, &g_array_index(links->loose_ends, LooseEnd, i));
}
