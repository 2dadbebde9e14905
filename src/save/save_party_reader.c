#include "base/text.h"
#include "save/save_values.h"

static void read_vitals(const XmlElement *element, Vitals *vitals) {
    vitals->hp = saved_number(element, "hp", 0, G_MAXINT);
    vitals->mp = saved_number(element, "mp", 0, G_MAXINT);
    vitals->meter = saved_number(element, "meter", 0, METER_FULL);
    vitals->barrier = saved_number(element, "barrier", 0, SAVED_NUMBER_MOST);
    vitals->row = saved_keyword(element, "row", saved_row_names);
    vitals->column = saved_number(element, "column", 0, MEMBERS_IN_ROW - 1);
}

static void read_conditions(Snapshot *snapshot, const XmlElement *parent, SavedCharacter *saved) {
    Vitals *vitals = &saved->character.vitals;
    for (const XmlElement *each = xml_child(parent, "condition"); each; each = xml_next(each, "condition")) {
        if (vitals->condition_count == MAX_CONDITIONS) {
            xml_report(each, CODE_LIMIT, "there can be only %d of <condition>", MAX_CONDITIONS);
            return;
        }
        saved->statuses[vitals->condition_count] = saved_name(snapshot, each, "status");
        vitals->conditions[vitals->condition_count++].turns =
            saved_number(each, "turns", 0, SAVED_NUMBER_MOST);
    }
}

static Talents read_talents(const XmlElement *element) {
    Talents talents = {0};
    for (int talent = 0; element && talent < TALENT_COUNT; talent++)
        talents.of[talent] = (unsigned char)saved_number(element, trait_def(talent)->name, 0, TALENT_MOST);
    if (!talents_are_fair(talents))
        xml_report(element, CODE_BAD_VALUE, "these talents come to more than %d points", TALENT_POINTS);
    return talents;
}

static SavedCharacter read_character(Snapshot *snapshot, const XmlElement *element) {
    SavedCharacter saved = {.class = saved_name(snapshot, element, "class"),
                            .subclass = snapshot_keep(snapshot, xml_attribute(element, "subclass")),
                            .portrait = snapshot_keep(snapshot, xml_attribute(element, "portrait"))};
    Character *character = &saved.character;
    const char *name = xml_require(element, "name", "Maren");
    if (name && name_is_fit(name))
        g_strlcpy(character->name, name, sizeof character->name);
    else if (name)
        xml_report_value(element, "name", CODE_BAD_VALUE, "is not a name that a character can have");
    character->level = saved_number(element, "level", 1, HIGHEST_LEVEL);
    character->experience = saved_number(element, "experience", 0, SAVED_NUMBER_MOST);
    character->talents = read_talents(xml_child(element, "talents"));
    const XmlElement *gear = xml_child(element, "gear");
    for (int slot = 0; gear && slot < SLOT_COUNT; slot++)
        saved.gear[slot] = snapshot_keep(snapshot, xml_attribute(gear, slot_names[slot]));
    const XmlElement *vitals = saved_section(element, "vitals");
    if (vitals)
        read_vitals(vitals, &character->vitals);
    read_conditions(snapshot, element, &saved);
    return saved;
}

static void read_characters(Snapshot *snapshot, const XmlElement *party, const char *name, GArray *list,
                            int most) {
    for (const XmlElement *each = xml_child(party, name); each && saved_has_room(each, list, most);
         each = xml_next(each, name)) {
        SavedCharacter saved = read_character(snapshot, each);
        g_array_append_val(list, saved);
    }
}

static void check_members(const Snapshot *snapshot, const XmlElement *party) {
    bool is_taken[2][MEMBERS_IN_ROW] = {0};
    bool any_stands = false;
    for (guint i = 0; i < snapshot->members->len; i++) {
        const Character *member = &g_array_index(snapshot->members, SavedCharacter, i).character;
        if (is_taken[member->vitals.row][member->vitals.column])
            xml_report(party, CODE_BAD_VALUE, "two of the party stand in one place");
        is_taken[member->vitals.row][member->vitals.column] = true;
        any_stands |= character_stands(member);
    }
    if (!any_stands && (snapshot->mode != MODE_GUILD || snapshot->house))
        xml_report(party, CODE_BAD_VALUE, "nobody in the party is standing");
}

void read_saved_party(Snapshot *snapshot, const XmlElement *party) {
    snapshot->gold = saved_number(party, "gold", 0, MAX_GOLD);
    read_characters(snapshot, party, "member", snapshot->members, PARTY_SIZE);
    read_characters(snapshot, party, "reserve", snapshot->reserves, MAX_RESERVES);
    check_members(snapshot, party);
    for (const XmlElement *each = xml_child(party, "pack"); each; each = xml_next(each, "pack")) {
        SavedBundle bundle = {saved_name(snapshot, each, "item"),
                              saved_number(each, "count", 1, MAX_CARRIED)};
        g_array_append_val(snapshot->pack, bundle);
    }
}
