#include "generate/outfit.h"

#include "generate/depth.h"

// Gear comes a piece at a time, so what is worn lags behind what is found.
enum { PRICE_PERCENT = 60 };

// The dearest of the kit's own kind and number of hands. NULL if the kit's is the best.
static const Item *better_than(const Rules *rules, const Item *kit, int price) {
    const Item *best = kit;
    for (int i = 0; i < rules_count(rules, DEFINES_ITEM); i++) {
        const Item *item = rules_get(rules, DEFINES_ITEM, i);
        if (item->slot == kit->slot && g_strcmp0(item->kind, kit->kind) == 0 &&
            item->two_handed == kit->two_handed && item->price <= price && item->price > best->price)
            best = item;
    }
    return best == kit ? NULL : best;
}

static void write_member(const Rules *rules, const ReadyMember *member, int depth, GString *text) {
    const Recruit *recruit = &member->recruit;
    g_autofree char *name =
        g_markup_escape_text(recruit->name ? recruit->name : recruit->class->def.title, -1);
    g_string_append_printf(text, "    <member name=\"%s\" class=\"%s\" level=\"%d\"", name,
                           recruit->class->def.name, MIN(depth, HIGHEST_LEVEL));
    int count = 0;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const Item *kit = member->gear[slot];
        const Item *item = kit ? better_than(rules, kit, depth_price(depth) * PRICE_PERCENT / 100) : NULL;
        if (item)
            g_string_append_printf(text, "%s%s", count++ == 0 ? " gear=\"" : " ", item->def.name);
    }
    g_string_append(text, count > 0 ? "\"/>\n" : "/>\n");
}

void outfit_write_party(const Rules *rules, int depth, GString *text) {
    const Outset *outset = &rules->outset;
    g_string_append_printf(text, "\n  <!-- A party that is fit for depth %d. -->\n  <party gold=\"%d\">\n",
                           depth, outset->gold);
    for (int i = 0; i < outset->member_count; i++)
        write_member(rules, &outset->members[i], depth, text);
    for (int i = 0; i < outset->bundle_count; i++)
        g_string_append_printf(text, "    <pack item=\"%s\" count=\"%d\"/>\n", outset->pack[i].item->def.name,
                               outset->pack[i].count);
    g_string_append(text, "  </party>\n");
}
