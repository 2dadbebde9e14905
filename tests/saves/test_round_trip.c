#include "app/output.h"
#include "game/carry_over.h"
#include "game/restore.h"
#include "kept.h"
#include "load/world_loader.h"
#include "save/save_format.h"
#include "support/json.h"
#include "topics.h"
#include "wander.h"

static Game *saved_and_loaded(const Game *game) {
    g_autofree char *text = save_text(game);
    g_autoptr(Diagnostics) faults = diagnostics_create();
    g_autoptr(XmlDocument) document = xml_document_parse("save", text, strlen(text), NULL, faults);
    g_autoptr(Snapshot) snapshot = save_format_read(xml_root(document));
    g_assert_cmpint(diagnostics_count(faults), ==, 0);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    Game *loaded = snapshot_restore(snapshot, game->dungeon, NULL, changes);
    snapshot_free_party(snapshot, loaded, changes);
    g_assert_cmpuint(changes->len, ==, 0);
    return loaded;
}

static void assert_alike(const Game *game, const Game *twin) {
    g_autoptr(cJSON) state = state_json(game, NULL);
    g_autoptr(cJSON) twins = state_json(twin, NULL);
    g_autofree char *line = cJSON_PrintUnformatted(state);
    g_autofree char *twins_line = cJSON_PrintUnformatted(twins);
    g_assert_cmpstr(line, ==, twins_line);
    g_autofree char *text = save_text(game);
    g_autofree char *twins_text = save_text(twin);
    g_assert_cmpstr(text, ==, twins_text);
}

// The twin is saved and loaded before every command that it can be. Returns a bit for each mode met.
static unsigned play_twins(GameDesc desc, int commands) {
    desc.start = dungeon_map(desc.dungeon, 0)->start;
    g_autoptr(Game) game = game_create(&desc);
    g_autoptr(Game) twin = game_create(&desc);
    Rng rng = {desc.seed + 100};
    unsigned modes = 0;
    for (int i = 0; i < commands; i++) {
        modes |= 1U << game->mode;
        if (twin->mode != MODE_BATTLE) {
            g_autoptr(Game) old = twin;
            twin = saved_and_loaded(old);
        }
        Command command = random_command(game, &rng);
        g_assert_null(game_apply(game, command));
        g_assert_null(game_apply(twin, command));
        assert_alike(game, twin);
    }
    return modes;
}

static unsigned play_twins_in(const char *path, int games, int commands) {
    g_autoptr(Diagnostics) faults = diagnostics_create();
    g_autoptr(World) world = world_load(path, SOURCE_FOLDER, NULL, faults);
    unsigned modes = 0;
    for (int seed = 0; seed < games; seed++) {
        g_autoptr(Dungeon) dungeon = dungeon_create(world, (Difficulty){seed % LEVEL_COUNT, LEVEL_NORMAL});
        modes |= play_twins(
            (GameDesc){
                .dungeon = dungeon, .seed = seed, .combat = seed % COMBAT_COUNT, .is_founding = seed % 2},
            commands);
    }
    return modes;
}

static void test_nothing_that_follows_changes(void) {
    g_assert_cmphex(play_twins_in(KEPT_WORLD, 6, 600), ==, (1U << MODE_COUNT) - 1 - (1U << MODE_DIALOGUE));
}

static void test_nor_in_the_campaign(void) {
    g_assert_true(play_twins_in(SOURCE_FOLDER "/maps/campaign", 2, 400) & 1U << MODE_CAMP);
}

static void test_every_jotting_is_kept(void) {
    g_auto(Fixture) fixture = fixture_of(world_from(WORLD_XML("", "..")), NORMAL_DIFFICULTY, NULL);
    for (Symbol icon = 0; icon <= SYMBOL_CROSS; icon++) {
        // No player can place these two.
        if (icon == SYMBOL_START || icon == SYMBOL_NOTE)
            continue;
        Jotting jotting = jotting_blank((Cell){(int)icon * 2 - 9, -3});
        jotting.icon = icon;
        jotting.sides[icon % DIRECTION_COUNT] = icon % 3 ? SYMBOL_WALL : SYMBOL_DOOR;
        g_strlcpy(jotting.note, "  <a b='c'> &amp; \"]]>\" check=\"%s\" Ключ 鍵", sizeof jotting.note);
        atlas_jot(game_atlas(fixture.game), &jotting);
    }
    g_autoptr(Game) loaded = saved_and_loaded(fixture.game);
    const Notebook *notebook = atlas_notebook(game_atlas(fixture.game));
    g_assert_cmpint(notebook_count(atlas_notebook(game_atlas(loaded))), ==, notebook_count(notebook));
    for (int i = 0; i < notebook_count(notebook); i++) {
        const Jotting *jotting = notebook_get(notebook, i);
        Jotting kept = notebook_read(atlas_notebook(game_atlas(loaded)), jotting->cell);
        g_assert_cmpstr(kept.note, ==, jotting->note);
        g_assert_cmpint(kept.icon, ==, jotting->icon);
        g_assert_cmpmem(kept.sides, sizeof kept.sides, jotting->sides, sizeof kept.sides);
    }
}

static void test_notes_keep_to_their_floors(void) {
    const char *const notes[] = {"Upstairs", "", "Downstairs"};
    g_auto(Fixture) fixture =
        fixture_of(world_from("<maps><map name='A'><walls>..</walls></map><map "
                              "name='B'><walls>..</walls></map><map name='C'><walls>..</walls></map></maps>"),
                   NORMAL_DIFFICULTY, NULL);
    for (int map = 0; map < 3; map += 2) {
        Jotting jotting = jotting_blank((Cell){0, 0});
        g_strlcpy(jotting.note, notes[map], sizeof jotting.note);
        atlas_jot(fixture.game->atlases[map], &jotting);
    }
    g_autoptr(Game) loaded = saved_and_loaded(fixture.game);
    for (int map = 0; map < 3; map++)
        g_assert_cmpstr(notebook_read(atlas_notebook(loaded->atlases[map]), (Cell){0, 0}).note, ==,
                        notes[map]);
}

static void test_runs_of_cells_are_kept(void) {
    g_auto(Fixture) fixture = fixture_of(
        world_from(WORLD_XML("", "........................................")), NORMAL_DIFFICULTY, NULL);
    for (int x = 0; x < 19; x++) {
        game_apply(fixture.game, (Command){.kind = COMMAND_GO, .direction = DIRECTION_EAST});
        g_autoptr(Game) loaded = saved_and_loaded(fixture.game);
        for (Cell cell = {0, 0}; cell.x < 20; cell.x++) {
            g_assert_cmpint(atlas_has_seen(game_atlas(loaded), cell), ==,
                            atlas_has_seen(game_atlas(fixture.game), cell));
            g_assert_cmpint(atlas_has_passed(game_atlas(loaded), cell, DIRECTION_EAST), ==, cell.x <= x);
        }
    }
    g_autofree char *text = save_text(fixture.game);
    assert_contains(text, "\n2(19)0\n");
}

static void assert_party_of_version_1(const Party *party) {
    const Character *first = &party->members[0];
    g_assert_cmpint(party->member_count, ==, 2);
    g_assert_cmpstr(first->name, ==, "Brona");
    g_assert_cmpstr(first->subclass->def.name, ==, "old-seer");
    g_assert_cmpint(first->level, ==, 12);
    g_assert_cmpint(first->talents.of[TRAIT_MIGHT], ==, 3);
    g_assert_cmpstr(first->gear[SLOT_SHIELD]->def.name, ==, "old-buckler");
    g_assert_cmpint(first->vitals.hp, ==, 101);
    g_assert_cmpint(first->vitals.meter, ==, 120);
    g_assert_cmpstr(first->vitals.conditions[0].status->def.name, ==, "old-rot");
    g_assert_cmpstr(party->members[1].name, ==, "Ἰώ & <Ré>");
    g_assert_cmpstr(party->reserves[0].name, ==, "Tam");
    g_assert_cmpint(party->gold, ==, 204);
}

static void test_version_1_opens(void) {
    const char *told = NULL;
    g_auto(Fixture) fixture = kept_load(NULL, NULL, &told);
    const Game *game = fixture.game;
    g_assert_cmpstr(told, ==, "");
    g_assert_cmpstr(game->map->name, ==, "Vault");
    g_assert_true(cell_equal(game->pose.cell, (Cell){3, 0}));
    g_assert_cmpint(game->combat, ==, COMBAT_HARD);
    g_assert_cmpint(game->dungeon->difficulty.puzzles, ==, LEVEL_EASY);
    g_assert_true(g_hash_table_contains(game->fights_won, "watch"));
    assert_party_of_version_1(&game->party);
    const Item *balm = rules_find(game_rules(game), DEFINES_ITEM, "old-balm");
    g_assert_cmpint(party_count_of(&game->party, balm), ==, 3);
    const Monster *rat = rules_find(game_rules(game), DEFINES_MONSTER, "old-rat");
    g_assert_cmpint(game->party.bestiary[rat->def.index].slain, ==, 1);
    Cell trap = {3, 0};
    g_assert_true(atlas_knows_feature(game_atlas(game), trap,
                                      (Standing){.feature = map_find(game->map, trap, FEATURE_TRAP)}));
    g_assert_true(atlas_has_passed(game_atlas(game), (Cell){2, 0}, DIRECTION_EAST));
    g_assert_false(atlas_has_passed(game_atlas(game), (Cell){2, 0}, DIRECTION_SOUTH));
    g_assert_cmpstr(notebook_read(atlas_notebook(game_atlas(game)), (Cell){-1, 2}).note, ==,
                    "Ключ & <lever>");
}

static void test_reload_abandons_a_battle(void) {
    const char *told = NULL;
    g_auto(Fixture) fixture =
        kept_load(NULL, NAMES("<fight name=\"watch\" map=\"Vault\" at=\"2,0\"/>", ""), &told);
    game_apply(fixture.game, (Command){.kind = COMMAND_GO, .direction = DIRECTION_WEST});
    game_apply(fixture.game, (Command){.kind = COMMAND_GUARD});
    g_assert_cmpint(fixture.game->mode, ==, MODE_BATTLE);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Game) game = game_carry_over(fixture.game, fixture.dungeon, changes);
    g_assert_cmpint(game->mode, ==, MODE_EXPLORE);
    g_assert_cmpstr(g_ptr_array_index(changes, 0), ==, "The battle was abandoned.");
    for (int i = 0; i < game->party.member_count; i++)
        g_assert_cmpint(vitals_find(&game->party.members[i].vitals, game_rules(game)->guarding), ==, -1);
}

void add_round_trip_tests(void) {
    g_test_add_func("/round-trip/nothing-that-follows-changes", test_nothing_that_follows_changes);
    g_test_add_func("/round-trip/nor-in-the-campaign", test_nor_in_the_campaign);
    g_test_add_func("/round-trip/every-jotting-is-kept", test_every_jotting_is_kept);
    g_test_add_func("/round-trip/notes-keep-to-their-floors", test_notes_keep_to_their_floors);
    g_test_add_func("/round-trip/runs-of-cells-are-kept", test_runs_of_cells_are_kept);
    g_test_add_func("/round-trip/version-1-opens", test_version_1_opens);
    g_test_add_func("/round-trip/reload-abandons-a-battle", test_reload_abandons_a_battle);
}
