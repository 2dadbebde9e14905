// What a member wears, what is in the pack, and the spells that can be cast in camp.
#include "camp/compare.h"
#include "camp/explain.h"
#include "camp/leaves.h"
#include "ui/icon.h"
#include "ui/palette.h"

static void explain_equipping(Pane *pane, const Entry *entry, const Desk *desk) {
    explain_wearing(pane, &desk->game->party.members[entry->commands[0].member], entry->commands[0].item);
}

static void explain_slot(Pane *pane, const Entry *entry, const Desk *desk) {
    const Character *who = desk_member(desk);
    Slot slot = entry->commands[0].slot;
    if (who->gear[slot]) {
        explain_item(pane, who->gear[slot], who);
    } else {
        pane_add(pane,
                 (Block){BLOCK_TITLE, entry->row.emblem, slot_label(slot), .text = "Nothing is worn here"});
        add_text(pane, "Choose something from the pack, below, to see what it would change.");
    }
    add_heading(pane, pane_format(pane, "%s can wear", who->name));
    add_text(pane, words_for_gear(pane, who->class->gear_kinds, NULL));
    if (who->subclass)
        add_text(pane, words_for_gear(pane, who->subclass->gear_kinds, who->class->gear_kinds));
}

static void add_slot_row(Desk *desk, Slot slot) {
    static const char *const icons[SLOT_COUNT] = {"sword", "shield", "mail", "ring"};
    const Item *item = desk_member(desk)->gear[slot];
    desk_add(desk, (Entry){.row = {{.icon = item ? item->icon : icons[slot]},
                                   item ? item->def.title : "Nothing",
                                   slot_label(slot),
                                   COLOUR_MUTED,
                                   .is_disabled = !item},
                           .explain = explain_slot,
                           .commands = {{COMMAND_UNEQUIP, .member = desk->member, .slot = slot}},
                           .command_count = item != NULL,
                           .verb = item ? "Take off" : NULL});
}

static void weigh(Entry *entry, const Desk *desk) {
    entry_set_verdict(entry, &desk->game->party.members[entry->commands[0].member], entry->commands[0].item);
}

static void add_spare_rows(Desk *desk, bool fits, const char *heading) {
    const Rules *rules = game_rules(desk->game);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        for (int i = 0; i < rules_count(rules, DEFINES_ITEM); i++) {
            const Item *item = rules_get(rules, DEFINES_ITEM, i);
            if (item->slot != slot || !party_count_of(&desk->game->party, item) ||
                character_can_wear(desk_member(desk), item) != fits)
                continue;
            if (heading)
                desk_add_heading(desk, g_steal_pointer(&heading));
            desk_add(desk, (Entry){.row = row_of_item(item),
                                   .finish = weigh,
                                   .explain = explain_equipping,
                                   GIVES(COMMAND_EQUIP, .member = desk->member, .item = item),
                                   .verb = "Equip"});
        }
    }
}

static void fill_gear(Desk *desk) {
    desk_add_heading(desk, "Worn");
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        add_slot_row(desk, slot);
    add_spare_rows(desk, true, "In the pack");
    add_spare_rows(desk, false, "For other classes");
}

const Leaf gear_leaf = {.title = "Gear", .fill = fill_gear, .is_personal = true};

static void fill_wearers(Desk *desk) {
    const Party *party = &desk->game->party;
    const Item *item = desk->subject.item;
    bool is_wanted = is_stronger_for_any(party, item);
    for (int n = 0; n < party->member_count; n++) {
        int i = party_in_line(party, n);
        desk_add_person(
            desk, &party->members[i],
            (Entry){.finish = weigh,
                    .explain = explain_equipping,
                    .is_usual = (is_wanted ? is_stronger_for : character_can_wear)(&party->members[i], item),
                    GIVES(COMMAND_EQUIP, .member = i, .item = item),
                    .verb = "Equip"});
    }
}

static const Leaf wearers_leaf = {.title = "Who will wear it?", .fill = fill_wearers};

static void explain_use(Pane *pane, const Entry *entry, const Desk *desk) {
    Command command = entry->commands[0];
    const Party *party = &desk->game->party;
    if (command.item) {
        explain_item(pane, command.item, NULL);
        add_aside(pane, pane_format(pane, "There %s in the pack.",
                                    party_count_of(party, command.item) == 1
                                        ? "is one"
                                        : pane_format(pane, "are %d", party_count_of(party, command.item))));
    } else {
        const Character *caster = &party->members[command.member];
        explain_ability(pane, command.ability, caster);
        add_aside(pane, pane_format(pane, "%s has %d MP.", caster->name, caster->vitals.mp));
    }
    if (entry->who && (entry->who->vitals.condition_count || !character_stands(entry->who))) {
        add_heading(pane, entry->who->name);
        add_conditions(pane, &entry->who->vitals);
    } else if (command.item ? command.item->use->in_camp : command.ability->target != TARGET_SELF) {
        add_needs(pane, party);
    }
}

// The one whom the game would let it be used on, and who has the least of its HP; or else the first.
static int neediest(const Game *game, Command command) {
    int best = 0;
    int64_t least = INT64_MAX;
    for (command.target = 0; command.target < game->party.member_count; command.target++) {
        const Character *member = &game->party.members[command.target];
        int64_t share = (int64_t)member->vitals.hp * 1000 / character_traits(member).of[TRAIT_HP];
        if (share < least && !game_refusal(game, command)) {
            least = share;
            best = command.target;
        }
    }
    return best;
}

static void fill_targets(Desk *desk) {
    const Party *party = &desk->game->party;
    int patient = neediest(desk->game, desk->subject);
    for (int n = 0; n < party->member_count; n++) {
        int i = party_in_line(party, n);
        Entry *entry = desk_add_person(desk, &party->members[i],
                                       (Entry){.explain = explain_use,
                                               .is_usual = i == patient,
                                               .commands = {desk->subject},
                                               .command_count = 1,
                                               .verb = desk->subject.item ? "Use" : "Cast"});
        entry->commands[0].target = i;
        entry_set_health(entry);
    }
}

static const Leaf targets_leaf = {.title = "On whom?", .fill = fill_targets, .lingers = true};

static void aim(Entry *entry, const Desk *desk) {
    entry->commands[0].target =
        entry->next ? neediest(desk->game, entry->commands[0]) : entry->commands[0].member;
}

static Entry use_of(const Ability *ability, Command command) {
    return (Entry){.finish = aim,
                   .explain = explain_use,
                   .commands = {command},
                   .command_count = 1,
                   .next = target_is_picked(ability->target) ? &targets_leaf : NULL,
                   .verb = command.item ? "Use" : "Cast"};
}

static void explain_carried(Pane *pane, const Entry *entry, const Desk *desk) {
    const Item *item = entry->commands[0].item;
    explain_item(pane, item, NULL);
    if (item->slot != SLOT_NONE)
        add_wearers(pane, &desk->game->party, item);
}

static void add_carried_row(Desk *desk, const Item *item) {
    Command use = {COMMAND_ITEM, .member = desk->member, .item = item};
    Entry entry = {.explain = explain_carried, .commands = {use}};
    if (item->slot != SLOT_NONE) {
        entry.finish = mark_if_stronger;
        entry.next = &wearers_leaf;
        entry.verb = "Equip";
    } else if (item->use) {
        entry = use_of(item->use, use);
    }
    entry.row = row_of_item(item);
    entry_set_value(&entry, "× %d", party_count_of(&desk->game->party, item));
    desk_add(desk, entry);
}

static void fill_pack(Desk *desk) {
    desk_add_pack(desk, add_carried_row);
}

const Leaf pack_leaf = {.title = "Pack", .fill = fill_pack};

static void add_spell_rows(Desk *desk, int member) {
    const Character *caster = &desk->game->party.members[member];
    const char *heading = caster->name;
    Abilities abilities = character_abilities(caster);
    for (int i = 0; i < abilities.count; i++) {
        const Ability *ability = abilities.items[i];
        if (!ability->in_camp || ability_is_passive(ability))
            continue;
        if (heading)
            desk_add_heading(desk, g_steal_pointer(&heading));
        Entry *entry =
            desk_add(desk, use_of(ability, (Command){COMMAND_CAST, .member = member, .ability = ability}));
        entry->row = (ListRow){{.icon = icon_of_ability(ability)}, .label = ability->def.title};
        entry->who = caster;
        words_for_cost(ability, caster, entry->value, sizeof entry->value);
    }
}

static void fill_spells(Desk *desk) {
    for (int i = 0; i < desk->game->party.member_count; i++)
        add_spell_rows(desk, party_in_line(&desk->game->party, i));
    desk_add_if_empty(desk, "tome", "No field spells",
                      "Nobody in the party knows a spell or a skill that works in camp.");
}

const Leaf spells_leaf = {.title = "Spells", .fill = fill_spells};
