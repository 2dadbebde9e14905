#include "load/rule_fields.h"

#include "load/feature_reader.h"

enum { MAX_SPEED = 4, LEAST_SIZE = 5, GREATEST_SIZE = 300 };

// A category comes to be when it is first named.
static Categories category_of(Rulebook *book, const XmlElement *element, const char *attribute,
                              const char *name) {
    GPtrArray *names = book->categories;
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(names, name, g_str_equal, &index))
        return UINT64_C(1) << index;
    if (names->len == MAX_CATEGORIES) {
        xml_report_value(element, attribute, CODE_LIMIT, "is over the limit of %d categories: share some",
                         MAX_CATEGORIES);
        return 0;
    }
    g_ptr_array_add(names, (char *)world_keep_string(book->world, name));
    return UINT64_C(1) << (names->len - 1);
}

static void read_categories(Rulebook *book, const XmlElement *element, const char *attribute,
                            Categories *categories) {
    if (!xml_attribute(element, attribute))
        return;
    *categories = 0;
    g_auto(GStrv) names = xml_is_blank(element, attribute) ? NULL : xml_read_list(element, attribute, "pot");
    for (char **name = names; name && *name; name++)
        if (rule_check_word(element, attribute, *name))
            *categories |= category_of(book, element, attribute, *name);
}

static void read_sides(const XmlElement *element, const char *attribute, Sides *sides) {
    if (xml_is_blank(element, attribute))
        *sides = 0;
    else
        xml_read_keywords(element, attribute, NAMES("front", "right", "back", "left"), sides);
}

static void read_flight(Rulebook *book, const XmlElement *element, ActorKind *kind) {
    rule_read_number(element, "range", 0, MAX_RANGE, &kind->range);
    rule_read_number(element, "speed", 1, MAX_SPEED, &kind->speed);
    xml_read_bool(element, "bounces", &kind->bounces);
    rule_read_text(book, element, "tool", MAX_NAME_LENGTH, &kind->tool);
    rule_read_number(element, "damage", 0, MAX_DAMAGE, &kind->damage);
    rule_read_number(element, "wound", 0, 100, &kind->wound);
    rule_read_number(element, "stun", 0, MAX_TURNS, &kind->stun);
}

static void read_look(Rulebook *book, const XmlElement *element, bool has_base, ActorKind *kind) {
    bool needs_picture = !kind_roams(kind) && (!has_base || !kind->picture);
    rule_read_picture(book, element, "picture", SHELF_ACTORS, needs_picture ? kind->def.name : NULL,
                      &kind->picture);
    rule_read_picture(book, element, "open-picture", SHELF_ACTORS, NULL, &kind->open_picture);
    rule_read_number(element, "size", LEAST_SIZE, GREATEST_SIZE, &kind->size);
    rule_read_number(element, "hover", 0, GREATEST_SIZE, &kind->hover);
    rule_read_text(book, element, "verb", MAX_TITLE_LENGTH, &kind->verb);
    xml_read_colour(element, "glow", &kind->glow);
    kind->mapped =
        rule_read_keyword(element, "symbol", NAMES("usual", "landmark", "lever", "none"), kind->mapped);
}

static void read_kind(Rulebook *book, const XmlElement *element, bool has_base, void *definition) {
    ActorKind *kind = definition;
    if (!has_base)
        *kind = (ActorKind){.def = kind->def,
                            .speed = 1,
                            .chance = 100,
                            .every = 1,
                            .sight = 4,
                            .reach = SIDE_FRONT,
                            .exposed = SIDE_BACK,
                            .size = 100};
    xml_check_shape(
        element, &(XmlShape){.attributes = DEFINITION_ATTRIBUTES(
                                 "moves", "is", "hits", "ignores", "broken-by", "solid", "liftable", "range",
                                 "speed", "bounces", "tool", "damage", "wound", "stun", "lure", "leaves",
                                 "chance", "spawns", "every", "heal", "sight", "reach", "exposed", "picture",
                                 "open-picture", "size", "hover", "glow", "verb", "symbol"),
                             .children = NAMES("script")});
    scripts_read_kinds(book->scripts, book->surfaces, element, kind);
    kind->gait = rule_read_keyword(element, "moves", gait_names, kind->gait);
    read_categories(book, element, "is", &kind->is);
    read_categories(book, element, "hits", &kind->hits);
    read_categories(book, element, "ignores", &kind->ignores);
    read_categories(book, element, "broken-by", &kind->broken_by);
    xml_read_bool(element, "solid", &kind->is_solid);
    xml_read_bool(element, "liftable", &kind->is_liftable);
    read_flight(book, element, kind);
    rule_read_number(element, "lure", 0, MAX_EARSHOT, &kind->lure);
    kind->leaves = rule_refer(book, element, "leaves", DEFINES_ACTOR, kind->leaves);
    rule_read_number(element, "chance", 1, 100, &kind->chance);
    kind->spawns = rule_refer(book, element, "spawns", DEFINES_ACTOR, kind->spawns);
    rule_read_number(element, "every", 1, MAX_TURNS, &kind->every);
    rule_read_number(element, "heal", 0, 100, &kind->heal);
    rule_read_number(element, "sight", 0, MAX_EARSHOT - 2, &kind->sight);
    read_sides(element, "reach", &kind->reach);
    read_sides(element, "exposed", &kind->exposed);
    read_look(book, element, has_base, kind);
}

static const char *fault_of(const ActorKind *kind) {
    if (kind->is_solid && !(kind->broken_by & CATEGORY_PARTY))
        return "nothing may bar the way for good: add party to its broken-by, or use a gate with a look";
    if (kind->is_solid && kind->gait != GAIT_STILL)
        return "only what stands still can be solid: delete solid or moves";
    if (kind->is_liftable && kind_roams(kind))
        return "a roamer cannot be lifted: delete liftable or moves";
    if ((kind->is_liftable || kind->tool) && kind->range == 0)
        return "it would be thrown no distance: give it a range, such as range=\"5\"";
    if (kind->tool && (kind->is_solid || kind->bounces || kind->is_liftable || kind->gait != GAIT_STILL))
        return "a tool flies straight out and back: delete solid, bounces, liftable and moves";
    if (kind->spawns && kind->gait != GAIT_STILL)
        return "only what stands still can spawn: delete spawns or moves";
    return NULL;
}

// What a kind brings into being may be read after it, so those are checked once all have been.
void actor_kinds_check(Rulebook *book) {
    const Rules *rules = &book->world->rules;
    Categories borne = CATEGORY_PARTY;
    for (int i = 0; i < rules_count(rules, DEFINES_ACTOR); i++)
        borne |= ((const ActorKind *)rules_get(rules, DEFINES_ACTOR, i))->is;
    for (guint i = 0; i < book->drafts[DEFINES_ACTOR]->len; i++) {
        const RuleDraft *draft = g_ptr_array_index(book->drafts[DEFINES_ACTOR], i);
        const ActorKind *kind = (const ActorKind *)draft->definition;
        if (draft->is_faulty || draft->is_replaced)
            continue;
        const ActorKind *brought = kind->spawns && kind_roams(kind->spawns) ? kind->spawns : kind->leaves;
        if (brought && kind_roams(brought))
            xml_report(rule_blame(book, draft->element, DEFINES_ACTOR, &brought->def), CODE_STRUCTURE,
                       "%s would bring a roamer into being, with no monsters: place roamers in a map",
                       kind->def.name);
        if (kind->leaves && kind->leaves->is_solid)
            xml_report(rule_blame(book, draft->element, DEFINES_ACTOR, &kind->leaves->def), CODE_STRUCTURE,
                       "%s leaves something solid, so one strike would not clear its cell: leave another",
                       kind->def.name);
        if (kind->spawns && kind->spawns->is_solid)
            xml_report(rule_blame(book, draft->element, DEFINES_ACTOR, &kind->spawns->def), CODE_STRUCTURE,
                       "%s spawns something solid, which could bar the way for good: spawn another",
                       kind->def.name);
        Categories unborne = draft->is_games ? 0 : (kind->hits | kind->ignores | kind->broken_by) & ~borne;
        for (guint bit = 0; bit < book->categories->len; bit++)
            if (unborne >> bit & 1)
                xml_report(draft->element, CODE_UNKNOWN_NAME,
                           "no actor is of the category \"%s\": mend the name, or add it to some actor's is",
                           (const char *)g_ptr_array_index(book->categories, bit));
    }
}

static void check_kind(Rulebook *book G_GNUC_UNUSED, const XmlElement *element, const void *definition) {
    const char *fault = fault_of(definition);
    if (fault)
        xml_report(element, CODE_STRUCTURE, "%s", fault);
}

const RuleKind actor_kind = {.noun = "kind of actor",
                             .remedy = "define it with <actor name=\"…\"> outside any map",
                             .elements = NAMES("actor"),
                             .size = sizeof(ActorKind),
                             .read = read_kind,
                             .check = check_kind};
