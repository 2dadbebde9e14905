#include "load/feature_reader.h"

#include "load/placings.h"
#include "load/promises.h"
#include "load/rule_fields.h"
#include "load/rule_uses.h"
#include "load/xml_attribute.h"
#include "load/xml_origin.h"
#include "load/xml_shape.h"

#define ATTRIBUTES(...) NAMES(__VA_ARGS__, "dungeon", "puzzles")
#define LINK_ATTRIBUTES "at", "to", "map", "facing", "transition", "text"

enum { USUAL_ENCOUNTER_STEPS = 14, USUAL_PROP_SIZE = 100 };

typedef struct {
    const char *const *attributes;
    bool needs_side;
    Transition transition; // a link's, unless it names another
} Grammar;

static const Grammar grammars[FEATURE_KIND_COUNT] = {
    [FEATURE_FIGHT] = {.attributes = ATTRIBUTES("at", "name", "front", "back", "boss", "spoils", "opens",
                                                "gives", "text")},
    [FEATURE_HOUSE] = {ATTRIBUTES("at", "side", "name"), .needs_side = true},
    [FEATURE_SCRIPT] = {.attributes =
                            ATTRIBUTES("at", "side", "prompt", SCRIPT_ATTRIBUTES, PROMISE_ATTRIBUTES)},
    [FEATURE_ACTOR] = {.attributes =
                           ATTRIBUTES("at", "is", "name", "facing", "front", "back", "within", "spoils",
                                      "gold", "gives", "title", "text", "picture", "size")},
    [FEATURE_ENCOUNTERS] = {.attributes = ATTRIBUTES("at", "table", "steps")},
    [FEATURE_PROP] = {.attributes = ATTRIBUTES("at", "picture", "size", "side")},
    [FEATURE_KEY] = {.attributes = ATTRIBUTES("at", "name", "text")},
    [FEATURE_PLATE] = {.attributes = ATTRIBUTES("at", "opens", "closes", "text")},
    [FEATURE_GOAL] = {.attributes = ATTRIBUTES("at", "title", "text")},
    [FEATURE_SIGN] = {.attributes = ATTRIBUTES("at", "side", "text")},
    [FEATURE_TRAP] = {.attributes = ATTRIBUTES("at", "damage", "text")},
    [FEATURE_SPINNER] = {.attributes = ATTRIBUTES("at", "text")},
    [FEATURE_STAIRS] = {ATTRIBUTES(LINK_ATTRIBUTES, "leads", "side", "title"),
                        .transition = TRANSITION_STAIRS},
    [FEATURE_TELEPORTER] = {ATTRIBUTES(LINK_ATTRIBUTES), .transition = TRANSITION_FADE},
    [FEATURE_PIT] = {ATTRIBUTES(LINK_ATTRIBUTES, "damage"), .transition = TRANSITION_FALL},
    [FEATURE_SWITCH] = {ATTRIBUTES("at", "side", "toggles", "text"), .needs_side = true},
    [FEATURE_LOCK] = {ATTRIBUTES("at", "side", "key", "text"), .needs_side = true},
    [FEATURE_GATE] = {ATTRIBUTES("at", "side", "name", "open", "look", "text"), .needs_side = true},
    [FEATURE_DARKNESS] = {.attributes = ATTRIBUTES("at")},
    [FEATURE_PAINT] = {.attributes = ATTRIBUTES("at", "floor", "ceiling", "wall", "door", "roof", "side",
                                                "name", "shown")},
    [FEATURE_FACE] = {ATTRIBUTES("at", "side", "is"), .needs_side = true},
    [FEATURE_START] = {.attributes = ATTRIBUTES("at", "facing", "text")},
};

// An attribute that the feature does not take has been warned of, and must then do nothing.
static bool takes(const Feature *feature, const char *attribute) {
    return g_strv_contains(grammars[feature->kind].attributes, attribute);
}

DifficultySet feature_read_difficulties(const XmlElement *element) {
    unsigned dungeons = ~0U, puzzles = ~0U;
    bool is_sound = xml_read_keywords(element, "dungeon", level_names, &dungeons) != VALUE_INVALID;
    is_sound &= xml_read_keywords(element, "puzzles", level_names, &puzzles) != VALUE_INVALID;
    DifficultySet set = 0;
    for (int dungeon = 0; is_sound && dungeon < LEVEL_COUNT; dungeon++)
        for (int puzzle = 0; puzzle < LEVEL_COUNT; puzzle++)
            if (dungeons >> dungeon & puzzles >> puzzle & 1)
                set |= difficulty_bit((Difficulty){dungeon, puzzle});
    return set;
}

static bool read_side(const XmlElement *element, Feature *feature) {
    if (grammars[feature->kind].needs_side && !xml_require(element, "side", "north"))
        return false;
    ValueState state =
        takes(feature, "side") ? xml_read_direction(element, "side", &feature->side) : VALUE_ABSENT;
    feature->has_side = state == VALUE_VALID;
    return state != VALUE_INVALID;
}

static bool read_face(const XmlElement *element, Feature *feature) {
    int face = 0;
    bool is_sound =
        xml_require(element, "is", "wall") &&
        xml_read_keyword(element, "is", NAMES("open", "wall", "door", "secret"), &face) == VALUE_VALID;
    feature->face = face;
    return is_sound;
}

// NULL if they are at fault.
static char *read_signs_words(const XmlElement *element) {
    g_autoptr(XmlText) text = xml_text_create(element);
    g_autofree char *content = xml_fold_spaces(text->start, text->end);
    bool has_attribute = xml_attribute(element, "text");
    if (has_attribute && *content)
        xml_report(element, CODE_STRUCTURE,
                   "this sign has words both in text and between its tags: delete one of the two");
    else if (!has_attribute && !*content)
        xml_report(element, CODE_STRUCTURE, "this sign has no words: add them, as in text=\"Keep out\"");
    else
        return has_attribute ? xml_folded(element, "text") : g_steal_pointer(&content);
    return NULL;
}

static void read_text(World *world, const XmlElement *element, Feature *feature) {
    g_autofree char *words =
        feature->kind == FEATURE_SIGN ? read_signs_words(element) : xml_folded(element, "text");
    if (!words)
        return;
    long length = g_utf8_strlen(words, -1);
    if (length == 0)
        xml_report_value(element, "text", CODE_BAD_VALUE, "is blank: write what the player is to read");
    else if (length > MAX_TEXT_LENGTH)
        xml_report(element, CODE_LIMIT, "this text of %ld characters is over the limit of %d: shorten it",
                   length, MAX_TEXT_LENGTH);
    else
        feature->text = world_keep_string(world, words);
}

static void read_link(Loading *loading, const XmlElement *element, const Layout *layout, Feature *link) {
    int transition = grammars[link->kind].transition;
    xml_read_keyword(element, "transition", transition_names, &transition);
    link->transition = transition;
    links_read(&loading->links, element, layout, link);
}

static void read_paint(Loading *loading, const XmlElement *element, Feature *paint) {
    Variants roles[PAINTED_ROLE_COUNT] = {0};
    bool paints_something = false;
    for (int role = 0; role < PAINTED_ROLE_COUNT; role++) {
        paints_something |= xml_attribute(element, role_names[role]) != NULL;
        surfaces_read(&loading->surfaces, element, &paint->origin, role, &roles[role]);
    }
    if (!paints_something)
        xml_report(
            element, CODE_STRUCTURE,
            "this paints nothing: add wall, floor, ceiling, door or roof, as in floor=\"stone-floor-1\"");
    paint->paint = world_keep(loading->world, roles, sizeof roles);
    bool is_shown = true;
    if (xml_read_bool(element, "shown", &is_shown) != VALUE_ABSENT || xml_attribute(element, "name"))
        paint->name = world_keep_string(loading->world, xml_read_name(element, "name", "mural"));
    paint->is_hidden = !is_shown;
}

static void read_house(Loading *loading, const XmlElement *element, Feature *house) {
    if (xml_read_name(element, "name", "inn"))
        rule_uses_read(&loading->rulebook, element, "name", &house->origin, DEFINES_SERVICE,
                       (void *)&house->service);
}

static void read_encounters(Loading *loading, const XmlElement *element, Feature *encounters) {
    encounters->steps = USUAL_ENCOUNTER_STEPS;
    xml_read_int(element, "steps", (IntRange){.min = 1, .max = MAX_ENCOUNTER_STEPS}, &encounters->steps);
    if (xml_attribute(element, "table") && xml_read_name(element, "table", "gaol-upper"))
        rule_uses_read(&loading->rulebook, element, "table", &encounters->origin, DEFINES_ENCOUNTERS,
                       (void *)&encounters->table);
}

static void read_prop(Loading *loading, const XmlElement *element, Feature *prop) {
    prop->size = USUAL_PROP_SIZE;
    xml_read_int(element, "size", (IntRange){.min = 1, .max = MAX_PROP_SIZE}, &prop->size);
    g_autofree char *name = g_strdup(xml_read_name(element, "picture", "statue"));
    if (name)
        prop->picture = surfaces_find(&loading->surfaces, SHELF_SCENERY, g_strstrip(name), &prop->origin);
}

static void read_look(Loading *loading, const XmlElement *element, Feature *gate) {
    g_autofree char *name = g_strdup(xml_read_name(element, "look", "rubble"));
    if (name)
        gate->picture = surfaces_find(&loading->surfaces, SHELF_ACTORS, g_strstrip(name), &gate->origin);
}

// All that cannot make two features clash.
static void read_details(Loading *loading, const XmlElement *element, const Layout *layout,
                         Feature *feature) {
    if (takes(feature, "text"))
        read_text(loading->world, element, feature);
    if (takes(feature, "facing"))
        feature->has_facing = xml_read_direction(element, "facing", &feature->facing) == VALUE_VALID;
    if (takes(feature, "damage"))
        xml_read_int(element, "damage", (IntRange){.max = MAX_DAMAGE}, &feature->damage);
    if (feature_is_link(feature))
        read_link(loading, element, layout, feature);
    if (feature->kind == FEATURE_PAINT)
        read_paint(loading, element, feature);
    if (feature->kind == FEATURE_HOUSE)
        read_house(loading, element, feature);
    if (feature->kind == FEATURE_ENCOUNTERS)
        read_encounters(loading, element, feature);
    if (feature->kind == FEATURE_ACTOR)
        placing_read(loading, element, layout, feature);
    if (feature->kind == FEATURE_GOAL || feature->kind == FEATURE_STAIRS)
        rule_read_text(&loading->rulebook, element, "title", MAX_TITLE_LENGTH, &feature->title);
    if (feature->kind == FEATURE_PROP)
        read_prop(loading, element, feature);
    if (feature->kind == FEATURE_GATE && xml_attribute(element, "look"))
        read_look(loading, element, feature);
    flags_read(&loading->flags, element, feature);
}

static bool has_room(Loading *loading, const XmlElement *element, const Feature *feature, int cell_count) {
    loading->covered_cells += (int64_t)MAX(1, cell_count) * MAX(1, feature->change_count);
    if (++loading->feature_count > WORLD_MAX_FEATURES)
        xml_report(element, CODE_LIMIT,
                   "this is over the limit of %d features in a world: let one stand for many, with a mark or "
                   "a rectangle",
                   WORLD_MAX_FEATURES);
    else if (loading->covered_cells > WORLD_MAX_COVERED_CELLS)
        xml_report(
            element, CODE_LIMIT,
            "with this the world's features cover over the limit of %d cells in all: make some smaller",
            WORLD_MAX_COVERED_CELLS);
    else
        return true;
    loading->is_over_limit = true;
    return false;
}

// How many cells it names: 0 if it is at fault.
static int read_place(Loading *loading, const XmlElement *element, const Layout *layout,
                      const Feature *feature, PlaceName *at) {
    *at = (PlaceName){.attribute = "at", .must_be_one_cell = feature->kind == FEATURE_START};
    if ((feature->kind != FEATURE_ENCOUNTERS && feature->kind != FEATURE_SCRIPT) ||
        xml_attribute(element, "at"))
        return place_read(element, at) ? place_check(at, layout, &feature->origin, loading->diagnostics) : 0;
    at->area.last = (Cell){layout->width - 1, layout->height - 1};
    return layout->width * layout->height;
}

static void read_script(Loading *loading, const XmlElement *element, const Layout *layout, Feature *script,
                        Feature *placing) {
    scripts_read(&loading->scripts, &loading->surfaces, element, layout, script, placing);
    promise_read(loading, element, layout, script);
}

void feature_read_scripts(Loading *loading, const XmlElement *element, const Layout *layout, Feature *placing,
                          GPtrArray *features) {
    for (const XmlElement *child = xml_child(element, "script"); child && !loading->is_over_limit;
         child = xml_next(child, "script")) {
        xml_check_shape(child, &(XmlShape){.attributes = ATTRIBUTES(SCRIPT_ATTRIBUTES, PROMISE_ATTRIBUTES),
                                           .holds_text = true});
        Feature *script = world_keep_blank(loading->world, sizeof(Feature));
        *script = (Feature){FEATURE_SCRIPT, xml_origin(child, loading->world),
                            .difficulties = placing->difficulties & feature_read_difficulties(child)};
        script->has_facing = xml_read_direction(child, "facing", &script->facing) == VALUE_VALID;
        if (has_room(loading, child, script, (int)feature_cell_count(placing)) && script->difficulties) {
            script->areas = placing->areas;
            script->area_count = placing->area_count;
        }
        read_script(loading, child, layout, script, placing);
        g_ptr_array_add(features, script);
    }
}

Feature *feature_read(Loading *loading, const XmlElement *element, const Layout *layout, Marks *marks) {
    int kind = 0;
    while (kind < FEATURE_KIND_COUNT && !xml_is(element, feature_names[kind]))
        kind++;
    if (kind == FEATURE_KIND_COUNT)
        return NULL;
    World *world = loading->world;
    xml_check_shape(element, &(XmlShape){.attributes = grammars[kind].attributes,
                                         .children = kind == FEATURE_ACTOR ? NAMES("script") : NULL,
                                         .holds_text = kind == FEATURE_SIGN || kind == FEATURE_SCRIPT});
    Feature *feature =
        world_keep(world, &(Feature){.kind = kind, .origin = xml_origin(element, world)}, sizeof(Feature));
    PlaceName at;
    int cell_count = read_place(loading, element, layout, feature, &at);
    bool is_sound = read_side(element, feature);
    is_sound &= kind != FEATURE_FACE || read_face(element, feature);
    feature->difficulties = feature_read_difficulties(element);
    read_details(loading, element, layout, feature);
    if (has_room(loading, element, feature, cell_count) && is_sound && cell_count > 0 &&
        feature->difficulties) {
        Areas areas = at.mark ? marks_areas(marks, at.mark, world)
                              : (Areas){world_keep(world, &at.area, sizeof(Area)), 1};
        feature->areas = areas.items;
        feature->area_count = areas.count;
    }
    if (kind == FEATURE_SCRIPT)
        read_script(loading, element, layout, feature, NULL);
    if (kind == FEATURE_FIGHT)
        fights_read(&loading->fights, &loading->rulebook, element, layout, feature);
    return feature;
}
