#include "bot/town.h"

#include "bot/appraisal.h"
#include "bot/shopping.h"
#include "bot/upkeep.h"
#include "game/fighter.h"

// Beyond this many steps it would rather use a spell or an item to go home.
enum { LONG_WALK = 70 };

enum { PIECES_WORTH_TRIP = 4, MOST_TRIES_OF_WALK = 4 };

// The sturdiest stand in front.
static void form_up(Player *player) {
    const Party *party = &player->game->party;
    for (int back = 0; back < party->member_count; back++) {
        int frailest = back;
        for (int front = 0; front < party->member_count; front++)
            if (party->members[back].vitals.row == ROW_BACK &&
                party->members[front].vitals.row == ROW_FRONT &&
                party->members[front].vitals.hp < party->members[frailest].vitals.hp)
                frailest = front;
        if (frailest != back)
            player_order(player, (Command){.kind = COMMAND_PLACE, .member = back, .target = frailest});
    }
}

void town_found_party(Player *player) {
    const BotDesc *desc = player->desc;
    if (desc->class_count == 0)
        player_order_plain(player, COMMAND_READY_MADE);
    for (int i = 0; i < desc->class_count; i++)
        player_order(player, (Command){.kind = COMMAND_CREATE, .recruit = recruit_usual(desc->classes[i])});
    form_up(player);
}

typedef struct {
    GArray *way; // NULL if it knows of no such house, or of no way there
    Direction side;
    const Service *service;
} Doorstep;

static void doorstep_clear(Doorstep *doorstep) {
    g_clear_pointer(&doorstep->way, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Doorstep, doorstep_clear)

// On any map, whether or not there is a way to it from here.
static bool has_seen_house(const Player *player, ServiceKind kind) {
    const Dungeon *dungeon = player->game->dungeon;
    for (const Map *map = dungeon->maps; map < dungeon->maps + dungeon_map_count(dungeon); map++)
        for (int i = 0; i < map_feature_count(map); i++) {
            const Feature *house = map_feature(map, i);
            if (house->kind != FEATURE_HOUSE || house->service->kind != kind)
                continue;
            for (CellWalk walk = {0}; feature_next_cell(house, &walk);)
                if (known_is_seen(player->known, (Place){map->index, walk.cell}))
                    return true;
        }
    return false;
}

static Doorstep find_house(const Player *player, ServiceKind kind) {
    if (!has_seen_house(player, kind))
        return (Doorstep){0};
    wayfinder_begin(player->finder);
    for (Place place; wayfinder_next(player->finder, &place);) {
        for (Direction side = 0; (int)side < DIRECTION_COUNT; side++) {
            const Feature *house = known_on_side(player->known, place, FEATURE_HOUSE, side);
            if (house && house->service->kind == kind)
                return (Doorstep){wayfinder_way_to(player->finder, place), side, house->service};
        }
    }
    return (Doorstep){0};
}

static bool walk(Player *player, const GArray *way) {
    for (guint i = 0; i < way->len; i++) {
        if (!player_follow(player, way, i)) {
            wayfinder_mistrust(player->finder, g_array_index(way, Instruction, i).to);
            return false;
        }
        if (player->game->mode == MODE_EXPLORE && !player->game->map->is_town)
            upkeep_tend(player);
    }
    return true;
}

static bool enter_house(Player *player, ServiceKind kind) {
    for (int tries = 0; tries < MOST_TRIES_OF_WALK && !player_is_done(player); tries++) {
        g_auto(Doorstep) doorstep = find_house(player, kind);
        if (!doorstep.way)
            return false;
        if (!walk(player, doorstep.way))
            continue;
        player_order(player, (Command){.kind = COMMAND_FACE, .direction = doorstep.side});
        player_order_plain(player, COMMAND_USE);
        if (player->game->service)
            return true;
        player_settle(player);
    }
    return false;
}

static bool is_fallen(const Character *character) {
    return !character_stands(character);
}

static bool is_weary(const Character *character) {
    Traits traits = character_traits(character);
    return character->vitals.hp < traits.of[TRAIT_HP] * 9 / 10 ||
           character->vitals.mp < traits.of[TRAIT_MP] || character->vitals.condition_count > 0;
}

static bool is_anyone(const Game *game, bool (*fits)(const Character *character)) {
    for (int member = 0; member < game->party.member_count; member++)
        if (fits(&game->party.members[member]))
            return true;
    return false;
}

static void raise_fallen(Player *player) {
    for (int member = 0; member < player->game->party.member_count; member++)
        if (!fighter_stands(player->game, member))
            player_order(player, (Command){.kind = COMMAND_TEND, .member = member});
}

static void take_subclasses(Player *player) {
    const Party *party = &player->game->party;
    for (int member = 0; member < party->member_count; member++) {
        const Class *class = character_awaits_subclass(&party->members[member])
                                 ? appraise_subclass(party, member, game_rules(player->game))
                                 : NULL;
        if (class)
            player_order(player, (Command){.kind = COMMAND_SUBCLASS, .member = member, .class = class});
    }
}

static void rest(Player *player) {
    player_order_plain(player, COMMAND_REST);
}

static void call_at(Player *player, ServiceKind kind, bool (*needs)(const Character *character),
                    void (*business)(Player *player)) {
    if ((needs && !is_anyone(player->game, needs)) || !enter_house(player, kind))
        return;
    business(player);
    player_settle(player);
}

static void start_for_home(Player *player) {
    g_auto(Doorstep) inn = find_house(player, SERVICE_INN);
    if (!inn.way && !has_seen_house(player, SERVICE_INN))
        return;
    if (!player->game->map->is_town)
        chronicle_add(player->chronicle, player->game->map, TALLY_TRIPS, 1);
    bool is_dire = 2 * party_standing_count(&player->game->party) <= player->game->party.member_count;
    if (!inn.way || inn.way->len > LONG_WALK || (is_dire && !player->game->map->is_town))
        upkeep_leave_for_home(player, !inn.way && upkeep_is_due_home(player));
}

void town_visit(Player *player) {
    start_for_home(player);
    call_at(player, SERVICE_TEMPLE, is_fallen, raise_fallen);
    call_at(player, SERVICE_GUILD, character_awaits_subclass, take_subclasses);
    call_at(player, SERVICE_SHOP, NULL, shopping_do);
    call_at(player, SERVICE_TEMPLE, is_fallen, raise_fallen);
    call_at(player, SERVICE_INN, is_weary, rest);
    player->battles_when_counted = player->battles_when_served = player->game->battles;
}

bool town_is_worth_trip(Player *player) {
    player->battles_when_counted = player->game->battles;
    g_auto(Doorstep) shop = find_house(player, SERVICE_SHOP);
    return shop.way && shop.way->len <= LONG_WALK &&
           (is_anyone(player->game, character_awaits_subclass) ||
            shopping_count_affordable(player, shop.service) >= PIECES_WORTH_TRIP);
}
