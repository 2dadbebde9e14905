#include "game/restore.h"
#include "kept.h"
#include "save/save_file.h"
#include "save/save_format.h"
#include "topics.h"
#include "wander.h"

#include <glib/gstdio.h>

static SaveFile read_bytes(const char *bytes, size_t size) {
    g_autofree char *path = scratch_path("save.xml");
    // A file that is replaced is synced, which is slow.
    g_remove(path);
    g_assert_true(g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return save_file_read(path);
}

static void assert_refused(const SaveFile *file) {
    g_assert_null(file->snapshot);
    g_assert_true(g_regex_match_simple(
        "save\\.xml:\\d+:\\d+: error: this save is .* left untouched: .* \\[.*\\]$", file->fault, 0, 0));
}

static void test_a_truncation_is_refused(void) {
    g_autofree char *text = read_text(KEPT_SAVE);
    for (size_t size = 0; size < strlen(text); size += 5) {
        g_auto(SaveFile) file = read_bytes(text, size);
        assert_refused(&file);
    }
}

static void test_a_change_of_one_bit_is_refused(void) {
    g_autofree char *text = read_text(KEPT_SAVE);
    Rng rng = {1};
    for (size_t i = 0, size = strlen(text); i < size; i += 3) {
        char bit = (char)(1 << rng_below(&rng, 8));
        text[i] = (char)(text[i] ^ bit);
        g_auto(SaveFile) file = read_bytes(text, size);
        assert_refused(&file);
        text[i] = (char)(text[i] ^ bit);
    }
}

static void test_faults_are_placed_and_named(void) {
    static const char *const cases[][3] = {
        {"version=\"1\"", "version=\"4\"", "2:1: error: this save is from a newer Cad Anam"},
        {"gold=\"204\"", "gold=\"205\"",
         "2:1: error: this save is damaged, and is left untouched: it has changed"},
        {"combat=\"hard\"", "combat=\"harder\"",
         "4:3: error: this save is damaged, and is left untouched: combat=\"harder\""},
        {"mode=\"explore\"", "mode=\"battle\"", "is not one that a game is saved in"},
        {"mode=\"explore\"", "mode=\"inn\"", "needs the attribute house"},
        {"level=\"12\"", "level=\"51\"", "level=\"51\""},
        {"column=\"1\"", "column=\"0\"", "two of the party stand in one place"},
        {"<vitals hp=", "<vitals was=", "nobody in the party is standing"},
        {"might=\"3\"", "might=\"3\" wits=\"3\"", "more than 5 points"},
        {"name=\"Tam\"", "name=\"Tam, who has a long name\"", "not a name that a character can have"},
        {"w=\"5\"", "w=\"4\"", "this is not 3 rows of 4 cells"},
        {"<chance ", "<luck ", "<save> has no <chance>"},
        {"save", "maps", "it does not begin with <save>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = edited(KEPT_SAVE, NAMES(cases[i][0], cases[i][1]));
        g_auto(SaveFile) file = read_bytes(text, strlen(text));
        assert_refused(&file);
        assert_contains(file.fault, cases[i][2]);
        g_assert_cmpint(file.state, ==, i == 0 ? SAVE_NEWER : SAVE_DAMAGED);
    }
}

static void test_what_could_not_be_read_is_not_written(void) {
    g_autoptr(Snapshot) snapshot = kept_snapshot();
    g_autofree char *path = scratch_path("save.xml");
    for (int i = 0; i < XML_MAX_ITEMS / 3; i++) {
        g_autofree char *name = g_strdup_printf("%d", i);
        ledger_set(snapshot->plot.ledgers[LEDGER_RUNS], name, value_number(1));
    }
    g_autoptr(GError) error = NULL;
    g_assert_false(save_file_write(path, snapshot, &error));
    assert_contains(error->message, "500000 elements");
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_check_can_be_waived(void) {
    g_autofree char *text =
        edited(KEPT_SAVE, NAMES("check=\"", "check=\"none\" was=\"", "gold=\"204\"", "gold=\"9\""));
    g_auto(SaveFile) file = read_bytes(text, strlen(text));
    g_assert_cmpint(file.snapshot->gold, ==, 9);
}

static void play_on(const Snapshot *snapshot, const World *world) {
    g_autoptr(Dungeon) dungeon = dungeon_create(world, snapshot->difficulty);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Game) game = snapshot_restore(snapshot, dungeon, NULL, changes);
    snapshot_free_party(snapshot, game, changes);
    Rng rng = {2};
    for (int i = 0; i < 60; i++)
        g_assert_null(game_apply(game, random_command(game, &rng)));
    g_autofree char *text = save_text(game);
    g_auto(SaveFile) again = read_bytes(text, strlen(text));
    g_assert_cmpstr(again.fault, ==, NULL);
}

// Each value in turn is replaced, and the check made good. What loads must play, and save again.
static void test_no_value_can_crash_the_rules(void) {
    static const char *const values[] = {"",          "-1",         "0",          "50",
                                         "1023,1023", "1000000000", "2147483647", "9223372036854775807",
                                         "guild",     "old-balm",   "old-sword",  "old-guard"};
    g_autofree char *xml = read_text(KEPT_WORLD);
    g_autoptr(World) world = world_from(xml);
    g_autofree char *kept = read_text(KEPT_SAVE);
    int loaded = 0;
    for (const char *at = strstr(kept, "<time"); (at = strstr(at + 1, "=\""));) {
        for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
            g_autoptr(GString) text = g_string_new_len(kept, at + 2 - kept);
            g_string_append_printf(text, "%s%s", values[i], strchr(at + 2, '"'));
            save_seal(text);
            g_auto(SaveFile) file = read_bytes(text->str, text->len);
            if (file.snapshot)
                play_on(file.snapshot, world);
            else
                assert_refused(&file);
            loaded += file.snapshot != NULL;
        }
    }
    g_assert_cmpint(loaded, >, 500);
}

void add_damage_tests(void) {
    g_test_add_func("/damage/a-truncation-is-refused", test_a_truncation_is_refused);
    g_test_add_func("/damage/a-change-of-one-bit-is-refused", test_a_change_of_one_bit_is_refused);
    g_test_add_func("/damage/faults-are-placed-and-named", test_faults_are_placed_and_named);
    g_test_add_func("/damage/what-could-not-be-read-is-not-written",
                    test_what_could_not_be_read_is_not_written);
    g_test_add_func("/damage/check-can-be-waived", test_check_can_be_waived);
    g_test_add_func("/damage/no-value-can-crash-the-rules", test_no_value_can_crash_the_rules);
}
