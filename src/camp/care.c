// The inn, the temple, and the way back to them.
#include "camp/explain.h"
#include "camp/leaves.h"
#include "game/prices.h"
#include "ui/palette.h"

static void add_priced_title(Pane *pane, const Entry *entry, const char *text) {
    pane_add(pane, (Block){BLOCK_TITLE, entry->row.emblem, entry->row.label, entry->value, text,
                           .tone = COLOUR_GOLD});
}

static void explain_rest(Pane *pane, const Entry *entry, const Desk *desk) {
    add_priced_title(pane, entry, NULL);
    add_text(
        pane,
        pane_format(pane,
                    "All who stand wake with full HP and MP, and no afflictions. It costs %d gold for each "
                    "of their levels, or whatever a poorer party has.",
                    desk->game->service->price));
    add_needs(pane, &desk->game->party);
}

static void fill_inn(Desk *desk) {
    const Party *party = &desk->game->party;
    Entry *entry = desk_add(desk, (Entry){.row = {{.icon = "sleep"}, .label = "Rest for the night"},
                                          .explain = explain_rest,
                                          GIVES(.kind = COMMAND_REST),
                                          .verb = "Rest"});
    entry_set_value(entry, "%d gold", price_of_rest(desk->game));
    desk_add_way_out(desk, "Leave", "Back to the street.");
    desk_add_heading(desk, "The party");
    for (int i = 0; i < party->member_count; i++)
        entry_set_health(
            desk_add_person(desk, &party->members[party_in_line(party, i)], (Entry){.explain = explain_who}));
}

const Leaf inn_leaf = {.title = "Rest", .fill = fill_inn, .shows_keeper = true};

static void explain_tending(Pane *pane, const Entry *entry, const Desk *desk) {
    add_priced_title(pane, entry, pane_format(pane, "Level %d", entry->who->level));
    add_conditions(pane, &entry->who->vitals);
    add_text(pane, pane_format(pane,
                               "The temple raises the fallen and cures the afflicted. It asks up to %d gold "
                               "for each of their levels.",
                               desk->game->service->price));
    add_needs(pane, &desk->game->party);
}

static void add_tending_rows(Desk *desk, bool in_need, const char *heading) {
    const Party *party = &desk->game->party;
    for (int n = 0; n < party->member_count; n++) {
        int i = party_in_line(party, n);
        const Character *member = &party->members[i];
        bool stands = character_stands(member);
        if ((!stands || vitals_count(&member->vitals, true)) != in_need)
            continue;
        if (heading)
            desk_add_heading(desk, g_steal_pointer(&heading));
        Entry *entry = desk_add_person(desk, member,
                                       (Entry){.explain = explain_tending,
                                               GIVES(COMMAND_TEND, .member = i),
                                               .verb = stands ? "Cure" : "Raise"});
        if (in_need)
            entry_set_value(entry, "%s: %d gold", entry->verb, price_of_tending(desk->game, i));
    }
}

static void fill_temple(Desk *desk) {
    add_tending_rows(desk, true, "In need");
    add_tending_rows(desk, false, "Neither fallen nor afflicted");
    desk_add_way_out(desk, "Leave", "Back to the street.");
}

const Leaf temple_leaf = {.title = "Rites", .fill = fill_temple, .shows_keeper = true};

static void explain_retreat(Pane *pane, const Entry *entry, const Desk *desk) {
    add_priced_title(pane, entry, pane_format(pane, "To %s", dungeon_home(desk->game->dungeon)->name));
    add_text(pane,
             pane_format(pane,
                         "The party goes home at once, and loses %d%% of its gold on the way. If all fall in "
                         "battle it loses %d%%. It keeps its keys, its gear and its map.",
                         RETREAT_PERCENT, WIPE_PERCENT));
    add_needs(pane, &desk->game->party);
}

static char *ask_to_retreat(G_GNUC_UNUSED const Entry *entry, const Desk *desk) {
    return g_strdup_printf("Retreat to %s? It costs %d of your %d gold.",
                           dungeon_home(desk->game->dungeon)->name, price_of_retreat(desk->game),
                           desk->game->party.gold);
}

static void fill_retreat(Desk *desk) {
    Entry *entry = desk_add(desk, (Entry){.row = {{.icon = "haste"}, .label = "Retreat"},
                                          .explain = explain_retreat,
                                          GIVES(.kind = COMMAND_RETREAT),
                                          .verb = "Retreat",
                                          .ask = ask_to_retreat});
    entry_set_value(entry, "%d gold", price_of_retreat(desk->game));
    desk_add_way_out(desk, "Break camp", "Go on from here. No time passes in camp, and no monster comes.");
}

const Leaf retreat_leaf = {.title = "Retreat", .fill = fill_retreat};
