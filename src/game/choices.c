#include "game/choices.h"

#include "game/fighter.h"

typedef struct {
    const Game *game;
    GArray *commands;
} Offer;

const Ability *command_ability(const Game *game, Command command) {
    if (command.kind == COMMAND_ATTACK)
        return fighter_attack(game, battle_actor(&game->battle));
    return command.kind == COMMAND_ITEM ? command.item->use : command.ability;
}

static void offer(Offer to, Command command) {
    if (!game_refusal(to.game, command))
        g_array_append_val(to.commands, command);
}

static void offer_plain(Offer to, CommandKind kind) {
    offer(to, (Command){.kind = kind});
}

static void offer_aimed(Offer to, FighterId user, Command command) {
    Fighters aims = fighter_aims(to.game, user, command_ability(to.game, command));
    for (int i = 0; i < aims.count; i++) {
        command.target = aims.items[i];
        offer(to, command);
    }
}

static void offer_abilities(Offer to, int member, CommandKind kind) {
    const Character *character = &to.game->party.members[member];
    Abilities abilities =
        kind == COMMAND_EVOKE ? character_evocations(character) : character_abilities(character);
    for (int i = 0; i < abilities.count; i++)
        if (!ability_is_passive(abilities.items[i]))
            offer_aimed(to, member, (Command){.kind = kind, .member = member, .ability = abilities.items[i]});
}

static void offer_pack(Offer to, int member, CommandKind kind) {
    const Rules *rules = game_rules(to.game);
    for (int i = 0; i < rules_count(rules, DEFINES_ITEM); i++) {
        if (to.game->party.pack[i] == 0)
            continue;
        Command command = {.kind = kind, .member = member, .item = rules_get(rules, DEFINES_ITEM, i)};
        if (kind != COMMAND_ITEM)
            offer(to, command);
        else if (command.item->use)
            offer_aimed(to, member, command);
    }
}

// Only across the rows, since nothing else makes a difference.
static void offer_swaps(Offer to, int member, CommandKind kind) {
    const Party *party = &to.game->party;
    for (int other = 0; other < party->member_count; other++)
        if (other == member || (party->members[other].vitals.row != party->members[member].vitals.row &&
                                (kind == COMMAND_SWAP || other > member)))
            offer(to, (Command){.kind = kind, .member = member, .target = other});
}

static void offer_battle(Offer to) {
    int actor = battle_actor(&to.game->battle);
    offer_aimed(to, actor, (Command){.kind = COMMAND_ATTACK});
    offer_abilities(to, actor, COMMAND_SKILL);
    offer_abilities(to, actor, COMMAND_EVOKE);
    offer_plain(to, COMMAND_GUARD);
    offer_pack(to, actor, COMMAND_ITEM);
    offer_swaps(to, actor, COMMAND_SWAP);
    offer_plain(to, COMMAND_FLEE);
    offer_plain(to, COMMAND_REPEAT);
    offer_plain(to, COMMAND_AUTO);
}

static void offer_camp(Offer to) {
    for (int member = 0; member < to.game->party.member_count; member++)
        offer_abilities(to, member, COMMAND_CAST);
    offer_pack(to, 0, COMMAND_ITEM);
    offer_plain(to, COMMAND_RETREAT);
}

static void offer_guild(Offer to) {
    const Rules *rules = game_rules(to.game);
    const Party *party = &to.game->party;
    offer_plain(to, COMMAND_READY_MADE);
    for (int i = 0; i < rules_count(rules, DEFINES_CLASS); i++) {
        const Class *class = rules_get(rules, DEFINES_CLASS, i);
        offer(to, (Command){.kind = COMMAND_CREATE, .recruit = recruit_usual(class)});
        for (int member = 0; member < party->member_count; member++)
            offer(to, (Command){.kind = COMMAND_SUBCLASS, .member = member, .class = class});
    }
    for (int member = 0; member < party->member_count; member++)
        offer(to, (Command){.kind = COMMAND_BENCH, .member = member});
    for (int reserve = 0; reserve < party->reserve_count; reserve++) {
        offer(to, (Command){.kind = COMMAND_JOIN, .member = reserve});
        offer(to, (Command){.kind = COMMAND_DISMISS, .member = reserve});
    }
}

static void offer_shop(Offer to) {
    for (int i = 0; i < to.game->service->ware_count; i++)
        offer(to, (Command){.kind = COMMAND_BUY, .item = to.game->service->wares[i].item});
    offer_pack(to, 0, COMMAND_SELL);
}

static void offer_inn(Offer to) {
    offer_plain(to, COMMAND_REST);
}

static void offer_temple(Offer to) {
    for (int member = 0; member < to.game->party.member_count; member++)
        offer(to, (Command){.kind = COMMAND_TEND, .member = member});
}

static void offer_outfitting(Offer to) {
    for (int member = 0; member < to.game->party.member_count; member++) {
        offer_pack(to, member, COMMAND_EQUIP);
        for (Slot slot = 0; slot < SLOT_COUNT; slot++)
            offer(to, (Command){.kind = COMMAND_UNEQUIP, .member = member, .slot = slot});
        offer_swaps(to, member, COMMAND_PLACE);
    }
}

static void offer_dialogue(Offer to) {
    for (int choice = 0; choice < DIALOGUE_MAX_CHOICES; choice++)
        offer(to, (Command){.kind = COMMAND_CHOOSE, .choice = choice});
}

GArray *game_choices(const Game *game) {
    static void (*const offers[MODE_COUNT])(Offer) = {
        [MODE_BATTLE] = offer_battle, [MODE_DIALOGUE] = offer_dialogue, [MODE_CAMP] = offer_camp,
        [MODE_GUILD] = offer_guild,   [MODE_SHOP] = offer_shop,         [MODE_INN] = offer_inn,
        [MODE_TEMPLE] = offer_temple};
    Offer to = {game, g_array_new(FALSE, FALSE, sizeof(Command))};
    if (game->mode == MODE_EXPLORE)
        return to.commands;
    offer_plain(to, COMMAND_LEAVE);
    offers[game->mode](to);
    if (game->mode >= MODE_CAMP)
        offer_outfitting(to);
    return to.commands;
}
