#include "game/spoils.h"

#include "game/fortune.h"

// False if there is no room for it.
static bool loot(Game *game, Event event) {
    if (event.item && party_count_of(&game->party, event.item) == MAX_CARRIED)
        return false;
    if (event.item)
        party_gain_item(&game->party, event.item, 1);
    party_gain_gold(&game->party, event.gold);
    event.kind = EVENT_LOOT;
    game_emit(game, event);
    return true;
}

static void find(Game *game, const Item *item) {
    loot(game, (Event){.actor = NOBODY, .target = NOBODY, .item = item});
}

void spoils_take(Game *game, const Feature *feature) {
    if (feature->gold > 0)
        loot(game, (Event){.actor = NOBODY, .target = NOBODY, .gold = feature->gold});
    for (int i = 0; i < feature->spoil_count; i++)
        for (int j = 0; j < feature->spoils[i].count; j++)
            find(game, feature->spoils[i].item);
}

void spoils_steal(Game *game, FighterId thief, FighterId foe) {
    enum { TIMES_LIKELIER = 3 };
    const Monster *monster = fighter_monster(game, foe);
    const Item *item = NULL;
    // What it always drops may be one of a kind.
    for (int i = 0; i < monster->drop_count && !item; i++)
        if (monster->drops[i].chance < 100 &&
            rng_percent(&game->rng, monster->drops[i].chance * TIMES_LIKELIER))
            item = monster->drops[i].item;
    Theft theft = {item, item ? 0 : MAX(1, monster->gold)};
    if (loot(game, (Event){.actor = thief, .target = foe, .item = item, .gold = theft.gold}))
        game->battle.thefts[game->battle.theft_count++] = theft;
}

void spoils_drop_stolen(Game *game) {
    for (int i = 0; i < game->battle.theft_count; i++) {
        Theft theft = game->battle.thefts[i];
        if (theft.item)
            party_gain_item(&game->party, theft.item, -1);
        party_gain_gold(&game->party, -theft.gold);
    }
}

static void gain_level(Game *game, int member) {
    Character *character = &game->party.members[member];
    Traits before = character_traits(character);
    Abilities known = character_abilities(character);
    character->level++;
    character_grow(character, &before);
    Event event = {.kind = EVENT_LEVEL, .actor = NOBODY, .target = member, .amount = character->level};
    fortune_tell(game, event);
    event.kind = EVENT_LEARN;
    Abilities abilities = character_abilities(character);
    for (int i = 0; i < abilities.count; i++) {
        event.ability = abilities.items[i];
        if (!abilities_hold(&known, event.ability))
            fortune_tell(game, event);
    }
}

static void gain_experience(Game *game, int member, int experience) {
    Character *character = &game->party.members[member];
    character->experience += character_stands(character) ? experience : experience / 2;
    while (character->level < HIGHEST_LEVEL &&
           character->experience >= experience_to_pass(character->level)) {
        character->experience -= experience_to_pass(character->level);
        gain_level(game, member);
    }
    if (character->level == HIGHEST_LEVEL)
        character->experience = 0;
}

static void gather_loot(Game *game, int percent) {
    const Battle *battle = &game->battle;
    for (int i = 0; i < battle->slain_count; i++)
        for (int j = 0; j < battle->slain[i]->drop_count; j++)
            if (rng_percent(&game->rng, battle->slain[i]->drops[j].chance * percent / 100))
                find(game, battle->slain[i]->drops[j].item);
    if (battle->fight)
        spoils_take(game, battle->fight);
}

void spoils_share(Game *game) {
    int64_t gold = 0, experience = 0;
    for (int i = 0; i < game->battle.slain_count; i++) {
        gold += game->battle.slain[i]->gold;
        experience += game->battle.slain[i]->experience;
    }
    int percent = 100 + party_best(&game->party, TRAIT_PLUNDER);
    Event victory = {.kind = EVENT_VICTORY,
                     .amount = (int)MIN(experience, MAX_GOLD),
                     .gold = (int)MIN(gold * percent / 100, MAX_GOLD)};
    game_emit(game, victory);
    party_gain_gold(&game->party, victory.gold);
    gather_loot(game, percent);
    for (int member = 0; member < game->party.member_count; member++)
        gain_experience(game, member, victory.amount);
}
