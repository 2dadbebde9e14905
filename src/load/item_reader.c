#include "load/ability_reader.h"
#include "load/trait_reader.h"

#include <string.h>

static const char *const usual_icons[SLOT_COUNT + 1] = {"sword", "shield", "mail", "amulet", "potion"};

static void read_item(Rulebook *book, const XmlElement *element, bool has_base, void *definition) {
    Item *item = definition;
    xml_check_shape(
        element, &(XmlShape){.attributes = DEFINITION_ATTRIBUTES("slot", "kind", "icon", "price",
                                                                 "two-handed", "evocation", "attack", "use"),
                             .children = NAMES("traits"),
                             .attribute_advice = traits_advice});
    item->slot = rule_read_keyword(element, "slot", slot_names, has_base ? item->slot : SLOT_NONE);
    if (xml_attribute(element, "kind"))
        item->kind = xml_is_blank(element, "kind") ? NULL : rule_read_word(book, element, "kind");
    if (!has_base)
        item->icon = usual_icons[item->slot];
    rule_read_icon(element, &item->icon);
    xml_read_bool(element, "two-handed", &item->two_handed);
    rule_read_number(element, "price", 0, MAX_PRICE, &item->price);
    item->evocation = ability_refer(book, element, "evocation", PURPOSE_EVOCATION, item->evocation);
    item->attack = ability_refer(book, element, "attack", PURPOSE_MEMBERS_ATTACK, item->attack);
    item->use = ability_refer(book, element, "use", PURPOSE_ITEM, item->use);
    traits_read(element, "traits", &item->traits);
}

static void check_item(Rulebook *book G_GNUC_UNUSED, const XmlElement *element, const void *definition) {
    const Item *item = definition;
    bool has_traits = memcmp(&item->traits, &(Traits){0}, sizeof(Traits)) != 0;
    if (item->slot != SLOT_WEAPON && (item->two_handed || item->attack))
        xml_report(element, CODE_STRUCTURE, "only a weapon can %s: write slot=\"weapon\", or take that off",
                   item->two_handed ? "be two-handed" : "have an attack");
    else if (item->slot == SLOT_NONE && (item->kind || item->evocation || has_traits))
        xml_report(element, CODE_STRUCTURE,
                   "only gear can have %s: add slot=\"weapon\", shield, armour or charm, or take that off",
                   item->kind        ? "a kind"
                   : item->evocation ? "an evocation"
                                     : "traits");
}

const RuleKind item_kind = {.noun = "item",
                            .remedy = "define it with <item>",
                            .elements = NAMES("item"),
                            .size = sizeof(Item),
                            .read = read_item,
                            .check = check_item};

// A world may take a kind away from every class, so the game's own items are let be.
void items_check_kinds(Rulebook *book) {
    NameTable kinds = name_table_create("kind of gear", "add it to the gear of some <class>");
    kinds.is_incomplete = book->names[DEFINES_CLASS].is_incomplete;
    for (guint i = 0; i < book->drafts[DEFINES_CLASS]->len; i++) {
        RuleDraft *draft = g_ptr_array_index(book->drafts[DEFINES_CLASS], i);
        const Class *class = (const Class *)draft->definition;
        kinds.is_incomplete |= draft->is_faulty;
        for (int k = 0; !draft->is_replaced && class->gear_kinds[k]; k++)
            name_table_set(&kinds, class->gear_kinds[k], draft);
    }
    for (guint i = 0; i < book->drafts[DEFINES_ITEM]->len; i++) {
        const RuleDraft *draft = g_ptr_array_index(book->drafts[DEFINES_ITEM], i);
        const Item *item = (const Item *)draft->definition;
        if (!draft->is_games && !draft->is_faulty && item->kind && xml_attribute(draft->element, "kind"))
            name_table_resolve(&kinds, item->kind, &item->def.origin, book->diagnostics);
    }
    name_table_clear(&kinds);
}
