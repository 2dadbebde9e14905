// The battle screen, by keys, pad and mouse.
#include "battle/layout.h"
#include "battle/panels.h"
#include "battle/prompt.h"
#include "player.h"
#include "topics.h"

#include <math.h>

// The party starts at 0,3 and walks north. Every blow does 10, give or take 1, and Ann acts first.
#define CORRIDOR(features) PASSAGE("..\n..\n..\n..", features)
#define PASSAGE(walls, features)                                                                             \
    "<maps><map name='Hall'><walls>\n" walls "\n</walls>" features "</map>"                                  \
    "<ability name='attack'><damage amount='10'/></ability>"                                                 \
    "<ability name='dear' cost='99'><damage amount='1'/></ability>"                                          \
    "<ability name='cheap' cost='1' target='foes'><damage amount='1'/></ability>"                            \
    "<class name='hero' portrait='red-hair'><first hp='70' mp='9' speed='90'/><last hp='70' mp='9' "         \
    "speed='90'/>"                                                                                           \
    "<learn level='1' ability='dear'/><learn level='1' ability='cheap'/></class>"                            \
    "<monster name='mite' picture='sump-rat' experience='1' gold='3'><traits hp='15' speed='1'/></monster>"  \
    "<monster name='ogre' picture='sump-rat'><traits hp='5000' speed='1'/></monster>"                        \
    "<ability name='heave' winds-up='true'><damage amount='20'/></ability>"                                  \
    "<monster name='giant' picture='sump-rat'><traits hp='5000' speed='1'/><move "                           \
    "ability='heave'/></monster>"                                                                            \
    "<encounter-table name='mites'><band front='mite'/></encounter-table>"                                   \
    "<party gold='100'><member name='Ann' class='hero'/></party></maps>"
#define FIGHT(monsters) CORRIDOR("<fight at='0,1' front='" monsters "'/>")

static const double FRAME = 0.02;

static const BattleScreen *battle_of(const Player *player) {
    return session_battle(player->session);
}

static void wait_in_frames(Player *player, double seconds) {
    for (int frame = 0; frame < seconds / FRAME; frame++)
        player_wait(player, FRAME);
}

static void await_menu(Player *player) {
    for (int frame = 0; !battle_of(player)->menu.options; frame++) {
        g_assert_cmpint(frame, <, 1000);
        player_wait(player, FRAME);
    }
}

// Returns how long that took. The view must not move meanwhile.
static double await_phase(Player *player, BattlePhase phase) {
    double stood = player_place(player).z;
    int frames = 0;
    for (; battle_of(player)->phase != phase; frames++) {
        g_assert_cmpint(frames, <, 5000);
        assert_near(player_place(player).z, stood);
        player_wait(player, FRAME);
    }
    return frames * FRAME;
}

// At the menu, with the party at 0,2.
static Player *player_in_battle(const char *world) {
    Player *player = player_create(world);
    player->game->combat = COMBAT_NORMAL;
    player_tap(player, CONTROL_W);
    player_tap(player, CONTROL_W);
    await_menu(player);
    return player;
}

static int hp_of(const Player *player, FighterId fighter) {
    return fighter_vitals(player->game, fighter)->hp;
}

static const char *focused(const Player *player) {
    return battle_menu_option(&battle_of(player)->menu)->label;
}

static void click(Player *player, Rect place) {
    vec2s point = rect_centre(place);
    player_send(player, (InputEvent){.kind = INPUT_POINTER, .x = point.x, .y = point.y});
    player_tap(player, CONTROL_MOUSE_LEFT);
}

static void click_row(Player *player, int row) {
    const BattleMenu *menu = &battle_of(player)->menu;
    ListShape shape = battle_menu_shape(menu, player->screen);
    click(player, list_row_place(&menu->list, &shape, row));
}

static void test_one_key_wins_and_the_step_waits(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("mite"));
    player_tap(player, CONTROL_F);
    g_assert_cmpfloat(await_phase(player, PHASE_OUTCOME), <, 2);
    g_assert_cmpint(player->game->pose.cell.y, ==, 1);
    g_assert_cmpint(battle_of(player)->playback.outcome.gold, ==, 3);
    await_phase(player, PHASE_CLOSED);
    g_assert_cmpstr(player_rest(player), ==, "0,1 north");
}

static void test_held_key_neither_chooses_nor_walks_on(void) {
    g_autoptr(Player) player = player_create(CORRIDOR("<encounters table='mites' steps='1' at='0,2'/>"));
    player->game->danger = DANGER_FULL - 1;
    player_press(player, CONTROL_W);
    g_assert_cmpint(battle_of(player)->phase, ==, PHASE_AWAITED);
    // One who taps along a corridor presses once more before seeing the monsters.
    player_release(player, CONTROL_W);
    player_press(player, CONTROL_W);
    await_menu(player);
    assert_near(player_place(player).z, 2);
    player_send(player, (InputEvent){.kind = INPUT_REPEAT, .control = CONTROL_W});
    g_assert_cmpstr(focused(player), ==, "Attack");
    player_tap(player, CONTROL_PAD_Y);
    await_phase(player, PHASE_CLOSED);
    player_send(player, (InputEvent){.kind = INPUT_REPEAT, .control = CONTROL_W});
    g_assert_cmpstr(player_rest(player), ==, "0,2 north");
}

static void test_auto_goes_through_a_wipe(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("ogre"));
    player_tap(player, CONTROL_F);
    await_phase(player, PHASE_OUTCOME);
    const Playback *playback = &battle_of(player)->playback;
    g_assert_cmpint(playback->outcome.ending, ==, ENDING_DEFEAT);
    g_assert_cmpint(playback->outcome.gold, ==, 50);
    g_assert_cmpint(playback->cast.figures[0].vitals.hp, ==, 0);
    await_phase(player, PHASE_CLOSED);
    g_assert_cmpstr(messages_saying(player->session->interface->messages), ==,
                    "You are back in Hall, the poorer by 50 gold.");
    g_assert_cmpstr(player_rest(player), ==, "0,3 north");
    player_tap(player, CONTROL_W);
    player_tap(player, CONTROL_W);
    await_menu(player);
    g_assert_cmpint(playback->cast.figures[0].vitals.hp, ==, 70);
}

static void test_any_key_stops_auto_and_does_no_more(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("ogre"));
    player_tap(player, CONTROL_F);
    player_tap(player, CONTROL_T);
    g_assert_true(battle_of(player)->is_auto);
    g_assert_cmpint(player->settings.battle_speed, ==, BATTLE_FAST);
    player_tap(player, CONTROL_R);
    wait_in_frames(player, 5);
    g_assert_nonnull(battle_of(player)->menu.options);
    g_assert_cmpint(player->game->battle.round, ==, 2);
    g_assert_true(battle_of(player)->needs_recap);
}

static void test_by_mouse(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("ogre ogre"));
    const Cast *cast = &battle_of(player)->playback.cast;
    click(player, battle_layout_body(cast, FIRST_FOE + 1));
    g_assert_cmpint(hp_of(player, FIRST_FOE), ==, 5000);
    g_assert_cmpint(hp_of(player, FIRST_FOE + 1), <, 5000);
    await_menu(player);
    click_row(player, 1);
    click_row(player, 0);
    g_assert_cmpstr(battle_menu_option(&battle_of(player)->menu)->refusal, ==, "There is not enough MP.");
    click_row(player, 1);
    g_assert_cmpint(hp_of(player, FIRST_FOE), ==, 4999);
    await_menu(player);
    click(player, panels_key_place(ACTION_BATTLE_LOG));
    g_assert_true(battle_of(player)->log.is_open);
}

static void test_choices_are_remembered(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("mite ogre"));
    player_tap(player, CONTROL_PAD_A);
    player_tap(player, CONTROL_PAD_DPAD_RIGHT);
    player_tap(player, CONTROL_PAD_A);
    await_menu(player);
    g_assert_cmpint(battle_of(player)->menu.target, ==, FIRST_FOE + 1);
    player_tap(player, CONTROL_2);
    player_tap(player, CONTROL_2);
    await_menu(player);
    g_assert_cmpstr(focused(player), ==, "Skill");
    player_tap(player, CONTROL_ENTER);
    g_assert_cmpstr(focused(player), ==, "Cheap");
    player_tap(player, CONTROL_ESCAPE);
    player_tap(player, CONTROL_R);
    g_assert_cmpint(fighter_vitals(player->game, 0)->mp, ==, 7);
}

static void test_sheet_opens_on_what_can_be_chosen(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("ogre"));
    player_tap(player, CONTROL_2);
    g_assert_cmpstr(focused(player), ==, "Cheap");
}

static void test_press_hurries_and_a_still_screen_sleeps(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("ogre ogre"));
    wait_in_frames(player, 1);
    g_assert_true(isinf(interface_rest(player->session->interface)));
    player_tap(player, CONTROL_4);
    wait_in_frames(player, 0.3);
    g_assert_null(battle_of(player)->menu.options);
    assert_near(interface_rest(player->session->interface), 0);
    player_tap(player, CONTROL_ENTER);
    wait_in_frames(player, 0.3);
    g_assert_nonnull(battle_of(player)->menu.options);
    g_assert_cmpint(player->game->battle.round, ==, 2);
    g_assert_cmpint(battle_of(player)->playback.floaters.count, >=, 2);
}

static void test_one_fight_leads_into_the_next(void) {
    g_autoptr(Player) player = player_in_battle(CORRIDOR(
        "<fight at='0,1' front='mite'/><teleporter at='0,1' to='0,0'/><fight at='0,0' front='ogre'/>"));
    player_tap(player, CONTROL_F);
    await_phase(player, PHASE_LEAVING);
    await_menu(player);
    g_assert_cmpstr(cast_name(&battle_of(player)->playback.cast, FIRST_FOE), ==, "Ogre");
    assert_near(player_place(player).z, 2);
}

static void test_is_taken_up_after_a_reload(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("mite"));
    player_tap(player, CONTROL_1);
    session_change_game(player->session, player->game);
    await_menu(player);
    g_assert_cmpint(battle_of(player)->playback.cast.figures[FIRST_FOE].vitals.hp, ==,
                    hp_of(player, FIRST_FOE));
    player_tap(player, CONTROL_1);
    await_phase(player, PHASE_CLOSED);
    g_assert_cmpstr(player_rest(player), ==, "0,1 north");
}

#define BEHIND_DOOR(features) PASSAGE("..\n.+\n..\n..", features)

static float door_openness(const Player *player) {
    return session_scene(player->session).passage.openness;
}

static void test_door_stands_open_until_the_party_is_through(void) {
    g_autoptr(Player) player = player_in_battle(BEHIND_DOOR("<fight at='0,1' front='mite'/>"));
    player_tap(player, CONTROL_F);
    for (int frame = 0; player_place(player).z > 1; frame++) {
        g_assert_cmpint(frame, <, 1000);
        assert_near(door_openness(player), 1);
        player_wait(player, FRAME);
    }
    player_rest(player);
    assert_near(door_openness(player), 0);
}

static void test_door_shuts_if_the_party_stays(void) {
    g_autoptr(Player) player =
        player_in_battle(BEHIND_DOOR("<actor is='guard' at='0,1' facing='n' front='mite'/>"));
    assert_near(door_openness(player), 1);
    player_tap(player, CONTROL_F);
    await_phase(player, PHASE_CLOSED);
    g_assert_cmpstr(player_rest(player), ==, "0,2 north");
    assert_near(door_openness(player), 0);
}

static void test_door_stays_shut_for_wanderers(void) {
    g_autoptr(Player) player = player_create(BEHIND_DOOR("<encounters table='mites' steps='1' at='0,2'/>"));
    player->game->danger = DANGER_FULL - 1;
    player_tap(player, CONTROL_W);
    await_menu(player);
    assert_near(door_openness(player), 0);
}

// The party has just walked up to the wall at the corridor's end.
static void test_view_turns_from_a_wall_to_wanderers_and_back(void) {
    g_autoptr(Player) player =
        player_create(PASSAGE("..\n._\n..\n..", "<encounters table='mites' steps='1' at='0,2'/>"));
    player->game->danger = DANGER_FULL - 1;
    player_tap(player, CONTROL_W);
    await_menu(player);
    assert_near(fabs(player_place(player).yaw), 180);
    g_assert_cmpint(player->game->pose.facing, ==, DIRECTION_NORTH);
    player_tap(player, CONTROL_F);
    await_phase(player, PHASE_CLOSED);
    g_assert_cmpstr(player_rest(player), ==, "0,2 north");
}

static void test_band_names_its_row_and_warns_of_a_wind_up(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("giant"));
    const BattleMenu *menu = &battle_of(player)->menu;
    g_autofree char *detail = prompt_detail(menu, player->game);
    g_assert_true(g_str_has_prefix(detail, "Attack. One foe"));
    g_autofree char *before = prompt_warning(menu, player->game);
    g_assert_null(before);
    player_tap(player, CONTROL_ENTER);
    await_menu(player);
    g_autofree char *warning = prompt_warning(menu, player->game);
    g_assert_cmpstr(warning, ==, "Heave may land before Ann acts again. A guard would lessen it.");
}

static void test_heal_promises_no_more_than_is_missing(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("ogre"));
    g_autofree char *when_whole = prompt_healing(player->game, 0, 50);
    g_assert_cmpstr(when_whole, ==, "unhurt");
    player->game->party.members[0].vitals.hp -= 20;
    g_autofree char *when_hurt = prompt_healing(player->game, 0, 50);
    g_assert_cmpstr(when_hurt, ==, "about +20");
}

static void test_no_sheet_is_wider_than_the_first(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("ogre ogre ogre ogre"));
    const BattleMenu *menu = &battle_of(player)->menu;
    Rect first = battle_menu_shape(menu, player->screen).place;
    player_tap(player, CONTROL_2);
    g_assert_cmpint(menu->sheet, ==, SHEET_SKILLS);
    assert_near(battle_menu_shape(menu, player->screen).place.width, first.width);
    g_assert_cmpfloat(first.x + first.width, <,
                      battle_layout_body(&battle_of(player)->playback.cast, FIRST_FOE).x);
}

static void test_names_keep_clear_of_the_round(void) {
    g_autoptr(Player) player =
        player_in_battle(CORRIDOR("<fight at='0,1' front='ogre ogre ogre' back='ogre ogre ogre ogre'/>"));
    for (FighterId foe = FIRST_FOE; foe < FIRST_FOE + 7; foe++) {
        Rect plate = battle_layout_plate(&battle_of(player)->playback.cast, foe);
        g_assert_cmpfloat(plate.x + plate.width, <,
                          player->screen.width - SCREEN_MARGIN - 4 - BATTLE_TILE_SIDE);
    }
}

static void test_monsters_acts_are_listed_at_any_speed(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("ogre"));
    g_assert_false(battle_of(player)->needs_recap);
    player_tap(player, CONTROL_4);
    await_menu(player);
    g_assert_true(battle_of(player)->needs_recap);
}

static void test_menu_warns_what_quitting_saves(void) {
    g_autoptr(Player) player = player_in_battle(FIGHT("ogre"));
    player_tap(player, CONTROL_ESCAPE);
    Form form = menu_form(player->session->interface->menu);
    for (int row = form.count - 2; row < form.count; row++)
        g_assert_cmpstr(form.widgets[row].hint, ==, "Saves as if you had fled, wounds and all.");
}

static void test_shared_condition_is_told_once(void) {
    const Status drowsy = {.def.title = "Drowsy", .def.name = "drowsy", .harmful = true};
    const Cast cast = {
        .members = {{.name = "Ann"}, {.name = "Bo"}, {.name = "Cy"}, {.name = "Di"}, {.name = "Ed"}},
        .member_count = 5};
    BattleLog log = {0};
    for (int i = 0; i < cast.member_count; i++)
        battle_log_tell(
            &log, &cast,
            &(Event){.kind = i == 3 ? EVENT_RESIST : EVENT_STATUS, .target = i, .status = &drowsy});
    g_assert_cmpstr(battle_log_entry(&log, 0)->text->str, ==,
                    " is now Drowsy. Also Bo, Cy. Di shrugs off Drowsy. Ed is now Drowsy.");
    battle_log_clear(&log);
}

static void test_withstood_interruption_is_no_miss(void) {
    const Cast cast = {.members = {{.name = "Ann"}, {.name = "Bo"}}, .member_count = 2};
    BattleLog log = {0};
    for (int i = 0; i < cast.member_count; i++)
        battle_log_tell(&log, &cast, &(Event){.kind = EVENT_MISS, .target = i, .resisted = i == 0});
    g_assert_cmpstr(battle_log_entry(&log, 0)->text->str, ==, " is not put off. Bo is missed.");
    battle_log_clear(&log);
}

void add_battle_tests(void) {
    g_test_add_func("/battle/withstood-interruption-is-no-miss", test_withstood_interruption_is_no_miss);
    g_test_add_func("/battle/names-keep-clear-of-the-round", test_names_keep_clear_of_the_round);
    g_test_add_func("/battle/menu-warns-what-quitting-saves", test_menu_warns_what_quitting_saves);
    g_test_add_func("/battle/door-stands-open-until-the-party-is-through",
                    test_door_stands_open_until_the_party_is_through);
    g_test_add_func("/battle/door-shuts-if-the-party-stays", test_door_shuts_if_the_party_stays);
    g_test_add_func("/battle/view-turns-from-a-wall-to-wanderers-and-back",
                    test_view_turns_from_a_wall_to_wanderers_and_back);
    g_test_add_func("/battle/band-names-its-row-and-warns-of-a-wind-up",
                    test_band_names_its_row_and_warns_of_a_wind_up);
    g_test_add_func("/battle/heal-promises-no-more-than-is-missing",
                    test_heal_promises_no_more_than_is_missing);
    g_test_add_func("/battle/sheet-opens-on-what-can-be-chosen", test_sheet_opens_on_what_can_be_chosen);
    g_test_add_func("/battle/door-stays-shut-for-wanderers", test_door_stays_shut_for_wanderers);
    g_test_add_func("/battle/no-sheet-is-wider-than-the-first", test_no_sheet_is_wider_than_the_first);
    g_test_add_func("/battle/monsters-acts-are-listed-at-any-speed",
                    test_monsters_acts_are_listed_at_any_speed);
    g_test_add_func("/battle/shared-condition-is-told-once", test_shared_condition_is_told_once);
    g_test_add_func("/battle/one-key-wins-and-the-step-waits", test_one_key_wins_and_the_step_waits);
    g_test_add_func("/battle/held-key-neither-chooses-nor-walks-on",
                    test_held_key_neither_chooses_nor_walks_on);
    g_test_add_func("/battle/auto-goes-through-a-wipe", test_auto_goes_through_a_wipe);
    g_test_add_func("/battle/any-key-stops-auto-and-does-no-more", test_any_key_stops_auto_and_does_no_more);
    g_test_add_func("/battle/by-mouse", test_by_mouse);
    g_test_add_func("/battle/choices-are-remembered", test_choices_are_remembered);
    g_test_add_func("/battle/press-hurries-and-a-still-screen-sleeps",
                    test_press_hurries_and_a_still_screen_sleeps);
    g_test_add_func("/battle/one-fight-leads-into-the-next", test_one_fight_leads_into_the_next);
    g_test_add_func("/battle/is-taken-up-after-a-reload", test_is_taken_up_after_a_reload);
}
