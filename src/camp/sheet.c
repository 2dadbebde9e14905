// A member's numbers, and its abilities.
#include "camp/compare.h"
#include "camp/explain.h"
#include "camp/leaves.h"
#include "content/describe.h"
#include "ui/icon.h"
#include "ui/palette.h"

static void add_source(Pane *pane, Trait trait, const char *icon, const char *label, const Traits *traits) {
    const int parts[] = {(int)trait, trait < STAT_COUNT ? TRAIT_PERCENT + (int)trait : -1};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] >= 0 && traits->of[parts[i]])
            pane_add(pane,
                     (Block){.emblem.icon = icon,
                             .label = label,
                             .value = pane_keep(pane, describe_trait_value(parts[i], traits->of[parts[i]])),
                             .tone = tone_of(trait, traits->of[parts[i]])});
}

// What its classes give by themselves, found from copies of them that teach nothing.
static void add_classes(Pane *pane, Trait trait, const Character *who) {
    Class class = *who->class;
    class.lesson_count = 0;
    Character bare = {.class = &class, .level = who->level};
    Traits own = character_lasting_traits(&bare);
    add_source(pane, trait, "scroll", pane_format(pane, "%s, at level %d", class.def.title, who->level),
               &own);
    if (!who->subclass)
        return;
    Class subclass = *who->subclass;
    subclass.lesson_count = 0;
    bare.subclass = &subclass;
    Traits added = {0};
    added.of[trait] = character_lasting_traits(&bare).of[trait] - own.of[trait];
    add_source(pane, trait, "scroll", pane_format(pane, "%s, as a subclass", subclass.def.title), &added);
}

static void add_sources(Pane *pane, Trait trait, const Character *who) {
    add_classes(pane, trait, who);
    Traits talents = {0};
    for (int stat = 0; stat < TALENT_COUNT; stat++)
        talents.of[TRAIT_PERCENT + stat] = who->talents.of[stat] * TALENT_PERCENT;
    add_source(pane, trait, "up", "Talent", &talents);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (who->gear[slot])
            add_source(pane, trait, who->gear[slot]->icon, who->gear[slot]->def.title,
                       &who->gear[slot]->traits);
    Abilities abilities = character_abilities(who);
    for (int i = 0; i < abilities.count; i++)
        add_source(pane, trait, icon_of_ability(abilities.items[i]), abilities.items[i]->def.title,
                   &abilities.items[i]->traits);
    for (int i = 0; i < who->vitals.condition_count; i++) {
        const Status *status = who->vitals.conditions[i].status;
        add_source(pane, trait, status->icon, status->def.title, &status->traits);
    }
}

static void add_ranking(Pane *pane, Trait trait, const Party *party) {
    add_heading(pane, "In the party");
    for (int n = 0; n < party->member_count; n++) {
        int i = party_in_line(party, n);
        int value = character_traits(&party->members[i]).of[trait];
        pane_add(pane,
                 (Block){.emblem = emblem_of(&party->members[i]),
                         .label = party->members[i].name,
                         .value = trait < STAT_COUNT ? pane_format(pane, "%d", value)
                                                     : pane_keep(pane, describe_trait_value(trait, value)),
                         .tone = COLOUR_TEXT});
    }
}

static void explain_trait(Pane *pane, const Entry *entry, const Desk *desk) {
    pane_add(pane,
             (Block){BLOCK_TITLE, entry->row.emblem, entry->row.label, entry->value, .tone = COLOUR_TEXT});
    add_text(pane, trait_def(entry->index)->meaning);
    add_heading(pane, "Where it comes from");
    guint length = pane->blocks->len;
    add_sources(pane, entry->index, desk_member(desk));
    if (pane->blocks->len == length)
        add_aside(pane, "Nothing gives any yet.");
    add_ranking(pane, entry->index, &desk->game->party);
}

static void explain_member(Pane *pane, G_GNUC_UNUSED const Entry *entry, const Desk *desk) {
    explain_person(pane, desk_member(desk));
}

static void explain_level(Pane *pane, const Entry *entry, const Desk *desk) {
    const Character *who = desk_member(desk);
    pane_add(pane, (Block){BLOCK_TITLE, entry->row.emblem, "Experience", entry->value, .tone = COLOUR_TEXT});
    add_text(pane, "Each member earns the whole of a battle's experience, and the fallen half of it.");
    if (who->level == HIGHEST_LEVEL)
        return;
    Character next = *who;
    next.level++;
    add_heading(pane, pane_format(pane, "%d more brings level %d",
                                  experience_to_pass(who->level) - who->experience, next.level));
    add_changes(pane, who, &next);
    add_lessons(pane, who->class, next.level, next.level, 0);
    if (who->subclass)
        add_lessons(pane, who->subclass, character_sublevel(&next), character_sublevel(&next), SUBCLASS_LAG);
}

static void explain_meter(Pane *pane, const Entry *entry, const Desk *desk) {
    const Character *who = desk_member(desk);
    pane_add(pane,
             (Block){BLOCK_TITLE, entry->row.emblem, "Evocation meter", entry->value, .tone = COLOUR_SOUL});
    add_text(
        pane,
        "The class says what fills it, and the gear what it buys. It lasts from one battle to the next.");
    add_meter(pane, who);
    Abilities evocations = character_evocations(who);
    for (int i = 0; i < evocations.count; i++)
        add_ability(pane, evocations.items[i], who, NULL);
}

static void add_trait_row(Desk *desk, Trait trait, int value) {
    const Vitals *vitals = &desk_member(desk)->vitals;
    Entry *entry =
        desk_add(desk, (Entry){.row = {{.icon = icon_of_trait(trait)}, .label = trait_def(trait)->label},
                               .explain = explain_trait,
                               .index = (int)trait});
    g_autofree char *signed_value = describe_trait_value(trait, value);
    if (trait == TRAIT_HP || trait == TRAIT_MP)
        entry_set_value(entry, "%d/%d", trait == TRAIT_HP ? vitals->hp : vitals->mp, value);
    else if (trait < STAT_COUNT)
        entry_set_value(entry, "%d", value);
    else
        entry_set_value(entry, "%s", signed_value);
    entry->row.tone = trait >= STAT_COUNT && value ? tone_of(trait, value) : 0;
}

static void fill_sheet(Desk *desk) {
    const Character *who = desk_member(desk);
    Traits traits = character_traits(who);
    desk_add_person(desk, who, (Entry){.row.value = who->class->def.title, .explain = explain_member});
    Entry *entry =
        desk_add(desk, (Entry){.row = {{.icon = "scroll"}, .label = "Experience"}, .explain = explain_level});
    entry_set_value(entry, "Level %d", who->level);
    entry = desk_add(desk,
                     (Entry){.row = {{.icon = "gem"}, .label = "Evocation meter"}, .explain = explain_meter});
    entry_set_value(entry, "%d/%d", who->vitals.meter, METER_FULL);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (trait == 0 || trait == TRAIT_RESIST)
            desk_add_heading(desk, trait ? "Resistances and traits" : "Stats");
        if (icon_of_trait(trait) || traits.of[trait])
            add_trait_row(desk, trait, traits.of[trait]);
    }
}

const Leaf sheet_leaf = {.title = "Sheet", .fill = fill_sheet, .is_personal = true};

static void explain_known(Pane *pane, const Entry *entry, const Desk *desk) {
    explain_ability(pane, entry->commands[0].ability, desk_member(desk));
    if (entry->index)
        add_aside(pane,
                  pane_format(pane, "%s will learn it at level %d.", desk_member(desk)->name, entry->index));
}

static Entry *add_ability_row(Desk *desk, const Ability *ability) {
    Entry *entry =
        desk_add(desk, (Entry){.row = {{.icon = icon_of_ability(ability)}, .label = ability->def.title},
                               .explain = explain_known,
                               .commands[0].ability = ability});
    words_for_cost(ability, desk_member(desk), entry->value, sizeof entry->value);
    entry->row.tone = ability->is_evocation ? COLOUR_SOUL : COLOUR_MUTED;
    return entry;
}

static void add_ability_rows(Desk *desk, const char *heading, Abilities abilities) {
    if (abilities.count)
        desk_add_heading(desk, heading);
    for (int i = 0; i < abilities.count; i++)
        add_ability_row(desk, abilities.items[i]);
}

static void add_lesson_rows(Desk *desk, const Class *class, int lag, const char *heading) {
    for (int i = 0; i < class->lesson_count; i++) {
        int level = class->lessons[i].level + lag;
        if (level <= desk_member(desk)->level || level > HIGHEST_LEVEL)
            continue;
        if (heading)
            desk_add_heading(desk, g_steal_pointer(&heading));
        Entry *entry = add_ability_row(desk, class->lessons[i].ability);
        entry->index = level;
        entry->row.is_disabled = true;
        entry->row.tone = 0;
        entry_set_value(entry, "Level %d", level);
    }
}

static void fill_abilities(Desk *desk) {
    const Character *who = desk_member(desk);
    add_ability_rows(desk, "Evocations, from gear", character_evocations(who));
    add_ability_rows(desk, "Known", character_abilities(who));
    add_lesson_rows(desk, who->class, 0, "To come");
    if (who->subclass)
        add_lesson_rows(desk, who->subclass, SUBCLASS_LAG, "To come, from the subclass");
    if (!desk->entries->len)
        add_ability_row(desk, game_rules(desk->game)->attack);
}

const Leaf abilities_leaf = {.title = "Abilities", .fill = fill_abilities, .is_personal = true};
