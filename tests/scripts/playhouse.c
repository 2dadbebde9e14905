#include "playhouse.h"

#include "game/command_text.h"
#include "game/restore.h"
#include "load/world_loader.h"
#include "save/save_file.h"
#include "script/interpreter.h"

World *world_scripted(const char *xml, Diagnostics *diagnostics) {
    scratch_write("world.xml", xml);
    g_autofree char *path = scratch_path("world.xml");
    return world_load(path, SOURCE_FOLDER, scripts_compile, diagnostics);
}

Fixture playhouse_open(const char *xml) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    World *world = world_scripted(xml, diagnostics);
    if (diagnostics_count(diagnostics) > 0)
        g_error("%s", diagnostic_format(diagnostics_get(diagnostics, 0)));
    return fixture_of(world, NORMAL_DIFFICULTY, NULL);
}

static void listen(const Game *game, GString *words) {
    for (int i = 0; i < game_event_count(game); i++) {
        Event event = game_event(game, i);
        if (event.kind != EVENT_SAY && event.kind != EVENT_TELL && event.kind != EVENT_SCRIPT_ERROR)
            continue;
        const char *text = event.text;
        if (g_str_has_prefix(text, scratch_folder()))
            text += strlen(scratch_folder()) + 1;
        g_string_append_printf(words, "%s%s", words->len > 0 ? "|" : "", text);
    }
}

const char *heard(const Fixture *fixture) {
    g_autoptr(GString) words = g_string_new(NULL);
    listen(fixture->game, words);
    return g_intern_string(words->str);
}

const char *play(const Fixture *fixture, const char *commands) {
    g_autoptr(GString) words = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(commands, ",", -1);
    for (char **line = lines; *line; line++) {
        Command command;
        g_assert_cmpstr(command_read(game_rules(fixture->game), *line, &command), ==, NULL);
        g_assert_cmpstr(game_apply(fixture->game, command), ==, NULL);
        listen(fixture->game, words);
    }
    return g_intern_string(words->str);
}

const char *outcome_of(const char *lua) {
    g_autofree char *xml = g_strdup_printf(HALL(ON_USE("%s")), lua);
    g_auto(Fixture) fixture = playhouse_open(xml);
    return play(&fixture, "use");
}

void save_and_load(Fixture *fixture) {
    g_autofree char *path = scratch_path("save.xml");
    g_autoptr(Snapshot) snapshot = snapshot_take(fixture->game);
    g_assert_true(save_file_write(path, snapshot, NULL));
    g_auto(SaveFile) file = save_file_read(path);
    g_assert_cmpstr(file.fault, ==, NULL);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    game_destroy(fixture->game);
    fixture->game = snapshot_restore(file.snapshot, fixture->dungeon, NULL, changes);
    g_assert_cmpuint(changes->len, ==, 0);
}

const char *faults_of(const char *xml) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    world_destroy(world_scripted(xml, diagnostics));
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < diagnostics_count(diagnostics); i++) {
        const Diagnostic *fault = diagnostics_get(diagnostics, i);
        g_autofree char *file = g_path_get_basename(fault->file);
        g_string_append_printf(text, "%s:%d:%d %s %s\n", file, fault->line, fault->column,
                               diagnostic_code_name(fault->code), fault->message);
    }
    return g_intern_string(text->str);
}
