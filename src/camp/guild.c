// Founding a party, the roster, and subclasses.
#include "camp/compare.h"
#include "camp/explain.h"
#include "camp/leaves.h"
#include "ui/palette.h"

static char *ask_to_dismiss(const Entry *entry, G_GNUC_UNUSED const Desk *desk) {
    return g_strdup_printf("Dismiss %s, level %d, for good? The gear goes into the pack.", entry->who->name,
                           entry->who->level);
}

static char *ask_to_remove(const Entry *entry, const Desk *desk) {
    return g_strdup_printf(game_is_founding(desk->game) ? "Remove %s from the party?"
                                                        : "Leave %s to wait at the guild?",
                           entry->who->name);
}

static Entry row_of_person(const Character *who, CommandKind kind, int index, const char *verb) {
    return (Entry){.row = {emblem_of(who), who->name, who->class->def.title, .tone = COLOUR_MUTED},
                   .explain = explain_who,
                   .who = who,
                   GIVES(kind, .member = index),
                   .verb = verb};
}

static void add_members(Desk *desk) {
    const Party *party = &desk->game->party;
    if (party->member_count)
        desk_add_heading(desk, "The party");
    for (int n = 0; n < party->member_count; n++) {
        int i = party_in_line(party, n);
        desk_add(desk, row_of_person(&party->members[i], COMMAND_BENCH, i,
                                     game_is_founding(desk->game) ? "Remove" : "Wait here"))
            ->ask = ask_to_remove;
    }
}

static void fill_reliefs(Desk *desk) {
    const Party *party = &desk->game->party;
    for (int n = 0; n < party->member_count; n++) {
        int i = party_in_line(party, n);
        Entry *entry = desk_add(desk, row_of_person(&party->members[i], COMMAND_BENCH, i, "Wait here"));
        entry->commands[entry->command_count++] = desk->subject;
    }
}

static const Leaf reliefs_leaf = {.title = "In whose place?", .fill = fill_reliefs};

static void add_reserves(Desk *desk) {
    const Party *party = &desk->game->party;
    if (party->reserve_count)
        desk_add_heading(desk, "Waiting at the guild");
    for (int i = 0; i < party->reserve_count; i++) {
        Entry *entry = desk_add(desk, row_of_person(&party->reserves[i], COMMAND_JOIN, i, "Join"));
        if (party->member_count == PARTY_SIZE) {
            entry->command_count = 0;
            entry->next = &reliefs_leaf;
        }
    }
}

static void fill_dismissals(Desk *desk) {
    const Party *party = &desk->game->party;
    for (int i = 0; i < party->reserve_count; i++)
        desk_add(desk, row_of_person(&party->reserves[i], COMMAND_DISMISS, i, "Dismiss"))->ask =
            ask_to_dismiss;
    desk_add_if_empty(
        desk, "scroll", "Nobody waits here",
        "Only one who waits at the guild can be dismissed. It is for good, and the gear goes into the pack.");
}

const Leaf dismissal_leaf = {.title = "Dismiss", .fill = fill_dismissals, .shows_keeper = true};

static void explain_creation(Pane *pane, const Entry *entry, const Desk *desk) {
    const Rules *rules = game_rules(desk->game);
    explain_plainly(pane, entry, desk);
    for (int i = 0; i < rules_count(rules, DEFINES_CLASS); i++) {
        const Class *class = rules_get(rules, DEFINES_CLASS, i);
        pane_add(pane, (Block){.emblem = {.portrait = class->portrait, .class = class},
                               .label = class->def.title,
                               .value = class->stands_in_back ? "Back row" : "Front row",
                               .text = class->def.text});
    }
}

static void add_creation_row(Desk *desk, const char *label, const char *text) {
    desk_add(desk, (Entry){.row = {{.icon = "scroll"}, .label = label},
                           .explain = explain_creation,
                           .text = text,
                           .next = &class_leaf,
                           .verb = "Begin"});
}

static void explain_ready_made(Pane *pane, const Entry *entry, const Desk *desk) {
    Party party = party_create(game_rules(desk->game));
    party_take_ready_made(&party, game_rules(desk->game));
    explain_plainly(pane, entry, desk);
    for (int i = 0; i < party.member_count; i++) {
        const Character *member = &party.members[party_in_line(&party, i)];
        pane_add(pane, (Block){.emblem = emblem_of(member),
                               .label = pane_format(pane, "%s", member->name),
                               .value = pane_keep(pane, words_for_classes(member)),
                               .text = member->class->def.text});
    }
    party_clear(&party);
}

static char *ask_to_replace(G_GNUC_UNUSED const Entry *entry, const Desk *desk) {
    return desk->game->party.member_count
               ? g_strdup("Take the ready-made party, and forget those whom you have made?")
               : NULL;
}

static char *ask_to_set_out(G_GNUC_UNUSED const Entry *entry, const Desk *desk) {
    int count = desk->game->party.member_count;
    return count < PARTY_SIZE ? g_strdup_printf("Set out with only %d of %d?", count, PARTY_SIZE) : NULL;
}

static void add_ready_made_row(Desk *desk) {
    desk_add(desk, (Entry){.row = {{.icon = "shield"}, .label = "Take the ready-made party"},
                           .explain = explain_ready_made,
                           .text = "Set out at once, with these.",
                           .commands = {{.kind = COMMAND_READY_MADE}, {.kind = COMMAND_LEAVE}},
                           .command_count = 2,
                           .verb = "Set out",
                           .ask = ask_to_replace});
}

// The second row is the one that is wanted next: another character until there are six, and then to set out.
static void fill_founding(Desk *desk) {
    const Party *party = &desk->game->party;
    add_ready_made_row(desk);
    if (party->member_count < PARTY_SIZE)
        add_creation_row(
            desk, "Create a character",
            "Choose a class, a face, talents and a name. A party has up to six, in two rows of three.");
    desk_add_way_out(desk, "Set out",
                     "Begin with the party as it stands. More can be recruited at the guild, for the price "
                     "of their gear.");
    g_array_index(desk->entries, Entry, desk->entries->len - 1).ask = ask_to_set_out;
    add_members(desk);
}

const Leaf founding_leaf = {.title = "Party", .fill = fill_founding, .shows_keeper = true};

static void fill_roster(Desk *desk) {
    add_creation_row(
        desk, "Recruit someone new",
        "A recruit begins at level 1, and costs the price of the class's gear. If the party is full, "
        "the recruit waits here.");
    add_members(desk);
    add_reserves(desk);
}

const Leaf roster_leaf = {.title = "Roster", .fill = fill_roster, .shows_keeper = true};

static void add_new_abilities(Pane *pane, const Character *before, const Character *after) {
    Abilities known = character_abilities(before);
    Abilities all = character_abilities(after);
    g_autoptr(GString) titles = g_string_new(NULL);
    for (int i = 0; i < all.count; i++)
        if (!abilities_hold(&known, all.items[i]))
            g_string_append_printf(titles, "%s%s", titles->len ? ", " : "", all.items[i]->def.title);
    if (titles->len)
        pane_add(pane, (Block){.emblem.icon = "tome", .text = pane_format(pane, "Learns %s.", titles->str)});
}

// One who is too young for it, or has one already, is shown what it would have been.
static void explain_subclass(Pane *pane, const Entry *entry, const Desk *desk) {
    const Class *class = entry->commands[0].class;
    Character before = *desk_member(desk);
    before.level = MAX(before.level, SUBCLASS_LAG + 1);
    before.subclass = NULL;
    Character after = before;
    after.subclass = class;
    pane_add(pane, (Block){BLOCK_TITLE, entry->row.emblem, class->def.title,
                           .text = pane_format(pane, "%s %s %s", before.name,
                                               desk_member(desk)->subclass == class ? "is" : "would be",
                                               pane_keep(pane, words_for_classes(&after)))});
    const char *gear = words_for_gear(pane, class->gear_kinds, before.class->gear_kinds);
    pane_add(pane,
             (Block){.emblem.icon = "mail",
                     .text = *gear ? pane_format(pane, "New gear: %s.", gear) : "No new kinds of gear."});
    add_meter(pane, &after);
    add_new_abilities(pane, &before, &after);
    add_changes(pane, &before, &after);
    add_heading(pane, "Abilities at once");
    add_lessons(pane, class, 1, character_sublevel(&after), SUBCLASS_LAG);
    if (class->lesson_count && class->lessons[class->lesson_count - 1].level > character_sublevel(&after))
        add_heading(pane, "To come");
    add_lessons(pane, class, character_sublevel(&after) + 1, HIGHEST_LEVEL, SUBCLASS_LAG);
}

static char *ask_to_take(const Entry *entry, const Desk *desk) {
    return g_strdup_printf("%s takes %s as a subclass? It can never be changed.", desk_member(desk)->name,
                           entry->commands[0].class->def.title);
}

static void fill_subclasses(Desk *desk) {
    const Rules *rules = game_rules(desk->game);
    const Character *who = desk_member(desk);
    desk_add_heading(desk, who->subclass ? "A subclass is taken once" : "A second class, from level 11");
    for (int i = 0; i < rules_count(rules, DEFINES_CLASS); i++) {
        const Class *class = rules_get(rules, DEFINES_CLASS, i);
        if (class != who->class)
            desk_add(desk, (Entry){.row = {{.portrait = class->portrait, .class = class},
                                           class->def.title,
                                           class == who->subclass ? "Taken" : NULL,
                                           .tone = COLOUR_BOON},
                                   .explain = explain_subclass,
                                   GIVES(COMMAND_SUBCLASS, .member = desk->member, .class = class),
                                   .verb = "Take",
                                   .ask = ask_to_take});
    }
}

const Leaf subclass_leaf = {.title = "Subclass", .fill = fill_subclasses, .is_personal = true};
