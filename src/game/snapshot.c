#include "game/snapshot.h"

#include "game/atlas_text.h"

static void clear_map(void *data) {
    SavedMap *map = data;
    for (int layer = 0; layer < ATLAS_LAYER_COUNT; layer++)
        g_free(map->layers[layer]);
    g_array_unref(map->jottings);
}

static int compare_names(const void *first, const void *second, G_GNUC_UNUSED void *unused) {
    return strcmp(first, second);
}

Snapshot *snapshot_create(void) {
    Snapshot *snapshot = g_new(Snapshot, 1);
    *snapshot = (Snapshot){.milestones = g_array_new(FALSE, FALSE, sizeof(SavedMilestone)),
                           .home_milestones = g_array_new(FALSE, FALSE, sizeof(SavedMilestone)),
                           .members = g_array_new(FALSE, FALSE, sizeof(SavedCharacter)),
                           .reserves = g_array_new(FALSE, FALSE, sizeof(SavedCharacter)),
                           .pack = g_array_new(FALSE, FALSE, sizeof(SavedBundle)),
                           .bestiary = g_array_new(FALSE, FALSE, sizeof(SavedLore)),
                           .maps = g_array_new(FALSE, FALSE, sizeof(SavedMap)),
                           .actors = g_array_new(FALSE, FALSE, sizeof(SavedActor)),
                           .plot = saved_plot_create(),
                           .strings = g_string_chunk_new(1024)};
    g_array_set_clear_func(snapshot->maps, clear_map);
    for (int kind = 0; kind < DEFINES_COUNT; kind++)
        snapshot->mentions[kind] = g_tree_new_full(compare_names, NULL, NULL, g_free);
    return snapshot;
}

void snapshot_destroy(Snapshot *snapshot) {
    if (!snapshot)
        return;
    GArray *lists[] = {snapshot->milestones, snapshot->home_milestones, snapshot->members, snapshot->reserves,
                       snapshot->pack,       snapshot->bestiary,        snapshot->maps};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_unref(lists[i]);
    for (int kind = 0; kind < DEFINES_COUNT; kind++)
        g_tree_unref(snapshot->mentions[kind]);
    g_array_unref(snapshot->actors);
    saved_plot_clear(&snapshot->plot);
    g_string_chunk_free(snapshot->strings);
    g_free(snapshot);
}

const char *snapshot_keep(Snapshot *snapshot, const char *text) {
    return text ? g_string_chunk_insert_const(snapshot->strings, text) : NULL;
}

void snapshot_mention(Snapshot *snapshot, Defines kind, Mention mention) {
    g_tree_insert(snapshot->mentions[kind], (void *)mention.name, g_memdup2(&mention, sizeof mention));
}

const char *snapshot_name_of(Snapshot *snapshot, Defines kind, const void *thing) {
    const Definition *definition = thing;
    if (!definition)
        return NULL;
    Mention mention = {snapshot_keep(snapshot, definition->name), snapshot_keep(snapshot, definition->title),
                       likeness_of_definition(kind, definition),
                       kind == DEFINES_ITEM ? ((const Item *)thing)->price : 0};
    snapshot_mention(snapshot, kind, mention);
    return mention.name;
}

static void take_character(Snapshot *snapshot, GArray *list, Character character) {
    SavedCharacter saved = {
        .character = character,
        .class = snapshot_name_of(snapshot, DEFINES_CLASS, character.class),
        .subclass = snapshot_name_of(snapshot, DEFINES_CLASS, character.subclass),
        .portrait = snapshot_name_of(snapshot, DEFINES_PORTRAIT, character.portrait),
    };
    saved.character.class = saved.character.subclass = NULL;
    saved.character.portrait = NULL;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        saved.gear[slot] =
            snapshot_name_of(snapshot, DEFINES_ITEM, g_steal_pointer(&saved.character.gear[slot]));
    Vitals *vitals = &saved.character.vitals;
    for (int i = 0; i < vitals->condition_count; i++)
        saved.statuses[i] =
            snapshot_name_of(snapshot, DEFINES_STATUS, g_steal_pointer(&vitals->conditions[i].status));
    g_array_append_val(list, saved);
}

static Character out_of_battle(Character character) {
    character.vitals.barrier = 0;
    for (int i = character.vitals.condition_count; i-- > 0;)
        if (!character.vitals.conditions[i].status->lingers)
            vitals_remove(&character.vitals, i);
    return character;
}

// Of the item, or with NULL of the gold.
static int less_stolen(const Game *game, const Item *item, int held) {
    return game->mode == MODE_BATTLE ? MAX(held - battle_stolen(&game->battle, item), 0) : held;
}

static void take_party(Snapshot *snapshot, const Game *game) {
    const Party *party = &game->party;
    const Rules *rules = game_rules(game);
    for (int i = 0; i < party->member_count; i++)
        take_character(snapshot, snapshot->members,
                       game->mode == MODE_BATTLE ? out_of_battle(party->members[i]) : party->members[i]);
    for (int i = 0; i < party->reserve_count; i++)
        take_character(snapshot, snapshot->reserves, party->reserves[i]);
    snapshot->gold = less_stolen(game, NULL, party->gold);
    for (int i = 0; i < rules_count(rules, DEFINES_ITEM); i++) {
        const Item *item = rules_get(rules, DEFINES_ITEM, i);
        int count = less_stolen(game, item, party->pack[i]);
        if (count == 0)
            continue;
        SavedBundle bundle = {snapshot_name_of(snapshot, DEFINES_ITEM, item), count};
        g_array_append_val(snapshot->pack, bundle);
    }
    for (int i = 0; i < rules_count(rules, DEFINES_MONSTER); i++) {
        Lore lore = party->bestiary[i];
        if (!lore.met && !lore.studied && lore.slain == 0)
            continue;
        SavedLore saved = {snapshot_name_of(snapshot, DEFINES_MONSTER, rules_get(rules, DEFINES_MONSTER, i)),
                           lore};
        g_array_append_val(snapshot->bestiary, saved);
    }
}

static void take_milestone(Snapshot *snapshot, GArray *list, const World *world, Milestone milestone,
                           bool is_set) {
    const char *map = milestone.place.map < 0 ? NULL : world_map(world, milestone.place.map)->name;
    SavedMilestone saved = {milestone.kind, snapshot_keep(snapshot, milestone.name), is_set,
                            snapshot_keep(snapshot, map), milestone.place.cell};
    g_array_append_val(list, saved);
}

static void take_milestones(Snapshot *snapshot, const Game *game) {
    const World *world = game->dungeon->world;
    g_autoptr(GArray) milestones = world_milestones(world);
    for (guint i = 0; i < milestones->len; i++) {
        Milestone milestone = g_array_index(milestones, Milestone, i);
        if (milestone.kind == MILESTONE_FIGHT) {
            if (g_hash_table_contains(game->fights_won, milestone.name))
                take_milestone(snapshot, snapshot->milestones, world, milestone, true);
            continue;
        }
        bool began_set = flag_starts_set(world_flag(world, milestone.flag), game->dungeon->difficulty);
        if (game->flags[milestone.flag] != began_set)
            take_milestone(snapshot, snapshot->milestones, world, milestone, !began_set);
        if (game->home_flags[milestone.flag] != began_set)
            take_milestone(snapshot, snapshot->home_milestones, world, milestone, !began_set);
    }
}

static int compare_jottings(const void *first, const void *second) {
    Cell a = ((const Jotting *)first)->cell;
    Cell b = ((const Jotting *)second)->cell;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static void take_map(Snapshot *snapshot, const Atlas *atlas) {
    const Map *map = atlas_map(atlas);
    const Notebook *notebook = atlas_notebook(atlas);
    SavedMap saved = {snapshot_keep(snapshot, map->name), map->width, map->height,
                      .jottings = g_array_new(FALSE, FALSE, sizeof(Jotting))};
    if (atlas_is_visited(atlas))
        saved.likeness = likeness_of_map(map);
    for (int layer = 0; layer < ATLAS_LAYER_COUNT; layer++)
        saved.layers[layer] = atlas_text_write(atlas, layer);
    for (int i = 0; i < notebook_count(notebook); i++)
        g_array_append_vals(saved.jottings, notebook_get(notebook, i), 1);
    g_array_sort(saved.jottings, compare_jottings);
    g_array_append_val(snapshot->maps, saved);
}

Snapshot *snapshot_take(const Game *game) {
    Snapshot *snapshot = snapshot_create();
    snapshot->difficulty = game->dungeon->difficulty;
    snapshot->descent = game->descent;
    snapshot->combat = game->combat;
    snapshot->is_peaceful = game->is_peaceful;
    snapshot->map = snapshot_keep(snapshot, game->map->name);
    snapshot->pose = game->pose;
    snapshot->steps_lost = game->steps_lost;
    snapshot->mode = game->mode == MODE_BATTLE ? MODE_EXPLORE : game->mode;
    snapshot->house =
        game->mode >= MODE_GUILD ? snapshot_name_of(snapshot, DEFINES_SERVICE, game->service) : NULL;
    snapshot->won = game->won;
    snapshot->danger = game->danger;
    snapshot->turns = game->turns;
    snapshot->rng = game->rng;
    take_milestones(snapshot, game);
    take_party(snapshot, game);
    saved_actors_take(snapshot, game);
    saved_plot_take(&snapshot->plot, game, snapshot->strings);
    for (int i = 0; i < dungeon_map_count(game->dungeon); i++)
        take_map(snapshot, game->atlases[i]);
    return snapshot;
}
