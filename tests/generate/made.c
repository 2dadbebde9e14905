#include "made.h"

#include "load/world_loader.h"

#include <string.h>

Generator *generator_of_game(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    Generator *generator = generator_create(SOURCE_FOLDER, diagnostics);
    g_assert_nonnull(generator);
    return generator;
}

void assert_no_faults(const Diagnostics *diagnostics, const char *text) {
    if (diagnostics_count(diagnostics) > 0)
        g_error("%s\n%s", text, diagnostics_get(diagnostics, 0)->message);
}

Made made_of(const Generator *generator, Recipe recipe) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    Made made = {.text = generate_world(generator, &recipe)};
    made.world = world_load_bytes("made.xml", made.text, strlen(made.text), SOURCE_FOLDER, diagnostics);
    assert_no_faults(diagnostics, made.text);
    made.dungeon = dungeon_create(made.world, NORMAL_DIFFICULTY);
    return made;
}

void made_clear(Made *made) {
    dungeon_destroy(made->dungeon);
    world_destroy(made->world);
    g_free(made->text);
}
