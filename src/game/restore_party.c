#include "game/matching.h"

// NULL for one that is gone, which is paid for.
static const Item *restore_item(const Matching *matching, Party *party, const char *name, int count) {
    const Item *item = match_definition(matching, DEFINES_ITEM, name);
    if (item || !name)
        return item;
    Mention gone = match_mention(matching, DEFINES_ITEM, name);
    party_gain_gold(party, (int64_t)gone.price * count);
    if (gone.price > 0)
        matching_tell(matching, "%s is no longer in the game: you are paid %d gold for each.", gone.title,
                      gone.price);
    else
        matching_tell(matching, "%s is no longer in the game.", gone.title);
    return NULL;
}

static void restore_gear(const Matching *matching, Party *party, const SavedCharacter *saved,
                         Character *character) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Item *item = restore_item(matching, party, saved->gear[slot], 1);
        const Item *weapon = character->gear[SLOT_WEAPON];
        if (!item)
            continue;
        if ((int)item->slot == slot && !(slot == SLOT_SHIELD && weapon && weapon->two_handed)) {
            character->gear[slot] = item;
            continue;
        }
        party_gain_item(party, item, 1);
        matching_tell(matching, "%s can no longer wear %s, which is now in the pack.", character->name,
                      item->def.title);
    }
}

// The first of those that can wear the most of its gear.
static const Class *nearest_class(const Rules *rules, Character character) {
    const Class *nearest = NULL;
    int most = -1;
    for (int i = 0; i < rules_count(rules, DEFINES_CLASS); i++) {
        character.class = rules_get(rules, DEFINES_CLASS, i);
        int worn = 0;
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            worn += character.gear[slot] && character_can_wear(&character, character.gear[slot]);
        nearest = worn > most ? character.class : nearest;
        most = MAX(most, worn);
    }
    return nearest;
}

static void restore_classes(const Matching *matching, const SavedCharacter *saved, Character *character) {
    character->class = match_definition(matching, DEFINES_CLASS, saved->class);
    if (!character->class) {
        character->class = nearest_class(&matching->world->rules, *character);
        matching_tell(matching, "The class %s is no longer in the game: %s is now of the class %s.",
                      match_mention(matching, DEFINES_CLASS, saved->class).title, character->name,
                      character->class->def.title);
    }
    const Class *subclass = match_definition(matching, DEFINES_CLASS, saved->subclass);
    if (subclass && subclass != character->class && character->level > SUBCLASS_LAG)
        character->subclass = subclass;
    else if (saved->subclass)
        matching_tell(matching, "%s has lost the subclass %s, and may take another at the guild.",
                      character->name, match_mention(matching, DEFINES_CLASS, saved->subclass).title);
}

static void restore_conditions(const Matching *matching, const SavedCharacter *saved, Vitals *vitals) {
    vitals->condition_count = 0;
    for (int i = 0; i < saved->character.vitals.condition_count; i++) {
        const Status *status = match_definition(matching, DEFINES_STATUS, saved->statuses[i]);
        if (!status)
            matching_tell(matching, "%s is no longer %s.", saved->character.name,
                          match_mention(matching, DEFINES_STATUS, saved->statuses[i]).title);
        else if (vitals_find(vitals, status) < 0)
            vitals->conditions[vitals->condition_count++] =
                (Condition){.status = status, .turns = saved->character.vitals.conditions[i].turns};
    }
}

static Character restore_character(const Matching *matching, Party *party, const SavedCharacter *saved) {
    Character character = saved->character;
    restore_gear(matching, party, saved, &character);
    restore_classes(matching, saved, &character);
    restore_conditions(matching, saved, &character.vitals);
    character.portrait = match_definition(matching, DEFINES_PORTRAIT, saved->portrait);
    if (!character.portrait) {
        character.portrait = character.class->portrait;
        matching_tell(matching, "The portrait of %s is no longer in the game.", character.name);
    }
    character.experience = MIN(character.experience, MAX(experience_to_pass(character.level) - 1, 0));
    character_trim(&character);
    return character;
}

static int restore_all(const Matching *matching, Party *party, const GArray *saved, Character *characters) {
    for (guint i = 0; i < saved->len; i++)
        characters[i] = restore_character(matching, party, &g_array_index(saved, SavedCharacter, i));
    return (int)saved->len;
}

void restore_party(const Matching *matching, Game *game) {
    const Snapshot *snapshot = matching->snapshot;
    Party *party = &game->party;
    party->gold = snapshot->gold;
    for (int i = 0; i < rules_count(game_rules(game), DEFINES_ITEM); i++)
        party->pack[i] = 0;
    for (guint i = 0; i < snapshot->pack->len; i++) {
        SavedBundle bundle = g_array_index(snapshot->pack, SavedBundle, i);
        const Item *item = restore_item(matching, party, bundle.item, bundle.count);
        if (item)
            party_gain_item(party, item, bundle.count);
    }
    party->member_count = restore_all(matching, party, snapshot->members, party->members);
    party->reserve_count = restore_all(matching, party, snapshot->reserves, party->reserves);
    for (guint i = 0; i < snapshot->bestiary->len; i++) {
        SavedLore saved = g_array_index(snapshot->bestiary, SavedLore, i);
        const Monster *monster = match_definition(matching, DEFINES_MONSTER, saved.monster);
        if (monster)
            party->bestiary[monster->def.index] = saved.lore;
        else
            matching_tell(matching, "%s is no longer in the bestiary.",
                          match_mention(matching, DEFINES_MONSTER, saved.monster).title);
    }
}
