#include "camp/explain.h"

#include "base/text.h"
#include "camp/leaves.h"
#include "content/describe.h"
#include "ui/icon.h"
#include "ui/palette.h"

unsigned tone_of(Trait trait, int change) {
    return (change > 0) != trait_def(trait)->less_is_better ? COLOUR_BOON : COLOUR_HARM;
}

char *words_for_classes(const Character *character) {
    if (!character->subclass)
        return g_strdup(character->class->def.title);
    return g_strdup_printf("%s %d, %s %d", character->class->def.title, character->level,
                           character->subclass->def.title, character_sublevel(character));
}

const char *words_for_cost(const Ability *ability, const Character *who, char *buffer, size_t size) {
    int cost = who ? character_cost(who, ability) : ability->cost;
    if (ability_is_passive(ability))
        g_strlcpy(buffer, "Passive", size);
    else if (ability->is_evocation)
        g_snprintf(buffer, size, "%d diamond%s", cost, text_plural(cost));
    else
        g_snprintf(buffer, size, cost ? "%d MP" : "Free", cost);
    return buffer;
}

static const char *cost_of(Pane *pane, const Ability *ability, const Character *who) {
    char cost[32];
    return pane_format(pane, "%s", words_for_cost(ability, who, cost, sizeof cost));
}

const char *icon_of_trait(Trait trait) {
    static const char *const stats[STAT_COUNT] = {"heart", "potion", "sword", "tome",
                                                  "holy",  "haste",  "mail",  "amulet"};
    if (trait < STAT_COUNT)
        return stats[trait];
    return trait >= TRAIT_RESIST && trait < TRAIT_RESIST + ELEMENT_COUNT
               ? icon_of_element(trait - TRAIT_RESIST)
               : NULL;
}

const char *slot_label(Slot slot) {
    static const char *const labels[SLOT_COUNT] = {"Weapon", "Shield", "Armour", "Charm"};
    return labels[slot];
}

void add_heading(Pane *pane, const char *label) {
    pane_add(pane, (Block){BLOCK_HEADING, .label = label});
}

void add_text(Pane *pane, const char *text) {
    pane_add(pane, (Block){.text = text});
}

void add_aside(Pane *pane, const char *text) {
    pane_add(pane, (Block){BLOCK_ASIDE, .text = text});
}

void add_traits(Pane *pane, const Traits *traits, Trait first) {
    for (Trait trait = first; trait < TRAIT_COUNT; trait++)
        if (traits->of[trait])
            pane_add(pane,
                     (Block){BLOCK_FACT, .label = trait_def(trait)->label,
                             .value = pane_keep(pane, describe_trait_value(trait, traits->of[trait])),
                             .text = trait_def(trait)->meaning, .tone = tone_of(trait, traits->of[trait])});
}

const char *words_for_ability(Pane *pane, const Ability *ability) {
    return pane_keep(pane, describe_ability_fully(ability));
}

void add_ability(Pane *pane, const Ability *ability, const Character *who, const char *note) {
    pane_add(pane, (Block){.emblem.icon = icon_of_ability(ability),
                           .label = ability->def.title,
                           .value = note ? note : cost_of(pane, ability, who),
                           .text = words_for_ability(pane, ability),
                           .tone = ability->is_evocation ? COLOUR_SOUL : 0});
}

void add_lessons(Pane *pane, const Class *class, int first, int last, int lag) {
    for (int i = 0; i < class->lesson_count; i++) {
        Lesson lesson = class->lessons[i];
        if (lesson.level >= first && lesson.level <= MIN(last, HIGHEST_LEVEL - lag))
            add_ability(
                pane, lesson.ability, NULL,
                pane_format(pane, "%s · level %d", cost_of(pane, lesson.ability, NULL), lesson.level + lag));
    }
}

static void add_status(Pane *pane, const Status *status) {
    GString *words = g_string_new(pane_keep(pane, describe_status(status)));
    describe_meanings(words, &status->traits);
    pane_add(pane, (Block){.emblem.icon = status->icon,
                           .label = status->def.title,
                           .value = status->harmful ? "Affliction" : "Boon",
                           .text = pane_keep(pane, g_string_free(words, FALSE)),
                           .tone = status->harmful ? COLOUR_HARM : COLOUR_BOON});
}

void add_conditions(Pane *pane, const Vitals *vitals) {
    if (vitals->hp <= 0)
        pane_add(pane, (Block){.emblem.icon = "skull",
                               .label = "Fallen",
                               .text = "Does nothing, and earns half the experience, until raised."});
    for (int i = 0; i < vitals->condition_count; i++)
        add_status(pane, vitals->conditions[i].status);
}

void add_needs(Pane *pane, const Party *party) {
    add_heading(pane, "The party");
    for (int n = 0; n < party->member_count; n++) {
        int i = party_in_line(party, n);
        const Character *member = &party->members[i];
        const Vitals *vitals = &member->vitals;
        Traits traits = character_traits(member);
        GString *words = g_string_new(NULL);
        g_string_printf(words, "HP %d/%d · MP %d/%d", vitals->hp, traits.of[TRAIT_HP], vitals->mp,
                        traits.of[TRAIT_MP]);
        for (int j = 0; j < vitals->condition_count; j++)
            g_string_append_printf(words, " · %s", vitals->conditions[j].status->def.title);
        const char *ill = !character_stands(member)          ? "Fallen"
                          : vitals_count(vitals, true)       ? "Afflicted"
                          : vitals->hp < traits.of[TRAIT_HP] ? "Hurt"
                                                             : NULL;
        pane_add(pane, (Block){.emblem = emblem_of(member),
                               .label = member->name,
                               .value = ill,
                               .text = pane_keep(pane, g_string_free(words, FALSE)),
                               .tone = COLOUR_HARM});
    }
}

void add_meter(Pane *pane, const Character *character) {
    int spurs[SPUR_COUNT];
    for (int spur = 0; spur < SPUR_COUNT; spur++)
        spurs[spur] = character_spur(character, spur);
    pane_add(pane, (Block){.emblem.icon = "gem", .text = pane_keep(pane, describe_spurs(spurs))});
}

const char *words_for_gear(Pane *pane, const char *const *kinds, const char *const *known) {
    GString *words = g_string_new(NULL);
    for (; *kinds; kinds++)
        if (!known || !g_strv_contains(known, *kinds))
            g_string_append_printf(words, "%s%s", words->len ? ", " : "", *kinds);
    return pane_keep(pane, g_string_free(words, FALSE));
}

static void add_statuses_of(Pane *pane, const Ability *ability) {
    for (int i = 0; i < ability->effect_count; i++)
        if (ability_new_status(ability, i))
            add_status(pane, ability->effects[i].status);
}

// Those that its effects grow with.
static void add_stats_of(Pane *pane, const Ability *ability, const Character *who) {
    Traits traits = character_traits(who);
    for (Trait stat = 0; stat < STAT_COUNT; stat++) {
        bool is_used = false;
        for (int i = 0; i < ability->effect_count; i++)
            is_used |= ability->effects[i].power && ability->effects[i].stat == stat;
        if (is_used)
            pane_add(pane, (Block){.emblem.icon = icon_of_trait(stat),
                                   .label = pane_format(pane, "%s has %d %s", who->name, traits.of[stat],
                                                        trait_def(stat)->label),
                                   .text = trait_def(stat)->meaning});
    }
}

static const char *nature_of(const Ability *ability) {
    if (ability_is_passive(ability))
        return "Always at work";
    if (ability->is_evocation)
        return "An evocation, paid for from the meter";
    if (!ability->in_battle)
        return ability->is_spell ? "A spell for the camp" : "A skill for the camp";
    if (ability->in_camp)
        return ability->is_spell ? "A spell for battle or camp" : "A skill for battle or camp";
    return ability->is_spell ? "A spell for battle" : "A skill for battle";
}

void explain_ability(Pane *pane, const Ability *ability, const Character *who) {
    pane_add(pane, (Block){BLOCK_TITLE,
                           {.icon = icon_of_ability(ability)},
                           ability->def.title,
                           cost_of(pane, ability, who),
                           .text = nature_of(ability)});
    add_aside(pane, ability->def.text);
    if (!ability_is_passive(ability))
        add_text(pane, pane_keep(pane, describe_ability(ability)));
    add_traits(pane, &ability->traits, 0);
    add_statuses_of(pane, ability);
    add_stats_of(pane, ability, who);
    if (ability->is_evocation) {
        add_heading(pane, "What fills the meter");
        add_meter(pane, who);
    }
}

void add_item_title(Pane *pane, const Item *item) {
    const char *nature = item->use ? "Used up when used" : "Only of worth to a merchant";
    if (item->slot != SLOT_NONE)
        nature =
            pane_format(pane, "%s: %s%s", slot_label(item->slot), item->kind ? item->kind : "for any class",
                        item->two_handed ? ", for two hands" : "");
    pane_add(
        pane,
        (Block){BLOCK_TITLE, {.icon = item->icon ? item->icon : "gem"}, item->def.title, .text = nature});
}

void explain_item(Pane *pane, const Item *item, const Character *who) {
    add_item_title(pane, item);
    add_aside(pane, item->def.text);
    add_traits(pane, &item->traits, 0);
    if (item->attack)
        add_ability(pane, item->attack, who, "Its attack");
    if (item->evocation)
        add_ability(pane, item->evocation, who, NULL);
    if (item->use) {
        add_text(pane, pane_keep(pane, describe_ability(item->use)));
        add_statuses_of(pane, item->use);
    }
}

void explain_person(Pane *pane, const Character *character) {
    Traits traits = character_traits(character);
    pane_add(pane, (Block){BLOCK_TITLE, emblem_of(character), character->name,
                           pane_format(pane, "Level %d", character->level),
                           .text = pane_keep(pane, words_for_classes(character))});
    if (character_awaits_subclass(character))
        pane_add(
            pane,
            (Block){.emblem.icon = "up", .text = "May take a subclass at the guild.", .tone = COLOUR_BOON});
    add_conditions(pane, &character->vitals);
    add_text(pane, character->class->def.text);
    add_meter(pane, character);
    add_heading(pane, "Gear");
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Item *item = character->gear[slot];
        if (item)
            pane_add(pane, (Block){.emblem.icon = item->icon,
                                   .label = item->def.title,
                                   .value = item->evocation ? item->evocation->def.title : NULL,
                                   .text = pane_keep(pane, describe_traits(&item->traits)),
                                   .tone = COLOUR_SOUL});
    }
    guint length = pane->blocks->len;
    add_heading(pane, "Traits");
    add_traits(pane, &traits, TRAIT_RESIST);
    if (pane->blocks->len == length + 1)
        g_array_set_size(pane->blocks, length);
}
