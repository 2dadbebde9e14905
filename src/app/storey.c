#include "app/storey.h"

#include "generate/generate.h"
#include "load/world_loader.h"
#include "platform/system.h"

enum { SNAKING_EVERY = 3 };

Storey *storey_generate(uint64_t seed, int depth, bool has_boomerang, Diagnostics *diagnostics) {
    g_autofree char *data_folder = system_data_folder();
    g_autoptr(Generator) generator = generator_create(data_folder, diagnostics);
    if (!generator)
        return NULL;
    g_autofree char *text = generate_with_wayhouses(
        generator, &(Recipe){.seed = seed,
                             .depth = MIN(depth, DEEPEST_FLOOR),
                             .growth = depth % SNAKING_EVERY == 0 ? GROWTH_STACK : GROWTH_QUEUE,
                             .has_boomerang = has_boomerang});
    return storey_read(text, diagnostics);
}

Storey *storey_read(const char *text, Diagnostics *diagnostics) {
    g_autofree char *data_folder = system_data_folder();
    World *world = world_load_bytes("floor", text, strlen(text), data_folder, diagnostics);
    return world ? g_memdup2(&(Storey){.text = g_strdup(text), .world = world}, sizeof(Storey)) : NULL;
}

void storey_destroy(Storey *storey) {
    if (!storey)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(storey->dungeons); i++)
        dungeon_destroy(storey->dungeons[i]);
    world_destroy(storey->world);
    g_free(storey->text);
    g_free(storey);
}
