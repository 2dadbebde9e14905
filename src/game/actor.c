#include "game/actor.h"

#include <stdlib.h>

struct Troupe {
    const Map *map;
    GPtrArray *actors;
    GHashTable *firsts; // from a cell's index to the oldest Actor in it
    GHashTable *named;  // from a name to a GArray of each ActorId that was placed with it
    ActorId last_id;
    int gone_count;
};

Actor actor_fresh(const ActorKind *kind, Pose pose) {
    return (Actor){.kind = kind,
                   .post = pose.cell,
                   .pose = pose,
                   .timer = kind->gait == GAIT_FLY ? kind->range : kind->every};
}

static void note_name(Troupe *troupe, const char *name, ActorId id) {
    if (!g_hash_table_contains(troupe->named, name))
        g_hash_table_insert(troupe->named, (char *)name, g_array_new(FALSE, FALSE, sizeof id));
    g_array_append_val(g_hash_table_lookup(troupe->named, name), id);
}

static void place_all(Troupe *troupe, const Feature *placing) {
    for (CellWalk walk = {0}; feature_next_cell(placing, &walk);) {
        Actor actor = actor_fresh(placing->actor, (Pose){walk.cell, placing->facing});
        actor.placing = placing;
        if (troupe_add(troupe, &actor) && placing->name)
            note_name(troupe, placing->name, troupe->last_id);
    }
}

Troupe *troupe_create(const Map *map) {
    Troupe *troupe = g_new(Troupe, 1);
    *troupe = (Troupe){
        map, g_ptr_array_new(), .firsts = g_hash_table_new(NULL, NULL),
        .named = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref)};
    for (int i = 0; i < map_feature_count(map); i++)
        if (map_feature(map, i)->kind == FEATURE_ACTOR)
            place_all(troupe, map_feature(map, i));
    return troupe;
}

void troupe_destroy(Troupe *troupe) {
    g_ptr_array_set_free_func(troupe->actors, g_free);
    g_ptr_array_unref(troupe->actors);
    g_hash_table_unref(troupe->firsts);
    g_hash_table_unref(troupe->named);
    g_free(troupe);
}

int troupe_count(const Troupe *troupe) {
    return (int)troupe->actors->len;
}

Actor *troupe_get(const Troupe *troupe, int index) {
    return g_ptr_array_index(troupe->actors, index);
}

ActorId troupe_newest(const Troupe *troupe) {
    return troupe->last_id;
}

static int compare_id(const void *id, const void *entry) {
    ActorId wanted = *(const ActorId *)id, found = (*(Actor *const *)entry)->id;
    return (wanted > found) - (wanted < found);
}

Actor *troupe_find(const Troupe *troupe, ActorId id) {
    Actor **entry = troupe->actors->len > 0 ? bsearch(&id, troupe->actors->pdata, troupe->actors->len,
                                                      sizeof(Actor *), compare_id)
                                            : NULL;
    return entry && !(*entry)->is_gone ? *entry : NULL;
}

Actor *troupe_find_named(const Troupe *troupe, const char *name) {
    const GArray *ids = g_hash_table_lookup(troupe->named, name);
    Actor *actor = NULL;
    for (guint i = 0; ids && !actor && i < ids->len; i++)
        actor = troupe_find(troupe, g_array_index(ids, ActorId, i));
    return actor;
}

static void *key_of(const Troupe *troupe, Cell cell) {
    return GSIZE_TO_POINTER(map_index(troupe->map, cell));
}

Actor *troupe_at(const Troupe *troupe, Cell cell) {
    return g_hash_table_lookup(troupe->firsts, key_of(troupe, cell));
}

// A cell's list is kept by age, so that it does not depend on who came first, which a save does not hold.
static void link_in(Troupe *troupe, Actor *actor) {
    Actor *first = troupe_at(troupe, actor->pose.cell), **link = &first;
    while (*link && (*link)->id < actor->id)
        link = &(*link)->next_here;
    actor->next_here = *link;
    *link = actor;
    g_hash_table_insert(troupe->firsts, key_of(troupe, actor->pose.cell), first);
}

// Its own `next_here` stays, for whoever is going through the cell's list.
static void link_out(Troupe *troupe, const Actor *actor) {
    Actor *first = troupe_at(troupe, actor->pose.cell), **link = &first;
    while (*link != actor)
        link = &(*link)->next_here;
    *link = actor->next_here;
    if (first)
        g_hash_table_insert(troupe->firsts, key_of(troupe, actor->pose.cell), first);
    else
        g_hash_table_remove(troupe->firsts, key_of(troupe, actor->pose.cell));
}

void troupe_skip_to(Troupe *troupe, ActorId id) {
    troupe->last_id = MAX(troupe->last_id, id - (id > 0));
}

Actor *troupe_add(Troupe *troupe, const Actor *actor) {
    if (troupe_count(troupe) - troupe->gone_count >= MAP_MAX_ACTORS || troupe->last_id == G_MAXUINT32)
        return NULL;
    Actor *added = g_memdup2(actor, sizeof *actor);
    added->id = ++troupe->last_id;
    g_ptr_array_add(troupe->actors, added);
    link_in(troupe, added);
    return added;
}

void troupe_move(Troupe *troupe, Actor *actor, Cell cell) {
    link_out(troupe, actor);
    actor->pose.cell = cell;
    link_in(troupe, actor);
}

void troupe_remove(Troupe *troupe, Actor *actor) {
    link_out(troupe, actor);
    actor->is_gone = true;
    troupe->gone_count++;
}

void troupe_sweep(Troupe *troupe) {
    if (troupe->gone_count == 0)
        return;
    int kept = 0;
    for (int i = 0; i < troupe_count(troupe); i++) {
        Actor *actor = troupe_get(troupe, i);
        if (actor->is_gone)
            g_free(actor);
        else
            g_ptr_array_index(troupe->actors, kept++) = actor;
    }
    g_ptr_array_set_size(troupe->actors, kept);
    troupe->gone_count = 0;
}
