#include "game/character.h"

#include <string.h>

enum { SUBCLASS_STAT_PERCENT = 30 };

Character character_create(const Recruit *recruit) {
    Character character = {
        .portrait = recruit->portrait, .class = recruit->class, .talents = recruit->talents, .level = 1};
    g_utf8_strncpy(character.name, recruit->name ? recruit->name : recruit->class->def.title,
                   NAME_MAX_CHARACTERS);
    g_strchomp(character.name);
    memcpy(character.gear, recruit->class->kit, sizeof character.gear);
    character_restore(&character);
    return character;
}

int character_sublevel(const Character *character) {
    return character->subclass ? MAX(0, character->level - SUBCLASS_LAG) : 0;
}

static int class_trait(const Class *class, int level, Trait trait) {
    int growth = class->last.of[trait] - class->first.of[trait];
    return class->first.of[trait] + growth * (level - 1) / (LEVEL_OF_LAST_STATS - 1);
}

static Traits inborn_traits(const Character *character) {
    Traits traits;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        traits.of[trait] = class_trait(character->class, character->level, trait);
    int sublevel = character_sublevel(character);
    for (Trait stat = 0; sublevel > 0 && stat < STAT_COUNT; stat++)
        traits.of[stat] += class_trait(character->subclass, sublevel, stat) * SUBCLASS_STAT_PERCENT / 100;
    for (int stat = 0; stat < TALENT_COUNT; stat++)
        traits.of[stat] += character->talents.of[stat] * MAX(1, traits.of[stat] * TALENT_PERCENT / 100);
    return traits;
}

static void add_ability(Abilities *abilities, const Ability *ability) {
    if (!abilities_hold(abilities, ability))
        abilities->items[abilities->count++] = ability;
}

static void add_lessons(Abilities *abilities, const Class *class, int level, bool only_passive) {
    for (int i = 0; i < class->lesson_count && class->lessons[i].level <= level; i++)
        if (!only_passive || ability_is_passive(class->lessons[i].ability))
            add_ability(abilities, class->lessons[i].ability);
}

// The list is filled in place, since to clear and copy it would cost more than all the rest.
static void list_learnt(Abilities *abilities, const Character *character, bool only_passive) {
    abilities->count = 0;
    add_lessons(abilities, character->class, character->level, only_passive);
    if (character->subclass)
        add_lessons(abilities, character->subclass, character_sublevel(character), only_passive);
}

static Traits unsettled_traits(const Character *character) {
    Traits traits = inborn_traits(character);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (character->gear[slot])
            traits_add(&traits, &character->gear[slot]->traits);
    Abilities passives;
    list_learnt(&passives, character, true);
    for (int i = 0; i < passives.count; i++)
        traits_add(&traits, &passives.items[i]->traits);
    return traits;
}

Traits character_lasting_traits(const Character *character) {
    Traits traits = unsettled_traits(character);
    traits_settle(&traits);
    return traits;
}

Traits character_traits(const Character *character) {
    Traits traits = unsettled_traits(character);
    vitals_add_traits(&character->vitals, &traits);
    traits_settle(&traits);
    return traits;
}

bool abilities_hold(const Abilities *abilities, const Ability *ability) {
    for (int i = 0; i < abilities->count; i++)
        if (abilities->items[i] == ability)
            return true;
    return false;
}

Abilities character_abilities(const Character *character) {
    Abilities abilities;
    list_learnt(&abilities, character, false);
    return abilities;
}

Abilities character_evocations(const Character *character) {
    Abilities evocations = {0};
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (character->gear[slot] && character->gear[slot]->evocation)
            add_ability(&evocations, character->gear[slot]->evocation);
    return evocations;
}

bool character_heals(const Character *character) {
    Abilities abilities = character_abilities(character);
    for (int i = 0; i < abilities.count; i++)
        if (ability_heals(abilities.items[i]))
            return true;
    return false;
}

const Item *character_evoker(const Character *character, const Ability *evocation) {
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (character->gear[slot] && character->gear[slot]->evocation == evocation)
            return character->gear[slot];
    return NULL;
}

int character_spur(const Character *character, Spur spur) {
    return character->class->spurs[spur] + (character->subclass ? character->subclass->spurs[spur] / 2 : 0);
}

int character_cost(const Character *character, const Ability *ability) {
    if (ability->cost == 0)
        return 0;
    Traits traits = character_traits(character);
    int cost = ability->is_evocation ? ability->cost - traits.of[TRAIT_DISCOUNT]
                                     : (ability->cost * (100 - traits.of[TRAIT_THRIFT]) + 50) / 100;
    return MAX(1, cost);
}

bool character_can_wear(const Character *character, const Item *item) {
    return item->slot != SLOT_NONE && (class_can_wear(character->class, item) ||
                                       (character->subclass && class_can_wear(character->subclass, item)));
}

void character_wear(Character *character, const Item *item, const Item *removed[2]) {
    const Item **gear = character->gear;
    removed[0] = gear[item->slot];
    removed[1] = NULL;
    gear[item->slot] = item;
    if (gear[SLOT_WEAPON] && gear[SLOT_WEAPON]->two_handed && gear[SLOT_SHIELD]) {
        Slot other_hand = item->slot == SLOT_WEAPON ? SLOT_SHIELD : SLOT_WEAPON;
        removed[1] = gear[other_hand];
        gear[other_hand] = NULL;
    }
    character_trim(character);
}

void character_trim(Character *character) {
    Traits traits = character_traits(character);
    vitals_trim(&character->vitals, &traits);
}

void character_grow(Character *character, const Traits *before) {
    Traits after = character_traits(character);
    if (character_stands(character))
        character->vitals.hp += MAX(0, after.of[TRAIT_HP] - before->of[TRAIT_HP]);
    character->vitals.mp += MAX(0, after.of[TRAIT_MP] - before->of[TRAIT_MP]);
    vitals_trim(&character->vitals, &after);
}

void character_restore(Character *character) {
    character->vitals.condition_count = character->vitals.barrier = 0;
    Traits traits = character_traits(character);
    character->vitals.hp = traits.of[TRAIT_HP];
    character->vitals.mp = traits.of[TRAIT_MP];
}

int experience_to_pass(int level) {
    return level < HIGHEST_LEVEL ? 12 * level * (level + 1) : 0;
}

void vitals_trim(Vitals *vitals, const Traits *traits) {
    vitals->hp = MIN(vitals->hp, traits->of[TRAIT_HP]);
    vitals->mp = MIN(vitals->mp, traits->of[TRAIT_MP]);
}

void vitals_add_traits(const Vitals *vitals, Traits *traits) {
    for (int i = 0; i < vitals->condition_count; i++)
        traits_add(traits, &vitals->conditions[i].status->traits);
}

int vitals_find(const Vitals *vitals, const Status *status) {
    for (int i = 0; i < vitals->condition_count; i++)
        if (vitals->conditions[i].status == status)
            return i;
    return -1;
}

void vitals_remove(Vitals *vitals, int index) {
    vitals->condition_count--;
    for (int i = index; i < vitals->condition_count; i++)
        vitals->conditions[i] = vitals->conditions[i + 1];
}

int vitals_count(const Vitals *vitals, bool harmful) {
    int count = 0;
    for (int i = 0; i < vitals->condition_count; i++)
        count += vitals->conditions[i].status->harmful == harmful;
    return count;
}
