#include "arena.h"
#include "game/command_text.h"
#include "topics.h"
#include "wanderer.h"

static void assert_sound(const Game *game) {
    unsigned places = 0;
    for (FighterId fighter = 0; fighter < FIGHTER_COUNT; fighter++) {
        if (!fighter_exists(game, fighter))
            continue;
        const Vitals *vitals = fighter_vitals(game, fighter);
        Traits traits = fighter_traits(game, fighter);
        g_assert_true(vitals->hp >= 0 && vitals->hp <= traits.of[TRAIT_HP]);
        g_assert_true(vitals->mp >= 0 && vitals->mp <= traits.of[TRAIT_MP]);
        g_assert_true(vitals->meter >= 0 && vitals->meter <= METER_FULL && vitals->barrier >= 0);
        g_assert_true(vitals->hp > 0 || vitals->condition_count == 0);
        if (fighter_is_foe(fighter) && vitals->hp == 0)
            continue;
        unsigned place = 1U << ((fighter_is_foe(fighter) * 2 + vitals->row) * FOES_IN_ROW + vitals->column);
        g_assert_false(places & place);
        places |= place;
    }
    g_assert_cmpint(party_standing_count(&game->party), >, 0);
    if (game->mode == MODE_BATTLE)
        g_assert_true(fighter_stands(game, battle_actor(&game->battle)) &&
                      !fighter_is_foe(battle_actor(&game->battle)));
}

// Counts the events of each kind.
static void wander(Combat combat, int seed, int counts[EVENT_KIND_COUNT]) {
    g_autofree char *xml = proving_ground(seed * 3, seed % 2 ? 30 : 2);
    g_auto(Fixture) fixture = arena_of(world_from(xml), (GameDesc){.combat = combat, .seed = seed});
    Rng dice = {seed};
    for (int turn = 0; turn < (g_test_thorough() ? 100000 : 2000); turn++) {
        g_autofree char *text = wanderer_choose(fixture.game, &dice);
        Command command;
        g_assert_cmpstr(command_read(game_rules(fixture.game), text, &command), ==, NULL);
        g_assert_cmpstr(game_apply(fixture.game, command), ==, NULL);
        assert_sound(fixture.game);
        for (int i = 0; i < game_event_count(fixture.game); i++)
            counts[game_event(fixture.game, i).kind]++;
    }
}

static void test_every_choice_can_be_played(void) {
    int counts[EVENT_KIND_COUNT] = {0};
    for (int seed = 0; seed < 6; seed++)
        wander(COMBAT_EASY + seed % 3, seed, counts);
    // Or else the play is too tame to prove anything.
    static const EventKind wanted[] = {EVENT_VICTORY, EVENT_DEFEAT, EVENT_FLEE, EVENT_WIND_UP, EVENT_STATUS,
                                       EVENT_REVIVE,  EVENT_LEVEL,  EVENT_LOOT, EVENT_REST};
    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++)
        g_assert_cmpint(counts[wanted[i]], >, 0);
}

static void test_no_defeat_on_story(void) {
    int counts[EVENT_KIND_COUNT] = {0};
    for (int seed = 0; seed < 2; seed++)
        wander(COMBAT_STORY, seed, counts);
    g_assert_cmpint(counts[EVENT_BATTLE], >, 20);
    g_assert_cmpint(counts[EVENT_DEFEAT], ==, 0);
}

void add_random_play_tests(void) {
    g_test_add_func("/random-play/every-choice", test_every_choice_can_be_played);
    g_test_add_func("/random-play/no-defeat-on-story", test_no_defeat_on_story);
}
