#include "game/order.h"
#include "game/prices.h"

static const char *const PARTY_FULL = "The party is full.";
static const char *const GUILD_FULL = "The guild has no more beds.";

static const char *refuse_create(const Game *game, Command command) {
    const Party *party = &game->party;
    if (command.recruit.name && !name_is_fit(command.recruit.name))
        return "A name has from 1 to 14 characters that can be seen.";
    if (!talents_are_fair(command.recruit.talents))
        return "There are 5 talent points, and at most 3 go to one stat.";
    if (party->member_count == PARTY_SIZE && (game_is_founding(game) || party->reserve_count == MAX_RESERVES))
        return game_is_founding(game) ? PARTY_FULL : GUILD_FULL;
    return price_refusal(game, price_of_recruit(game, command.recruit.class));
}

static void create(Game *game, Command command) {
    Party *party = &game->party;
    Character character = character_create(&command.recruit);
    int price = price_of_recruit(game, character.class);
    if (price > 0)
        trade(game, -price, NULL);
    if (party->member_count < PARTY_SIZE)
        party_add(party, &character, character.class->stands_in_back ? ROW_BACK : ROW_FRONT);
    else
        party->reserves[party->reserve_count++] = character;
}

static const char *refuse_ready_made(const Game *game, G_GNUC_UNUSED Command command) {
    return game_is_founding(game) ? NULL : "That is only for a new game.";
}

static void take_ready_made(Game *game, G_GNUC_UNUSED Command command) {
    party_take_ready_made(&game->party, game_rules(game));
}

static const char *refuse_bench(const Game *game, Command command) {
    if (member_refusal(game, command.member) || game_is_founding(game))
        return member_refusal(game, command.member);
    // Or it could dismiss everyone, with no gold for a recruit, and never leave.
    if (party_standing_count(&game->party) == 1 && character_stands(&game->party.members[command.member]))
        return "The party needs someone who can stand.";
    return game->party.reserve_count == MAX_RESERVES ? GUILD_FULL : NULL;
}

static void bench(Game *game, Command command) {
    Character character = party_remove(&game->party, command.member);
    if (!game_is_founding(game))
        game->party.reserves[game->party.reserve_count++] = character;
}

static const char *refuse_dismiss(const Game *game, Command command) {
    return command.member >= 0 && command.member < game->party.reserve_count ? NULL
                                                                             : "No such person waits here.";
}

static const char *refuse_join(const Game *game, Command command) {
    return game->party.member_count == PARTY_SIZE ? PARTY_FULL : refuse_dismiss(game, command);
}

static Character take_reserve(Party *party, int reserve) {
    Character taken = party->reserves[reserve];
    party->reserve_count--;
    for (int i = reserve; i < party->reserve_count; i++)
        party->reserves[i] = party->reserves[i + 1];
    return taken;
}

static void join(Game *game, Command command) {
    Character character = take_reserve(&game->party, command.member);
    party_add(&game->party, &character, character.class->stands_in_back ? ROW_BACK : ROW_FRONT);
}

static void dismiss(Game *game, Command command) {
    Character character = take_reserve(&game->party, command.member);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (character.gear[slot])
            party_gain_item(&game->party, character.gear[slot], 1);
}

static const char *refuse_subclass(const Game *game, Command command) {
    if (member_refusal(game, command.member))
        return member_refusal(game, command.member);
    const Character *character = &game->party.members[command.member];
    if (character->subclass)
        return "A subclass is taken once, and for good.";
    if (character->level <= SUBCLASS_LAG)
        return "A subclass may be taken from level 11.";
    return command.class == character->class ? "A subclass is another class than one's own." : NULL;
}

static void take_subclass(Game *game, Command command) {
    Character *character = &game->party.members[command.member];
    Traits before = character_traits(character);
    character->subclass = command.class;
    character_grow(character, &before);
}

const Order guild_orders[] = {
    {COMMAND_CREATE, MODE_BIT(MODE_GUILD), refuse_create, create},
    {COMMAND_READY_MADE, MODE_BIT(MODE_GUILD), refuse_ready_made, take_ready_made},
    {COMMAND_BENCH, MODE_BIT(MODE_GUILD), refuse_bench, bench},
    {COMMAND_JOIN, MODE_BIT(MODE_GUILD), refuse_join, join},
    {COMMAND_DISMISS, MODE_BIT(MODE_GUILD), refuse_dismiss, dismiss},
    {COMMAND_SUBCLASS, MODE_BIT(MODE_GUILD), refuse_subclass, take_subclass},
    {0},
};
