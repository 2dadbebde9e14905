// Turns what was declared into definitions, each after its base.
#include "load/rule_fields.h"
#include "load/rule_uses.h"

#include <string.h>

// NULL if it has none, or if that is at fault.
static RuleDraft *find_base(Rulebook *book, Defines kind, const RuleDraft *draft) {
    g_autofree char *name = xml_folded(draft->element, "base");
    if (!name)
        return NULL;
    RuleDraft *base =
        name_table_resolve(&book->names[kind], name, &draft->definition->origin, book->diagnostics);
    // The game's own are built on each other, whatever a world puts in their place.
    if (base && base->replaced && (base == draft || draft->is_games))
        base = base->replaced;
    if (!base || base->state != RULE_WAITING)
        return base;
    if (base == draft)
        xml_report_value(draft->element, "base", CODE_STRUCTURE,
                         "is this one's own name, and the game has no %s of that name to start from: name "
                         "another, or delete it",
                         rule_kind(kind)->noun);
    else
        xml_report_value(draft->element, "base", CODE_STRUCTURE,
                         "leads back to this one: take the base off one of them");
    return NULL;
}

// "sword-of-oaths" gives "Sword of Oaths".
static const char *title_from(World *world, const char *name) {
    const char *const *small_words = NAMES("a", "and", "at", "for", "in", "of", "on", "the", "to", "with");
    g_auto(GStrv) words = g_strsplit(name, "-", -1);
    for (int i = 0; words[i]; i++)
        if (i == 0 || !words[i + 1] || !g_strv_contains(small_words, words[i]))
            words[i][0] = g_ascii_toupper(words[i][0]);
    g_autofree char *title = g_strjoinv(" ", words);
    return world_keep_string(world, title);
}

static void read_heading(Rulebook *book, const RuleDraft *draft) {
    Definition *definition = draft->definition;
    const Definition *base = draft->base ? draft->base->definition : NULL;
    definition->title = base && draft->base == draft->replaced ? base->title : NULL;
    definition->text = base ? base->text : NULL;
    rule_read_text(book, draft->element, "title", MAX_TITLE_LENGTH, &definition->title);
    rule_read_text(book, draft->element, "text", MAX_RULE_TEXT_LENGTH, &definition->text);
    if (!definition->title)
        definition->title = title_from(book->world, definition->name);
}

static bool read_adds(const XmlElement *element, bool has_base) {
    bool adds = false;
    xml_read_bool(element, "adds", &adds);
    if (adds && !has_base)
        xml_report_value(element, "adds", CODE_STRUCTURE,
                         "has nothing to add to: give a base, which may be this one's own name");
    return adds;
}

// Whoever leaves out what makes a class or an item work most likely meant to change only a part.
static void warn_of_lost_parts(const RuleKind *kind, const RuleDraft *draft) {
    const XmlElement *element = draft->element, *games = draft->replaced->element;
    for (const char *const *vital = NAMES("portrait", "slot", "use"); *vital; vital++) {
        if (kind == &ability_kind || !xml_attribute(games, *vital) || xml_attribute(element, *vital))
            continue;
        xml_report(
            element, CODE_NO_BASE,
            "this replaces the game's %s whole, and so loses its %s: to change only a part, add base=\"%s\"",
            kind->noun, *vital, draft->definition->name);
        return;
    }
}

static void read_draft(Rulebook *book, const RuleKind *kind, RuleDraft *draft) {
    int earlier_faults = rulebook_fault_count(book);
    bool has_base = xml_attribute(draft->element, "base");
    book->is_on_games = draft->is_games;
    if (draft->base)
        memcpy(draft->definition + 1, draft->base->definition + 1, kind->size - sizeof(Definition));
    if (has_base && (!draft->base || draft->base->is_faulty))
        book->excused_count++;
    if (draft->replaced && !has_base)
        warn_of_lost_parts(kind, draft);
    read_heading(book, draft);
    book->is_adding = read_adds(draft->element, has_base);
    kind->read(book, draft->element, has_base, draft->definition);
    book->is_adding = false;
    if (kind->check && !draft->is_replaced && rulebook_fault_count(book) == earlier_faults)
        kind->check(book, draft->element, draft->definition);
    draft->is_faulty = rulebook_fault_count(book) > earlier_faults;
    draft->state = RULE_READ;
}

// A chain of bases may be too long for the stack.
static void read_with_bases(Rulebook *book, Defines kind, RuleDraft *draft) {
    GSList *chain = NULL;
    for (; draft && draft->state == RULE_DECLARED; draft = draft->base) {
        draft->state = RULE_WAITING;
        draft->base = find_base(book, kind, draft);
        chain = g_slist_prepend(chain, draft);
    }
    for (; chain; chain = g_slist_delete_link(chain, chain))
        read_draft(book, rule_kind(kind), chain->data);
}

void rulebook_resolve(Rulebook *book, Surfaces *surfaces, NameTable *keys) {
    book->surfaces = surfaces;
    book->keys = keys;
    rule_uses_resolve(book);
    for (int kind = 0; kind < DEFINES_COUNT; kind++)
        for (guint i = 0; i < book->drafts[kind]->len; i++) {
            RuleDraft *draft = g_ptr_array_index(book->drafts[kind], i);
            if (!draft->is_replaced)
                read_with_bases(book, kind, draft);
        }
    items_check_kinds(book);
    actor_kinds_check(book);
    outset_read(book);
    Rules *rules = &book->world->rules;
    rules->attack = rules_find(rules, DEFINES_ABILITY, USUAL_ATTACK);
    rules->guarding = rules_find(rules, DEFINES_STATUS, GUARDING);
}
