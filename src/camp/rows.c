// Rows that several leaves have.
#include "camp/explain.h"
#include "camp/leaves.h"
#include "ui/palette.h"

ListRow row_of_item(const Item *item) {
    return (ListRow){{.icon = item->icon}, .label = item->def.title};
}

void entry_set_health(Entry *entry) {
    const Character *who = entry->who;
    bool is_afflicted = vitals_count(&who->vitals, true) > 0;
    if (character_stands(who))
        entry_set_value(entry, "%s%d/%d HP", is_afflicted ? "Ill, " : "", who->vitals.hp,
                        character_traits(who).of[TRAIT_HP]);
    else
        entry->row.value = "Fallen";
    entry->row.tone = !character_stands(who) || is_afflicted ? COLOUR_HARM : 0;
}

void explain_who(Pane *pane, const Entry *entry, G_GNUC_UNUSED const Desk *desk) {
    explain_person(pane, entry->who);
}

void explain_plainly(Pane *pane, const Entry *entry, G_GNUC_UNUSED const Desk *desk) {
    pane_add(pane, (Block){BLOCK_TITLE, entry->row.emblem, .label = entry->row.label});
    add_text(pane, entry->text);
}

void desk_add_if_empty(Desk *desk, const char *icon, const char *label, const char *text) {
    if (!desk->entries->len)
        desk_add(desk, (Entry){.row = {{.icon = icon}, label, .is_disabled = true},
                               .explain = explain_plainly,
                               .text = text});
}

static void explain_way_out(Pane *pane, const Entry *entry, const Desk *desk) {
    explain_plainly(pane, entry, desk);
    if (desk->game->party.member_count)
        add_needs(pane, &desk->game->party);
}

void desk_add_way_out(Desk *desk, const char *label, const char *text) {
    desk_add(desk, (Entry){.row = {{.icon = "feather"}, .label = label},
                           .explain = explain_way_out,
                           .text = text,
                           GIVES(.kind = COMMAND_LEAVE),
                           .verb = "Go"});
}

static int shelf_of(const Item *item) {
    return item->slot != SLOT_NONE ? 1 + (int)item->slot : item->use ? 0 : 1 + SLOT_COUNT;
}

void desk_add_shelves(Desk *desk, const GPtrArray *items, void (*add_row)(Desk *desk, const Item *item)) {
    static const char *const shelves[] = {"Supplies", "Weapons", "Shields", "Armour", "Charms", "Valuables"};
    for (int shelf = 0; shelf < (int)G_N_ELEMENTS(shelves); shelf++) {
        const char *heading = shelves[shelf];
        for (guint i = 0; i < items->len; i++) {
            if (shelf_of(items->pdata[i]) != shelf)
                continue;
            if (heading)
                desk_add_heading(desk, g_steal_pointer(&heading));
            add_row(desk, items->pdata[i]);
        }
    }
}

void desk_add_pack(Desk *desk, void (*add_row)(Desk *desk, const Item *item)) {
    const Rules *rules = game_rules(desk->game);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (int i = 0; i < rules_count(rules, DEFINES_ITEM); i++)
        if (desk->game->party.pack[i])
            g_ptr_array_add(items, (void *)rules_get(rules, DEFINES_ITEM, i));
    desk_add_shelves(desk, items, add_row);
    desk_add_if_empty(desk, "potion", "The pack is empty",
                      "What the party buys, finds or takes off is kept here.");
}
