// That each thing makes its sound, once, and when the screen shows it.
#include "listener.h"
#include "support/suite.h"
#include "topics.h"
#include "ui/difficulty_screen.h"
#include "ui/slots_screen.h"
#include "ui/title_screen.h"

#include <string.h>

#define EAST(rules, attributes, walls, features)                                                             \
    SOUND_MAP(rules, attributes, walls, "<start at='0,0' facing='east'/>" features)
#define WAY(walls, features) EAST("", "", walls, features)

// Any blow beats it.
#define DUMMY "<monster name='dummy' base='sump-rat' experience='500' gold='5'><traits hp='1'/></monster>"

static void test_each_deed(void) {
    static const struct {
        const char *world;
        Control control;
        const char *sounds;
    } deeds[] = {
        {WAY("|_._", ""), CONTROL_W, "step-stone"},
        {WAY("|_._", ""), CONTROL_Q, ""},
        {EAST("<theme name='t' steps='leaves'/>", "theme='t'", "|_._", ""), CONTROL_W, "step-leaves"},
        {WAY("|_|_", ""), CONTROL_W, "bump"},
        {WAY("|_+_", ""), CONTROL_W, "door step-stone"},
        {WAY("|_?_", ""), CONTROL_W, "secret secret-door step-stone"},
        {WAY("|_+_", "<lock at='0,0' side='east' key='k'/><key name='k' at='1,0'/>"), CONTROL_W, "locked"},
        {WAY("|_._", "<key name='k' at='1,0'/>"), CONTROL_W, "step-stone key"},
        {WAY("|_|_._", "<switch at='0,0' side='east' toggles='g'/><gate name='g' at='1,0' side='east'/>"),
         CONTROL_SPACE, "lever gate"},
        {WAY("|_._._", "<plate at='1,0' opens='g'/><gate name='g' at='1,0' side='east'/>"), CONTROL_W,
         "step-stone plate gate"},
        {WAY("|_._|_", "<stairs at='1,0' to='2,0'/>"), CONTROL_W, "step-stone stairs"},
        {WAY("|_._|_", "<pit at='1,0' to='2,0' damage='2'/>"), CONTROL_W, "step-stone pit"},
        {WAY("|_._|_", "<teleporter at='1,0' to='2,0'/>"), CONTROL_W, "step-stone teleport"},
        {WAY("|_._|_", "<teleporter at='1,0' to='2,0' transition='none'/>"), CONTROL_W, "step-stone"},
        {WAY("|_._", "<trap at='1,0' damage='2'/>"), CONTROL_W, "step-stone trap"},
        {WAY("|_._", "<spinner at='1,0'/>"), CONTROL_W, "step-stone spinner"},
        {WAY("|_._", "<darkness at='1,0'/>"), CONTROL_W, "step-stone darkness"},
        {WAY("|_._", "<goal at='1,0'/>"), CONTROL_W, "step-stone fanfare"},
        {WAY("|_._", "<actor is='chest' at='1,0' gold='5'/>"), CONTROL_SPACE, "chest coins"},
        {WAY("|_._", "<actor is='pot' at='1,0'/>"), CONTROL_V, "swing pot"},
        {WAY("|_._", "<actor is='crate' at='1,0'/>"), CONTROL_V, "swing crate"},
        {WAY("|_._", "<actor is='web' at='1,0'/>"), CONTROL_V, "swing tear"},
        {WAY("|_._", "<actor is='pot' at='1,0'/>"), CONTROL_G, "lift"},
        {WAY("|_._", "<script on='enter' at='1,0'>sound('bell') sound('gong')</script>"), CONTROL_W,
         "step-stone bell gong"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(deeds); i++) {
        g_test_message("%s", deeds[i].world);
        g_autoptr(Player) player = player_with_scripts(deeds[i].world);
        assert_hears(player, deeds[i].control, deeds[i].sounds);
    }
}

static void test_heard_when_seen(void) {
    g_autoptr(Player) player =
        player_create(EAST("<theme name='t' ambience='mint'/>", "theme='t'", "|_._",
                           "<stairs at='1,0' map='Town' to='0,0'/></map><map name='Town' town='true' "
                           "theme='street'><walls>|_</walls>"));
    player_tap(player, CONTROL_W);
    g_assert_cmpstr(player->game->map->name, ==, "Town");
    g_assert_cmpstr(player_listen(player, 0.1), ==, "step-stone");
    g_assert_cmpstr(player_listen(player, 0.2), ==, "stairs");
    g_assert_cmpstr(soundtrack_soundscape(player->session).ambience, ==, "mint");
    g_assert_null(soundtrack_soundscape(player->session).music);
    g_assert_cmpstr(player_listen(player, 1), ==, "");
    g_assert_cmpstr(soundtrack_soundscape(player->session).ambience, ==, "town");
    g_assert_cmpstr(soundtrack_soundscape(player->session).music, ==, "town");
    Shelf *shelf = shelf_create(scratch_folder());
    player->session->interface->shelf = player->session->interface->run_shelf = shelf;
    title_open(player->session->interface, SOURCE_FOLDER);
    g_assert_cmpstr(soundtrack_soundscape(player->session).music, ==, "title");
    shelf_destroy(shelf);
}

static void test_what_is_thrown_is_heard_as_it_lands(void) {
    g_autoptr(Player) player = player_create(WAY("|_._._._._", "<actor is='pot' at='1,0'/>"));
    player_hear(player, CONTROL_G);
    player_tap(player, CONTROL_G);
    const Sound *pot = &g_array_index(player->session->foley.sounds, Sound, 1);
    g_assert_cmpfloat(pot->delay, >, 0.3);
    g_assert_cmpfloat(pot->bearing.loss, >, 0.5);
    g_assert_cmpstr(player_listen(player, 1), ==, "swing pot");
}

static void test_boomerang_and_fire(void) {
    g_autoptr(Player) thrower = player_create(WAY("|_._._._", "<key name='boomerang' at='1,0'/>"));
    player_hear(thrower, CONTROL_W);
    assert_hears(thrower, CONTROL_G, "boomerang catch");

    g_autoptr(Player) victim = player_create(WAY("|_._._", "<actor is='brazier' at='2,0' facing='west'/>"));
    g_autoptr(GString) heard = g_string_new(NULL);
    for (int turn = 0; turn < 7; turn++)
        g_string_append_printf(heard, "%s ", player_hear(victim, CONTROL_Z));
    g_assert_true(g_regex_match_simple("fireball +.*hurt", heard->str, 0, 0));
}

static void test_battle(void) {
    g_autoptr(Player) player =
        player_create(EAST(DUMMY, "", "|_._", "<fight at='1,0' front='dummy' boss='true'/>"));
    g_assert_true(g_str_has_prefix(player_hear(player, CONTROL_W), "battle"));
    player_listen(player, 5);
    g_assert_cmpstr(soundtrack_soundscape(player->session).music, ==, "boss");
    g_assert_true(soundtrack_soundscape(player->session).is_ambience_low);
    player_tap(player, CONTROL_F);
    g_autoptr(GString) heard = g_string_new(NULL);
    for (int frame = 0; frame < 5000 && player->game->mode == MODE_BATTLE; frame++)
        g_string_append_printf(heard, " %s", player_listen(player, 0.02));
    assert_lacks(heard->str, "victory");
    for (int frame = 0; frame < 5000 && session_battle(player->session)->phase == PHASE_FIGHTING; frame++)
        g_string_append_printf(heard, " %s", player_listen(player, 0.02));
    g_assert_true(
        g_regex_match_simple("(slash|thrust|crush|arrow).* fall +victory( level)+ *$", heard->str, 0, 0));
    g_assert_null(soundtrack_soundscape(player->session).music);
    g_assert_cmpstr(player_listen(player, 20), ==, "step-stone");
    g_assert_false(soundtrack_soundscape(player->session).is_ambience_low);
}

static void test_music_of_a_scripts_fight(void) {
    static const struct {
        const char *world, *music;
    } fights[] = {
        {WAY("|_._", "<script on='enter' at='1,0'>fight('sump-rat')</script>"), "battle"},
        {WAY("|_._", "<script on='enter' at='1,0'>fight_boss('sump-rat')</script>"), "boss"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(fights); i++) {
        g_autoptr(Player) player = player_with_scripts(fights[i].world);
        player_hear(player, CONTROL_W);
        player_listen(player, 5);
        g_assert_cmpstr(soundtrack_soundscape(player->session).music, ==, fights[i].music);
    }
}

static void test_each_event_of_battle(void) {
    static const Ability evocation = {.is_evocation = true};
    static const struct {
        Beat beat;
        const char *sounds;
    } beats[] = {
        {{.event.kind = EVENT_DAMAGE, .has_flourish = true, .flourish = FLOURISH_FROST}, "frost"},
        {{{EVENT_DAMAGE, .critical = true}, .has_flourish = true, .flourish = FLOURISH_SLASH},
         "slash critical"},
        {{.event.kind = EVENT_MISS, .has_flourish = true}, "miss"},
        {{.event.kind = EVENT_DAMAGE}, "hurt"},
        {{.event = {EVENT_ACT, .ability = &evocation}}, "evocation"},
        {{.event.kind = EVENT_WIND_UP}, "wind-up"},
        {{.event.kind = EVENT_FLEE}, "flee"},
        {{.event.kind = EVENT_DEFEAT}, "defeat"},
        {{.event.kind = EVENT_METER}, ""},
    };
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    for (size_t i = 0; i < G_N_ELEMENTS(beats); i++) {
        foley_follow_battle(&player->session->foley, &beats[i].beat, 0);
        g_assert_cmpstr(player_take_sounds(player), ==, beats[i].sounds);
    }
}

static void test_closing_page(void) {
    g_autoptr(Player) player = player_create(WAY("|_._", "<goal at='1,0' title='The End'/>"));
    player_hear(player, CONTROL_W);
    g_assert_cmpstr(soundtrack_soundscape(player->session).music, ==, "title");
}

static void test_menus(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    assert_hears(player, CONTROL_ESCAPE, "page");
    assert_hears(player, CONTROL_DOWN, "move");
    assert_hears(player, CONTROL_UP, "move");
    assert_hears(player, CONTROL_ENTER, "accept");
    player_hear(player, CONTROL_ESCAPE);
    assert_hears(player, CONTROL_ESCAPE, "back");
    assert_hears(player, CONTROL_G, "refused");
}

static void test_refusals(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    Interface *interface = player->session->interface;
    slots_open(interface, false);
    assert_hears(player, CONTROL_ENTER, "refused");
    slots_close(interface);
    difficulty_answer(interface, "The party would be stranded.");
    assert_hears(player, CONTROL_F12, "refused");
}

static void test_inn(void) {
    g_autoptr(Player) player =
        player_create(EAST("", "town='true'", "|_", "<house at='0,0' side='east' name='inn'/>"));
    assert_hears(player, CONTROL_W, "door");
    player->game->party.members[0].vitals.hp = 1;
    assert_hears(player, CONTROL_ENTER, "accept coins rest");
}

static void test_shop(void) {
    g_autoptr(Player) player =
        player_create(EAST("", "town='true'", "|_", "<house at='0,0' side='east' name='smithy'/>"));
    player->game->party.gold = 0;
    player_hear(player, CONTROL_W);
    assert_hears(player, CONTROL_ENTER, "refused");
}

void add_event_tests(void) {
    g_test_add_func("/events/each-deed", test_each_deed);
    g_test_add_func("/events/refusals", test_refusals);
    g_test_add_func("/events/heard-when-seen", test_heard_when_seen);
    g_test_add_func("/events/what-is-thrown-is-heard-as-it-lands", test_what_is_thrown_is_heard_as_it_lands);
    g_test_add_func("/events/boomerang-and-fire", test_boomerang_and_fire);
    g_test_add_func("/events/battle", test_battle);
    g_test_add_func("/events/music-of-a-scripts-fight", test_music_of_a_scripts_fight);
    g_test_add_func("/events/each-event-of-battle", test_each_event_of_battle);
    g_test_add_func("/events/menus", test_menus);
    g_test_add_func("/events/closing-page", test_closing_page);
    g_test_add_func("/events/inn", test_inn);
    g_test_add_func("/events/shop", test_shop);
}
