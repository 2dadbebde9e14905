#include "kept.h"

#include "game/restore.h"
#include "save/save_file.h"
#include "save/save_format.h"

char *edited(const char *path, const char *const *edits) {
    g_autofree char *original = read_text(path);
    GString *text = g_string_new(original);
    for (; edits && *edits; edits += 2)
        if (g_string_replace(text, edits[0], edits[1], 0) == 0)
            g_error("%s has no \"%s\"", path, edits[0]);
    return g_string_free(text, FALSE);
}

static Snapshot *snapshot_with(const char *const *edits) {
    g_autofree char *plain = edited(KEPT_SAVE, edits);
    g_autoptr(GString) text = g_string_new(plain);
    if (edits)
        save_seal(text);
    scratch_write("kept.xml", text->str);
    g_autofree char *path = scratch_path("kept.xml");
    g_auto(SaveFile) file = save_file_read(path);
    g_assert_cmpstr(file.fault, ==, NULL);
    return g_steal_pointer(&file.snapshot);
}

Snapshot *kept_snapshot(void) {
    g_auto(SaveFile) file = save_file_read(KEPT_SAVE);
    return g_steal_pointer(&file.snapshot);
}

Fixture kept_load(const char *const *world_edits, const char *const *save_edits, const char **told) {
    g_autofree char *xml = edited(KEPT_WORLD, world_edits);
    g_autoptr(Snapshot) snapshot = snapshot_with(save_edits);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    Fixture fixture = {.world = world_from(xml)};
    fixture.dungeon = dungeon_create(fixture.world, snapshot->difficulty);
    fixture.game = snapshot_restore(snapshot, fixture.dungeon, NULL, changes);
    snapshot_free_party(snapshot, fixture.game, changes);
    g_ptr_array_add(changes, NULL);
    g_autofree char *all = g_strjoinv(" ", (char **)changes->pdata);
    *told = g_intern_string(all);
    return fixture;
}

char *save_text(const Game *game) {
    g_autoptr(Snapshot) snapshot = snapshot_take(game);
    return g_string_free(save_format_write(snapshot), FALSE);
}
