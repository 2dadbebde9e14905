#include "bot/chronicle.h"

Chronicle *chronicle_create(void) {
    Chronicle *chronicle = g_new(Chronicle, 1);
    *chronicle = (Chronicle){.floors = g_array_new(FALSE, FALSE, sizeof(FloorRecord)),
                             .bosses = g_array_new(FALSE, FALSE, sizeof(BossRecord)),
                             .boss = -1};
    return chronicle;
}

void chronicle_destroy(Chronicle *chronicle) {
    if (!chronicle)
        return;
    g_array_unref(chronicle->floors);
    g_array_unref(chronicle->bosses);
    g_free(chronicle->why);
    g_free(chronicle);
}

static FloorRecord *newest_floor(const Chronicle *chronicle) {
    return chronicle->floors->len > 0 ? chronicle_floor(chronicle, chronicle->floors->len - 1) : NULL;
}

static FloorRecord *find_floor(const Chronicle *chronicle, const Map *map) {
    for (guint i = chronicle->floors->len; i-- > 0;)
        if (chronicle_floor(chronicle, i)->map == map)
            return chronicle_floor(chronicle, i);
    return NULL;
}

void chronicle_add(Chronicle *chronicle, const Map *map, Tally tally, int64_t amount) {
    FloorRecord *floor =
        map->is_town || tally >= TALLY_EARNED ? newest_floor(chronicle) : find_floor(chronicle, map);
    if (floor)
        floor->of[tally] += amount;
    chronicle->deaths += tally == TALLY_DEATHS ? amount : 0;
    chronicle->wipes += tally == TALLY_WIPES ? amount : 0;
    chronicle->hints += tally == TALLY_HINTS ? amount : 0;
}

void chronicle_set(Chronicle *chronicle, Tally tally, int64_t amount) {
    FloorRecord *floor = newest_floor(chronicle);
    if (floor)
        floor->of[tally] = amount;
}

static int mean_level(const Party *party) {
    int sum = 0;
    for (const Character *each = party->members; each < party->members + party->member_count; each++)
        sum += 100 * each->level +
               (int)(INT64_C(100) * each->experience / MAX(1, experience_to_pass(each->level)));
    return sum / MAX(1, party->member_count);
}

// Of the battle that begins at that event. The game's own may be over already.
static const Monster *leader_of(const Game *game, int battle) {
    const Monster *leader = NULL;
    for (int i = battle + 1; i < game_event_count(game) && game_event(game, i).kind == EVENT_APPEAR; i++) {
        const Monster *monster = game_event(game, i).monster;
        if (!leader ||
            monster->traits[COMBAT_NORMAL].of[TRAIT_HP] > leader->traits[COMBAT_NORMAL].of[TRAIT_HP])
            leader = monster;
    }
    return leader;
}

bool boss_is_same(const BossRecord *boss, const BossRecord *other) {
    return boss->fight == other->fight &&
           (boss->fight || (boss->leader == other->leader && boss->map == other->map));
}

static void begin_boss(Chronicle *chronicle, const Game *game, const Map *map, int battle) {
    BossRecord boss = {game_event(game, battle).feature, leader_of(game, battle), map,
                       .level = mean_level(&game->party)};
    guint index = 0;
    while (index < chronicle->bosses->len && !boss_is_same(chronicle_boss(chronicle, index), &boss))
        index++;
    if (index == chronicle->bosses->len)
        g_array_append_val(chronicle->bosses, boss);
    chronicle->boss = (int)index;
    chronicle_boss(chronicle, index)->tries++;
}

static void note_boss_event(BossRecord *boss, const Event *event) {
    boss->rounds = event->kind == EVENT_ROUND ? event->amount : boss->rounds;
    boss->deaths += event->kind == EVENT_FALL && !fighter_is_foe(event->target);
    boss->wipes += event->kind == EVENT_DEFEAT;
    boss->is_beaten |= event->kind == EVENT_VICTORY;
}

static void note_event(Chronicle *chronicle, const Game *game, const Map *map, int index) {
    const Event *event = &g_array_index(game->events, Event, index);
    if (event->kind == EVENT_BATTLE) {
        chronicle->battles++;
        chronicle->boss = -1;
        if (event->is_boss)
            begin_boss(chronicle, game, map, index);
    }
    if (chronicle->boss >= 0)
        note_boss_event(chronicle_boss(chronicle, chronicle->boss), event);
    else if (event->kind == EVENT_BATTLE || event->kind == EVENT_ROUND)
        chronicle_add(chronicle, map, event->kind == EVENT_BATTLE ? TALLY_FIGHTS : TALLY_ROUNDS, 1);
    if (event->kind == EVENT_STEP || event->kind == EVENT_DEFEAT)
        chronicle_add(chronicle, map, event->kind == EVENT_STEP ? TALLY_STEPS : TALLY_WIPES, 1);
    if (event->kind == EVENT_FALL && !fighter_is_foe(event->target))
        chronicle_add(chronicle, map, TALLY_DEATHS, 1);
    if (event->kind == EVENT_VICTORY || event->kind == EVENT_LOOT || event->kind == EVENT_TRADE)
        chronicle_add(chronicle, map, TALLY_EARNED, MAX(0, event->gold));
    if (event->kind == EVENT_TRADE && event->item && event->item->slot != SLOT_NONE)
        chronicle_add(chronicle, map, TALLY_BOUGHT, MAX(0, -event->gold));
    if (event->kind == EVENT_VICTORY || event->kind == EVENT_DEFEAT || event->kind == EVENT_FLEE)
        chronicle->boss = -1;
}

static void note_standing(Chronicle *chronicle, const Game *game) {
    chronicle_set(chronicle, TALLY_LEVEL, mean_level(&game->party));
    chronicle_set(chronicle, TALLY_GOLD, game->party.gold);
}

void chronicle_events(Chronicle *chronicle, const Game *game, const Map *from) {
    note_standing(chronicle, game);
    if (!game->map->is_town && !find_floor(chronicle, game->map)) {
        FloorRecord floor = {.map = game->map};
        const FloorRecord *before = newest_floor(chronicle);
        floor.of[TALLY_WANTED] = before ? before->of[TALLY_WANTED] : 0;
        g_array_append_val(chronicle->floors, floor);
        note_standing(chronicle, game);
    }
    for (int i = 0; i < game_event_count(game); i++)
        note_event(chronicle, game, from, i);
    chronicle->turns = game->turns;
    chronicle->won = game->won;
}
