#include "kept.h"
#include "save/shelf.h"
#include "topics.h"

// Its gold tells it from the others, and is its date.
static Snapshot *numbered(int number) {
    Snapshot *snapshot = kept_snapshot();
    snapshot->gold = number;
    snapshot->saved_at = number;
    return snapshot;
}

static int number_in(const char *name) {
    g_autofree char *path = scratch_path(name);
    g_auto(SaveFile) file = save_file_read(path);
    return file.snapshot ? file.snapshot->gold : -1;
}

static bool write_numbered(const char *name, int number) {
    g_autofree char *path = scratch_path(name);
    g_autoptr(Snapshot) snapshot = numbered(number);
    return save_file_write(path, snapshot, NULL);
}

static void assert_text(const char *name, const char *expected) {
    g_autofree char *path = scratch_path(name);
    g_autofree char *text = read_text(path);
    g_assert_cmpstr(text, ==, expected);
}

static void test_the_save_before_is_the_backup(void) {
    scratch_write("a.xml", "");
    for (int number = 1; number <= 3; number++) {
        g_assert_true(write_numbered("a.xml", number));
        g_assert_cmpint(number_in("a.xml"), ==, number);
        g_assert_cmpint(number_in("a.xml.bak"), ==, number > 1 ? number - 1 : -1);
    }
}

static void test_what_cannot_be_loaded_is_not_overwritten(void) {
    g_autofree char *damaged = edited(KEPT_SAVE, NAMES("Brona", "Brena"));
    g_assert_true(write_numbered("a.xml.bak", 1));
    for (const char *const *text = NAMES(damaged, "<save version='2'/>", "<maps/>", "Dear diary"); *text;
         text++) {
        scratch_write("a.xml", *text);
        g_assert_false(write_numbered("a.xml", 2));
        assert_text("a.xml", *text);
        g_assert_cmpint(number_in("a.xml.bak"), ==, 1);
    }
}

static void test_a_failed_backup_keeps_the_save(void) {
    g_assert_true(write_numbered("a.xml", 1));
    scratch_write("a.xml.bak/in-the-way", "");
    g_assert_false(write_numbered("a.xml", 2));
    g_assert_cmpint(number_in("a.xml"), ==, 1);
}

static char *listing(Shelf *shelf) {
    g_autoptr(GPtrArray) entries = shelf_list(shelf);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        const SaveEntry *entry = g_ptr_array_index(entries, i);
        const Snapshot *snapshot = entry->backup ? entry->backup : entry->file.snapshot;
        g_string_append_printf(text, "%s: %s%d; ", entry->label, entry->backup ? "backup " : "",
                               snapshot ? snapshot->gold : -1);
    }
    return g_string_free(text, FALSE);
}

static void test_autosaves_rotate_round_what_cannot_be_loaded(void) {
    scratch_write("auto-2.xml", "<save version='2'/>");
    Shelf *shelf = shelf_create(scratch_folder());
    for (int number = 1; number <= 12; number++)
        shelf_put(shelf, numbered(number), SAVE_AUTO, NULL);
    g_autofree char *list = listing(shelf);
    g_assert_cmpstr(list, ==,
                    "Autosave: -1; Autosave: 12; Autosave: 11; Autosave: 10; Autosave: 9; Autosave: 8; ");
    assert_text("auto-2.xml", "<save version='2'/>");
    shelf_destroy(shelf);
}

static void test_slots_and_quick_saves(void) {
    Shelf *shelf = shelf_create(scratch_folder());
    const SaveKind kinds[] = {SAVE_IN_SLOT, SAVE_QUICK, SAVE_IN_SLOT, SAVE_QUICK};
    for (int i = 0; i < 4; i++)
        shelf_put(shelf, numbered(i + 1), kinds[i], NULL);
    shelf_wait(shelf);
    scratch_write("quick-1.xml", "<save");
    shelf_put(shelf, numbered(5), SAVE_QUICK, NULL);
    g_autofree char *list = listing(shelf);
    g_assert_cmpstr(list, ==, "Quick save: backup 2; Quick save: 5; Slot 2: 3; Slot 1: 1; ");
    for (Receipt receipt; shelf_take_receipt(shelf, &receipt);)
        g_assert_no_error(receipt.error);
    g_assert_false(shelf_is_busy(shelf));
    shelf_destroy(shelf);
}

static void test_worlds_are_kept_apart(void) {
    g_autofree char *players = save_folder_of(NULL);
    g_autofree char *campaign = save_folder_of(SOURCE_FOLDER "/maps/campaign");
    g_autofree char *same = save_folder_of(SOURCE_FOLDER "/maps/./campaign/");
    g_autofree char *namesake = save_folder_of("/elsewhere/campaign");
    g_assert_false(g_str_has_prefix(campaign, players));
    g_assert_cmpstr(campaign, ==, same);
    g_assert_cmpstr(campaign, !=, namesake);
}

void add_folder_tests(void) {
    g_test_add_func("/folder/the-save-before-is-the-backup", test_the_save_before_is_the_backup);
    g_test_add_func("/folder/what-cannot-be-loaded-is-not-overwritten",
                    test_what_cannot_be_loaded_is_not_overwritten);
    g_test_add_func("/folder/a-failed-backup-keeps-the-save", test_a_failed_backup_keeps_the_save);
    g_test_add_func("/folder/autosaves-rotate-round-what-cannot-be-loaded",
                    test_autosaves_rotate_round_what_cannot_be_loaded);
    g_test_add_func("/folder/slots-and-quick-saves", test_slots_and_quick_saves);
    g_test_add_func("/folder/worlds-are-kept-apart", test_worlds_are_kept_apart);
}
