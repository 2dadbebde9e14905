#include "bot/upkeep.h"

#include "bot/appraisal.h"
#include "game/choices.h"
#include "game/forecast.h"

#include <string.h>

// In percent.
enum { HEALTH_TO_WALK = 65, HEALTH_FOR_BOSS = 90, SPENT_HEALTH = 55, SPENT_MP = 15, FRESH_MP = 85 };

enum { GOLD_TO_AN_MP = 4, MOST_CARES = 60 };

static int harm_lingering(const Vitals *vitals, const Status *only) {
    return only ? vitals_find(vitals, only) >= 0 : vitals_count(vitals, true);
}

// In percent of a member's HP. `mark` is the health below which it wants healing.
static int good_of_stroke(const Game *game, const Stroke *stroke, int mark) {
    int full = fighter_trait(game, stroke->target, TRAIT_HP), health = fighter_health(game, stroke->target);
    int size = effect_has_size(stroke->effect->kind) ? forecast_size(game, stroke) : 0;
    switch (stroke->effect->kind) {
    case EFFECT_HEAL:
        return health < mark ? (int)MIN(INT64_C(100) * size / full, 100 - health) : 0;
    case EFFECT_REVIVE:
        return 200;
    case EFFECT_CURE:
        return 15 * harm_lingering(fighter_vitals(game, stroke->target), stroke->effect->status);
    case EFFECT_SACRIFICE:
        return -(int)(INT64_C(100) * size / full) * (health < mark + 15 ? 3 : 1);
    default:
        return 0;
    }
}

// The good that it does for its price. A potion is worth a spell of a few MP, since it will not come back.
static int merit_of_care(const Game *game, Command command, int mark) {
    if (command.kind != COMMAND_CAST && command.kind != COMMAND_ITEM)
        return 0;
    Deed deed = {command_ability(game, command), command.target};
    FighterId user = command.kind == COMMAND_CAST ? command.member : fighter_allies(game, 0).items[0];
    int good = 0;
    for (int n = 0; n < deed.ability->effect_count; n++) {
        const Effect *effect = &deed.ability->effects[n];
        Fighters targets = forecast_targets(game, user, deed, effect);
        for (int i = 0; i < targets.count; i++)
            good += good_of_stroke(game, &(Stroke){user, targets.items[i], deed.ability, effect}, mark);
    }
    const Character *character = &game->party.members[user];
    int price = command.kind == COMMAND_CAST ? character_cost(character, deed.ability)
                                             : 4 + command.item->price / (GOLD_TO_AN_MP + character->level);
    return good > price ? 100 * good / MAX(1, price) : 0;
}

static bool give_best_care(Player *player, int mark) {
    g_autoptr(GArray) choices = game_choices(player->game);
    Command best = {0};
    int best_merit = 0;
    for (guint i = 0; i < choices->len; i++) {
        int merit = merit_of_care(player->game, g_array_index(choices, Command, i), mark);
        best = merit > best_merit ? g_array_index(choices, Command, i) : best;
        best_merit = MAX(best_merit, merit);
    }
    return best_merit > 0 && player_order(player, best);
}

static bool needs_care(const Game *game, int mark) {
    for (int member = 0; member < game->party.member_count; member++)
        if (fighter_health(game, member) < mark || vitals_count(fighter_vitals(game, member), true) > 0)
            return true;
    return false;
}

void upkeep_equip(Player *player) {
    for (int i = 0; i < MOST_CARES; i++) {
        Upgrade upgrade = appraise_pack(&player->game->party, player->wardrobe);
        if (!upgrade.item ||
            !player_order(player, (Command){COMMAND_EQUIP, .member = upgrade.member, .item = upgrade.item}))
            return;
    }
}

static void make_camp(Player *player, int mark) {
    const Game *game = player->game;
    player->is_unsettled = false;
    if ((!needs_care(game, mark) && !appraise_pack(&game->party, player->wardrobe).item) ||
        !player_order_plain(player, COMMAND_CAMP))
        return;
    upkeep_equip(player);
    for (int i = 0; i < MOST_CARES && needs_care(game, mark) && give_best_care(player, mark); i++)
        continue;
    player_settle(player);
    player->is_unsettled = false;
}

void upkeep_tend(Player *player) {
    if (player->is_unsettled)
        make_camp(player, HEALTH_TO_WALK);
}

void upkeep_prepare(Player *player) {
    make_camp(player, HEALTH_FOR_BOSS);
}

// In percent, of the whole party or of its healers; 100 if they have none at the best of times.
static int share_left(const Game *game, Trait pool, bool of_healers) {
    int64_t left = 0, full = 0;
    for (int member = 0; member < game->party.member_count; member++) {
        const Character *character = &game->party.members[member];
        if (of_healers && !character_heals(character))
            continue;
        left += pool == TRAIT_HP ? character->vitals.hp : character->vitals.mp;
        full += fighter_trait(game, member, pool);
    }
    return full > 0 ? (int)(100 * left / full) : 100;
}

static bool has_fallen(const Party *party) {
    return party_standing_count(party) < party->member_count;
}

static bool is_spent(Player *player) {
    const Game *game = player->game;
    const unsigned char *members = (const unsigned char *)game->party.members;
    if (memcmp(player->members_when_weighed, members, sizeof game->party.members) != 0) {
        memcpy(player->members_when_weighed, members, sizeof game->party.members);
        player->was_spent = has_fallen(&game->party) || share_left(game, TRAIT_HP, false) < SPENT_HEALTH ||
                            share_left(game, TRAIT_MP, false) < SPENT_MP ||
                            share_left(game, TRAIT_MP, true) < SPENT_MP;
    }
    return player->was_spent;
}

bool upkeep_is_due_home(Player *player) {
    return player->game->battles != player->battles_when_served && is_spent(player);
}

bool upkeep_is_fresh(const Game *game) {
    return !has_fallen(&game->party) && share_left(game, TRAIT_MP, false) >= FRESH_MP &&
           share_left(game, TRAIT_HP, false) >= FRESH_MP;
}

void upkeep_leave_for_home(Player *player, bool must) {
    if (!player_order_plain(player, COMMAND_CAMP))
        return;
    g_autoptr(GArray) choices = game_choices(player->game);
    for (guint i = 0; i < choices->len && player->game->mode == MODE_CAMP; i++) {
        Command choice = g_array_index(choices, Command, i);
        bool is_deed = choice.kind == COMMAND_CAST || choice.kind == COMMAND_ITEM;
        if (is_deed ? ability_does(command_ability(player->game, choice), EFFECT_HOME)
                    : must && choice.kind == COMMAND_RETREAT)
            player_order(player, choice);
    }
    player_settle(player);
}
