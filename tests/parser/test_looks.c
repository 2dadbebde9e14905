#include "support.h"
#include "support/suite.h"
#include "topics.h"

// The themes are on line 2, and the map wears the one called "t".
#define THEMED(themes) "<maps><map name='M' theme='t'><walls>|_</walls></map>\n" themes "</maps>"

static const FaultCase cases[] = {
    {"unknown-theme", MAP("theme='Street'", "|_"), "unknown-name@2:1", "did you mean \"street\"?"},
    {"unknown-theme-on-faulty-map", MAP("theme='x'", "|#"), "unknown-name@2:1 bad-glyph@4:2", "gaol, street"},
    {"unknown-base", THEMED("<theme name='t' base='goal'/>"), "unknown-name@2:1", "did you mean \"gaol\"?"},
    {"own-base", THEMED("<theme name='t' base='t'/>"), "structure@2:1", "back to itself"},
    {"ring-of-bases", THEMED("<theme name='t' base='u'/>\n<theme name='u' base='t'/>"), "structure@2:1",
     "back to itself"},
    {"two-of-a-name", THEMED("<theme name='t'/>\n<theme name='t'/>"), "structure@3:1", "rename"},
    {"no-name", THEMED("<theme/>"), "structure@2:1", "attribute name"},
    {"theme-as-root", "<theme name='t'/>", "structure@1:1", "inside <rules>"},
    {"only-rules", "<rules><theme name='t'/></rules>", "structure@1:1", "no map"},
    {"attribute-typo", THEMED("<theme name='t' walls='oak-door'/>"), "unknown-attribute@2:1", "mean wall?"},
    {"colour-name", THEMED("<theme name='t' fog='red'/>"), "bad-value@2:1", "#rrggbb"},
    {"short-colour", THEMED("<theme name='t' fog='#123'/>"), "bad-value@2:1", "#rrggbb"},
    {"long-colour", THEMED("<theme name='t' fog='#1234567'/>"), "bad-value@2:1", "#rrggbb"},
    {"no-walls", THEMED("<theme name='t' wall=''/>"), "bad-value@2:1", "blank"},
    {"no-sky", THEMED("<theme name='t' sky=''/>"), "bad-value@2:1", "blank"},
    {"unknown-sky", THEMED("<theme name='t' sky='nihgt'/>"), "unknown-name@2:1", "did you mean \"night\"?"},
    {"surface-as-sky", THEMED("<theme name='t' sky='oak-door'/>"), "unknown-name@2:1", "no sky"},

    {"idle-paint", HALL("<paint at='0,0'/>"), "structure@7:1", "paints nothing"},
    {"unknown-surface", HALL("<paint at='0,0' floor='cobbles-1,coble-2'/>"), "unknown-name@7:1",
     "mean \"cobbles-2\"?"},
    {"normal-map-is-no-surface", HALL("<paint at='0,0' door='oak-door-normal'/>"), "unknown-name@7:1",
     "\"oak-door\"?"},
    {"games-surface-with-extension", HALL("<paint at='0,0' door='oak-door.png'/>"), "unknown-name@7:1",
     "\"oak-door\"?"},
    {"sky-in-capitals", HALL("<paint at='0,0' ceiling='SKY'/>"), "unknown-name@7:1", "\"sky\"?"},
    {"sky-as-floor", HALL("<paint at='0,0' floor='sky'/>"), "bad-value@7:1", "only a ceiling"},
    {"too-many-variants", HALL("<paint at='0,0' ceiling='sky sky sky sky sky sky sky sky sky'/>"),
     "limit@7:1", "8 surfaces"},
};

static const Theme *theme_of(const World *world) {
    return world_map(world, 0)->theme;
}

static const char *first_of(const World *world, Role role) {
    return theme_of(world)->surfaces[role].items[0]->name;
}

static void test_default_theme_is_whole(void) {
    g_autoptr(World) world = load_sound(MAP("", "|_"));
    const Theme *theme = theme_of(world);
    g_assert_cmpstr(theme->name, ==, "gaol");
    for (int role = 0; role < ROLE_COUNT; role++)
        g_assert_true(theme->surfaces[role].count > 0 || role_is_cutout(role));
    g_assert_cmpstr(theme->sky->name, ==, "night");
    g_assert_true(theme->ambient && theme->fog && theme->lantern && theme->torch && theme->moon);
    g_assert_true(theme->arches && theme->torches && theme->bones);
}

// The loader takes the game's own pictures on trust.
static void test_games_textures_exist(void) {
    g_autoptr(World) world = load_sound(MAP("", "|_"));
    g_assert_cmpuint(world->surfaces->len, >, ROLE_COUNT);
    for (guint i = 0; i < world->surfaces->len; i++) {
        const Surface *surface = g_ptr_array_index(world->surfaces, i);
        g_assert_false(surface->is_modders);
        if (surface->path)
            g_free(read_text(surface->path));
        if (surface->normal_path)
            g_free(read_text(surface->normal_path));
    }
}

static void test_base_supplies_the_rest(void) {
    g_autoptr(World) world =
        load_sound(THEMED("<theme name='t' base='u' moon=' #A0b1C2' bones='false'/>"
                          "<theme name='u' base='street' trim='oak-door' moon='#000000'/>"));
    const Theme *theme = theme_of(world);
    g_assert_cmpstr(theme->name, ==, "t");
    g_assert_cmphex(theme->moon, ==, 0xA0B1C2);
    g_assert_cmphex(theme->fog, ==, 0x1C2A3C);
    g_assert_cmpstr(first_of(world, ROLE_TRIM), ==, "oak-door");
    g_assert_cmpint(theme->surfaces[ROLE_BANNER].count, ==, 0);
    g_assert_null(theme->surfaces[ROLE_CEILING].items[0]->path);
    g_assert_true(theme->torches && !theme->arches && !theme->bones);
}

static void test_steps_and_ambience(void) {
    g_autoptr(World) street = load_sound(THEMED("<theme name='t' base='street' steps='Wet'/>"));
    g_assert_cmpint(theme_of(street)->steps, ==, FOOTING_WET);
    g_assert_cmpstr(theme_of(street)->ambience, ==, "town");
    g_autoptr(World) silent = load_sound(THEMED("<theme name='t' ambience=''/>"));
    g_assert_cmpint(theme_of(silent)->steps, ==, FOOTING_STONE);
    g_assert_null(theme_of(silent)->ambience);
}

static void test_later_file_replaces_the_default(void) {
    scratch_write("w/1.xml", MAP("", "|_"));
    scratch_write("w/2.xml", "<maps><map name='T' theme='t'><walls>|_</walls></map>"
                             "<map name='S' theme='street'><walls>|_</walls></map></maps>");
    scratch_write("w/3.xml", "<rules><theme name='t'/><theme name='gaol' torch='#010203'/></rules>");
    g_autoptr(World) world = assert_scratch_loads_with("w", "", NULL);
    g_assert_cmpstr(first_of(world, ROLE_WALL), ==, "stone-wall-1");
    g_assert_cmphex(theme_of(world)->torch, ==, 0x010203);
    g_assert_cmphex(world_map(world, 1)->theme->torch, ==, 0x010203);
    g_assert_cmphex(world_map(world, 2)->theme->torch, ==, 0xFF9A48);
}

static void test_replacement_keeps_the_rest(void) {
    g_autoptr(World) world =
        load_sound(THEMED("<theme name='t' base='street'/><theme name='street' fog='#010203'/>"));
    g_assert_cmphex(theme_of(world)->fog, ==, 0x010203);
    g_assert_cmpstr(first_of(world, ROLE_WALL), ==, "brick-wall-1");
}

static void test_default_built_on_a_new_theme(void) {
    g_autoptr(World) world = load_sound("<maps><theme name='gaol' base='t'/><theme name='t' fog='#010203'/>"
                                        "<map name='M'><walls>|_</walls></map></maps>");
    g_assert_cmphex(theme_of(world)->fog, ==, 0x010203);
    g_assert_cmpstr(first_of(world, ROLE_WALL), ==, "stone-wall-1");
}

static void test_paint(void) {
    g_autoptr(World) world =
        load_sound(HALL("<paint at='0,0' side='e' wall='oak-door, cobbles-1 oak-door'/>"));
    const Variants *paint = feature_number(world, 0)->paint;
    g_assert_cmpint(paint[ROLE_WALL].count, ==, 3);
    g_assert_true(paint[ROLE_WALL].items[2] == theme_of(world)->surfaces[ROLE_DOOR].items[0]);
    g_assert_cmpstr(paint[ROLE_WALL].items[1]->normal_path, ==,
                    SOURCE_FOLDER "/textures/surfaces/cobbles-1-normal.png");
    g_assert_cmpint(paint[ROLE_FLOOR].count + paint[ROLE_CEILING].count + paint[ROLE_DOOR].count, ==, 0);
}

void add_looks_tests(void) {
    add_fault_cases("looks", cases, G_N_ELEMENTS(cases));
    g_test_add_func("/looks/default-theme-is-whole", test_default_theme_is_whole);
    g_test_add_func("/looks/games-textures-exist", test_games_textures_exist);
    g_test_add_func("/looks/base-supplies-the-rest", test_base_supplies_the_rest);
    g_test_add_func("/looks/steps-and-ambience", test_steps_and_ambience);
    g_test_add_func("/looks/later-file-replaces-the-default", test_later_file_replaces_the_default);
    g_test_add_func("/looks/replacement-keeps-the-rest", test_replacement_keeps_the_rest);
    g_test_add_func("/looks/default-built-on-a-new-theme", test_default_built_on_a_new_theme);
    g_test_add_func("/looks/paint", test_paint);
}
