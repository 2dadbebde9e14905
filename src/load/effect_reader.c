#include "load/effect_reader.h"

enum { MAX_EFFECTS = 12, MAX_HITS = 12, MAX_POWER = 10000, USUAL_TURNS = 3 };

#define COMMON "target", "when", "chance", "hits"
#define SIZED COMMON, "amount", "power", "share", "stat", "per", "bonus"

static const char *const *attributes_of(EffectKind kind) {
    static const char *const common[] = {COMMON, NULL};
    static const char *const sized[] = {SIZED, NULL};
    static const char *const damage[] = {SIZED, "element", "pierce", "critical", "drain", NULL};
    static const char *const inflict[] = {COMMON, "status", "turns", NULL};
    static const char *const cure[] = {COMMON, "status", NULL};
    static const char *const summon[] = {COMMON, "monster", NULL};
    switch (kind) {
    case EFFECT_DAMAGE:
        return damage;
    case EFFECT_INFLICT:
        return inflict;
    case EFFECT_CURE:
        return cure;
    case EFFECT_SUMMON:
        return summon;
    default:
        return effect_has_size(kind) ? sized : common;
    }
}

static void read_target(const XmlElement *element, Effect *effect) {
    int target = 0;
    effect->has_target = xml_read_keyword(element, "target", target_names, &target) == VALUE_VALID;
    effect->target = target;
    if (effect->has_target && target_is_picked(effect->target))
        xml_report_value(element, "target", CODE_BAD_VALUE,
                         "is one that the user picks, which only a whole ability can have: move it there, or "
                         "write foes, random-foe, allies, self or all-fallen");
}

static void read_damage(const XmlElement *element, Effect *effect) {
    effect->element = rule_read_keyword(element, "element", element_names, ELEMENT_STEEL);
    if (effect->element != ELEMENT_HOLY)
        effect->stat = effect->element == ELEMENT_STEEL ? TRAIT_MIGHT : TRAIT_WITS;
    rule_read_number(element, "pierce", 0, 100, &effect->pierce);
    rule_read_number(element, "critical", -100, 100, &effect->critical);
    rule_read_number(element, "drain", 0, MAX_PERCENT, &effect->drain);
}

static void read_stat(const XmlElement *element, Effect *effect) {
    const char *stats[STAT_COUNT + 1] = {0};
    for (int stat = 0; stat < STAT_COUNT; stat++)
        stats[stat] = trait_def(stat)->name;
    effect->stat = rule_read_keyword(element, "stat", stats, effect->stat);
}

static void read_bonus(const XmlElement *element, Effect *effect) {
    effect->per = rule_read_keyword(element, "per", per_names, PER_NOTHING);
    rule_read_number(element, "bonus", 0, MAX_PERCENT, &effect->bonus);
    if (xml_attribute(element, "bonus"))
        xml_require(element, "per", "wound");
    else if (effect->per != PER_NOTHING)
        xml_require(element, "bonus", "20");
}

static void read_size(const XmlElement *element, Effect *effect) {
    bool has_flat_size = xml_attribute(element, "amount") || xml_attribute(element, "share");
    bool has_usual_power =
        effect->kind == EFFECT_DAMAGE || effect->kind == EFFECT_HEAL || effect->kind == EFFECT_BARRIER;
    if (!has_flat_size && has_usual_power)
        effect->power = 100;
    else if (!has_flat_size && !xml_attribute(element, "power") && !xml_attribute(element, "bonus"))
        xml_report(element, CODE_STRUCTURE,
                   "this <%s> has no size: add amount, share or power, as in amount=\"20\"",
                   effect_names[effect->kind]);
    bool may_take = effect->kind == EFFECT_MP || effect->kind == EFFECT_METER;
    rule_read_number(element, "amount", may_take ? -MAX_POINTS : 0, MAX_POINTS, &effect->amount);
    rule_read_number(element, "share", 0, 100, &effect->share);
    rule_read_number(element, "power", 0, MAX_POWER, &effect->power);
    read_stat(element, effect);
    read_bonus(element, effect);
    if (effect->amount < 0 && (effect->share > 0 || effect->power > 0 || effect->bonus > 0))
        xml_report_value(element, "amount", CODE_BAD_VALUE,
                         "takes away while share, power or bonus gives: put them in two effects");
}

static void read_effect(Rulebook *book, const XmlElement *element, void *entry) {
    Effect *effect = entry;
    *effect = (Effect){.kind = xml_which(element, effect_names),
                       .when = rule_read_keyword(element, "when", when_names, WHEN_ALWAYS),
                       .chance = 100,
                       .hits = 1,
                       .stat = TRAIT_FAITH,
                       .turns = USUAL_TURNS};
    xml_check_shape(element, &(XmlShape){.attributes = attributes_of(effect->kind)});
    read_target(element, effect);
    rule_read_number(element, "chance", 1, 100, &effect->chance);
    rule_read_number(element, "hits", 1, MAX_HITS, &effect->hits);
    if (effect->kind == EFFECT_DAMAGE)
        read_damage(element, effect);
    if (effect_has_size(effect->kind))
        read_size(element, effect);
    if (effect->kind == EFFECT_INFLICT) {
        effect->status = rule_require(book, element, "status", DEFINES_STATUS, "poisoned");
        rule_read_number(element, "turns", 1, MAX_TURNS, &effect->turns);
    } else if (effect->kind == EFFECT_CURE) {
        effect->status = rule_refer(book, element, "status", DEFINES_STATUS, NULL);
    } else if (effect->kind == EFFECT_SUMMON) {
        effect->monster = rule_require(book, element, "monster", DEFINES_MONSTER, "gaol-hound");
    }
}

const RuleList effect_list = {"effects", effect_names, MAX_EFFECTS, sizeof(Effect), read_effect};
