// The party, its goods and its fights.
#include "game/fortune.h"
#include "game/verb_parts.h"

enum { MOST_HP_AT_ONCE = 1000000 };

static VerbOutcome party_size(VerbCall *call) {
    return verb_give(call, value_number(call->game->party.member_count));
}

static VerbOutcome member(VerbCall *call) {
    int number = call_number(call, 0, 0);
    if (number < 1 || number > call->game->party.member_count)
        return VERB_DONE;
    const Character *one = &call->game->party.members[number - 1];
    Traits traits = character_traits(one);
    const Value facts[] = {value_text(one->name),
                           value_text(one->class->def.name),
                           value_text(one->subclass ? one->subclass->def.name : NULL),
                           value_number(one->level),
                           value_number(one->vitals.hp),
                           value_number(traits.of[TRAIT_HP]),
                           value_number(one->vitals.mp),
                           value_number(traits.of[TRAIT_MP])};
    memcpy(call->results, facts, sizeof facts);
    return VERB_DONE;
}

static VerbOutcome has_class(VerbCall *call) {
    const Class *class = call_definition(call, 0, DEFINES_CLASS);
    const Party *party = &call->game->party;
    bool is_found = false;
    for (const Character *one = party->members; one < party->members + party->member_count; one++)
        is_found |= character_stands(one) && (one->class == class || one->subclass == class);
    return verb_give(call, value_truth(is_found));
}

static VerbOutcome place(VerbCall *call) {
    call_give_pose(call, 1, call->game->pose);
    return verb_give(call, value_text(call->game->map->name));
}

static VerbOutcome gold(VerbCall *call) {
    return verb_give(call, value_number(call->game->party.gold));
}

static VerbOutcome count(VerbCall *call) {
    return verb_give(
        call, value_number(party_count_of(&call->game->party, call_definition(call, 0, DEFINES_ITEM))));
}

static void tell_of_loot(Game *game, const Item *item, int gold) {
    game_emit(game,
              (Event){.kind = EVENT_LOOT, .actor = NOBODY, .target = NOBODY, .item = item, .gold = gold});
}

static VerbOutcome give(VerbCall *call) {
    const Item *item = call_definition(call, 0, DEFINES_ITEM);
    int room = MAX_CARRIED - party_count_of(&call->game->party, item),
        given = MIN(call_number(call, 1, 1), room);
    party_gain_item(&call->game->party, item, given);
    for (int i = 0; i < given; i++)
        tell_of_loot(call->game, item, 0);
    return verb_give(call, value_number(given));
}

static VerbOutcome take(VerbCall *call) {
    const Item *item = call_definition(call, 0, DEFINES_ITEM);
    int wanted = call_number(call, 1, 1);
    bool has_enough = party_count_of(&call->game->party, item) >= wanted;
    if (has_enough)
        party_gain_item(&call->game->party, item, -wanted);
    return verb_give(call, value_truth(has_enough));
}

static VerbOutcome give_gold(VerbCall *call) {
    int amount = call_number(call, 0, 0);
    party_gain_gold(&call->game->party, amount);
    if (amount > 0)
        tell_of_loot(call->game, NULL, amount);
    return VERB_DONE;
}

static VerbOutcome take_gold(VerbCall *call) {
    int amount = call_number(call, 0, 0);
    bool has_enough = call->game->party.gold >= amount;
    if (has_enough)
        party_gain_gold(&call->game->party, -amount);
    return verb_give(call, value_truth(has_enough));
}

static VerbOutcome change_health(VerbCall *call, int (*change)(Game *, Event)) {
    Game *game = call->game;
    int amount = MIN(call_number(call, 0, 0), MOST_HP_AT_ONCE), total = 0;
    int first = call_number(call, 1, 1), last = call_number(call, 1, game->party.member_count);
    if (first < 1 || last > game->party.member_count)
        return verb_fail(call, "there is no member %d: the party has %d", first, game->party.member_count);
    for (int i = first - 1; i < last && amount > 0; i++)
        if (fighter_stands(game, i))
            total += change(game, (Event){.actor = NOBODY, .target = i, .amount = amount});
    return verb_give(call, value_number(total));
}

static VerbOutcome heal(VerbCall *call) {
    return change_health(call, fortune_heal);
}

static VerbOutcome hurt(VerbCall *call) {
    return change_health(call, fortune_wound);
}

static VerbOutcome call_foes(VerbCall *call, bool is_boss) {
    if (call->game->is_peaceful)
        return verb_give(call, value_text("won"));
    for (Row row = ROW_FRONT; row <= ROW_BACK; row++)
        if (call_text(call, row))
            argument_row(game_rules(call->game), call_text(call, row), call->game->plot.run.foes.rows[row]);
    call->game->plot.run.is_boss = is_boss;
    return VERB_WAITS;
}

static VerbOutcome fight(VerbCall *call) {
    return call_foes(call, false);
}

static VerbOutcome fight_boss(VerbCall *call) {
    return call_foes(call, true);
}

static const char *const member_fields[] = {"name",   "class", "subclass", "level", "hp",
                                            "max_hp", "mp",    "max_mp",   NULL};
static const char *const place_fields[] = {"map", "at", "x", "y", "facing", NULL};

const Verb party_verbs[] = {
    {"party_size", "", "", .apply = party_size},
    {"member", "#", "1", .apply = member, .fields = member_fields},
    {"has_class", "c", "\"priest\"", .apply = has_class},
    {"place", "", "", .apply = place, .fields = place_fields},
    {"gold", "", "", .apply = gold},
    {"item_count", "i", "\"salve\"", .apply = count},
    {"give", "i|#", "\"salve\", 2", .apply = give},
    {"take", "i|#", "\"salve\", 2", .apply = take},
    {"give_gold", "#", "40", .apply = give_gold},
    {"take_gold", "#", "40", .apply = take_gold},
    {"heal", "#|#", "10", .apply = heal},
    {"hurt", "#|#", "10", .apply = hurt},
    {"fight", "r|r", "\"gaol-hound gaol-hound\"", .apply = fight},
    {"fight_boss", "r|r", "\"turnkey\"", .apply = fight_boss},
    {0},
};
