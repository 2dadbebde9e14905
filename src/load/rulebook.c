#include "load/rulebook.h"

#include "load/rule_fields.h"
#include "load/rule_uses.h"
#include "load/xml_origin.h"

const RuleKind *rule_kind(Defines kind) {
    static const RuleKind *const kinds[DEFINES_COUNT] = {
        [DEFINES_STATUS] = &status_kind,   [DEFINES_ABILITY] = &ability_kind,
        [DEFINES_ITEM] = &item_kind,       [DEFINES_CLASS] = &class_kind,
        [DEFINES_MONSTER] = &monster_kind, [DEFINES_ENCOUNTERS] = &encounters_kind,
        [DEFINES_SERVICE] = &service_kind, [DEFINES_PORTRAIT] = &portrait_kind,
        [DEFINES_ACTOR] = &actor_kind};
    return kinds[kind];
}

static void destroy_document(void *document) {
    xml_document_destroy(document);
}

Rulebook rulebook_create(World *world, Diagnostics *diagnostics) {
    Rulebook book = {.world = world,
                     .diagnostics = diagnostics,
                     .uses = rule_uses_create(),
                     .documents = g_ptr_array_new_with_free_func(destroy_document),
                     .is_on_games = true};
    for (int kind = 0; kind < DEFINES_COUNT; kind++) {
        book.names[kind] = name_table_create(rule_kind(kind)->noun, rule_kind(kind)->remedy);
        book.drafts[kind] = g_ptr_array_new_with_free_func(g_free);
    }
    book.categories = g_ptr_array_new();
    g_ptr_array_add(book.categories, (char *)"party");
    return book;
}

void rulebook_clear(Rulebook *book) {
    g_ptr_array_unref(book->categories);
    for (int kind = 0; kind < DEFINES_COUNT; kind++) {
        name_table_clear(&book->names[kind]);
        g_ptr_array_unref(book->drafts[kind]);
    }
    g_array_unref(book->uses);
    g_ptr_array_unref(book->documents);
}

int rulebook_fault_count(const Rulebook *book) {
    return diagnostics_count_of(book->diagnostics, SEVERITY_ERROR) + book->excused_count;
}

void rulebook_excuse_unknown_names(Rulebook *book) {
    for (int kind = 0; kind < DEFINES_COUNT; kind++)
        book->names[kind].is_incomplete = true;
}

static bool make_room(Rulebook *book, const XmlElement *element) {
    if (!book->needs_latest_document)
        book->kept_bytes += xml_file_size(element);
    book->needs_latest_document = true;
    if (++book->definition_count > WORLD_MAX_DEFINITIONS)
        xml_report(element, CODE_LIMIT, "this is over the limit of %d definitions in a world: remove some",
                   WORLD_MAX_DEFINITIONS);
    else if (book->kept_bytes > WORLD_MAX_RULES_MIB << 20)
        xml_report(element, CODE_LIMIT,
                   "with this file, those that hold rules are over the limit of %d MiB in all: keep the "
                   "rules in files apart from the maps",
                   WORLD_MAX_RULES_MIB);
    else
        return true;
    book->is_over_limit = true;
    rulebook_excuse_unknown_names(book);
    return false;
}

static void report_repeat(const XmlElement *element, const XmlElement *earlier, const char *advice) {
    g_autofree char *file = g_path_get_basename(xml_file(earlier));
    xml_report(element, CODE_STRUCTURE, "this is already defined, by the <%s> on line %d of %s: %s",
               xml_name(earlier), xml_position(earlier).line, file, advice);
}

static void declare(Rulebook *book, Defines kind, const XmlElement *element) {
    NameTable *names = &book->names[kind];
    const char *name = xml_require(element, "name", "old-oak") ? rule_read_word(book, element, "name") : NULL;
    if (!name) {
        names->is_incomplete = true;
        return;
    }
    RuleDraft *earlier = name_table_find(names, name);
    if (earlier && earlier->is_games == book->is_on_games) {
        report_repeat(element, earlier->element, "rename one");
        return;
    }
    Definition *definition = world_keep_blank(book->world, rule_kind(kind)->size);
    *definition = (Definition){.name = name, .origin = xml_origin(element, book->world)};
    rules_add(&book->world->rules, kind, definition);
    RuleDraft *draft = g_new(RuleDraft, 1);
    *draft = (RuleDraft){
        .definition = definition, .element = element, .is_games = book->is_on_games, .replaced = earlier};
    if (earlier)
        earlier->is_replaced = true;
    g_ptr_array_add(book->drafts[kind], draft);
    name_table_set(names, name, draft);
}

static void declare_party(Rulebook *book, const XmlElement *element) {
    const XmlElement **party = book->is_on_games ? &book->games_party : &book->worlds_party;
    if (*party)
        report_repeat(element, *party, "make the two into one");
    else
        *party = element;
}

// DEFINES_COUNT if it is no definition.
static Defines kind_of(const XmlElement *element) {
    Defines kind = 0;
    while (kind < DEFINES_COUNT && xml_which(element, rule_kind(kind)->elements) < 0)
        kind++;
    return kind;
}

void rulebook_declare(Rulebook *book, const XmlElement *root) {
    for (const XmlElement *element = xml_child(root, NULL); element && !book->is_over_limit;
         element = xml_next(element, NULL)) {
        Defines kind = kind_of(element);
        if (kind < DEFINES_COUNT && make_room(book, element))
            declare(book, kind, element);
        else if (xml_is(element, "party") && make_room(book, element))
            declare_party(book, element);
    }
}

void rulebook_take(Rulebook *book, XmlDocument *document) {
    if (book->needs_latest_document)
        g_ptr_array_add(book->documents, document);
    else
        xml_document_destroy(document);
    book->needs_latest_document = false;
}

void rulebook_end_games_own(Rulebook *book) {
    book->is_on_games = false;
    book->definition_count = 0;
    book->kept_bytes = 0;
}

const char *rulebook_lack(const Rulebook *book) {
    if (!name_table_find(&book->names[DEFINES_ABILITY], USUAL_ATTACK))
        return "the <ability> called " USUAL_ATTACK;
    if (!name_table_find(&book->names[DEFINES_STATUS], GUARDING))
        return "the <status> called " GUARDING;
    return book->games_party && xml_child(book->games_party, "member") ? NULL : "a <party> with a <member>";
}
