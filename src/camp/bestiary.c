// What the party knows of monsters.
#include "camp/explain.h"
#include "camp/leaves.h"
#include "content/describe.h"
#include "ui/icon.h"
#include "ui/palette.h"

static void add_stats(Pane *pane, const Traits *traits) {
    GString *words = g_string_new(NULL);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        if (stat != TRAIT_MP)
            g_string_append_printf(words, "%s%s\u00a0%d", words->len ? " · " : "", trait_def(stat)->label,
                                   traits->of[stat]);
    add_text(pane, pane_keep(pane, g_string_free(words, FALSE)));
    for (int element = 0; element < ELEMENT_COUNT; element++) {
        int resistance = traits->of[TRAIT_RESIST + element];
        if (resistance)
            pane_add(pane, (Block){.emblem.icon = icon_of_element(element),
                                   .text = pane_format(pane, "%s %s: takes %d%% %s damage.",
                                                       resistance < 0 ? "Weak to" : "Resists",
                                                       element_names[element], ABS(resistance),
                                                       resistance < 0 ? "more" : "less"),
                                   .tone = resistance < 0 ? COLOUR_BOON : COLOUR_HARM});
    }
    add_traits(pane, traits, TRAIT_DEALT);
}

static void add_moves(Pane *pane, const Monster *monster, const Game *game) {
    add_heading(pane, "Moves");
    const Ability *attack = monster->attack ? monster->attack : game_rules(game)->attack;
    add_ability(pane, attack, NULL, "Its attack");
    for (int i = 0; i < monster->tactic_count; i++) {
        const Tactic *tactic = &monster->tactics[i];
        if (tactic->ability != attack && tactic->combats & 1U << game->combat)
            pane_add(pane, (Block){.emblem.icon = icon_of_ability(tactic->ability),
                                   .label = pane_keep(pane, describe_tactic(tactic)),
                                   .text = words_for_ability(pane, tactic->ability)});
    }
}

static void add_spoils(Pane *pane, const Monster *monster) {
    add_heading(pane, "Spoils");
    add_text(pane, pane_format(pane, "%d experience and %d gold.", monster->experience, monster->gold));
    for (int i = 0; i < monster->drop_count; i++)
        pane_add(pane, (Block){.emblem.icon = monster->drops[i].item->icon,
                               .label = monster->drops[i].item->def.title,
                               .value = pane_format(pane, "%d%% chance", monster->drops[i].chance)});
}

static void explain_monster(Pane *pane, const Entry *entry, const Desk *desk) {
    static const char *const kins[KIN_COUNT] = {"One of the living folk", "A beast", "One of the undead",
                                                "A thing"};
    const Game *game = desk->game;
    const Monster *monster = entry->row.emblem.monster;
    Lore lore = game->party.bestiary[entry->index];
    pane_add(pane, (Block){BLOCK_TITLE, entry->row.emblem, monster->def.title, entry->value,
                           .text = kins[monster->kin]});
    add_aside(pane, monster->def.text);
    if (!lore_is_whole(lore)) {
        add_text(
            pane,
            pane_format(
                pane,
                "Slay %d more, or study one in battle, to learn its stats, weaknesses, moves and spoils.",
                SLAIN_TO_KNOW - lore.slain));
        return;
    }
    Traits traits = monster->traits[game->combat];
    traits_settle(&traits);
    add_stats(pane, &traits);
    add_moves(pane, monster, game);
    add_spoils(pane, monster);
}

static void fill_bestiary(Desk *desk) {
    const Rules *rules = game_rules(desk->game);
    for (int i = 0; i < rules_count(rules, DEFINES_MONSTER); i++) {
        const Monster *monster = rules_get(rules, DEFINES_MONSTER, i);
        if (!desk->game->party.bestiary[i].met)
            continue;
        Entry *entry =
            desk_add(desk, (Entry){.row = {{.monster = monster}, monster->def.title, .tone = COLOUR_MUTED},
                                   .explain = explain_monster,
                                   .index = i});
        entry_set_value(entry, "Level %d", monster->level);
    }
    desk_add_if_empty(
        desk, "eye", "No monsters yet",
        "Each kind that the party meets is entered here. Slay a few, or study one in battle, to learn "
        "its stats, weaknesses, moves and spoils.");
}

const Leaf bestiary_leaf = {.title = "Bestiary", .fill = fill_bestiary};
