#include "camp/compare.h"

#include "base/text.h"
#include "camp/explain.h"
#include "content/describe.h"
#include "ui/palette.h"

static Character character_wearing(const Character *character, const Item *item) {
    Character after = *character;
    const Item *removed[2];
    character_wear(&after, item, removed);
    return after;
}

static Traits difference(const Character *before, const Character *after) {
    Traits old = character_lasting_traits(before);
    Traits change = character_lasting_traits(after);
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        bool is_switch = trait_def(trait)->unit == UNIT_SWITCH;
        change.of[trait] =
            is_switch ? (change.of[trait] > 0) - (old.of[trait] > 0) : change.of[trait] - old.of[trait];
    }
    return change;
}

// The evocations that the one has and the other lacks.
static Abilities evocations_beyond(const Character *one, const Character *other) {
    Abilities own = character_evocations(one);
    Abilities others = character_evocations(other);
    Abilities beyond = {0};
    for (int i = 0; i < own.count; i++)
        if (!abilities_hold(&others, own.items[i]))
            beyond.items[beyond.count++] = own.items[i];
    return beyond;
}

static const char *words_for_step(Pane *pane, Trait trait, int from, int to) {
    if (trait_def(trait)->unit == UNIT_SWITCH)
        return to > 0 ? "gained" : "lost";
    return pane_format(pane, "%d → %d%s", from, to, trait_def(trait)->unit == UNIT_PERCENT ? "%" : "");
}

static void add_evocations(Pane *pane, const char *heading, const Character *one, const Character *other) {
    Abilities beyond = evocations_beyond(one, other);
    if (beyond.count)
        add_heading(pane, heading);
    for (int i = 0; i < beyond.count; i++)
        add_ability(pane, beyond.items[i], one, NULL);
}

void add_changes(Pane *pane, const Character *before, const Character *after) {
    Traits old = character_lasting_traits(before);
    Traits change = difference(before, after);
    guint length = pane->blocks->len;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        int by = change.of[trait];
        int to = trait_def(trait)->unit == UNIT_SWITCH ? by : old.of[trait] + by;
        if (!by)
            continue;
        unsigned tone = tone_of(trait, by);
        pane_add(pane, (Block){BLOCK_FACT, .label = trait_def(trait)->label,
                               .value = words_for_step(pane, trait, old.of[trait], to),
                               .text = pane_format(pane, "%s. %s", tone == COLOUR_BOON ? "Better" : "Worse",
                                                   trait_def(trait)->meaning),
                               .tone = tone});
    }
    if (pane->blocks->len == length)
        add_aside(pane, "No number would change.");
    add_evocations(pane, "Evocation gained", after, before);
    add_evocations(pane, "Evocation lost", before, after);
}

// What would come off.
static const char *words_for_removed(Pane *pane, const Character *character, const Item *item) {
    Character after = *character;
    const Item *removed[2];
    character_wear(&after, item, removed);
    if (removed[0] && removed[1])
        return pane_format(pane, "%s and %s", removed[0]->def.title, removed[1]->def.title);
    const Item *only = removed[0] ? removed[0] : removed[1];
    return only ? only->def.title : "nothing";
}

void explain_wearing(Pane *pane, const Character *character, const Item *item) {
    if (!character_can_wear(character, item) || character->gear[item->slot] == item) {
        explain_item(pane, item, NULL);
        return;
    }
    add_item_title(pane, item);
    add_aside(pane, item->def.text);
    add_heading(pane, pane_format(pane, "On %s, in place of %s", character->name,
                                  words_for_removed(pane, character, item)));
    Character after = character_wearing(character, item);
    add_changes(pane, character, &after);
    const Item *weapon = character->gear[SLOT_WEAPON];
    if (item->attack && !(weapon && weapon->attack == item->attack)) {
        add_heading(pane, "Its attack");
        add_ability(pane, item->attack, character, NULL);
    }
}

typedef struct {
    const char *word;
    unsigned tone;
} Verdict;

static Verdict verdict_on(const Character *character, const Item *item) {
    if (!character_can_wear(character, item))
        return (Verdict){"Cannot wear", COLOUR_DISABLED};
    if (character->gear[item->slot] == item)
        return (Verdict){"Wears one", COLOUR_MUTED};
    Character after = character_wearing(character, item);
    Traits change = difference(character, &after);
    bool gains = false;
    bool loses = false;
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        if (change.of[trait])
            *(tone_of(trait, change.of[trait]) == COLOUR_BOON ? &gains : &loses) = true;
    if (gains == loses)
        return (Verdict){gains ? "Mixed" : "Equal", COLOUR_TEXT};
    return gains ? (Verdict){"Stronger", COLOUR_BOON} : (Verdict){"Weaker", COLOUR_HARM};
}

bool is_stronger_for(const Character *character, const Item *item) {
    return verdict_on(character, item).tone == COLOUR_BOON;
}

bool is_stronger_for_any(const Party *party, const Item *item) {
    for (int i = 0; i < party->member_count && item->slot != SLOT_NONE; i++)
        if (is_stronger_for(&party->members[i], item))
            return true;
    return false;
}

void mark_if_stronger(Entry *entry, const Desk *desk) {
    if (!is_stronger_for_any(&desk->game->party, entry->commands[0].item))
        return;
    g_autofree char *value = g_strdup(entry->value);
    entry_set_value(entry, "↑ %s", value);
    entry->row.tone = COLOUR_BOON;
}

void entry_set_verdict(Entry *entry, const Character *character, const Item *item) {
    Verdict verdict = verdict_on(character, item);
    entry->row.value = verdict.word;
    entry->row.tone = verdict.tone;
}

static void append_titles(GString *words, const char *verb, Abilities abilities) {
    for (int i = 0; i < abilities.count; i++)
        g_string_append_printf(words, "%s %s. ", verb, abilities.items[i]->def.title);
}

static const char *words_for_changes(Pane *pane, const Character *before, const Character *after) {
    GString *words = g_string_new(NULL);
    Traits change = difference(before, after);
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!change.of[trait])
            continue;
        const char *value = trait_def(trait)->unit == UNIT_SWITCH
                                ? words_for_step(pane, trait, 0, change.of[trait])
                                : pane_keep(pane, describe_trait_value(trait, change.of[trait]));
        g_string_append_printf(words, "%s%s %s", words->len ? ", " : "", trait_def(trait)->label, value);
    }
    g_string_append(words, words->len ? ". " : "No number changes. ");
    append_titles(words, "Gains", evocations_beyond(after, before));
    append_titles(words, "Loses", evocations_beyond(before, after));
    return pane_keep(pane, g_strchomp(g_string_free(words, FALSE)));
}

void add_wearers(Pane *pane, const Party *party, const Item *item) {
    const char *others[PARTY_SIZE + 1] = {0};
    int other_count = 0;
    add_heading(pane, "Against what each wears");
    for (int n = 0; n < party->member_count; n++) {
        int i = party_in_line(party, n);
        const Character *member = &party->members[i];
        if (!character_can_wear(member, item)) {
            others[other_count++] = member->name;
            continue;
        }
        Character after = character_wearing(member, item);
        Verdict verdict = verdict_on(member, item);
        pane_add(pane, (Block){.emblem = emblem_of(member),
                               .label = pane_format(pane, "%s, for %s", member->name,
                                                    words_for_removed(pane, member, item)),
                               .value = verdict.word,
                               .text = words_for_changes(pane, member, &after),
                               .tone = verdict.tone});
    }
    if (other_count)
        add_aside(pane, pane_format(pane, "Not for %s.", pane_keep(pane, text_alternatives(others))));
}
