// Fights, houses, props and roofs, as they are seen.
#include "studio.h"

#include "view/walk.h"

#define HOUND "<fight at='1,0' front='gaol-hound'/>"

// The party is at the west end, facing east.
static Fixture street(const char *rows, const char *features) {
    g_autofree char *xml = g_strdup_printf(
        "<maps><map name='A' theme='street'><walls>%s</walls><start at='0,0' facing='e'/>%s</map></maps>",
        rows, features);
    return fixture_of(world_from(xml), NORMAL_DIFFICULTY, NULL);
}

static Image look(Studio *studio, const char *rows, const char *features) {
    g_auto(Fixture) fixture = street(rows, features);
    return studio_look(studio, fixture.game, QUALITY_MEDIUM);
}

static int pixels_between(const void *studio, const char *rows, const char *one, const char *other) {
    g_auto(Image) first = look((Studio *)studio, rows, one);
    g_auto(Image) second = look((Studio *)studio, rows, other);
    return pixels_differing(&first, &second);
}

static void test_monsters_stand_until_beaten(const void *data) {
    Studio *studio = (Studio *)data;
    g_auto(Image) bare = look(studio, "|_._._", "");
    g_auto(Fixture) fixture = street("|_._._", HOUND);
    studio_show(studio, fixture.game->map, QUALITY_MEDIUM);
    g_autoptr(Walk) walk = walk_create(fixture.game);
    Scene scene = walk_scene(walk, (Comfort){0});
    scene.game = fixture.game;
    g_auto(Image) standing = studio_shoot(studio, scene);
    g_assert_cmpint(pixels_differing(&bare, &standing), >, 500);

    scene.in_battle = true;
    g_auto(Image) fighting = studio_shoot(studio, scene);
    g_assert_cmpint(pixels_differing(&bare, &fighting), ==, 0);

    scene.in_battle = false;
    fixture.game->is_peaceful = true;
    game_apply(fixture.game, (Command){.kind = COMMAND_GO, .direction = DIRECTION_EAST});
    g_auto(Image) beaten = studio_shoot(studio, scene);
    g_assert_cmpint(pixels_differing(&bare, &beaten), ==, 0);
}

static void test_front_row_is_seen(const void *studio) {
    g_assert_cmpint(pixels_between(studio, "|_._", HOUND, "<fight at='1,0' front='gaol-hound sump-rat'/>"), >,
                    200);
    g_assert_cmpint(
        pixels_between(studio, "|_._", HOUND, "<fight at='1,0' front='gaol-hound' back='sump-rat'/>"), ==, 0);
}

static void test_houses_differ(const void *studio) {
    static const char *const fronts[] = {
        "", "<house at='1,0' side='e' name='guild'/>", "<house at='1,0' side='e' name='smithy'/>",
        "<house at='1,0' side='e' name='inn'/>", "<house at='1,0' side='e' name='temple'/>"};
    Image pictures[G_N_ELEMENTS(fronts)];
    for (size_t i = 0; i < G_N_ELEMENTS(fronts); i++) {
        pictures[i] = look((Studio *)studio, "|_._", fronts[i]);
        for (size_t other = 0; other < i; other++)
            g_assert_cmpint(pixels_differing(&pictures[i], &pictures[other]), >, 1000);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(fronts); i++)
        image_clear(&pictures[i]);
}

static void test_tall_things_show_over_walls(const void *studio) {
#define BARE "<paint at='0,0-4,0' roof='sky'/>"
    const char *rows = "|_._._|_._";
    g_assert_cmpint(pixels_between(studio, rows, BARE, BARE "<prop at='3,0' picture='statue' size='400'/>"),
                    >, 100);
    g_assert_cmpint(pixels_between(studio, rows, BARE, BARE "<paint at='4,0' side='e' roof='tower'/>"), >,
                    100);
    g_assert_cmpint(pixels_between(studio, rows, BARE,
                                   BARE
                                   "<prop at='3,0' picture='statue'/><fight at='3,0' front='chain-brute'/>"),
                    ==, 0);
}

static void test_roofs_keep_secrets(const void *studio) {
    g_assert_cmpint(pixels_between(studio, "|_._._|_", "", "<face at='2,0' side='e' is='secret'/>"), ==, 0);
}

void add_town_tests(Studio *studio) {
    g_test_add_data_func("/town/monsters-stand-until-beaten", studio, test_monsters_stand_until_beaten);
    g_test_add_data_func("/town/front-row-is-seen", studio, test_front_row_is_seen);
    g_test_add_data_func("/town/houses-differ", studio, test_houses_differ);
    g_test_add_data_func("/town/tall-things-show-over-walls", studio, test_tall_things_show_over_walls);
    g_test_add_data_func("/town/roofs-keep-secrets", studio, test_roofs_keep_secrets);
}
