#include "generate/treasure.h"

#include "generate/depth.h"
#include "generate/dice.h"

enum { PRIZE_LEAD = 2 };

static bool is_supply(const Item *item) {
    return item->slot == SLOT_NONE && item->use;
}

// The dearest of its sort within the price, so that floors deeper than any item's price still have some.
static int affordable(const Rules *rules, bool is_gear, int price) {
    int dearest = 0;
    for (int i = 0; i < rules_count(rules, DEFINES_ITEM); i++) {
        const Item *item = rules_get(rules, DEFINES_ITEM, i);
        if ((is_gear ? item->slot != SLOT_NONE : is_supply(item)) && item->price <= price)
            dearest = MAX(dearest, item->price);
    }
    return dearest;
}

static bool restores(const Item *item) {
    const Ability *use = item->use;
    return use->effect_count > 0 && use->effects[0].kind >= EFFECT_HEAL && use->effects[0].kind <= EFFECT_MP;
}

// There is no inn down here, so supplies are mostly what restores.
static int weight_of(const Item *item, bool is_gear, int dearest) {
    if (item->price > dearest)
        return 0;
    if (is_gear)
        return item->slot != SLOT_NONE && 2 * item->price >= dearest;
    return is_supply(item) ? 1 + 5 * restores(item) : 0;
}

static void add_item(Floor *floor, bool is_gear, int price, GString *names) {
    int dearest = affordable(floor->rules, is_gear, price);
    int total = 0;
    for (int i = 0; i < rules_count(floor->rules, DEFINES_ITEM); i++)
        total += weight_of(rules_get(floor->rules, DEFINES_ITEM, i), is_gear, dearest);
    if (total == 0)
        return;
    const Item *item;
    int roll = rng_below(&floor->rng, total), index = 0;
    do {
        item = rules_get(floor->rules, DEFINES_ITEM, index++);
        roll -= weight_of(item, is_gear, dearest);
    } while (roll >= 0);
    g_string_append_printf(names, "%s%s", names->len > 0 ? " " : "", item->def.name);
}

char *treasure_roll(Floor *floor, Hoard hoard) {
    GString *names = g_string_new(NULL);
    int price = depth_price(floor->depth + (hoard == HOARD_PRIZE ? PRIZE_LEAD : 0));
    if (hoard != HOARD_SUPPLIES)
        add_item(floor, true, price + price / 3, names);
    for (int count = hoard == HOARD_GEAR ? 0 : dice_between(&floor->rng, 1, 2); count > 0; count--)
        add_item(floor, false, price, names);
    return g_string_free(names, FALSE);
}

void treasure_put_chest(Floor *floor, Topic topic, Cell cell, Hoard hoard) {
    g_autofree char *spoils = treasure_roll(floor, hoard);
    int gold = depth_price(floor->depth) * dice_between(&floor->rng, 5, hoard == HOARD_PRIZE ? 40 : 15) / 100;
    g_autofree char *rest = g_strdup_printf("spoils=\"%s\" gold=\"%d\"", spoils, gold);
    floor_put_actor(floor, topic, cell, "chest", rest);
}
