#include "game/saved_actors.h"

#include "game/matching.h"

static bool is_as_placed(const Actor *now, const Actor *placed) {
    return now && cell_equal(now->pose.cell, placed->pose.cell) && now->pose.facing == placed->pose.facing &&
           now->timer == placed->timer && now->stun == 0 && now->wounds == 0 && now->alarm == 0 &&
           now->way.length == 0 && !now->is_chasing && !now->is_emptied && !now->is_passable && !now->is_seen;
}

static void take(Snapshot *snapshot, const Map *map, Actor actor, int rank) {
    SavedActor saved = {.map = snapshot_keep(snapshot, map->name),
                        .kind = snapshot_name_of(snapshot, DEFINES_ACTOR, actor.kind),
                        .name = actor.placing ? snapshot_keep(snapshot, actor.placing->name) : NULL,
                        .is_placed = actor.placing,
                        .rank = rank,
                        .actor = actor};
    saved.actor.id = actor.placing ? 0 : actor.id;
    saved.actor.kind = NULL;
    saved.actor.placing = NULL;
    saved.actor.next_here = NULL;
    g_array_append_val(snapshot->actors, saved);
}

static int rank_of(const Troupe *fresh, const Actor *actor) {
    int rank = 0;
    for (const Actor *other = troupe_at(fresh, actor->post); other != actor; other = other->next_here)
        rank += other->kind == actor->kind;
    return rank;
}

static void take_troupe(Snapshot *snapshot, const Map *map, const Troupe *troupe) {
    // A fresh troupe gives out the same ids again, and so shows which are gone.
    Troupe *fresh = troupe_create(map);
    for (int i = 0; i < troupe_count(fresh); i++) {
        const Actor *placed = troupe_get(fresh, i), *now = troupe_find(troupe, placed->id);
        Actor gone = *placed;
        gone.is_gone = true;
        if (!is_as_placed(now, placed))
            take(snapshot, map, now ? *now : gone, rank_of(fresh, placed));
    }
    for (int i = 0; i < troupe_count(troupe); i++)
        if (troupe_get(troupe, i)->id > troupe_newest(fresh) && !troupe_get(troupe, i)->is_gone)
            take(snapshot, map, *troupe_get(troupe, i), 0);
    troupe_destroy(fresh);
}

void saved_actors_take(Snapshot *snapshot, const Game *game) {
    snapshot->carried = snapshot_name_of(snapshot, DEFINES_ACTOR, game->carried);
    // A battle that is left out of the snapshot is one that the party has slipped away from.
    snapshot->grace = game->mode == MODE_BATTLE ? GRACE_TURNS : game->grace;
    for (int i = 0; i < dungeon_map_count(game->dungeon); i++)
        if (troupe_newest(game->troupes[i]) > 0)
            take_troupe(snapshot, dungeon_map(game->dungeon, i), game->troupes[i]);
}

// The troupe is still as it was placed. One with a name is found even if an edit has moved it.
static Actor *find_placed(const Troupe *troupe, const Map *map, const SavedActor *saved,
                          const ActorKind *kind) {
    int rank = saved->rank;
    Actor *actor = map_contains(map, saved->actor.post) ? troupe_at(troupe, saved->actor.post) : NULL;
    for (; actor; actor = actor->next_here)
        if (actor->kind == kind && rank-- == 0)
            return actor;
    return saved->name ? troupe_find_named(troupe, saved->name) : NULL;
}

static bool holds_missing_key(const Game *game, const Feature *placing) {
    for (int i = 0; i < placing->change_count; i++)
        if (!game->flags[placing->changes[i].flag])
            return true;
    return false;
}

static void restore_placed(Game *game, int map, Actor *actor, Actor saved) {
    Troupe *troupe = game->troupes[map];
    if (actor->is_gone)
        return;
    if (cell_equal(saved.post, actor->post) && map_contains(dungeon_map(game->dungeon, map), saved.pose.cell))
        troupe_move(troupe, actor, saved.pose.cell);
    // What has only been looked at turns as an edit turns it.
    bool can_turn = actor->kind->gait != GAIT_STILL || !cell_equal(saved.pose.cell, saved.post);
    saved.pose = (Pose){actor->pose.cell, can_turn ? saved.pose.facing : actor->pose.facing};
    saved.id = actor->id;
    saved.kind = actor->kind;
    saved.placing = actor->placing;
    saved.post = actor->post;
    saved.next_here = actor->next_here;
    // A key that an edit has put in an emptied chest must still be there to find.
    bool is_owed = holds_missing_key(game, actor->placing), is_gone = saved.is_gone && !is_owed;
    saved.is_emptied &= !is_owed;
    saved.is_gone = false;
    *actor = saved;
    if (is_gone)
        troupe_remove(troupe, actor);
}

static void restore_spawned(Game *game, int map, const ActorKind *kind, Actor saved) {
    if (!kind || kind_roams(kind) || saved.is_gone ||
        !map_contains(dungeon_map(game->dungeon, map), saved.pose.cell))
        return;
    saved.kind = kind;
    troupe_skip_to(game->troupes[map], saved.id);
    troupe_add(game->troupes[map], &saved);
}

void saved_actors_restore(const Matching *matching, Game *game) {
    const Snapshot *snapshot = matching->snapshot;
    const ActorKind *carried = match_definition(matching, DEFINES_ACTOR, snapshot->carried);
    game->carried = carried && carried->is_liftable ? carried : NULL;
    game->grace = snapshot->grace;
    const SavedActor *saved = (const SavedActor *)snapshot->actors->data;
    int count = (int)snapshot->actors->len;
    // All are found before any is moved.
    Actor **placed = g_new0(Actor *, count);
    for (int i = 0; i < count; i++) {
        int map = match_map(matching, saved[i].map);
        if (map >= 0 && saved[i].is_placed)
            placed[i] = find_placed(game->troupes[map], dungeon_map(game->dungeon, map), &saved[i],
                                    match_definition(matching, DEFINES_ACTOR, saved[i].kind));
    }
    for (int i = 0; i < count; i++) {
        int map = match_map(matching, saved[i].map);
        if (placed[i])
            restore_placed(game, map, placed[i], saved[i].actor);
        else if (map >= 0 && !saved[i].is_placed)
            restore_spawned(game, map, match_definition(matching, DEFINES_ACTOR, saved[i].kind),
                            saved[i].actor);
    }
    g_free(placed);
    for (int map = 0; map < dungeon_map_count(game->dungeon); map++)
        troupe_sweep(game->troupes[map]);
}
