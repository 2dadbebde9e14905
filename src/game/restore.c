#include "game/restore.h"

#include "game/atlas_text.h"
#include "game/carry_over.h"
#include "game/matching.h"
#include "game/way_out.h"

static void restore_atlases(const Matching *matching, Game *game) {
    for (guint i = 0; i < matching->snapshot->maps->len; i++) {
        const SavedMap *saved = &g_array_index(matching->snapshot->maps, SavedMap, i);
        if (matching->maps[i] < 0) {
            if (saved->likeness)
                matching_tell(matching, "%s is no longer in the world, and your map of it is lost.",
                              saved->name);
            continue;
        }
        Atlas *atlas = game->atlases[matching->maps[i]];
        for (int layer = 0; layer < ATLAS_LAYER_COUNT; layer++)
            if (saved->layers[layer])
                atlas_text_read(atlas, layer, saved->layers[layer], saved->width);
        for (guint j = 0; j < saved->jottings->len; j++)
            atlas_jot(atlas, &g_array_index(saved->jottings, Jotting, j));
    }
}

static void restore_milestones(const Matching *matching, Game *game) {
    static const char *const nouns[MILESTONE_KIND_COUNT] = {"key", "gate", "fight"};
    const Snapshot *snapshot = matching->snapshot;
    for (guint i = 0; i < snapshot->milestones->len; i++) {
        const SavedMilestone *saved = &g_array_index(snapshot->milestones, SavedMilestone, i);
        const Milestone *milestone = match_milestone(matching, saved);
        if (!milestone)
            matching_tell(matching, "The %s “%s” is no longer in the world.", nouns[saved->kind],
                          saved->name);
        else if (milestone->kind == MILESTONE_FIGHT)
            g_hash_table_add(game->fights_won, g_strdup(milestone->name));
        else
            game->flags[milestone->flag] = saved->is_set;
    }
    for (guint i = 0; i < snapshot->home_milestones->len; i++) {
        const SavedMilestone *saved = &g_array_index(snapshot->home_milestones, SavedMilestone, i);
        const Milestone *milestone = match_milestone(matching, saved);
        if (milestone && milestone->kind != MILESTONE_FIGHT)
            game->home_flags[milestone->flag] = saved->is_set;
    }
}

static void restore_place(const Matching *matching, Game *game) {
    Pose pose = matching->snapshot->pose;
    int index = match_map(matching, matching->snapshot->map);
    if (index < 0) {
        const Map *home = dungeon_home(game->dungeon);
        game_set_down(game, home->index, home->start);
        matching_tell(matching, "The party has been taken to %s.", home->name);
        return;
    }
    game->map = dungeon_map(game->dungeon, index);
    game->pose = pose;
    if (map_contains(game->map, pose.cell))
        return;
    pose.cell = (Cell){MIN(pose.cell.x, game->map->width - 1), MIN(pose.cell.y, game->map->height - 1)};
    game_set_down(game, index, pose);
    matching_tell(matching, "%s has shrunk, and the party has been moved.", game->map->name);
}

static void restore_mode(const Matching *matching, Game *game) {
    const Snapshot *snapshot = matching->snapshot;
    game->mode = snapshot->mode;
    game->service = match_definition(matching, DEFINES_SERVICE, snapshot->house);
    if (game->service) {
        game->mode = MODE_GUILD + game->service->kind;
    } else if (snapshot->house) {
        game->mode = MODE_EXPLORE;
        matching_tell(matching, "%s is no longer in the game.",
                      match_mention(matching, DEFINES_SERVICE, snapshot->house).title);
    }
}

Game *snapshot_restore(const Snapshot *snapshot, const Dungeon *dungeon, CanWin can_win, GPtrArray *changes) {
    g_auto(Matching) matching = matching_create(snapshot, dungeon, changes);
    Game *game = game_create_blank(&(GameDesc){.dungeon = dungeon,
                                               .seed = snapshot->rng.state,
                                               .combat = snapshot->combat,
                                               .is_peaceful = snapshot->is_peaceful,
                                               .can_win = can_win});
    game->descent = snapshot->descent;
    game->won = snapshot->won;
    game->steps_lost = snapshot->steps_lost;
    game->danger = snapshot->danger;
    game->turns = snapshot->turns;
    restore_atlases(&matching, game);
    restore_milestones(&matching, game);
    restore_place(&matching, game);
    restore_party(&matching, game);
    saved_actors_restore(&matching, game);
    restore_mode(&matching, game);
    saved_plot_restore(&snapshot->plot, game, changes);
    return game;
}

void snapshot_free_party(const Snapshot *snapshot, Game *game, GPtrArray *changes) {
    Digest likeness = likeness_of_map(game->map);
    for (guint i = 0; i < snapshot->maps->len; i++) {
        const SavedMap *saved = &g_array_index(snapshot->maps, SavedMap, i);
        if (saved->likeness == likeness && g_str_equal(saved->name, snapshot->map))
            return;
    }
    Cell cell = nearest_way_out(game->dungeon, game_place(game));
    if (!cell_equal(cell, game->pose.cell))
        g_ptr_array_add(changes, g_strdup("The party was walled in, and has been moved."));
    game_set_down(game, game->map->index, (Pose){cell, game->pose.facing});
}
