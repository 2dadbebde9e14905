#include "game/act.h"
#include "game/fortune.h"
#include "game/home.h"
#include "game/order.h"
#include "game/prices.h"

// Recruits are free until the party sets out, so their kits could be had for nothing.
static const char *const KITS_STAY_ON = "Kits stay on until the party sets out.";

const char *member_refusal(const Game *game, int member) {
    return member >= 0 && member < game->party.member_count ? NULL : "There is no such member.";
}

const char *swap_refusal(const Game *game, int member, FighterId target) {
    const char *refusal = member_refusal(game, member);
    if (refusal || member != target)
        return refusal ? refusal : member_refusal(game, target);
    Row other = row_other(game->party.members[member].vitals.row);
    return party_free_column(&game->party, other) < 0 ? "The other row is full." : NULL;
}

const char *unpacking_refusal(const Game *game, const Item *item) {
    return party_count_of(&game->party, item) == 0 ? "There is none in the pack." : NULL;
}

const char *packing_refusal(const Game *game, const Item *item) {
    return party_count_of(&game->party, item) == MAX_CARRIED ? "The pack cannot hold another of those."
                                                             : NULL;
}

const char *item_refusal(const Game *game, const Item *item) {
    if (unpacking_refusal(game, item))
        return unpacking_refusal(game, item);
    return item->use ? NULL : "It is not a thing to use up.";
}

static const char *changing_refusal(const Game *game, int member) {
    if (member_refusal(game, member))
        return member_refusal(game, member);
    return game_is_founding(game) ? KITS_STAY_ON : NULL;
}

static const char *refuse_equip(const Game *game, Command command) {
    if (changing_refusal(game, command.member))
        return changing_refusal(game, command.member);
    if (unpacking_refusal(game, command.item))
        return unpacking_refusal(game, command.item);
    Character trial = game->party.members[command.member];
    if (!character_can_wear(&trial, command.item))
        return command.item->slot == SLOT_NONE ? "It cannot be worn." : "Its kind is not for this class.";
    if (trial.gear[command.item->slot] == command.item)
        return "One is worn already.";
    const Item *removed[2];
    character_wear(&trial, command.item, removed);
    for (int i = 0; i < 2; i++)
        if (removed[i] && packing_refusal(game, removed[i]))
            return packing_refusal(game, removed[i]);
    return NULL;
}

static void equip(Game *game, Command command) {
    const Item *removed[2];
    character_wear(&game->party.members[command.member], command.item, removed);
    party_gain_item(&game->party, command.item, -1);
    for (int i = 0; i < 2; i++)
        if (removed[i])
            party_gain_item(&game->party, removed[i], 1);
}

static const char *refuse_unequip(const Game *game, Command command) {
    if (changing_refusal(game, command.member))
        return changing_refusal(game, command.member);
    const Item *worn = game->party.members[command.member].gear[command.slot];
    return worn ? packing_refusal(game, worn) : "Nothing is worn there.";
}

static void unequip(Game *game, Command command) {
    Character *character = &game->party.members[command.member];
    party_gain_item(&game->party, character->gear[command.slot], 1);
    character->gear[command.slot] = NULL;
    character_trim(character);
}

static const char *refuse_place(const Game *game, Command command) {
    return swap_refusal(game, command.member, command.target);
}

static void place(Game *game, Command command) {
    fortune_swap(game, command.member, command.target);
}

static const char *refuse_deed(const Game *game, int user, Deed deed) {
    const char *refusal = deed_aim_refusal(game, user, deed);
    return refusal ? refusal : deed_matters(game, user, deed) ? NULL : "It would do no good now.";
}

static const char *refuse_cast(const Game *game, Command command) {
    if (member_refusal(game, command.member))
        return member_refusal(game, command.member);
    if (!fighter_stands(game, command.member))
        return "The fallen cast nothing.";
    Abilities known = character_abilities(&game->party.members[command.member]);
    if (!abilities_hold(&known, command.ability))
        return "It has not been learnt.";
    const char *refusal = deed_cost_refusal(game, command.member, command.ability);
    return refusal ? refusal : refuse_deed(game, command.member, (Deed){command.ability, command.target});
}

static void cast(Game *game, Command command) {
    deed_pay(game, command.member, command.ability);
    act_perform((Act){.game = game, .user = command.member, .deed = {command.ability, command.target}});
}

// Its target helps itself, if it can.
static int user_of_item(const Game *game, Command command) {
    return fighter_stands(game, command.target) ? command.target : fighter_allies(game, 0).items[0];
}

static const char *refuse_item(const Game *game, Command command) {
    const char *refusal = item_refusal(game, command.item);
    return refusal
               ? refusal
               : refuse_deed(game, user_of_item(game, command), (Deed){command.item->use, command.target});
}

static void use_item(Game *game, Command command) {
    party_gain_item(&game->party, command.item, -1);
    act_perform((Act){.game = game,
                      .user = user_of_item(game, command),
                      .deed = {command.item->use, command.target},
                      .item = command.item});
}

static const char *refuse_retreat(const Game *game, G_GNUC_UNUSED Command command) {
    return home_is_underfoot(game) ? "The party is at home already." : NULL;
}

static void retreat(Game *game, G_GNUC_UNUSED Command command) {
    home_go(game, RETREAT_PERCENT);
}

static const char *refuse_leave(const Game *game, G_GNUC_UNUSED Command command) {
    return party_standing_count(&game->party) == 0 ? "The party needs someone who can stand." : NULL;
}

static void leave(Game *game, G_GNUC_UNUSED Command command) {
    game->mode = MODE_EXPLORE;
    game->service = NULL;
}

const Order camp_orders[] = {
    {COMMAND_EQUIP, MODE_BIT(MODE_CAMP) | HOUSE_MODES, refuse_equip, equip},
    {COMMAND_UNEQUIP, MODE_BIT(MODE_CAMP) | HOUSE_MODES, refuse_unequip, unequip},
    {COMMAND_PLACE, MODE_BIT(MODE_CAMP) | HOUSE_MODES, refuse_place, place},
    {COMMAND_CAST, MODE_BIT(MODE_CAMP), refuse_cast, cast},
    {COMMAND_ITEM, MODE_BIT(MODE_CAMP), refuse_item, use_item},
    {COMMAND_RETREAT, MODE_BIT(MODE_CAMP), refuse_retreat, retreat},
    {COMMAND_LEAVE, MODE_BIT(MODE_CAMP) | HOUSE_MODES, refuse_leave, leave},
    {0},
};
