#include "camp/outcome.h"

#include "game/prices.h"

char *outcome_foretell(const Game *game, Command command) {
    const Party *party = &game->party;
    switch (command.kind) {
    case COMMAND_EQUIP:
        return g_strdup_printf("%s equips %s.", party->members[command.member].name, command.item->def.title);
    case COMMAND_UNEQUIP:
        return g_strdup_printf("%s goes into the pack.",
                               party->members[command.member].gear[command.slot]->def.title);
    case COMMAND_BUY:
        return g_strdup_printf("You buy %s for %d gold.", command.item->def.title, command.item->price);
    case COMMAND_SELL:
        return g_strdup_printf("You sell %s for %d gold.", command.item->def.title,
                               price_of_sale(game, command.item));
    case COMMAND_REST:
        return g_strdup("You sleep the night through, and wake restored.");
    case COMMAND_TEND:
        return g_strdup_printf("%s is made whole.", party->members[command.member].name);
    case COMMAND_CREATE:
        return g_strdup_printf("%s signs the roll.", command.recruit.name);
    case COMMAND_BENCH:
        return g_strdup_printf("%s leaves the party.", party->members[command.member].name);
    case COMMAND_JOIN:
        return g_strdup_printf("%s joins the party.", party->reserves[command.member].name);
    case COMMAND_DISMISS:
        return g_strdup_printf("%s is struck from the roll.", party->reserves[command.member].name);
    case COMMAND_SUBCLASS:
        return g_strdup_printf("%s is now %s and %s.", party->members[command.member].name,
                               party->members[command.member].class->def.title, command.class->def.title);
    default:
        return NULL;
    }
}

static void tell_of_member(GString *words, const char *name, const Event *event) {
    if (event->kind == EVENT_HEAL)
        g_string_append_printf(words, "%s gains %d HP. ", name, event->amount);
    else if (event->kind == EVENT_MP)
        g_string_append_printf(words, "%s gains %d MP. ", name, event->amount);
    else if (event->kind == EVENT_REVIVE)
        g_string_append_printf(words, "%s stands again. ", name);
    else if (event->kind == EVENT_RECOVER)
        g_string_append_printf(words, "%s is no longer %s. ", name, event->status->def.title);
    else if (event->kind == EVENT_STATUS)
        g_string_append_printf(words, "%s is %s. ", name, event->status->def.title);
}

char *outcome_tell(const Game *game) {
    GString *words = g_string_new(NULL);
    bool is_act = false;
    for (int i = 0; i < game_event_count(game); i++) {
        Event event = game_event(game, i);
        is_act |= event.kind == EVENT_ACT;
        if (event.kind == EVENT_CALM && is_act)
            g_string_append(words, "The danger passes. ");
        if (is_act && event_has_vitals(&event) && event.target >= 0 &&
            event.target < game->party.member_count)
            tell_of_member(words, game->party.members[event.target].name, &event);
    }
    return g_strchomp(g_string_free(words, FALSE));
}
