#include "generate/generate.h"

#include "generate/dangers.h"
#include "generate/depth.h"
#include "generate/floor_text.h"
#include "generate/grower.h"
#include "generate/outfit.h"
#include "generate/rewards.h"
#include "generate/scenery.h"
#include "generate/secrets.h"
#include "generate/way.h"
#include "generate/wayhouse.h"
#include "load/world_loader.h"

struct Generator {
    World *world;
};

Generator *generator_create(const char *data_folder, Diagnostics *diagnostics) {
    static const char least_world[] = "<maps><map name=\"Cell\"><walls>|_</walls></map></maps>";
    World *world =
        world_load_bytes("generator", least_world, sizeof least_world - 1, data_folder, diagnostics);
    return world ? g_memdup2(&(Generator){world}, sizeof(Generator)) : NULL;
}

void generator_destroy(Generator *generator) {
    if (generator)
        world_destroy(generator->world);
    g_free(generator);
}

static int last_depth(const Recipe *recipe) {
    return recipe->depth + MAX(recipe->floors, 1) - 1;
}

int recipe_cell_count(const Recipe *recipe) {
    int count = 0;
    for (int depth = recipe->depth; depth <= last_depth(recipe); depth++)
        count += depth_size_in(recipe, depth).width * depth_size_in(recipe, depth).height;
    return count;
}

// A floor larger than its depth's usual has more battles, and is worth that much more.
static int experience_of(const Floor *floor) {
    Size usual = depth_size(floor->depth);
    return (int)((int64_t)depth_experience(floor->depth) * plan_area(floor->plan) /
                 (usual.width * usual.height));
}

// Returns the way that its start faces.
static Direction write_floor(const Rules *rules, const Recipe *recipe, int depth, Neighbours neighbours,
                             GString *text) {
    g_autoptr(Grower) grower = grower_create(recipe, depth);
    while (grower_step(grower))
        continue;
    g_autoptr(Floor) floor = floor_create(grower->plan, rules, recipe->seed, depth);
    way_lay(floor, neighbours);
    secrets_hide(floor, recipe->has_boomerang);
    rewards_put_in_end_rooms(floor);
    scenery_dress_rooms(floor);
    rewards_put_in_dead_ends(floor);
    dangers_put(floor);
    floor_write(floor, text);
    g_string_append_printf(text, "\n  <!-- What %s adds to the game's rules. -->\n", floor->setting.name);
    mood_write_theme(floor->setting.mood, depth, text);
    roster_write_variants(&floor->roster, experience_of(floor), text);
    return floor->plan->map->start.facing;
}

// XML allows no two hyphens together in a comment, so it cannot quote the command.
static void write_preface(const Recipe *recipe, GString *text) {
    g_string_append_printf(text,
                           "<!-- Made by \"cadanam gen\": seed %" G_GUINT64_FORMAT ", depth %d, growth %s",
                           recipe->seed, recipe->depth, growth_names[recipe->growth]);
    if (recipe->width > 0)
        g_string_append_printf(text, ", size %dx%d", recipe->width, recipe->height);
    g_string_append(text,
                    ".\n     It is yours to edit. To move a thing, move its letter in the marks; then run "
                    "\"cadanam check\". -->\n");
}

char *generate_world(const Generator *generator, const Recipe *recipe) {
    GString *text = g_string_new(NULL);
    write_preface(recipe, text);
    g_string_append(text, "<maps>\n");
    int last = last_depth(recipe);
    for (int depth = recipe->depth; depth <= last; depth++) {
        Setting above = setting_of(recipe->seed, depth - 1), below = setting_of(recipe->seed, depth + 1);
        Neighbours neighbours = {.above = depth > recipe->depth ? above.name : NULL,
                                 .below = depth < last ? below.name : NULL};
        g_string_append(text, neighbours.above ? "\n" : "");
        write_floor(&generator->world->rules, recipe, depth, neighbours, text);
    }
    if (recipe->depth > 1)
        outfit_write_party(&generator->world->rules, recipe->depth, text);
    g_string_append(text, "</maps>\n");
    return g_string_free(text, FALSE);
}

char *generate_with_wayhouses(const Generator *generator, const Recipe *recipe) {
    const Rules *rules = &generator->world->rules;
    g_autofree char *above = wayhouse_name(recipe->depth);
    g_autofree char *below = wayhouse_name(recipe->depth + 1);
    g_autoptr(GString) floor = g_string_new(NULL);
    Direction facing =
        write_floor(rules, recipe, recipe->depth, (Neighbours){above, below, .are_wayhouses = true}, floor);
    Setting setting = setting_of(recipe->seed, recipe->depth);
    GString *text = g_string_new("<maps>\n");
    wayhouse_write_above(recipe, setting.name, facing, text);
    g_string_append(text, floor->str);
    wayhouse_write_below(recipe->depth + 1, text);
    wayhouse_write_services(rules, recipe->depth, text);
    g_string_append(text, "</maps>\n");
    return g_string_free(text, FALSE);
}
