// Places and actors are those of the map on which the script was set off, wherever the party has got to
// since.
#include "game/flight.h"
#include "game/verb_parts.h"

static const Map *map_of(const VerbCall *call) {
    return dungeon_map(call->game->dungeon, call_cue(call)->place.map);
}

static Troupe *troupe_of(const VerbCall *call) {
    return call->game->troupes[call_cue(call)->place.map];
}

// It names its map, so that one kept in a variable cannot mean somebody else on another.
static Value handle_of(const VerbCall *call, ActorId id) {
    return value_text(id ? call_words(call, "#%u %s", id, map_of(call)->name) : NULL);
}

// By the first argument. NULL if it is gone.
static Actor *find_actor(const VerbCall *call) {
    const char *text = call_text(call, 0);
    if (*text != '#')
        return troupe_find_named(troupe_of(call), text);
    char *rest = NULL;
    guint64 id = g_ascii_strtoull(text + 1, &rest, 10);
    return id <= G_MAXUINT32 && *rest == ' ' && g_str_equal(rest + 1, map_of(call)->name)
               ? troupe_find(troupe_of(call), (ActorId)id)
               : NULL;
}

// From a place, and the facing that may follow it.
static bool read_pose(VerbCall *call, int index, Pose *pose) {
    if (call_text(call, index + 1))
        direction_parse(call_text(call, index + 1), &pose->facing);
    if (map_find_place(map_of(call), call_text(call, index), &pose->cell))
        return true;
    verb_fail(call, "\"%.20s\" is not one cell of %s", call_text(call, index), map_of(call)->name);
    return false;
}

static void tell_of(const VerbCall *call, EventKind kind, const Actor *actor) {
    if (map_of(call) == call->game->map)
        actor_tell(call->game, kind, actor);
}

static VerbOutcome me(VerbCall *call) {
    return verb_give(call, handle_of(call, call_cue(call)->actor));
}

static VerbOutcome here(VerbCall *call) {
    Cell cell = call_cue(call)->place.cell;
    return verb_give(call, value_text(call_words(call, "%d,%d", cell.x, cell.y)));
}

static VerbOutcome other(VerbCall *call) {
    return verb_give(call, value_text(call_cue(call)->other));
}

static VerbOutcome describe(VerbCall *call) {
    const Actor *actor = find_actor(call);
    if (!actor)
        return VERB_DONE;
    call->results[1] = value_text(actor->kind->def.name);
    call->results[2] = value_truth(actor_is_solid(actor));
    call_give_pose(call, 3, actor->pose);
    return verb_give(call, handle_of(call, actor->id));
}

static VerbOutcome actor_at(VerbCall *call) {
    Cell cell;
    if (!map_find_place(map_of(call), call_text(call, 0), &cell))
        return VERB_DONE;
    const Actor *actor = troupe_at(troupe_of(call), cell);
    while (actor && call_text(call, 1) && actor->kind != call_definition(call, 1, DEFINES_ACTOR))
        actor = actor->next_here;
    return verb_give(call, handle_of(call, actor ? actor->id : 0));
}

static VerbOutcome spawn(VerbCall *call) {
    const ActorKind *kind = call_definition(call, 0, DEFINES_ACTOR);
    Pose pose = {0};
    if (kind_roams(kind))
        return verb_fail(call, "a roamer needs monsters: place it in the map out of the way, and move it");
    if (!read_pose(call, 1, &pose))
        return VERB_FAILED;
    Actor fresh = actor_fresh(kind, pose);
    const Actor *actor = troupe_add(troupe_of(call), &fresh);
    if (actor)
        tell_of(call, EVENT_SPAWN, actor);
    return verb_give(call, handle_of(call, actor ? actor->id : 0));
}

static bool may_disturb(VerbCall *call, const Actor *actor) {
    if (!actor || !actor->placing || actor->placing->change_count == 0 || actor->is_emptied)
        return true;
    verb_fail(call, "that actor still holds a key, and the proof counts on its staying where it is");
    return false;
}

static VerbOutcome move(VerbCall *call) {
    Actor *actor = find_actor(call);
    Pose pose = actor ? actor->pose : (Pose){0};
    if (!read_pose(call, 1, &pose) || !may_disturb(call, actor))
        return VERB_FAILED;
    if (actor) {
        troupe_move(troupe_of(call), actor, pose.cell);
        actor->pose.facing = pose.facing;
        actor->way = (Way){0};
    }
    return verb_give(call, value_truth(actor));
}

static VerbOutcome dismiss(VerbCall *call) {
    Actor *actor = find_actor(call);
    if (!may_disturb(call, actor))
        return VERB_FAILED;
    verb_give(call, value_truth(actor));
    if (actor) {
        troupe_remove(troupe_of(call), actor);
        troupe_sweep(troupe_of(call));
    }
    return VERB_DONE;
}

static VerbOutcome set_passable(VerbCall *call) {
    Actor *actor = find_actor(call);
    if (actor)
        actor->is_passable = call_number(call, 1, true);
    return verb_give(call, value_truth(actor));
}

static const char *const actor_fields[] = {"handle", "kind", "solid", "at", "x", "y", "facing", NULL};

const Verb actor_verbs[] = {
    {"me", "", "", .apply = me},
    {"here", "", "", .apply = here},
    {"other", "", "", .apply = other},
    {"actor", "A", "\"hermit\"", .apply = describe, .fields = actor_fields},
    {"actor_at", "P|s", "\"3,4\", \"pot\"", .apply = actor_at},
    {"spawn", "sP|D", "\"fireball\", \"3,4\", \"east\"", .apply = spawn},
    {"move", "AP|D", "\"hermit\", \"B\"", .apply = move},
    {"remove", "A", "\"hermit\"", .apply = dismiss},
    {"set_passable", "A|?", "\"cobweb\", true", .apply = set_passable},
    {0},
};
