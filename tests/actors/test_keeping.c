#include "game/restore.h"
#include "kinds.h"
#include "party/wanderer.h"
#include "save/save_file.h"
#include "topics.h"

// Through a real file, into the fixture's world.
static void save_into(const Game *game, Fixture *fixture) {
    g_autofree char *path = scratch_path("game.xml");
    g_autoptr(Snapshot) snapshot = snapshot_take(game);
    g_assert_true(save_file_write(path, snapshot, NULL));
    g_auto(SaveFile) file = save_file_read(path);
    g_assert_cmpstr(file.fault, ==, NULL);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    game_destroy(fixture->game);
    fixture->game = snapshot_restore(file.snapshot, fixture->dungeon, NULL, changes);
}

static const char *census(const Game *game) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < troupe_count(game_troupe(game)); i++) {
        const Actor *actor = troupe_get(game_troupe(game), i);
        g_string_append_printf(text, "%s%s %d,%d%c%s%s", i > 0 ? ", " : "", actor->kind->def.name,
                               actor->pose.cell.x, actor->pose.cell.y, *direction_name(actor->pose.facing),
                               actor->is_emptied ? " emptied" : "", actor->is_seen ? "" : " unseen");
    }
    return g_intern_string(text->str);
}

static void test_saving_changes_nothing_that_follows(void) {
    static const char xml[] =
        ROOM("wrap='true'", "............\n...._...|...\n............\n..|.....+...\n............",
             BOOMERANG PUT("pot", "1,1-4,1", "") PUT("pot", "1,1", "gold='1'") PUT("chest", "2,2", "gold='9'")
                 PUT("brazier", "5,4", "facing='west'") PUT("bouncer", "3,3", "facing='west'")
                     ROAMER("guard", "4,4", "north") ROAMER("patrol", "0,3", "south")
                         ROAMER("wanderer", "2,3-4,3", "east"));
    static const char *const deeds[] = {"strike", "lift", "throw", "wait"};
    int saves = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        GameDesc desc = {.combat = COMBAT_NORMAL, .seed = seed};
        g_auto(Fixture) played = arena_of(bare_world_from(xml), desc);
        g_auto(Fixture) loaded = arena_of(bare_world_from(xml), desc);
        Rng dice = {seed};
        for (int turn = 0; turn < 250; turn++) {
            bool is_deed = played.game->mode == MODE_EXPLORE && rng_percent(&dice, 35);
            g_autofree char *command =
                is_deed ? g_strdup(deeds[rng_below(&dice, 4)]) : wanderer_choose(played.game, &dice);
            g_assert_cmpstr(arena_play(&played, command), ==, arena_play(&loaded, command));
            g_assert_cmpstr(census(played.game), ==, census(loaded.game));
            if (played.game->mode != MODE_BATTLE && rng_percent(&dice, 20)) {
                save_into(played.game, &loaded);
                saves++;
            }
        }
    }
    g_assert_cmpint(saves, >, 100);
}

static const char *after_edit(const char *before, const char *commands, const char *after) {
    g_auto(Fixture) played = arena_enter(before);
    g_auto(Fixture) edited = arena_enter(after);
    arena_play(&played, commands);
    save_into(played.game, &edited);
    return census(edited.game);
}

static void test_edits(void) {
    g_assert_cmpstr(after_edit(PASSAGE(PUT("crate", "1,0", "")), "strike",
                               PASSAGE(PUT("pot", "5,0", "") PUT("crate", "1,0", ""))),
                    ==, "pot 5,0n unseen");
    g_assert_cmpstr(
        after_edit(PASSAGE(PUT("chest", "1,0", "name='c'")), "use", PASSAGE(PUT("chest", "3,0", "name='c'"))),
        ==, "chest 3,0n emptied");
    g_assert_cmpstr(
        after_edit(PASSAGE(PUT("chest", "1,0", "")), "use", PASSAGE(PUT("chest", "1,0", "gives='iron'"))), ==,
        "chest 1,0n");
    g_assert_cmpstr(after_edit(PASSAGE(PUT("brazier", "2,0", "")), "wait",
                               PASSAGE(PUT("brazier", "2,0", "facing='west'"))),
                    ==, "brazier 2,0w");
    g_assert_cmpstr(after_edit(PASSAGE(ROAMER("patrol", "2,0", "east")), "wait; wait; wait",
                               ROOM("", "......", ROAMER("patrol", "2,0", "east"))),
                    ==, "patrol 2,0e");
}

void add_keeping_tests(void) {
    g_test_add_func("/keeping/saving-changes-nothing", test_saving_changes_nothing_that_follows);
    g_test_add_func("/keeping/edits", test_edits);
}
