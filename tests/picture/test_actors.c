// Actors, and gates with a look, as they are seen.
#include "studio.h"

#include "view/walk.h"

#define CORRIDOR "|_._._._"
#define GATE(look) "<gate at='1,0' side='e' name='g' " look "/><switch at='0,0' side='w' toggles='g'/>"

// The party is at the west end, facing east.
static Fixture place(const char *rows, const char *features) {
    g_autofree char *xml = g_strdup_printf(
        "<maps><map name='A'><walls>%s</walls><start at='0,0' facing='e'/>%s</map></maps>", rows, features);
    return fixture_of(world_from(xml), NORMAL_DIFFICULTY, NULL);
}

static Image look(const void *studio, const char *rows, const char *features) {
    g_auto(Fixture) fixture = place(rows, features);
    return studio_look((Studio *)studio, fixture.game, QUALITY_MEDIUM);
}

static int pixels_between(const void *studio, const char *rows, const char *one, const char *other) {
    g_auto(Image) first = look(studio, rows, one);
    g_auto(Image) second = look(studio, rows, other);
    return pixels_differing(&first, &second);
}

static void test_placing_overrides_its_kind(const void *studio) {
    const char *pot = "<actor is='pot' at='1,0'/>";
    g_assert_cmpint(pixels_between(studio, CORRIDOR, "", pot), >, 200);
    g_assert_cmpint(pixels_between(studio, CORRIDOR, pot, "<actor is='pot' at='1,0' size='90'/>"), >, 200);
    g_assert_cmpint(pixels_between(studio, CORRIDOR, "<actor is='pot' at='1,0' size='90'/>",
                                   "<actor is='crate' at='1,0' picture='pot' size='90'/>"),
                    ==, 0);
}

static void test_own_cell_leaves_the_view_clear(const void *studio) {
    g_auto(Image) bare = look(studio, "|_", "");
    g_auto(Image) shared = look(studio, "|_", "<actor is='person' at='0,0' picture='hermit'/>");
    g_assert_cmpint(pixels_differing(&bare, &shared), >, bare.width * bare.height / 50);
    g_assert_cmpint(pixels_differing(&bare, &shared), <, bare.width * bare.height / 4);
}

static void test_glow_lights_all_but_what_is_walled_off(const void *studio) {
    g_auto(Image) bare = look(studio, CORRIDOR, "");
    g_auto(Image) lit = look(studio, CORRIDOR, "<actor is='soul-mote' at='1,0'/>");
    g_assert_cmpint(pixels_differing(&bare, &lit), >, bare.width * bare.height / 5);
    g_assert_cmpint(pixels_between(studio, "|_|_", "", "<actor is='soul-mote' at='1,0'/>"), ==, 0);
}

static void test_darkness_hides_them(const void *studio) {
    g_assert_cmpint(pixels_between(studio, CORRIDOR, "<darkness at='1,0'/>",
                                   "<darkness at='1,0'/><actor is='brazier' at='1,0'/>"),
                    ==, 0);
}

static void test_battle_hides_the_roamer(const void *data) {
    Studio *studio = (Studio *)data;
    g_auto(Image) bare = look(studio, CORRIDOR, "");
    g_auto(Fixture) fixture = place(CORRIDOR, "<actor is='guard' at='1,0' front='gaol-hound'/>");
    g_auto(Image) standing = studio_look(studio, fixture.game, QUALITY_MEDIUM);
    g_assert_cmpint(pixels_differing(&bare, &standing), >, 200);
    g_autoptr(Walk) walk = walk_create(fixture.game);
    Scene scene = walk_scene(walk, (Comfort){0});
    scene.in_battle = true;
    g_auto(Image) fighting = studio_shoot(studio, scene);
    g_assert_cmpint(pixels_differing(&bare, &fighting), ==, 0);
}

// No fireball has been spawned yet, so it is put in the party's hands.
static void test_what_is_spawned_is_loaded(const void *data) {
    Studio *studio = (Studio *)data;
    g_auto(Fixture) fixture = place(CORRIDOR, "<actor is='brazier' at='3,0' facing='w'/>");
    studio_show(studio, fixture.game->map, QUALITY_LOW);
    const ActorKind *fireball = rules_find(game_rules(fixture.game), DEFINES_ACTOR, "fireball");
    g_autoptr(Walk) walk = walk_create(fixture.game);
    Scene scene = walk_scene(walk, (Comfort){0});
    g_auto(Image) empty_handed = studio_shoot(studio, scene);
    scene.hands.carried = fireball;
    g_auto(Image) holding = studio_shoot(studio, scene);
    g_assert_cmpint(pixels_differing(&empty_handed, &holding), >, 200);
}

static void test_blow_leaves_no_trace(const void *data) {
    Studio *studio = (Studio *)data;
    g_auto(Image) bare = look(studio, CORRIDOR, "");
    g_auto(Fixture) fixture = place(CORRIDOR, "<actor is='crate' at='1,0'/>");
    studio_show(studio, fixture.game->map, QUALITY_MEDIUM);
    g_autoptr(Walk) walk = walk_create(fixture.game);
    game_apply(fixture.game, (Command){.kind = COMMAND_STRIKE});
    walk_follow(walk, fixture.game);
    walk_idle(walk, walk_advance(walk, 0.35));
    g_auto(Image) bursting = studio_shoot(studio, walk_scene(walk, (Comfort){0}));
    g_assert_cmpint(pixels_differing(&bare, &bursting), >, 200);
    walk_idle(walk, 1);
    g_auto(Image) after = studio_shoot(studio, walk_scene(walk, (Comfort){0}));
    g_assert_cmpint(pixels_differing(&bare, &after), ==, 0);
}

static void test_gate_wears_its_look(const void *studio) {
    g_assert_cmpint(pixels_between(studio, CORRIDOR, GATE(""), GATE("look='rubble'")), >, 1000);
    g_assert_cmpint(pixels_between(studio, CORRIDOR, GATE("look='thorns'"), GATE("look='rubble'")), >, 1000);
    g_assert_cmpint(pixels_between(studio, CORRIDOR,
                                   "<switch at='0,0' side='w' toggles='g'/><gate at='0,0' side='e' name='g' "
                                   "look='veil' open='true'/>",
                                   GATE("look='rubble' open='true'")),
                    ==, 0);
}

void add_actor_tests(Studio *studio) {
    g_test_add_data_func("/actors/placing-overrides-its-kind", studio, test_placing_overrides_its_kind);
    g_test_add_data_func("/actors/own-cell-leaves-the-view-clear", studio,
                         test_own_cell_leaves_the_view_clear);
    g_test_add_data_func("/actors/glow-lights", studio, test_glow_lights_all_but_what_is_walled_off);
    g_test_add_data_func("/actors/darkness-hides-them", studio, test_darkness_hides_them);
    g_test_add_data_func("/actors/battle-hides-the-roamer", studio, test_battle_hides_the_roamer);
    g_test_add_data_func("/actors/what-is-spawned-is-loaded", studio, test_what_is_spawned_is_loaded);
    g_test_add_data_func("/actors/blow-leaves-no-trace", studio, test_blow_leaves_no_trace);
    g_test_add_data_func("/actors/gate-wears-its-look", studio, test_gate_wears_its_look);
}
