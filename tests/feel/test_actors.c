// Actors at the screen's pace: gliding, the keys for them, prompts, narration and the automap.
#include "base/text.h"
#include "game/chart.h"
#include "player.h"
#include "support/suite.h"
#include "topics.h"
#include "ui/key_ring.h"
#include "ui/narration.h"
#include "ui/party_strip.h"
#include "ui/prompts.h"
#include "view/guise.h"
#include "view/pageant.h"

#include <math.h>

// The party is at 0,0, facing east.
#define PLACE(attributes, rows, features)                                                                    \
    "<maps><map name='A' " attributes "><walls>" rows "</walls><start at='0,0' facing='e'/>" features        \
    "</map></maps>"
#define CORRIDOR(features) PLACE("", "|_._._._._._._._", features)
#define HALL(features) PLACE("", "|.........\n|_._._._._", features)
#define BOOMERANG "<key at='0,0' name='boomerang'/>"

static const char *saying(const Player *player) {
    return messages_saying(player->session->interface->messages);
}

static void play(Player *player, Control control) {
    player_tap(player, control);
    player_rest(player);
}

// Where the first of that kind is shown along the top row, or NAN.
static double shown_at(const Player *player, const char *kind) {
    for (int x = 0; x < player->game->map->width; x++) {
        Puppet puppets[MOST_PUPPETS];
        for (int i = pageant_puppets(session_scene(player->session).pageant, (Place){0, {x, 0}}, (Comfort){0},
                                     puppets);
             i-- > 0;)
            if (g_str_equal(puppets[i].actor.kind->def.name, kind))
                return x + (double)puppets[i].offset.x;
    }
    return NAN;
}

static void test_text_is_quoted_once(void) {
    g_autoptr(Player) plain = player_create(CORRIDOR("<actor is='person' at='1,0' title='Osk' text='Hm.'/>"));
    play(plain, CONTROL_SPACE);
    g_assert_cmpstr(saying(plain), ==, "Osk: “Hm.”");
    g_autoptr(Player) quoted = player_create(CORRIDOR("<actor is='person' at='1,0' text='“Hm,” he says.'/>"));
    play(quoted, CONTROL_SPACE);
    g_assert_cmpstr(saying(quoted), ==, "“Hm,” he says.");
}

static void test_glide_keeps_time_with_the_step(void) {
    g_autoptr(Player) player = player_create(CORRIDOR("<actor is='fireball' at='6,0' facing='w'/>"));
    player_tap(player, CONTROL_W);
    for (int quarter = 0; quarter <= 4; quarter++) {
        g_assert_cmpfloat_with_epsilon(shown_at(player, "fireball"), 6 - player_place(player).x, 1e-5);
        player_wait(player, CAMERA_STEP_SECONDS / 4);
    }
    assert_near(shown_at(player, "fireball"), 5);
}

static void test_glide_crosses_a_seam(void) {
    g_autoptr(Player) player = player_create(
        PLACE("wrap='true'", "._._._._._\n._._._._._", "<actor is='fireball' at='4,0' facing='e'/>"));
    game_apply(player->game, (Command){.kind = COMMAND_TURN, .quarter_turns = 1});
    player->game->grace = GRACE_TURNS;
    player_tap(player, CONTROL_Z);
    player_wait(player, 0.05);
    g_assert_cmpfloat_with_epsilon(shown_at(player, "fireball"), 4.25, 1e-5);
    player_wait(player, 0.1);
    g_assert_cmpfloat_with_epsilon(shown_at(player, "fireball"), -0.25, 1e-5);
}

static void test_a_still_turn_takes_a_moment_and_ends(void) {
    const Control controls[] = {CONTROL_Z, CONTROL_V, CONTROL_G, CONTROL_SPACE};
    for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
        g_autoptr(Player) player =
            player_create(CORRIDOR(BOOMERANG "<actor is='fireball' at='7,0' facing='w'/>"));
        player_tap(player, controls[i]);
        player_wait(player, 0.1);
        g_assert_true(walk_is_busy(player->session->walk));
        player_wait(player, 3);
        g_assert_false(session_is_moving(player->session));
        g_assert_false(session_advance(player->session, 0.1));
        assert_near(shown_at(player, "fireball"), 6);
    }
}

static void test_boomerang_flies_out_and_back(void) {
    g_autoptr(Player) player = player_create(CORRIDOR(BOOMERANG));
    player_tap(player, CONTROL_G);
    double farthest = 0, last = 0;
    for (; !isnan(shown_at(player, "boomerang")); player_wait(player, 0.005)) {
        g_assert_cmpfloat(fabs(shown_at(player, "boomerang") - last), <, 0.1);
        last = shown_at(player, "boomerang");
        farthest = MAX(farthest, last);
    }
    g_assert_cmpfloat_with_epsilon(farthest, 6, 0.1);
    g_assert_cmpfloat(last, <, 0.1);
}

static void test_crate_stands_until_the_blow_lands(void) {
    g_autoptr(Player) player =
        player_create(CORRIDOR("<actor is='crate' at='1,0' gold='15' spoils='salve salve'/>"));
    play(player, CONTROL_W);
    g_assert_cmpstr(saying(player), ==, "The crate is in the way.");
    player_tap(player, CONTROL_V);
    g_assert_cmpstr(saying(player), ==, "You gain 15 gold and Salve ×2.");
    assert_near(shown_at(player, "crate"), 1);
    player_wait(player, 0.15);
    g_assert_true(isnan(shown_at(player, "crate")));
    g_assert_cmpuint(pageant_bursts(session_scene(player->session).pageant)->len, >, 0);
}

static void test_held_key_lifts_once(void) {
    g_autoptr(Player) player = player_create(CORRIDOR("<actor is='pot' at='1,0'/>"));
    player_press(player, CONTROL_G);
    player_rest(player);
    g_assert_nonnull(session_scene(player->session).hands.carried);
    player_release(player, CONTROL_G);
    play(player, CONTROL_G);
    g_assert_null(session_scene(player->session).hands.carried);
}

static void test_refusal_is_told_once(void) {
    g_autoptr(Player) player = player_create(CORRIDOR(""));
    player_press(player, CONTROL_G);
    player_rest(player);
    g_assert_cmpstr(saying(player), ==, "There is nothing to lift here.");
    g_assert_cmpint(player->game->turns, ==, 0);
    g_assert_false(session_advance(player->session, 1));
}

static void test_alarm_and_hit_stop_a_held_key(void) {
    g_autoptr(Player) seen =
        player_create(CORRIDOR("<actor is='guard' at='7,0' facing='w' front='gaol-hound'/>"));
    player_press(seen, CONTROL_W);
    g_assert_cmpstr(player_rest(seen), ==, "3,0 east");
    g_assert_cmpstr(saying(seen), ==, "The gaol hound has seen you!");

    g_autoptr(Player) burnt = player_create(CORRIDOR("<actor is='fireball' at='4,0' facing='w'/>"));
    player_press(burnt, CONTROL_W);
    g_assert_cmpstr(player_rest(burnt), ==, "2,0 east");
    g_assert_cmpstr(saying(burnt), ==, "You are hit!");
}

static void assert_hurt_shows_after(const char *world, Control control, double seconds) {
    g_autoptr(Player) player = player_create(world);
    const Party *party = &player->game->party;
    int whole = party->members[0].vitals.hp;
    player_tap(player, control);
    g_assert_cmpint(party->members[0].vitals.hp, <, whole);
    player_wait(player, seconds - 0.02);
    g_assert_cmpint(party_strip_vitals(player->session->interface, party, 0).hp, ==, whole);
    player_wait(player, 0.04);
    g_assert_cmpint(party_strip_vitals(player->session->interface, party, 0).hp, <, whole);
}

static void test_hurt_waits_for_its_cause(void) {
    assert_hurt_shows_after(CORRIDOR("<actor is='fireball' at='1,0' facing='w'/>"), CONTROL_Z, 0.2);
    assert_hurt_shows_after(CORRIDOR("<actor is='fireball' at='2,0' facing='w'/>"), CONTROL_W,
                            CAMERA_STEP_SECONDS);
    assert_hurt_shows_after(CORRIDOR("<trap at='1,0' damage='9'/>"), CONTROL_W, CAMERA_STEP_SECONDS + 0.275);
}

static void test_web_behind_a_door_is_told_of(void) {
    g_autoptr(Player) player = player_create(PLACE("", "|_+_._", "<actor is='web' at='1,0'/>"));
    play(player, CONTROL_W);
    g_assert_cmpstr(saying(player), ==,
                    "The door will not open. The web holds it from behind: strike, to break through.");
    play(player, CONTROL_V);
    g_assert_cmpstr(saying(player), ==, "The web gives way.");
}

static void test_battle_waits_for_the_roamer(void) {
    g_autoptr(Player) player =
        player_create(CORRIDOR("<actor is='guard' at='2,0' facing='w' front='gaol-hound'/>"));
    player_tap(player, CONTROL_W);
    g_assert_cmpint(player->game->mode, ==, MODE_BATTLE);
    player_wait(player, CAMERA_STEP_SECONDS + 0.1);
    g_assert_false(session_scene(player->session).in_battle);
    player_wait(player, 0.2);
    g_assert_true(session_scene(player->session).in_battle);
    g_assert_cmpfloat(shown_at(player, "guard"), <, 1.7);
}

static void test_prompts(void) {
    static const char *const cases[][2] = {
        {CORRIDOR("<actor is='chest' at='1,0'/>"), "Open the chest"},
        {CORRIDOR("<actor is='person' at='1,0' title='The Hermit' text='Hm.'/>"), "Talk to The Hermit"},
        {CORRIDOR("<actor is='pot' at='1,0'/>"), "Lift the pot; Smash the pot"},
        {CORRIDOR("<actor is='web' at='1,0'/>"), "Cut the web"},
        {CORRIDOR("<actor is='web' at='1,0'/><darkness at='0,0'/>"), ""},
        {CORRIDOR(BOOMERANG), ""},
        {"<maps><map name='Cells'><walls>|_|_._</walls><switch at='0,0' side='e' toggles='g'/>"
         "<gate at='1,0' side='e' name='g'/>" BOOMERANG "</map></maps>",
         "Pull the lever"},
        {CORRIDOR(BOOMERANG "<actor is='guard' at='1,0' front='gaol-hound'/>"),
         "Throw the boomerang; Attack the gaol hound"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Player) player = player_create(cases[i][0]);
        game_apply(player->game, (Command){.kind = COMMAND_FACE, .direction = DIRECTION_EAST});
        Prompts prompts = prompts_of(player->game);
        g_autoptr(GString) all = g_string_new(NULL);
        for (int j = 0; j < prompts.count; j++)
            g_string_append_printf(all, "%s%s", j > 0 ? "; " : "", prompts.items[j].words);
        g_assert_cmpstr(all->str, ==, cases[i][1]);
    }
}

static void test_gate_tells_of_its_look(void) {
    g_autoptr(Player) player = player_create(
        CORRIDOR("<gate at='0,0' side='e' name='g' look='rubble'/><switch at='0,0' side='n' toggles='g'/>"));
    play(player, CONTROL_W);
    g_assert_cmpstr(saying(player), ==, "Fallen stone chokes the way.");
    play(player, CONTROL_Q);
    play(player, CONTROL_SPACE);
    g_assert_cmpstr(saying(player), ==, "You pull the lever. To the east, rubble gives way.");
}

#define LEVER_AND(features)                                                                                  \
    "<maps><map name='Hall' w='5' h='3'><walls>\n|.........\n|_._._._._\n|_._._._._\n</walls>"               \
    "<start at='2,1' facing='south'/><switch at='2,1' side='s' toggles='g'/>" features "</map></maps>"

static void test_gate_tells_where_it_is(void) {
    static const char *const cases[][2] = {
        {LEVER_AND("<gate at='0,1' side='e' name='g'/>"), "To the west, a gate grinds open."},
        {LEVER_AND("<gate at='3,0' side='e' name='g' open='true' look='green-water'/>"),
         "To the north-east, green water rises."},
        {LEVER_AND("<gate at='0,1' side='e' name='g'/><gate at='2,1' side='e' name='g'/>"),
         "To the east, a gate grinds open."},
        {LEVER_AND("<gate at='0,2' side='e' name='g'/>"), "Somewhere a gate grinds open."},
        {LEVER_AND("<gate at='0,1' side='e' name='g'/><spinner at='2,1'/>"), "Somewhere a gate grinds open."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Player) player = player_create(cases[i][0]);
        for (const char *const *line = NAMES("north", "face east", "face west", "south", "face south", "use");
             *line; line++) {
            Command command;
            g_assert_true(command_parse(*line, &command));
            game_apply(player->game, command);
        }
        g_autofree char *story = narrate(player->game);
        assert_contains(story, cases[i][1]);
    }
}

#define FAR_LEVER(features)                                                                                  \
    BOOMERANG "<switch at='7,0' side='e' toggles='g'/><gate at='4,0' side='e' name='g'/>" features

static void test_short_throw_is_told(void) {
    static const struct {
        const char *xml;
        int steps;
        const char *story;
    } cases[] = {
        {CORRIDOR(FAR_LEVER("")), 0, "The throw falls short of the lever."},
        {CORRIDOR(FAR_LEVER("")), 1, "The throw strikes the lever. To the east, a gate grinds open."},
        {CORRIDOR(FAR_LEVER("<darkness at='6,0'/>")), 0, NULL},
        {CORRIDOR(BOOMERANG), 0, NULL},
        {PLACE("wrap='true'", "....", BOOMERANG), 0, NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Player) player = player_create(cases[i].xml);
        for (int step = 0; step < cases[i].steps; step++)
            play(player, CONTROL_W);
        play(player, CONTROL_G);
        g_assert_true(game_has_event(player->game, EVENT_CATCH));
        g_autofree char *story = narrate(player->game);
        g_assert_cmpstr(story, ==, cases[i].story);
    }
}

static guint keys_listed(const Player *player) {
    g_autoptr(GArray) keys = key_ring_of(player->game);
    return keys->len;
}

static void test_spent_key_is_not_listed(void) {
    g_autoptr(Player) player = player_create("<maps><map name='Hall'><walls>|_._+_+_._</walls><start "
                                             "at='0,0' facing='east'/><key at='1,0' name='iron'/>"
                                             "<lock at='1,0' side='e' key='iron'/><lock at='3,0' side='w' "
                                             "key='iron'/><key at='4,0' name='boomerang'/></map></maps>");
    static const guint after_each_step[] = {1, 1, 0, 1};
    for (size_t i = 0; i < G_N_ELEMENTS(after_each_step); i++) {
        play(player, CONTROL_W);
        g_assert_cmpuint(keys_listed(player), ==, after_each_step[i]);
    }
}

static void test_roamer_has_three_views(void) {
    g_autoptr(Player) player =
        player_create(CORRIDOR("<actor is='guard' at='3,0' facing='n' front='gaol-hound'/>"));
    Actor actor = *troupe_get(game_troupe(player->game), 0);
    Monster hound = *actor.placing->band->rows[0][0];
    g_assert_true(guise_of(&actor, 0).picture == hound.back_picture);
    g_assert_true(guise_of(&actor, 180).picture == hound.picture);
    g_assert_true(guise_of(&actor, 90).picture == hound.side_picture && !guise_of(&actor, 90).is_mirrored);
    g_assert_true(guise_of(&actor, -90).picture == hound.side_picture && guise_of(&actor, -90).is_mirrored);

    hound.side_picture = hound.back_picture = NULL;
    actor.placing = &(Feature){.band = &(Band){.rows = {{&hound}}}};
    for (int yaw = 0; yaw < 360; yaw += 90)
        g_assert_true(guise_of(&actor, yaw).picture == hound.picture && !guise_of(&actor, yaw).is_mirrored);
}

static void test_only_the_near_are_copied(void) {
    g_autoptr(GString) xml = g_string_new("<maps><map name='A'><walls>");
    for (int i = 0; i < 70 * 70; i++)
        g_string_append(xml, i % 70 == 69 ? "..\n" : "..");
    g_string_append(xml, "</walls><start at='0,0'/><actor is='pot' at='1,0-69,69'/></map></maps>");
    g_autoptr(Player) player = player_create(xml->str);
    RollCall roll = roll_call_take(player->game);
    g_assert_cmpuint(g_hash_table_size(roll.actors), ==, 15 * 16);
    roll_call_clear(&roll);
}

static void test_map_shows_what_was_seen(void) {
    g_autoptr(Player) player =
        player_create(PLACE("", "|_._._|_",
                            "<actor is='guard' at='2,0' facing='s' front='gaol-hound'/>"
                            "<actor is='chest' at='1,0'/><actor is='pot' at='3,0'/>"));
    play(player, CONTROL_Z);
    Chart chart = chart_of(player->game, 0, AUTOMAP_FULL);
    g_assert_cmpuint(chart_icons(&chart, (Cell){1, 0}), ==, symbol_bit(SYMBOL_CHEST));
    g_assert_cmpuint(chart_icons(&chart, (Cell){2, 0}), ==, symbol_bit(SYMBOL_ROAMER));
    g_assert_cmpuint(chart_facings(&chart, (Cell){2, 0}), ==, 1U << DIRECTION_SOUTH);
    g_assert_cmpuint(chart_icons(&chart, (Cell){3, 0}), ==, 0);
    play(player, CONTROL_SPACE);
    g_assert_cmpuint(chart_icons(&chart, (Cell){1, 0}), ==, 0);
    chart.detail = AUTOMAP_OUTLINE;
    g_assert_cmpuint(chart_icons(&chart, (Cell){2, 0}), ==, 0);

    Chart authors = {.map = chart.map, .flags = chart.flags, .detail = AUTOMAP_FULL};
    g_assert_cmpuint(chart_icons(&authors, (Cell){3, 0}), ==, symbol_bit(SYMBOL_POT));
}

static void test_walking_there_goes_round(void) {
    g_autoptr(Player) player =
        player_create(HALL("<actor is='crate' at='2,0'/><actor is='crate' at='4,1'/>"));
    play(player, CONTROL_Z);
    player->session->interface->travel = travel_plan(player->game, (Cell){4, 0});
    player_wait(player, 0.2);
    // Something comes into the way that was planned.
    Troupe *troupe = game_troupe(player->game);
    troupe_move(troupe, troupe_get(troupe, 0), (Cell){2, 1});
    player_rest(player);
    g_assert_true(cell_equal(player->game->pose.cell, (Cell){4, 0}));
}

#define ODD_WALL(features)                                                                                   \
    "<maps><map name='A'><walls>|_._.?._._\n|_._._._._</walls><start at='0,0' facing='e'/>" features         \
    "</map>"                                                                                                 \
    "<ability name='peer'><traits keen-eye='true'/></ability>"                                               \
    "<class name='scout' portrait='red-hair'><first hp='9'/><last hp='9'/><learn level='1' "                 \
    "ability='peer'/></class>"                                                                               \
    "<party><member name='Ann' class='scout'/></party></maps>"

static void test_odd_wall_gives_the_lost_no_bearing(void) {
    g_autoptr(Player) player = player_create(ODD_WALL("<teleporter at='0,0' to='1,0'/>"));
    play(player, CONTROL_W);
    play(player, CONTROL_S);
    play(player, CONTROL_W);
    g_assert_cmpstr(saying(player), ==, "Ann notices something odd about the wall to the right.");
}

static void test_walking_there_stops_at_an_odd_wall(void) {
    g_autoptr(Player) player = player_create(ODD_WALL(""));
    player->session->interface->travel = travel_plan(player->game, (Cell){4, 0});
    player_wait(player, 0.1);
    g_assert_cmpstr(player_rest(player), ==, "2,0 east");
    g_assert_cmpstr(saying(player), ==, "Ann notices something odd about the south wall.");
}

static void assert_shown_as_they_are(const Player *player) {
    const Map *map = player->game->map;
    for (int i = 0; i < (int)map_cell_count(map); i++) {
        Cell cell = {i % map->width, i / map->width};
        Puppet puppets[MOST_PUPPETS];
        int count =
            pageant_puppets(session_scene(player->session).pageant, (Place){0, cell}, (Comfort){0}, puppets);
        const Actor *actor = troupe_at(game_troupe(player->game), cell);
        for (int j = 0; j < count; j++, actor = actor->next_here) {
            g_assert_true(actor && puppets[j].actor.id == actor->id);
            g_assert_cmpint(puppets[j].actor.pose.facing, ==, actor->pose.facing);
            assert_near(hypotf(puppets[j].offset.x, puppets[j].offset.z), 0);
        }
        g_assert_true(!actor || count >= MOST_SHOWN_IN_CELL);
    }
}

static void test_at_rest_the_screen_agrees_with_the_rules(void) {
    const Control controls[] = {CONTROL_W, CONTROL_W, CONTROL_A, CONTROL_E, CONTROL_V, CONTROL_G, CONTROL_Z};
    g_autoptr(GRand) dice = g_rand_new_with_seed(5);
    g_autoptr(Player) player = player_create(
        PLACE("wrap='true'", "..........\n....|.....\n.._.......\n..........",
              BOOMERANG "<actor is='pot' at='1,1-3,2'/><actor is='brazier' at='4,3' facing='w'/>"
                        "<actor is='bouncing-fire' at='4,1' facing='e'/><actor is='web' at='2,0'/>"
                        "<teleporter at='0,2' to='4,0'/>"));
    for (int i = 0; i < 400; i++) {
        player_tap(player, controls[g_rand_int_range(dice, 0, G_N_ELEMENTS(controls))]);
        player_wait(player, 10);
        g_assert_false(session_is_moving(player->session));
        assert_shown_as_they_are(player);
    }
}

void add_actor_tests(void) {
    g_test_add_func("/actors/text-is-quoted-once", test_text_is_quoted_once);
    g_test_add_func("/actors/glide-keeps-time-with-the-step", test_glide_keeps_time_with_the_step);
    g_test_add_func("/actors/glide-crosses-a-seam", test_glide_crosses_a_seam);
    g_test_add_func("/actors/still-turn-takes-a-moment-and-ends", test_a_still_turn_takes_a_moment_and_ends);
    g_test_add_func("/actors/boomerang-flies-out-and-back", test_boomerang_flies_out_and_back);
    g_test_add_func("/actors/crate-stands-until-the-blow-lands", test_crate_stands_until_the_blow_lands);
    g_test_add_func("/actors/held-key-lifts-once", test_held_key_lifts_once);
    g_test_add_func("/actors/refusal-is-told-once", test_refusal_is_told_once);
    g_test_add_func("/actors/alarm-and-hit-stop-a-held-key", test_alarm_and_hit_stop_a_held_key);
    g_test_add_func("/actors/hurt-waits-for-its-cause", test_hurt_waits_for_its_cause);
    g_test_add_func("/actors/web-behind-a-door-is-told-of", test_web_behind_a_door_is_told_of);
    g_test_add_func("/actors/walking-there-stops-at-an-odd-wall", test_walking_there_stops_at_an_odd_wall);
    g_test_add_func("/actors/odd-wall-gives-the-lost-no-bearing", test_odd_wall_gives_the_lost_no_bearing);
    g_test_add_func("/actors/short-throw-is-told", test_short_throw_is_told);
    g_test_add_func("/actors/battle-waits-for-the-roamer", test_battle_waits_for_the_roamer);
    g_test_add_func("/actors/at-rest-the-screen-agrees", test_at_rest_the_screen_agrees_with_the_rules);
    g_test_add_func("/actors/gate-tells-where-it-is", test_gate_tells_where_it_is);
    g_test_add_func("/actors/spent-key-is-not-listed", test_spent_key_is_not_listed);
    g_test_add_func("/actors/prompts", test_prompts);
    g_test_add_func("/actors/gate-tells-of-its-look", test_gate_tells_of_its_look);
    g_test_add_func("/actors/roamer-has-three-views", test_roamer_has_three_views);
    g_test_add_func("/actors/only-the-near-are-copied", test_only_the_near_are_copied);
    g_test_add_func("/actors/map-shows-what-was-seen", test_map_shows_what_was_seen);
    g_test_add_func("/actors/walking-there-goes-round", test_walking_there_goes_round);
}
