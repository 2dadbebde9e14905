#include "load/quests.h"

#include "load/feature_reader.h"
#include "load/rule_fields.h"
#include "load/xml_attribute.h"
#include "load/xml_origin.h"
#include "load/xml_shape.h"
#include "load/xml_text.h"

#define PREREQUISITE_ATTRIBUTES "has", "open", "won", "seen", "var"

// A map's name may hold spaces and commas, so it is not a list.
static GStrv read_names(const XmlElement *element, PrerequisiteKind kind) {
    const char *attribute = NAMES(PREREQUISITE_ATTRIBUTES)[kind];
    if (!xml_attribute(element, attribute))
        return NULL;
    return kind == PREREQUISITE_MAP
               ? g_strdupv((char *[]){(char *)xml_read_name(element, attribute, "Crypt"), NULL})
               : xml_read_list(element, attribute, "iron");
}

static void read_prerequisites(World *world, const XmlElement *element, QuestStep *step) {
    Prerequisite found[STEP_MAX_NAMES];
    int count = 0;
    for (PrerequisiteKind kind = 0; kind < PREREQUISITE_KIND_COUNT; kind++) {
        g_auto(GStrv) names = read_names(element, kind);
        for (char **name = names; name && *name; name++, count++)
            if (count < STEP_MAX_NAMES)
                found[count] = (Prerequisite){.kind = kind, .name = world_keep_string(world, *name)};
    }
    if (count > STEP_MAX_NAMES)
        xml_report(element, CODE_LIMIT, "this step is over the limit of %d names: list fewer",
                   STEP_MAX_NAMES);
    step->prerequisite_count = MIN(count, STEP_MAX_NAMES);
    step->prerequisites = world_keep(world, found, (size_t)step->prerequisite_count * sizeof *found);
}

static QuestStep read_step(World *world, const XmlElement *element) {
    xml_check_shape(element,
                    &(XmlShape){.attributes = NAMES(PREREQUISITE_ATTRIBUTES, "done", "dungeon", "puzzles"),
                                .holds_text = true});
    g_autoptr(XmlText) content = xml_text_create(element);
    g_autofree char *words = xml_fold_spaces(content->start, content->end);
    if (!*words)
        xml_report(element, CODE_STRUCTURE, "this step has no words: write them between <step> and </step>");
    else if (g_utf8_strlen(words, -1) > MAX_TEXT_LENGTH)
        xml_report(element, CODE_LIMIT, "this step is over the limit of %d characters: shorten it",
                   MAX_TEXT_LENGTH);
    QuestStep step = {.origin = xml_origin(element, world),
                      .text = world_keep_string(world, words),
                      .difficulties = feature_read_difficulties(element)};
    xml_read_bool(element, "done", &step.is_ending);
    read_prerequisites(world, element, &step);
    return step;
}

static void read_steps(World *world, const XmlElement *element, Quest *quest) {
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(QuestStep));
    const XmlElement *child = xml_child(element, "step");
    if (!child)
        xml_report(element, CODE_STRUCTURE,
                   "this quest has no step: add one, as in <step>Find the key.</step>");
    for (; child && steps->len < QUEST_MAX_STEPS; child = xml_next(child, "step")) {
        QuestStep step = read_step(world, child);
        g_array_append_val(steps, step);
    }
    if (child)
        xml_report(child, CODE_LIMIT, "this is over the limit of %d steps in a quest: begin another",
                   QUEST_MAX_STEPS);
    quest->step_count = (int)steps->len;
    quest->steps = world_keep(world, steps->data, steps->len * sizeof(QuestStep));
}

static void read_heading(Loading *loading, const XmlElement *element, Quest *quest) {
    World *world = loading->world;
    quest->name = world_keep_string(world, xml_read_name(element, "name", "lost-key"));
    for (int i = 0; quest->name && i < world_quest_count(world); i++)
        if (world_quest(world, i)->name == quest->name)
            xml_report_value(element, "name", CODE_STRUCTURE,
                             "is already the name of another quest: rename one");
    if (xml_is_blank(element, "title"))
        xml_report_value(element, "title", CODE_BAD_VALUE,
                         "is blank: write what the journal calls the quest");
    else if (xml_require(element, "title", "The Lost Key"))
        rule_read_text(&loading->rulebook, element, "title", MAX_TITLE_LENGTH, &quest->title);
}

void quests_read(Loading *loading, const XmlElement *root) {
    World *world = loading->world;
    for (const XmlElement *element = xml_child(root, "quest"); element;
         element = xml_next(element, "quest")) {
        if (world_quest_count(world) == WORLD_MAX_QUESTS) {
            xml_report(element, CODE_LIMIT, "this is over the limit of %d quests in a world: remove some",
                       WORLD_MAX_QUESTS);
            return;
        }
        xml_check_shape(element,
                        &(XmlShape){.attributes = NAMES("name", "title", "main"), .children = NAMES("step")});
        Quest quest = {0};
        read_heading(loading, element, &quest);
        xml_read_bool(element, "main", &quest.is_main);
        read_steps(world, element, &quest);
        g_array_append_val(world->quests, quest);
    }
}

static void resolve_step(Loading *loading, NameTable *const *tables, const QuestStep *step) {
    static int (*const finders[PREREQUISITE_KIND_COUNT])(const World *, const char *) = {
        [PREREQUISITE_KEY] = world_find_key,
        [PREREQUISITE_GATE] = world_find_gate,
        [PREREQUISITE_MAP] = world_find_map};
    for (int i = 0; i < step->prerequisite_count; i++) {
        Prerequisite *prerequisite = &step->prerequisites[i];
        if (name_table_resolve(tables[prerequisite->kind], prerequisite->name, &step->origin,
                               loading->diagnostics) &&
            finders[prerequisite->kind])
            prerequisite->index = finders[prerequisite->kind](loading->world, prerequisite->name);
    }
}

static NameTable list_fights(const Loading *loading) {
    NameTable table = name_table_create("fight", "give a <fight> that name");
    table.is_incomplete = loading->links.maps.is_incomplete;
    for (int map = 0; map < world_map_count(loading->world); map++) {
        for (int i = 0; i < map_feature_count(world_map(loading->world, map)); i++) {
            const Feature *feature = map_feature(world_map(loading->world, map), i);
            if (feature->kind == FEATURE_FIGHT && feature->name)
                name_table_set(&table, feature->name, (void *)feature);
        }
    }
    return table;
}

static NameTable list_variables(const Loading *loading) {
    World *world = loading->world;
    NameTable table = name_table_create("variable", "set it in a script, as in vars.name = true");
    table.is_incomplete = loading->links.maps.is_incomplete;
    for (guint i = 0; i < world->scripts->len; i++) {
        const Feature *script = g_ptr_array_index(world->scripts, i);
        for (const char *next = script->script->source; (next = strstr(next, "vars."));) {
            next += strlen("vars.");
            g_autofree char *name =
                g_strndup(next, strspn(next, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"));
            name_table_set(&table, world_keep_string(world, name), (void *)script);
            next += strlen(name);
        }
    }
    return table;
}

void quests_resolve(Loading *loading) {
    if (world_quest_count(loading->world) == 0)
        return;
    NameTable fights = list_fights(loading), variables = list_variables(loading);
    NameTable *const tables[PREREQUISITE_KIND_COUNT] = {&loading->flags.keys, &loading->flags.gates, &fights,
                                                        &loading->links.maps, &variables};
    for (int i = 0; i < world_quest_count(loading->world); i++) {
        const Quest *quest = world_quest(loading->world, i);
        for (int step = 0; step < quest->step_count; step++)
            resolve_step(loading, tables, &quest->steps[step]);
    }
    name_table_clear(&fights);
    name_table_clear(&variables);
}
