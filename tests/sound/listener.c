#include "listener.h"

#include "load/world_loader.h"
#include "script/interpreter.h"
#include "support/suite.h"

const char *player_take_sounds(Player *player) {
    GArray *sounds = player->session->foley.sounds;
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < sounds->len; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "", g_array_index(sounds, Sound, i).name);
    g_array_set_size(sounds, 0);
    return g_intern_string(names->str);
}

const char *player_listen(Player *player, double seconds) {
    for (int frame = 0; frame < seconds * 50; frame++)
        player_wait(player, 0.02);
    return player_take_sounds(player);
}

const char *player_hear(Player *player, Control control) {
    player_tap(player, control);
    return player_listen(player, 2);
}

Player *player_with_scripts(const char *xml) {
    scratch_write("world.xml", xml);
    g_autofree char *path = scratch_path("world.xml");
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    World *world = world_load(path, SOURCE_FOLDER, scripts_compile, diagnostics);
    g_assert_nonnull(world);
    return player_in(world);
}
