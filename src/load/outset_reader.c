#include "load/recruit_reader.h"

enum { MAX_BUNDLES = 200, MAX_IN_BUNDLE = 99 };

static const char *read_name(Rulebook *book, const XmlElement *element) {
    xml_require(element, "name", "Maren");
    g_autofree char *name = xml_folded(element, "name");
    if (name && !name_is_fit(name))
        xml_report_value(element, "name", CODE_BAD_VALUE, "will not do: write 1 to %d visible characters",
                         NAME_MAX_CHARACTERS);
    return world_keep_string(book->world, name);
}

static bool is_two_handed(const Item *weapon) {
    return weapon && weapon->two_handed;
}

// What was given displaces whatever of the kit could not be held with it.
static void complete_gear(ReadyMember *member) {
    bool is_displaced[SLOT_COUNT] = {[SLOT_WEAPON] = member->gear[SLOT_SHIELD] &&
                                                     is_two_handed(member->recruit.class->kit[SLOT_WEAPON]),
                                     [SLOT_SHIELD] = is_two_handed(member->gear[SLOT_WEAPON])};
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (!member->gear[slot] && !is_displaced[slot])
            member->gear[slot] = member->recruit.class->kit[slot];
}

static void check_subclass(const XmlElement *element, const ReadyMember *member) {
    if (member->subclass == member->recruit.class)
        xml_report_value(element, "subclass", CODE_BAD_VALUE, "is this member's class already: name another");
    else if (member->subclass && member->level <= SUBCLASS_LAG)
        xml_report_value(element, "subclass", CODE_BAD_VALUE,
                         "cannot be taken at level %d: write level=\"%d\" or more, or delete it",
                         member->level, SUBCLASS_LAG + 1);
}

static void read_member(Rulebook *book, const XmlElement *element, void *entry) {
    int earlier_faults = rulebook_fault_count(book);
    xml_check_shape(element,
                    &(XmlShape){.attributes = NAMES("name", "class", "portrait", "level", "subclass", "gear"),
                                .children = NAMES("talents")});
    const Class *class = rule_require(book, element, "class", DEFINES_CLASS, "wizard");
    ReadyMember *member = entry;
    *member = (ReadyMember){.recruit = {.name = read_name(book, element), .class = class}, .level = 1};
    if (class) {
        member->recruit.portrait = class->portrait;
        member->recruit.talents = class->talents;
    }
    if (xml_attribute(element, "portrait"))
        member->recruit.portrait = rule_require(book, element, "portrait", DEFINES_PORTRAIT, "greybeard");
    talents_read(element, &member->recruit.talents);
    rule_read_number(element, "level", 1, HIGHEST_LEVEL, &member->level);
    member->subclass = rule_refer(book, element, "subclass", DEFINES_CLASS, NULL);
    gear_read(book, element, "gear", member->gear);
    if (!class || rulebook_fault_count(book) > earlier_faults)
        return;
    check_subclass(element, member);
    complete_gear(member);
    gear_check(book, element, member->gear, class, member->subclass);
}

static void read_members(Rulebook *book, const XmlElement *party, Outset *outset) {
    const RuleList list = {"members", NAMES("member"), PARTY_SIZE, sizeof(ReadyMember), read_member};
    const ReadyMember *members = rule_read_list(book, party, &list, NULL, &outset->member_count);
    for (int i = 0; i < outset->member_count; i++)
        outset->members[i] = members[i];
}

static void read_bundle(Rulebook *book, const XmlElement *element, void *entry) {
    Bundle *bundle = entry;
    xml_check_shape(element, &(XmlShape){.attributes = NAMES("item", "count")});
    *bundle = (Bundle){.item = rule_require(book, element, "item", DEFINES_ITEM, "salve"), .count = 1};
    rule_read_number(element, "count", 1, MAX_IN_BUNDLE, &bundle->count);
}

void outset_read(Rulebook *book) {
    const XmlElement *party = book->worlds_party ? book->worlds_party : book->games_party;
    if (!party)
        return;
    Outset *outset = &book->world->rules.outset;
    book->is_on_games = party == book->games_party;
    xml_check_shape(party, &(XmlShape){.attributes = NAMES("gold"), .children = NAMES("member", "pack")});
    rule_read_number(party, "gold", 0, MAX_PRICE, &outset->gold);
    const RuleList pack = {"kinds of item", NAMES("pack"), MAX_BUNDLES, sizeof(Bundle), read_bundle};
    outset->pack = rule_read_list(book, party, &pack, NULL, &outset->bundle_count);
    read_members(book, party, outset);
    if (outset->member_count == 0 && book->games_party) {
        book->is_on_games = true;
        read_members(book, book->games_party, outset);
    }
}
