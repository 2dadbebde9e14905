#include "load/ability_reader.h"

#include "load/effect_reader.h"
#include "load/trait_reader.h"

#include <string.h>

enum { MAX_MP_COST = 9999, MAX_DIAMONDS_COST = 5 };

static void read_status(Rulebook *book G_GNUC_UNUSED, const XmlElement *element, bool has_base,
                        void *definition) {
    Status *status = definition;
    xml_check_shape(element, &(XmlShape){.attributes = DEFINITION_ATTRIBUTES("icon", "harmful", "lingers",
                                                                             "fragile", "spent", "undying"),
                                         .children = NAMES("traits")});
    xml_read_bool(element, "harmful", &status->harmful);
    xml_read_bool(element, "lingers", &status->lingers);
    xml_read_bool(element, "fragile", &status->fragile);
    xml_read_bool(element, "spent", &status->spent);
    xml_read_bool(element, "undying", &status->undying);
    if (!has_base)
        status->icon = status->harmful ? "down" : "up";
    rule_read_icon(element, &status->icon);
    traits_read(element, "traits", &status->traits);
}

const RuleKind status_kind = {.noun = "status",
                              .remedy = "define it with <status>",
                              .elements = NAMES("status"),
                              .size = sizeof(Status),
                              .read = read_status};

static void check_shape(const XmlElement *element) {
    const char *children[EFFECT_COUNT + 2] = {[EFFECT_COUNT] = "traits"};
    memcpy((void *)children, (const void *)effect_names, EFFECT_COUNT * sizeof *children);
    xml_check_shape(
        element, &(XmlShape){.attributes = DEFINITION_ATTRIBUTES("cost", "cooldown", "target", "flourish",
                                                                 "use", "spell", "far", "quick", "winds-up"),
                             .children = children});
}

static void read_ability(Rulebook *book, const XmlElement *element, bool has_base, void *definition) {
    Ability *ability = definition;
    check_shape(element);
    ability->is_evocation = xml_is(element, "evocation");
    xml_read_bool(element, "spell", &ability->is_spell);
    xml_read_bool(element, "far", &ability->is_far);
    xml_read_bool(element, "quick", &ability->is_quick);
    xml_read_bool(element, "winds-up", &ability->winds_up);
    unsigned uses = 1;
    if (xml_read_keywords(element, "use", NAMES("battle", "camp"), &uses) == VALUE_VALID || !has_base) {
        ability->in_battle = uses & 1;
        ability->in_camp = uses & 2;
    }
    rule_read_number(element, "cost", ability->is_evocation,
                     ability->is_evocation ? MAX_DIAMONDS_COST : MAX_MP_COST, &ability->cost);
    rule_read_number(element, "cooldown", 0, MAX_TURNS, &ability->cooldown);
    ability->target = rule_read_keyword(element, "target", target_names, ability->target);
    ability->flourish = rule_read_keyword(element, "flourish", flourish_names, ability->flourish);
    ability->effects = rule_read_list(book, element, &effect_list, ability->effects, &ability->effect_count);
    traits_read(element, "traits", &ability->traits);
}

static bool summons(const Ability *ability) {
    for (int i = 0; i < ability->effect_count; i++)
        if (ability->effects[i].kind == EFFECT_SUMMON)
            return true;
    return false;
}

// What is wrong with it, or NULL.
static const char *unfitness(const Ability *ability, Purpose purpose) {
    bool is_attack = purpose == PURPOSE_MEMBERS_ATTACK || purpose == PURPOSE_MONSTERS_ATTACK;
    bool is_monsters = purpose == PURPOSE_MONSTERS_ATTACK || purpose == PURPOSE_MOVE;
    if (ability->is_evocation != (purpose == PURPOSE_EVOCATION))
        return ability->is_evocation ? "is an <evocation>" : "is not an <evocation>";
    if (!is_monsters && summons(ability))
        return "summons, which only a monster can";
    if (purpose != PURPOSE_LESSON && ability_is_passive(ability))
        return "is passive";
    if ((is_attack || is_monsters) && !ability->in_battle)
        return "is not for use in battle";
    if (is_attack && !target_is_hostile(ability->target))
        return "is not aimed at a foe";
    return NULL;
}

const Ability *ability_refer(Rulebook *book, const XmlElement *element, const char *attribute,
                             Purpose purpose, const Ability *present) {
    static const char *const purposes[] = {[PURPOSE_LESSON] = "learnt by a class",
                                           [PURPOSE_EVOCATION] = "an item's evocation",
                                           [PURPOSE_ITEM] = "an item's use",
                                           [PURPOSE_MEMBERS_ATTACK] = "a weapon's attack",
                                           [PURPOSE_MONSTERS_ATTACK] = "a monster's attack",
                                           [PURPOSE_MOVE] = "a monster's move"};
    const Ability *ability = rule_refer(book, element, attribute, DEFINES_ABILITY, present);
    const char *fault = ability && ability != present ? unfitness(ability, purpose) : NULL;
    if (!fault)
        return ability;
    const XmlElement *blamed = rule_blame(book, element, DEFINES_ABILITY, &ability->def);
    xml_report(blamed, CODE_STRUCTURE, "%s %s, so it cannot be %s%s", ability->def.name, fault,
               purposes[purpose],
               blamed == element ? ": name another, or change it"
                                 : ", as the game's of that name is: rename this one, or change it");
    return NULL;
}

static bool needs_battle(EffectKind kind) {
    return kind == EFFECT_DAMAGE || (kind >= EFFECT_SHOVE && kind <= EFFECT_ESCAPE);
}

// What to do about an effect that can never work in this ability, or NULL.
static const char *effect_fault(const Ability *ability, const Effect *effect) {
    TargetKind target = effect_target(ability, effect);
    if ((effect->kind == EFFECT_CALM || effect->kind == EFFECT_HOME) && ability->in_battle)
        return "works only in camp: write use=\"camp\"";
    if (needs_battle(effect->kind) && !ability->in_battle)
        return "works only in battle: write use=\"battle\"";
    if (effect->kind == EFFECT_REVIVE && target != TARGET_FALLEN && target != TARGET_ALL_FALLEN)
        return "works only on the fallen: write target=\"fallen\" or target=\"all-fallen\"";
    return NULL;
}

static void check_effects(const XmlElement *element, const Ability *ability) {
    for (int i = 0; i < ability->effect_count; i++) {
        const char *fault = effect_fault(ability, &ability->effects[i]);
        if (fault)
            xml_report(element, CODE_STRUCTURE, "its <%s> %s", effect_names[ability->effects[i].kind], fault);
    }
}

// The same for the whole.
static const char *ability_fault(const Ability *ability) {
    bool has_traits = memcmp(&ability->traits, &(Traits){0}, sizeof(Traits)) != 0;
    if (ability_is_passive(ability) && (!has_traits || ability->is_evocation))
        return "this does nothing: put an effect in it, such as <damage power=\"150\"/>";
    if (!ability_is_passive(ability) && has_traits)
        return "only a passive ability has <traits>, and it has no effects: delete the one or the other, or "
               "put the traits in a <status> and <inflict> that";
    if (ability->is_evocation && (ability->cost < 1 || ability->cost > MAX_DIAMONDS_COST))
        return "an evocation costs from 1 to 5 diamonds: say how many, as in cost=\"3\"";
    if (ability->in_camp && target_is_hostile(ability->target))
        return "this is for use in camp, where there is no foe: write target=\"ally\", target=\"allies\" or "
               "the like";
    if (strcmp(ability->def.name, USUAL_ATTACK) == 0 &&
        (ability->target != TARGET_FOE || unfitness(ability, PURPOSE_MEMBERS_ATTACK)))
        return "this is everyone's usual attack: keep it an <ability> for battle, with target=\"foe\", some "
               "effect and no <summon>";
    return NULL;
}

static void check_ability(Rulebook *book G_GNUC_UNUSED, const XmlElement *element, const void *definition) {
    const char *fault = ability_fault(definition);
    if (fault)
        xml_report(element, CODE_STRUCTURE, "%s", fault);
    else
        check_effects(element, definition);
}

const RuleKind ability_kind = {.noun = "ability or evocation",
                               .remedy = "define it with <ability> or <evocation>",
                               .elements = NAMES("ability", "evocation"),
                               .size = sizeof(Ability),
                               .read = read_ability,
                               .check = check_ability};
