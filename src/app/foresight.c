#include "app/foresight.h"

#include <stdlib.h>
#include <string.h>

// In steps, walls or no walls. With a link's transition, that is time enough to decode a district.
enum { REACH = 3 };

static void add_standing(GPtrArray *features, const Map *map, Cell cell) {
    Standings standings = map_locate(map, &cell) ? map_standing(map, cell) : (Standings){0};
    for (const Standing *standing = standings.first; standing != standings.end; standing++)
        g_ptr_array_add(features, (void *)standing->feature);
}

// Nearest first.
static GPtrArray *features_near(const Game *game) {
    GPtrArray *features = g_ptr_array_new();
    Cell here = game->pose.cell;
    for (int steps = 0; steps <= REACH; steps++) {
        for (int dx = -steps; dx <= steps; dx++) {
            int dy = steps - abs(dx);
            add_standing(features, game->map, (Cell){here.x + dx, here.y + dy});
            if (dy > 0)
                add_standing(features, game->map, (Cell){here.x + dx, here.y - dy});
        }
    }
    return features;
}

const Map *foresight_map(const Game *game, const Map *shown) {
    if (game->map != shown)
        return game->map;
    if (game->mode == MODE_CAMP)
        return dungeon_home(game->dungeon);
    g_autoptr(GPtrArray) features = features_near(game);
    for (guint i = 0; i < features->len; i++) {
        const Feature *feature = features->pdata[i];
        const Feature *link = feature->script ? feature->script->way : feature;
        if (link && feature_is_link(link) && link->to.map != shown->index)
            return dungeon_map(game->dungeon, link->to.map);
    }
    return shown;
}

static void add(GPtrArray *pictures, const Surface *picture) {
    g_ptr_array_add(pictures, (void *)picture);
}

static void add_band(GPtrArray *pictures, const Band *band) {
    for (size_t row = 0; band && row < G_N_ELEMENTS(band->rows); row++)
        for (int i = 0; i < FOES_IN_ROW && band->rows[row][i]; i++)
            add(pictures, band->rows[row][i]->picture);
}

static void add_scripts(GPtrArray *pictures, const World *world, const Feature *first) {
    for (const Feature *feature = first; feature; feature = feature->script->next) {
        add(pictures, feature->script->picture);
        for (guint i = 0; i < world->script_pictures->len; i++) {
            const ScriptPicture *picture = &g_array_index(world->script_pictures, ScriptPicture, i);
            if (strstr(feature->script->source, picture->name))
                add(pictures, picture->surface);
        }
    }
}

static void add_feature(GPtrArray *pictures, const World *world, const Feature *feature) {
    add_band(pictures, feature->band);
    add_scripts(pictures, world, feature->script ? feature : feature->scripts);
    if (feature->service)
        add(pictures, feature->service->keeper);
    if (feature->actor && (feature->scripts || feature->actor->scripts))
        add(pictures, feature->picture ? feature->picture : feature->actor->picture);
}

GPtrArray *foresight_pictures(const Game *game) {
    GPtrArray *pictures = g_ptr_array_new();
    for (int i = 0; game->mode == MODE_BATTLE && i < MAX_FOES; i++)
        if (game->battle.foes[i].monster)
            add(pictures, game->battle.foes[i].monster->picture);
    g_autoptr(GPtrArray) features = features_near(game);
    for (guint i = 0; i < features->len; i++)
        add_feature(pictures, game->dungeon->world, features->pdata[i]);
    const Feature *encounters = game_encounters(game);
    for (int i = 0; encounters && encounters->table && i < encounters->table->band_count; i++)
        add_band(pictures, &encounters->table->bands[i]);
    return pictures;
}
