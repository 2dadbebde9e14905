#include "content/trait.h"

#include <glib.h>

const char *const element_names[ELEMENT_COUNT + 1] = {"steel", "fire",   "frost", "storm",
                                                      "holy",  "shadow", NULL};

#define STAT(stat, name, label, meaning)                                                                     \
    [stat] = {name, label, meaning, UNIT_POINTS, false},                                                     \
    [TRAIT_PERCENT + (stat)] = {name "-percent", label, meaning, UNIT_PERCENT, false}
#define RESIST(element, name, label)                                                                         \
    [TRAIT_RESIST + (element)] = {"resist-" name, label " resistance",                                       \
                                  "Takes this much less " name " damage. Below 0 it is a weakness.",         \
                                  UNIT_PERCENT, false}
#define RATE(name, label, meaning)                                                                           \
    { name, label, meaning, UNIT_PERCENT, false }
#define BANE(name, label, meaning)                                                                           \
    { name, label, meaning, UNIT_PERCENT, true }
#define SWITCH(name, label, meaning)                                                                         \
    { name, label, meaning, UNIT_SWITCH, false }

static const TraitDef defs[TRAIT_COUNT] = {
    STAT(TRAIT_HP, "hp", "HP", "Hit points. A fighter falls when they run out."),
    STAT(TRAIT_MP, "mp", "MP", "Pays for spells and skills. It hardly comes back outside an inn."),
    STAT(TRAIT_MIGHT, "might", "Might", "The force of weapon blows."),
    STAT(TRAIT_WITS, "wits", "Wits", "The force of fire, frost, storm and shadow."),
    STAT(TRAIT_FAITH, "faith", "Faith", "The force of healing, barriers and holy light."),
    STAT(TRAIT_SPEED, "speed", "Speed", "The quick act first in a round, and flee more surely."),
    STAT(TRAIT_ARMOUR, "armour", "Armour", "Lessens steel damage: by half, when it equals the foe's might."),
    STAT(TRAIT_WARD, "ward", "Ward", "Lessens all damage but steel, as armour does."),
    RESIST(ELEMENT_STEEL, "steel", "Steel"),
    RESIST(ELEMENT_FIRE, "fire", "Fire"),
    RESIST(ELEMENT_FROST, "frost", "Frost"),
    RESIST(ELEMENT_STORM, "storm", "Storm"),
    RESIST(ELEMENT_HOLY, "holy", "Holy"),
    RESIST(ELEMENT_SHADOW, "shadow", "Shadow"),
    [TRAIT_DEALT] = RATE("dealt", "Damage dealt", "Deals this much more damage."),
    [TRAIT_TAKEN] = BANE("taken", "Damage taken", "Takes this much more damage."),
    [TRAIT_HEALING] = RATE("healing", "Healing given", "Heals this much more."),
    [TRAIT_REGENERATION] = RATE("regeneration", "HP each turn", "Gains this much of its full HP each turn."),
    [TRAIT_CRITICAL] = RATE("critical", "Critical", "The chance that a blow does half as much again."),
    [TRAIT_PIERCE] = RATE("pierce", "Pierce", "Ignores this much of armour and ward."),
    [TRAIT_DRAIN] = RATE("drain", "Drain", "Is healed by this much of the damage that it deals."),
    [TRAIT_MISS] = BANE("miss", "Miss", "The chance that its blows miss. Spells never do."),
    [TRAIT_DODGE] = RATE("dodge", "Dodge", "The chance to dodge a blow, but not a spell."),
    [TRAIT_COUNTER] = RATE("counter", "Counter", "The chance to answer a close blow with an attack."),
    [TRAIT_THORNS] = RATE("thorns", "Thorns", "Returns this much of the damage of a close blow."),
    [TRAIT_REFLECT] = RATE("reflect", "Reflect", "The chance to turn a spell's damage on its caster."),
    [TRAIT_COVER] = RATE("cover", "Cover", "The chance to take a blow that is aimed at one ally."),
    [TRAIT_TAUNT] = RATE("taunt", "Taunt", "Is this much likelier to be picked by a monster."),
    [TRAIT_RESOLVE] =
        RATE("resolve", "Resolve",
             "The chance to shrug off an affliction or an interruption. Poison hurts this much less."),
    [TRAIT_STUPOR] =
        BANE("stupor", "Turns lost", "The chance to lose its turn, and any blow being wound up."),
    [TRAIT_CONFUSION] = BANE("confusion", "Confusion", "The chance to attack its own side instead."),
    [TRAIT_METER] = RATE("meter", "Meter gain", "Its evocation meter fills this much faster."),
    [TRAIT_EVOCATION] = RATE("evocation", "Evocation power", "Its evocations are this much stronger."),
    [TRAIT_THRIFT] = RATE("thrift", "Thrift", "Its spells and skills cost this much less MP."),
    [TRAIT_DISCOUNT] = {"discount", "Evocation discount",
                        "Its evocations cost this many fewer diamonds, but at least one.", UNIT_POINTS,
                        false},
    [TRAIT_REACH] = SWITCH("reach", "Reach", "Strikes either row, from either row, at full force."),
    [TRAIT_SILENCE] = {"silence", "Silenced", "Cannot cast spells, but can still evoke.", UNIT_SWITCH, true},
    [TRAIT_HIDDEN] = SWITCH("hidden", "Hidden", "Cannot be singled out while an ally can."),
    [TRAIT_PLATED] = SWITCH("plated", "Plated", "Takes 1 damage from any hit that does not pierce."),
    [TRAIT_KEEN_EYE] = SWITCH("keen-eye", "Keen eye", "Notices a secret door beside the party."),
    [TRAIT_STEALTH] = RATE("stealth", "Stealth", "Danger builds this much more slowly."),
    [TRAIT_VIGILANCE] = RATE("vigilance", "Vigilance", "Adds to the chance of surprising monsters."),
    [TRAIT_DISARM] = RATE("disarm", "Disarm", "Traps and pits hurt the party this much less."),
    [TRAIT_PLUNDER] =
        RATE("plunder", "Plunder", "Battles yield this much more gold, and loot as much oftener."),
};

const TraitDef *trait_def(Trait trait) {
    return &defs[trait];
}

void traits_add(Traits *sum, const Traits *more) {
    for (int i = 0; i < TRAIT_COUNT; i++)
        sum->of[i] += more->of[i];
}

void traits_settle(Traits *traits) {
    enum { LEAST_PERCENT = 10, GREATEST_STAT = 999999 };
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        gint64 percent = MAX(LEAST_PERCENT, 100 + traits->of[TRAIT_PERCENT + stat]);
        gint64 value = (traits->of[stat] * percent + 50) / 100;
        traits->of[stat] = (int)CLAMP(value, stat == TRAIT_HP, GREATEST_STAT);
        traits->of[TRAIT_PERCENT + stat] = 0;
    }
}
