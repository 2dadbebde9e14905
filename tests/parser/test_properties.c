// Round n uses seed n. For a longer run: parser_tests -m thorough -p /properties
#include "mutation.h"
#include "random_map.h"
#include "support.h"
#include "support/worlds.h"
#include "topics.h"

typedef struct {
    const char *path;
    void (*check)(const RandomMap *map, GRand *random);
    int rounds;
} Property;

static World *load_file(GBytes *file, Diagnostics *diagnostics) {
    return world_load_bytes("test.xml", g_bytes_get_data(file, NULL), g_bytes_get_size(file),
                            BARE_DATA_FOLDER, diagnostics);
}

static void check_reads_back(const RandomMap *written, GRand *random) {
    g_autoptr(GBytes) file = random_map_write(written, random, NULL);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(World) world = load_file(file, diagnostics);
    assert_faults(diagnostics, "");
    g_autoptr(Dungeon) dungeon = dungeon_create(world, NORMAL_DIFFICULTY);
    const Map *map = dungeon_map(dungeon, 0);
    g_assert_cmpstr(map->name, ==, RANDOM_MAP_NAME);
    g_assert_cmpint(map->width, ==, written->width);
    g_assert_cmpint(map->height, ==, written->height);
    g_assert_true(map->wraps == written->wraps);
    g_assert_true(cell_equal(map->start.cell, written->start.cell));
    g_assert_cmpint(map->start.facing, ==, written->start.facing);
    for (Cell cell = {0, 0}; cell.y < map->height; cell.y++)
        for (cell.x = 0; cell.x < map->width; cell.x++)
            for (int side = 0; side < DIRECTION_COUNT; side++)
                g_assert_cmpint(map_face(map, cell, side), ==, random_map_face(written, cell, side));
}

static void check_corruption_is_located(const RandomMap *map, GRand *random) {
    Corruption corruption = {.row = g_rand_int_range(random, 0, map->height)};
    corruption.index = g_rand_int_range(random, 0, 2 * map->width);
    g_autoptr(GBytes) file = random_map_write(map, random, &corruption);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(load_file(file, diagnostics));
    g_autofree char *expected = g_strdup_printf("bad-glyph@%d:%d", corruption.line, corruption.column);
    assert_faults(diagnostics, expected);
}

static void check_survives_mutation(const RandomMap *map, GRand *random) {
    g_autoptr(GBytes) file = random_map_write(map, random, NULL);
    world_destroy(
        load_mutated(g_bytes_get_data(file, NULL), g_bytes_get_size(file), BARE_DATA_FOLDER, random));
}

static const Property properties[] = {
    {"/properties/reads-back", check_reads_back, 600},
    {"/properties/corruption-is-located", check_corruption_is_located, 1000},
    {"/properties/survives-mutation", check_survives_mutation, 3000},
};

static void run_property(const void *data) {
    const Property *property = data;
    int rounds = property->rounds * (g_test_thorough() ? 50 : 1);
    for (int seed = 0; seed < rounds; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
        RandomMap map;
        random_map_fill(&map, random);
        property->check(&map, random);
    }
}

void add_properties_tests(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++)
        g_test_add_data_func(properties[i].path, &properties[i], run_property);
}
