// Buying and selling.
#include "camp/compare.h"
#include "camp/explain.h"
#include "camp/leaves.h"
#include "game/prices.h"
#include "ui/palette.h"

static void explain_ware(Pane *pane, const Entry *entry, const Desk *desk) {
    const Item *item = entry->commands[0].item;
    const Party *party = &desk->game->party;
    explain_item(pane, item, NULL);
    int count = party_count_of(party, item);
    int price = entry->commands[0].kind == COMMAND_SELL ? price_of_sale(desk->game, item) : item->price;
    Block *title = &g_array_index(pane->blocks, Block, 0);
    title->value = pane_format(pane, "%d gold", price);
    title->tone = COLOUR_GOLD;
    title->text = count ? pane_format(pane, "%s. %d in the pack", title->text, count) : title->text;
    if (item->slot != SLOT_NONE)
        add_wearers(pane, party, item);
}

static void explain_fitting(Pane *pane, const Entry *entry, G_GNUC_UNUSED const Desk *desk) {
    explain_wearing(pane, entry->who, entry->commands[0].item);
}

static void fill_buyers(Desk *desk) {
    const Party *party = &desk->game->party;
    const Item *item = desk->subject.item;
    desk_add_heading(desk, "Buy it and equip");
    for (int n = 0; n < party->member_count; n++) {
        int i = party_in_line(party, n);
        const Character *member = &party->members[i];
        if (!character_can_wear(member, item))
            continue;
        Entry *entry =
            desk_add_person(desk, member,
                            (Entry){.explain = explain_fitting,
                                    .commands = {desk->subject, {COMMAND_EQUIP, .member = i, .item = item}},
                                    .command_count = 2,
                                    .verb = "Buy"});
        entry_set_verdict(entry, member, item);
        entry->is_usual = is_stronger_for(member, item);
    }
    if (desk->entries->len == 1)
        g_array_set_size(desk->entries, 0);
    desk_add_heading(desk, desk->entries->len ? "Or only buy it" : "Nobody here can wear it");
    desk_add(desk, (Entry){.row = {{.icon = item->icon}, .label = "Into the pack"},
                           .explain = explain_ware,
                           GIVES(COMMAND_BUY, .item = item),
                           .verb = "Buy"});
}

static const Leaf buyers_leaf = {.title = "Who is it for?", .fill = fill_buyers};

static void add_ware_row(Desk *desk, const Item *item) {
    Entry *entry = desk_add(desk, (Entry){.row = row_of_item(item),
                                          .finish = mark_if_stronger,
                                          .explain = explain_ware,
                                          GIVES(COMMAND_BUY, .item = item),
                                          .next = item->slot == SLOT_NONE ? NULL : &buyers_leaf,
                                          .verb = "Buy"});
    entry_set_value(entry, "%d gold", item->price);
}

static void fill_wares(Desk *desk) {
    const Service *shop = desk->game->service;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (int i = 0; i < shop->ware_count; i++)
        if (ware_is_offered(desk->game, &shop->wares[i]))
            g_ptr_array_add(items, (void *)shop->wares[i].item);
    desk_add_shelves(desk, items, add_ware_row);
    desk_add_if_empty(desk, "coin", "Nothing for sale", "The shelves are bare for now.");
}

const Leaf buy_leaf = {.title = "Buy", .fill = fill_wares, .shows_keeper = true};

static bool is_on_sale(const Game *game, const Item *item) {
    for (int i = 0; i < game->service->ware_count; i++)
        if (game->service->wares[i].item == item && ware_is_offered(game, &game->service->wares[i]))
            return true;
    return false;
}

static char *ask_to_sell(const Entry *entry, const Desk *desk) {
    const Item *item = entry->commands[0].item;
    if ((item->slot == SLOT_NONE && !item->use) || is_on_sale(desk->game, item))
        return NULL;
    return g_strdup_printf("Sell %s for %d gold? It cannot be bought back here.", item->def.title,
                           price_of_sale(desk->game, item));
}

static void add_sale_row(Desk *desk, const Item *item) {
    Entry *entry = desk_add(desk, (Entry){.row = row_of_item(item),
                                          .finish = mark_if_stronger,
                                          .explain = explain_ware,
                                          GIVES(COMMAND_SELL, .item = item),
                                          .verb = "Sell",
                                          .ask = ask_to_sell});
    int count = party_count_of(&desk->game->party, item);
    entry_set_value(entry, "%d × %d gold", count, price_of_sale(desk->game, item));
}

static void fill_sales(Desk *desk) {
    desk_add_pack(desk, add_sale_row);
}

const Leaf sell_leaf = {.title = "Sell", .fill = fill_sales, .shows_keeper = true};
