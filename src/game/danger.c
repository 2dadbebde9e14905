#include "game/danger.h"

#include "game/fortune.h"
#include "game/rounds.h"

enum { SURPRISING_PERCENT = 10, SURPRISED_PERCENT = 8, MOST_STEALTH = 90 };

const Feature *game_encounters(const Game *game) {
    const Feature *last = NULL;
    for (Standings here = map_standing(game->map, game->pose.cell); here.first < here.end; here.first++)
        last = here.first->feature->kind == FEATURE_ENCOUNTERS ? here.first->feature : last;
    return last && last->table && !game->is_peaceful ? last : NULL;
}

static void notice_secrets(Game *game) {
    for (int side = 0; side < DIRECTION_COUNT && !game_is_in_darkness(game); side++) {
        if (map_face(game->map, game->pose.cell, side) != FACE_SECRET ||
            atlas_face(game_atlas(game), game->pose.cell, side) != FACE_WALL)
            continue;
        int spotter = party_expert(&game->party, TRAIT_KEEN_EYE);
        if (spotter >= 0)
            game_emit(game, (Event){.kind = EVENT_NOTICE, .direction = side, .actor = spotter});
    }
}

void danger_pass_time(Game *game) {
    for (int member = 0; member < game->party.member_count; member++) {
        if (game->party.members[member].vitals.condition_count == 0)
            continue;
        fortune_fester(game, member);
        fortune_wear_off(game, member);
    }
    notice_secrets(game);
}

static Surprise roll_surprise(Game *game) {
    int vigilance = party_best(&game->party, TRAIT_VIGILANCE);
    if (rng_percent(&game->rng, SURPRISING_PERCENT + vigilance))
        return SURPRISE_PARTY;
    bool can_be_surprised = game->combat >= COMBAT_NORMAL;
    return can_be_surprised && rng_percent(&game->rng, SURPRISED_PERCENT - vigilance / 4) ? SURPRISE_MONSTERS
                                                                                          : SURPRISE_NONE;
}

static const Band *roll_band(Game *game, const EncounterTable *table) {
    int *weights = g_new0(int, table->band_count);
    for (int i = 0; i < table->band_count; i++)
        weights[i] = table->bands[i].weight;
    int index = rng_weighted(&game->rng, weights, table->band_count);
    g_free(weights);
    return &table->bands[index];
}

void danger_build(Game *game) {
    const Feature *encounters = game_encounters(game);
    if (!encounters)
        return;
    int stealth = party_best(&game->party, TRAIT_STEALTH);
    int rise = (DANGER_FULL / 2 + rng_below(&game->rng, DANGER_FULL + 1)) *
               (100 - MIN(stealth, MOST_STEALTH)) / (100 * encounters->steps);
    game->danger = MIN(game->danger + MAX(1, rise), DANGER_FULL);
    if (game->danger < DANGER_FULL)
        return;
    const Band *band = roll_band(game, encounters->table);
    rounds_begin(game, &(BattleDesc){.band = band, .surprise = roll_surprise(game)});
}

int danger_softened(const Game *game, int damage) {
    return game->dungeon->difficulty.dungeon == LEVEL_EASY ? damage / 2 : damage;
}

void danger_hurt(Game *game, int damage) {
    int disarm = party_best(&game->party, TRAIT_DISARM);
    int amount = damage * (100 - MIN(disarm, 100)) / 100;
    for (int member = 0; amount > 0 && member < game->party.member_count; member++)
        if (fighter_stands(game, member))
            fortune_wound(game, (Event){.actor = NOBODY, .target = member, .amount = amount});
}
