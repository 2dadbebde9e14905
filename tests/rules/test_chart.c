#include "corridor.h"
#include "game/carry_over.h"
#include "game/chart.h"
#include "topics.h"

static void add_labels(GString *text, SymbolSet symbols) {
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (symbols & symbol_bit(symbol))
            g_string_append_printf(text, "[%s]", symbol_label(symbol));
}

// The top row, from west to east: # for a cell that is shown, with what is in it and then its east edge.
static const char *shown_with(const Fixture *fixture, Automap detail) {
    Chart chart = chart_of(fixture->game, 0, detail);
    g_autoptr(GString) text = g_string_new(NULL);
    for (Cell cell = {0}; cell.x < chart.map->width; cell.x++) {
        Ground ground = chart_ground(&chart, cell);
        g_string_append_c(text, ground ? '#' : '.');
        add_labels(text, chart_icons(&chart, cell) | symbol_bit(ground_symbol(ground)));
        if (cell.x + 1 < chart.map->width)
            add_labels(text, edge_symbols(chart_edge(&chart, cell, DIRECTION_EAST)));
    }
    return g_intern_string(text->str);
}

#define LOCK "<lock at='0,0' side='e' key='k'/><key at='2,0' name='k'/>"
#define GATE "<gate at='1,0' side='e' name='g'/><switch at='0,0' side='w' toggles='g'/>"

static const struct {
    const char *name, *row, *features, *commands, *shown;
} cases[] = {
    {"secret-unfound", "..?.", "", "", "#[Wall]."},
    {"secret-found", "..?.", "", "east", "#[Secret door]#"},
    {"one-way-untried", "..>.", "", "", "#[Door]."},
    {"one-way-passed", "..>.", "", "east", "#[Door][One way]#"},
    {"one-way-from-behind", "..<.", "", "east", "#[Wall]."},
    {"far-face-unseen", "....", "<face at='1,0' side='w' is='wall'/>", "", "##"},
    {"far-face-passed", "....", "<face at='1,0' side='w' is='wall'/>", "east", "#[Wall][One way]#"},
    {"far-secret-stays-secret", "....", "<face at='1,0' side='w' is='secret'/>", "east", "#[Wall][One way]#"},
    {"fight", "....", "<fight at='1,0' front='sump-rat'/>", "", "##[Fight]"},
    {"house", "..|.",
     "<house at='0,0' side='e' name='inn'/></map><inn name='inn'/><map name='B'><walls>|_</walls>", "",
     "#[Inn][Wall]."},
    {"actors-own-symbols", "........",
     "<actor is='a' at='1,0'/><actor is='b' at='2,0'/><actor is='c' at='3,0'/></map><actor name='c' "
     "picture='person'/><actor name='a' "
     "picture='person' symbol='landmark'/>"
     "<actor name='b' picture='person' symbol='none'/><map name='B'><walls>|_</walls>",
     "", "##[Landmark]##[Person]"},
    {"surroundings", "....", "<encounters/>", "", "##"},
    {"lock-on-door", "..+...", LOCK, "", "#[Lock][Door].."},
    {"lock-on-secret", "..?...", LOCK, "east", "#[Wall].."},
    {"lock-on-the-back-of-one-way", "..<...", LOCK, "east", "#[Wall].."},
    {"key-seen", "......", "<key at='2,0' name='k'/>", "", "###[Key]"},
    {"key-taken", "......", "<key at='2,0' name='k'/>", "east,east", "###"},
    {"hidden-unfound", "........", "<trap at='1,0'/><spinner at='2,0'/><teleporter at='3,0' to='0,0'/>", "",
     "####"},
    {"hidden-set-off", "........", "<trap at='1,0'/><spinner at='2,0'/><teleporter at='3,0' to='0,0'/>",
     "east,east,east", "##[Trap]#[Spinner]#[Teleporter]"},
    {"teleporter-behind-a-door", "..+.", "<teleporter at='1,0' to='0,0'/>", "east", "#[Door]#[Teleporter]"},
    {"arriving-sets-nothing-off", "....|.", "<teleporter at='1,0' to='2,0'/><spinner at='2,0'/>", "east",
     "##[Teleporter][Wall]#"},
    {"seen-features", "..........",
     "<plate at='1,0' opens='g'/><goal at='2,0'/><pit at='3,0' map='Below' to='0,0'/><stairs at='4,0' "
     "map='Below' to='0,0'/><gate at='3,0' side='e' name='g'/>",
     "", "##[Plate]#[Goal]#[Pit][Shut gate]#[Stairs down]"},
    {"lever-with-its-back-turned", "......",
     "<switch at='1,0' side='w' toggles='g'/><gate at='1,0' side='e' name='g'/>", "", "##[Shut gate]#"},
    {"gate-moved-unseen", "......", GATE, "face west,use", "#[Lever]#[Shut gate]#"},
    {"gate-seen-again", "......", GATE, "face west,use,face east", "#[Lever]#[Open gate]#"},
    {"darkness-stops-sight", "........", "<darkness at='2,0'/>", "", "##.."},
    {"darkness-unfelt", "....|.", "<darkness at='1,0'/>", "east", "##[Darkness]."},
    {"darkness-felt", "....|.", "<darkness at='1,0'/>", "east,east", "##[Darkness][Wall]."},
};

static void test_case(const void *data) {
    int i = GPOINTER_TO_INT(data);
    g_auto(Fixture) fixture = corridor_start(cases[i].row, cases[i].features);
    corridor_play(&fixture, cases[i].commands);
    g_assert_cmpstr(shown_with(&fixture, AUTOMAP_FULL), ==, cases[i].shown);
}

static void test_levels_of_detail(void) {
    g_auto(Fixture) fixture =
        corridor_start("....+.", "<trap at='1,0'/><lock at='1,0' side='e' key='k'/><key at='2,0' name='k'/>");
    corridor_play(&fixture, "east");
    g_assert_cmpstr(shown_with(&fixture, AUTOMAP_FULL), ==, "##[Trap][Lock][Door].");
    g_assert_cmpstr(shown_with(&fixture, AUTOMAP_OUTLINE), ==, "##[Door].");
    g_assert_cmpstr(shown_with(&fixture, AUTOMAP_OFF), ==, "...");
}

static void test_carried_over_to_another_size(void) {
    g_auto(Fixture) before = corridor_start("..?.....\n........", "<trap at='1,0'/>");
    corridor_play(&before, "east,face west");
    Jotting jotting = jotting_blank((Cell){3, 1});
    g_strlcpy(jotting.note, "far", sizeof jotting.note);
    atlas_jot(game_atlas(before.game), &jotting);
    const char *const rows[] = {"..?...", "..?.........\n............\n............"};
    const char *const shown[] = {"#[Secret door]#[Trap]#", "#[Secret door]#[Trap]##.."};
    for (int i = 0; i < 2; i++) {
        g_auto(Fixture) after = corridor_start(rows[i], "<trap at='1,0'/>");
        g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
        game_destroy(after.game);
        after.game = game_carry_over(before.game, after.dungeon, changes);
        g_assert_cmpstr(shown_with(&after, AUTOMAP_FULL), ==, shown[i]);
        Jotting kept = notebook_read(atlas_notebook(game_atlas(after.game)), jotting.cell);
        g_assert_cmpstr(kept.note, ==, "far");
    }
}

static void test_notebook_shares_sides_and_forgets_blanks(void) {
    Notebook *notebook = notebook_create();
    Jotting wall = jotting_blank((Cell){0, 0});
    wall.sides[DIRECTION_WEST] = SYMBOL_WALL;
    Jotting star = jotting_blank((Cell){5, 5});
    star.icon = SYMBOL_STAR;
    notebook_write(notebook, &wall);
    notebook_write(notebook, &star);
    g_assert_cmpint(notebook_read(notebook, (Cell){-1, 0}).sides[DIRECTION_EAST], ==, SYMBOL_WALL);
    Jotting blank = jotting_blank((Cell){-1, 0});
    notebook_write(notebook, &blank);
    g_assert_cmpint(notebook_count(notebook), ==, 1);
    g_assert_cmpint(notebook_read(notebook, star.cell).icon, ==, SYMBOL_STAR);
    notebook_destroy(notebook);
}

static void test_stairs_go_by_their_titles(void) {
    g_auto(Fixture) fixture = fixture_of(
        world_from("<maps><map name='A'><walls>|_._._</walls><start at='0,0' facing='east'/>"
                   "<stairs at='1,0' to='0,0' title='the hoist'/><stairs at='2,0' to='0,0'/></map></maps>"),
        NORMAL_DIFFICULTY, NULL);
    Chart chart = chart_of(fixture.game, 0, AUTOMAP_FULL);
    g_autofree char *hoist = chart_name(&chart, (Cell){1, 0}, SYMBOL_STAIRS_DOWN);
    g_autofree char *stairs = chart_name(&chart, (Cell){2, 0}, SYMBOL_STAIRS_DOWN);
    g_assert_cmpstr(hoist, ==, "The hoist");
    g_assert_cmpstr(stairs, ==, "Stairs down");
}

void add_chart_tests(void) {
    g_test_add_func("/chart/stairs-go-by-their-titles", test_stairs_go_by_their_titles);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/chart/", cases[i].name, NULL);
        g_test_add_data_func(path, GSIZE_TO_POINTER(i), test_case);
    }
    g_test_add_func("/chart/levels-of-detail", test_levels_of_detail);
    g_test_add_func("/chart/carried-over-to-another-size", test_carried_over_to_another_size);
    g_test_add_func("/chart/notebook-shares-sides-and-forgets-blanks",
                    test_notebook_shares_sides_and_forgets_blanks);
}
