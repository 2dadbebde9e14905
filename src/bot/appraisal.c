#include "bot/appraisal.h"

#include "game/edge.h"

#include <string.h>

// Less than this is not worth the trouble of changing.
enum { LEAST_GAIN = 8 };

// What an effect with no size is taken to be worth, as a power.
enum { POWER_OF_TRICK = 35 };

static int64_t best_stat(const Traits *traits) {
    return MAX(traits->of[TRAIT_MIGHT], MAX(traits->of[TRAIT_WITS], traits->of[TRAIT_FAITH]));
}

// In hundredths of a hit point, against foes with no defence.
static int64_t force_of_effect(const Traits *traits, const Ability *ability, const Effect *effect) {
    TargetKind target = effect_target(ability, effect);
    int breadth = target == TARGET_FOES || target == TARGET_ALLIES        ? 240
                  : target == TARGET_FOE_ROW || target == TARGET_ALLY_ROW ? 180
                                                                          : 100;
    bool has_force =
        effect->kind == EFFECT_DAMAGE || effect->kind == EFFECT_HEAL || effect->kind == EFFECT_BARRIER;
    int64_t size = has_force ? effect->amount * INT64_C(100) +
                                   (int64_t)(effect->power + 2 * effect->bonus) * traits->of[effect->stat]
                   : effect->kind == EFFECT_SACRIFICE ? 0
                                                      : best_stat(traits) * POWER_OF_TRICK;
    return size * effect->hits * breadth / 100 * effect->chance / (effect->when == WHEN_ALWAYS ? 100 : 300);
}

static int64_t force_of(const Character *character, const Traits *traits, const Ability *ability) {
    int64_t force = 0;
    for (int i = 0; i < ability->effect_count; i++)
        force += force_of_effect(traits, ability, &ability->effects[i]);
    bool has_reach = ability->is_far || ability->is_spell || traits->of[TRAIT_REACH] > 0;
    if (target_is_hostile(ability->target) && !has_reach)
        force = character->vitals.row == ROW_BACK ? force / 2 : force * 9 / 10;
    return ability->winds_up ? force / 2 : force;
}

// The mean of its best two, which it will use most.
static int64_t force_of_skills(const Character *character, const Traits *traits) {
    Abilities abilities = character_abilities(character);
    int64_t best = 0, second = 0;
    for (int i = 0; i < abilities.count; i++) {
        int64_t force =
            abilities.items[i]->cooldown > 0 ? 0 : force_of(character, traits, abilities.items[i]);
        second = MAX(second, MIN(best, force));
        best = MAX(best, force);
    }
    return (best + second) / 2;
}

static int64_t force_of_evocations(const Character *character, const Traits *traits) {
    Abilities evocations = character_evocations(character);
    int64_t best = 0;
    for (int i = 0; i < evocations.count; i++)
        best =
            MAX(best, force_of(character, traits, evocations.items[i]) * 4 / (2 + evocations.items[i]->cost));
    return best * MAX(10, 100 + traits->of[TRAIT_EVOCATION]) / 100;
}

typedef struct {
    int64_t offence, toughness;
} Merit;

// The stats are counted here, and the percentages by their worth in battle.
static Merit merit_of(const Character *character) {
    Traits traits = character_lasting_traits(character);
    const Item *weapon = character->gear[SLOT_WEAPON];
    int64_t attack = weapon && weapon->attack ? force_of(character, &traits, weapon->attack)
                                              : traits.of[TRAIT_MIGHT] * (character->vitals.row == ROW_BACK &&
                                                                                  traits.of[TRAIT_REACH] <= 0
                                                                              ? INT64_C(50)
                                                                              : INT64_C(95));
    int64_t offence =
        4 * attack + 3 * force_of_skills(character, &traits) + 2 * force_of_evocations(character, &traits);
    int64_t pace = 10 + 2 * character->level, foe = 8 + 5 * character->level;
    Edge edge = traits_edge(&traits);
    offence = offence *
              MAX(10, 100 + edge.offence + (10 * traits.of[TRAIT_SPEED] + 5 * traits.of[TRAIT_MP]) / pace) /
              100;
    int64_t toughness =
        (int64_t)traits.of[TRAIT_HP] * (4 * foe + 4 * traits.of[TRAIT_ARMOUR] + 2 * traits.of[TRAIT_WARD]);
    return (Merit){MAX(1, offence),
                   MAX(1, toughness * MAX(10, 100 + edge.defence + 5 * traits.of[TRAIT_REGENERATION]) / 100)};
}

// The same either way round, so that no two things are each better than the other.
static int gain_between(int64_t before, int64_t after) {
    return (int)(2000 * (after - before) / (after + before));
}

// How much better the member is after the change, in thousandths.
static int appraise_change(const Character *before, const Character *after) {
    Merit was = merit_of(before), is = merit_of(after);
    int of_toughness = before->vitals.row == ROW_FRONT ? 55 : 35;
    return (gain_between(was.offence, is.offence) * (100 - of_toughness) +
            gain_between(was.toughness, is.toughness) * of_toughness) /
           100;
}

// What a member would gain by each item, for as long as its level, classes, gear and row stay as they are.
typedef struct {
    Character wearer;
    int *gains; // for each of the rules' items; UNTRIED until it is asked for
} Fitting;

enum { UNTRIED = G_MININT };

struct Wardrobe {
    const Rules *rules;
    Fitting fittings[PARTY_SIZE];
};

Wardrobe *wardrobe_create(const Rules *rules) {
    Wardrobe *wardrobe = g_new0(Wardrobe, 1);
    wardrobe->rules = rules;
    for (int member = 0; member < PARTY_SIZE; member++)
        wardrobe->fittings[member].gains = g_new(int, rules_count(rules, DEFINES_ITEM));
    return wardrobe;
}

void wardrobe_destroy(Wardrobe *wardrobe) {
    for (int member = 0; member < PARTY_SIZE; member++)
        g_free(wardrobe->fittings[member].gains);
    g_free(wardrobe);
}

static bool have_same_merit(const Character *a, const Character *b) {
    return a->class == b->class && a->subclass == b->subclass && a->level == b->level &&
           a->vitals.row == b->vitals.row && memcmp(&a->talents, &b->talents, sizeof a->talents) == 0 &&
           memcmp(a->gear, b->gear, sizeof a->gear) == 0;
}

static int gain_by(Wardrobe *wardrobe, int member, const Character *character, const Item *item) {
    Fitting *fitting = &wardrobe->fittings[member];
    if (!have_same_merit(&fitting->wearer, character)) {
        fitting->wearer = *character;
        for (int i = 0; i < rules_count(wardrobe->rules, DEFINES_ITEM); i++)
            fitting->gains[i] = UNTRIED;
    }
    int *gain = &fitting->gains[item->def.index];
    if (*gain == UNTRIED) {
        Character trial = *character;
        const Item *removed[2];
        character_wear(&trial, item, removed);
        *gain = appraise_change(character, &trial);
    }
    return *gain;
}

void appraise_item(const Party *party, Wardrobe *wardrobe, const Item *item, Upgrade *best) {
    for (int member = 0; member < party->member_count; member++) {
        const Character *character = &party->members[member];
        if (!character_can_wear(character, item) || character->gear[item->slot] == item)
            continue;
        int gain = gain_by(wardrobe, member, character, item);
        if (gain >= LEAST_GAIN && gain > best->gain)
            *best = (Upgrade){item, member, gain};
    }
}

Upgrade appraise_pack(const Party *party, Wardrobe *wardrobe) {
    Upgrade best = {0};
    for (int i = 0; i < rules_count(wardrobe->rules, DEFINES_ITEM); i++)
        if (party->pack[i] > 0)
            appraise_item(party, wardrobe, rules_get(wardrobe->rules, DEFINES_ITEM, i), &best);
    return best;
}

static int count_with(const Party *party, const Class *subclass) {
    int count = 0;
    for (int i = 0; i < party->member_count; i++)
        count += party->members[i].subclass == subclass;
    return count;
}

// Two who can heal are worth more than any gain in numbers; those with most faith are asked first.
static bool should_learn_healing(const Party *party, int member) {
    int healers = 0, faith = character_lasting_traits(&party->members[member]).of[TRAIT_FAITH];
    for (int i = 0; i < party->member_count; i++) {
        const Character *other = &party->members[i];
        healers += character_heals(other) ||
                   (!other->subclass && character_lasting_traits(other).of[TRAIT_FAITH] > faith);
    }
    return healers < 2 && !character_heals(&party->members[member]);
}

// It looks ahead to when the subclass has grown, and likes a party to have many.
const Class *appraise_subclass(const Party *party, int member, const Rules *rules) {
    enum { LEVELS_AHEAD = 12, GAIN_OF_HEALING = 1000, LOSS_OF_SAMENESS = 60 };
    bool wants_healing = should_learn_healing(party, member);
    Character grown = party->members[member];
    grown.level = MIN(grown.level + LEVELS_AHEAD, HIGHEST_LEVEL);
    const Class *best = NULL;
    int best_gain = G_MININT;
    for (int i = 0; i < rules_count(rules, DEFINES_CLASS); i++) {
        Character trial = grown, now = party->members[member];
        now.subclass = trial.subclass = rules_get(rules, DEFINES_CLASS, i);
        int gain = appraise_change(&grown, &trial) - LOSS_OF_SAMENESS * count_with(party, trial.subclass) +
                   (wants_healing && character_heals(&now) ? GAIN_OF_HEALING : 0);
        if (trial.subclass != grown.class && gain > best_gain) {
            best = trial.subclass;
            best_gain = gain;
        }
    }
    return best;
}
