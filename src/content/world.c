#include "content/world.h"

static void destroy_map(void *map) {
    map_destroy(map);
}

World *world_create(void) {
    World *world = g_new0(World, 1);
    world->maps = g_ptr_array_new_with_free_func(destroy_map);
    world->flags = g_array_new(FALSE, FALSE, sizeof(Flag));
    world->map_numbers = g_hash_table_new(g_str_hash, g_str_equal);
    world->key_numbers = g_hash_table_new(g_str_hash, g_str_equal);
    world->gate_numbers = g_hash_table_new(g_str_hash, g_str_equal);
    world->surfaces = g_ptr_array_new();
    world->blocks = g_ptr_array_new_with_free_func(g_free);
    world->strings = g_string_chunk_new(4096);
    world->rules = rules_create();
    world->quests = g_array_new(FALSE, FALSE, sizeof(Quest));
    world->sounds = g_array_new(FALSE, FALSE, sizeof(OwnSound));
    world->script_pictures = g_array_new(FALSE, FALSE, sizeof(ScriptPicture));
    world->scripts = g_ptr_array_new();
    world->paint_names = g_hash_table_new(g_str_hash, g_str_equal);
    world->actor_names = g_hash_table_new(g_str_hash, g_str_equal);
    return world;
}

void world_destroy(World *world) {
    if (!world)
        return;
    if (world->interpreter)
        world->destroy_interpreter(world->interpreter);
    g_array_unref(world->quests);
    g_array_unref(world->sounds);
    g_array_unref(world->script_pictures);
    g_ptr_array_unref(world->scripts);
    g_hash_table_unref(world->paint_names);
    g_hash_table_unref(world->actor_names);
    g_hash_table_unref(world->map_numbers);
    g_hash_table_unref(world->key_numbers);
    g_hash_table_unref(world->gate_numbers);
    g_ptr_array_unref(world->maps);
    g_array_unref(world->flags);
    g_ptr_array_unref(world->surfaces);
    g_ptr_array_unref(world->blocks);
    g_string_chunk_free(world->strings);
    rules_clear(&world->rules);
    g_free(world);
}

void *world_keep(World *world, const void *data, size_t size) {
    void *copy = g_memdup2(data, size);
    g_ptr_array_add(world->blocks, copy);
    return copy;
}

void *world_keep_blank(World *world, size_t size) {
    void *block = g_malloc0(size);
    g_ptr_array_add(world->blocks, block);
    return block;
}

const char *world_keep_string(World *world, const char *text) {
    return text ? g_string_chunk_insert_const(world->strings, text) : NULL;
}

// Of two with one name, the first is the one that is found.
static void number(GHashTable *numbers, const char *name, int count) {
    if (name && !g_hash_table_contains(numbers, name))
        g_hash_table_insert(numbers, (char *)name, GINT_TO_POINTER(count));
}

void world_add_map(World *world, Map *map) {
    g_ptr_array_add(world->maps, map);
    number(world->map_numbers, map->name, world_map_count(world));
}

void world_add_flag(World *world, Flag flag) {
    g_array_append_val(world->flags, flag);
    number(flag.is_key ? world->key_numbers : world->gate_numbers, flag.name, world_flag_count(world));
}

static int index_of(GHashTable *numbers, const char *name) {
    return GPOINTER_TO_INT(g_hash_table_lookup(numbers, name)) - 1;
}

int world_find_key(const World *world, const char *name) {
    return index_of(world->key_numbers, name);
}

int world_find_gate(const World *world, const char *name) {
    return index_of(world->gate_numbers, name);
}

int world_find_map(const World *world, const char *name) {
    return index_of(world->map_numbers, name);
}

const ScriptPicture *world_find_script_picture(const World *world, const char *name) {
    for (guint i = 0; i < world->script_pictures->len; i++)
        if (g_strcmp0(g_array_index(world->script_pictures, ScriptPicture, i).name, name) == 0)
            return &g_array_index(world->script_pictures, ScriptPicture, i);
    return NULL;
}

bool world_has_sound(const World *world, const char *name) {
    for (guint i = 0; i < world->sounds->len; i++)
        if (g_str_equal(g_array_index(world->sounds, OwnSound, i).name, name))
            return true;
    return false;
}

void world_add_sound(World *world, OwnSound sound) {
    sound.name = world_keep_string(world, sound.name);
    g_array_append_val(world->sounds, sound);
}
