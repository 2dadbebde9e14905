#include "app/launch_change.h"

#include "game/carry_over.h"
#include "game/restore.h"
#include "generate/generate.h"
#include "prove/proof.h"
#include "save/mod_folder.h"
#include "save/save_file.h"

static void replace_game(Launch *launch, Game *game) {
    game_destroy(launch->game);
    launch->game = game;
}

static void start_game(Launch *launch, GameDesc desc, const Map *map) {
    desc.map = map->index;
    desc.start = map->start;
    desc.is_peaceful = launch->is_peaceful;
    desc.can_win = prove_can_win;
    replace_game(launch, game_create(&desc));
    launch->seconds_played = 0;
}

void launch_begin_game(Launch *launch, Difficulty difficulty, GameDesc desc) {
    launch_move_to(launch, NULL);
    desc.dungeon = launch_dungeon(launch, difficulty);
    start_game(launch, desc, dungeon_map(desc.dungeon, 0));
}

void launch_found_party(Launch *launch, Difficulty difficulty, Combat combat, uint64_t seed) {
    launch_begin_game(launch, difficulty, (GameDesc){.seed = seed, .combat = combat, .is_founding = true});
}

void launch_visit_home(Launch *launch) {
    launch_move_to(launch, NULL);
    const Dungeon *dungeon = launch_dungeon(launch, launch->game->dungeon->difficulty);
    start_game(launch, (GameDesc){.dungeon = dungeon, .combat = launch->game->combat}, dungeon_home(dungeon));
}

static const Diagnostic *first_error(const Diagnostics *diagnostics) {
    int first = 0;
    while (diagnostic_severity(diagnostics_get(diagnostics, first)) != SEVERITY_ERROR)
        first++;
    return diagnostics_get(diagnostics, first);
}

char *launch_visit_world(Launch *launch, const char *mod, const char *campaign) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autofree char *path = mod ? mod_path(mod) : NULL;
    World *world = mod ? mod_open(path, FILES_PROBED, diagnostics) : world_open(campaign, diagnostics);
    if (!world)
        return diagnostic_summary(first_error(diagnostics));
    launch_change_world(launch, world);
    launch_visit_home(launch);
    return NULL;
}

static char *fault_of_floor(const Diagnostics *diagnostics) {
    return g_strdup_printf("The floor cannot be opened: %s", first_error(diagnostics)->message);
}

static bool has_boomerang(const Game *game) {
    int key = world_find_key(game->dungeon->world, BOOMERANG_KEY);
    return key >= 0 && game->flags[key];
}

static char *move_to_depth(Launch *launch, uint64_t seed, int depth) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    Storey *storey = storey_generate(seed, depth, depth > 1 && has_boomerang(launch->game), diagnostics);
    if (!storey)
        return fault_of_floor(diagnostics);
    launch_move_to(launch, storey);
    return NULL;
}

char *launch_begin_run(Launch *launch, Difficulty difficulty, GameDesc desc) {
    char *fault = move_to_depth(launch, desc.seed, 1);
    if (fault)
        return fault;
    desc.dungeon = launch_dungeon(launch, difficulty);
    start_game(launch, desc, dungeon_map(desc.dungeon, 0));
    descent_begin(launch->game, desc.seed);
    return NULL;
}

char *launch_descend(Launch *launch) {
    const Game *game = launch->game;
    char *fault = move_to_depth(launch, game->descent.seed, game->descent.depth + 1);
    if (!fault)
        replace_game(launch, descent_go_on(game, launch_dungeon(launch, game->dungeon->difficulty)));
    return fault;
}

Snapshot *launch_snapshot(const Launch *launch) {
    Snapshot *snapshot = snapshot_take(launch->game);
    snapshot->floor = snapshot_keep(snapshot, launch->storey ? launch->storey->text : NULL);
    snapshot->saved_at = g_get_real_time();
    snapshot->seconds_played = launch->seconds_played;
    return snapshot;
}

const char *launch_save_refusal(const Launch *launch) {
    if (launch->game->descent.is_over)
        return "The run is over.";
    return launch->game->mode == MODE_BATTLE ? "The game cannot be saved in battle." : NULL;
}

char *launch_save(const Launch *launch, const char *path) {
    if (launch_save_refusal(launch))
        return g_strdup(launch_save_refusal(launch));
    g_autoptr(Snapshot) snapshot = launch_snapshot(launch);
    g_autoptr(GError) error = NULL;
    return save_file_write(path, snapshot, &error) ? NULL : g_strdup(error->message);
}

static char *with_offer_of_backup(const char *fault, const char *path) {
    g_autofree char *backup_path = save_backup_path(path);
    g_auto(SaveFile) backup = save_file_read(backup_path);
    g_autofree char *name = g_filename_display_name(backup_path);
    return backup.snapshot ? g_strdup_printf("%s. Its backup can be loaded: %s", fault, name)
                           : g_strdup(fault);
}

char *launch_load(Launch *launch, const char *path) {
    g_auto(SaveFile) file = save_file_read(path);
    if (!file.snapshot)
        return with_offer_of_backup(file.fault, path);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    Storey *storey = file.snapshot->floor ? storey_read(file.snapshot->floor, diagnostics) : NULL;
    if (file.snapshot->floor && !storey)
        return fault_of_floor(diagnostics);
    launch_move_to(launch, storey);
    file.snapshot->is_peaceful |= launch->is_peaceful;
    const Dungeon *dungeon = launch_dungeon(launch, file.snapshot->difficulty);
    g_ptr_array_set_size(launch->changes, 0);
    replace_game(launch, snapshot_restore(file.snapshot, dungeon, prove_can_win, launch->changes));
    snapshot_free_party(file.snapshot, launch->game, launch->changes);
    launch->seconds_played = file.snapshot->seconds_played;
    return NULL;
}

char *launch_set_difficulty(Launch *launch, Difficulty difficulty, Combat combat) {
    if (launch->game->mode == MODE_BATTLE)
        return g_strdup("The difficulty cannot be changed in battle.");
    const Dungeon *dungeon = launch_dungeon(launch, difficulty);
    if (dungeon != launch->game->dungeon) {
        g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(Game) game = game_carry_over(launch->game, dungeon, changes);
        if (!game->won && !prove_can_win(dungeon, game_place(game), game->flags))
            return g_strdup_printf("With the dungeon on %s and puzzles on %s, the game could not be won from "
                                   "here, so nothing has been changed.",
                                   level_names[difficulty.dungeon], level_names[difficulty.puzzles]);
        replace_game(launch, g_steal_pointer(&game));
    }
    game_set_combat(launch->game, combat);
    return NULL;
}
