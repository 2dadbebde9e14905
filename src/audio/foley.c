#include "audio/foley.h"

#include "audio/earshot.h"
#include "load/picture_files.h"
#include "load/sound_files.h"

// Nobody may be taking them.
enum { MOST_KEPT = 64 };

// Seconds, which keep what comes together in the rules from being one noise.
static const double SPOILS_DELAY = 0.15, LEVEL_DELAY = 1.9;

static const char *const feature_sounds[FEATURE_KIND_COUNT] = {
    [FEATURE_KEY] = "key",       [FEATURE_PLATE] = "plate", [FEATURE_GOAL] = "fanfare",
    [FEATURE_SIGN] = "page",     [FEATURE_TRAP] = "trap",   [FEATURE_SPINNER] = "spinner",
    [FEATURE_STAIRS] = "stairs", [FEATURE_PIT] = "pit",     [FEATURE_TELEPORTER] = "teleport",
    [FEATURE_SWITCH] = "lever",  [FEATURE_LOCK] = "unlock",
};

static const char *const walk_sounds[EVENT_KIND_COUNT] = {
    [EVENT_SECRET] = "secret", [EVENT_GATE] = "gate",    [EVENT_DARKNESS] = "darkness",
    [EVENT_KEY] = "key",       [EVENT_NOTICE] = "chime", [EVENT_DAMAGE] = "hurt",
    [EVENT_HEAL] = "heal",     [EVENT_MP] = "heal",      [EVENT_REVIVE] = "holy",
    [EVENT_RECOVER] = "heal",  [EVENT_LEVEL] = "level",  [EVENT_ENTER] = "door",
    [EVENT_TRADE] = "coins",   [EVENT_REST] = "rest",    [EVENT_LIFT] = "lift",
    [EVENT_CATCH] = "catch",   [EVENT_ALARM] = "alarm",  [EVENT_SAY] = "page",
    [EVENT_STRIKE] = "swing",  [EVENT_HIT] = "hurt",
};

static const char *const battle_sounds[EVENT_KIND_COUNT] = {
    [EVENT_BATTLE] = "battle",   [EVENT_WIND_UP] = "wind-up", [EVENT_FLEE] = "flee",
    [EVENT_CORNERED] = "bump",   [EVENT_MISS] = "miss",       [EVENT_COVER] = "shield",
    [EVENT_INTERRUPT] = "bump",  [EVENT_FALL] = "fall",       [EVENT_ESCAPE] = "flee",
    [EVENT_VICTORY] = "victory", [EVENT_DEFEAT] = "defeat",   [EVENT_LEVEL] = "level",
};

Foley foley_create(void) {
    return (Foley){.sounds = sounds_create()};
}

void foley_clear(Foley *foley) {
    g_array_unref(foley->sounds);
    g_free(foley->fault);
}

// The name may be NULL.
static void add(Foley *foley, const char *name, Sound sound) {
    if (!name || sound.bearing.loss >= 1 || foley->sounds->len >= MOST_KEPT)
        return;
    sound.name = g_strdup(name);
    g_array_append_val(foley->sounds, sound);
}

void foley_play(Foley *foley, const char *name) {
    add(foley, name, (Sound){0});
}

// A file that is not there is an unknown name like any other.
static void play_file(Foley *foley, const char *folder, const char *name) {
    g_autofree char *path = picture_path(folder, name);
    if (path && !picture_is_there(path))
        return;
    DiagnosticCode code = 0;
    char *fault = sound_file_fault(folder, name, &code);
    if (fault) {
        g_free(foley->fault);
        foley->fault = fault;
    } else {
        foley_play(foley, path);
    }
}

// A modder's kinds sound like whichever of the game's they are most like.
static const char *sound_of_breaking(const ActorKind *kind) {
    if (kind_roams(kind) || kind->heal > 0)
        return NULL;
    if (kind_burns(kind))
        return "fireball";
    if (kind->is_liftable)
        return "pot";
    return kind->is_solid && kind->lure == 0 ? "tear" : "crate";
}

static const char *sound_of_actor(const Event *event) {
    const ActorKind *kind = event->prop_kind;
    switch (event->kind) {
    case EVENT_THROW:
        return kind->tool ? "boomerang" : "swing";
    case EVENT_SPAWN:
        return kind_burns(kind) ? "fireball" : NULL;
    case EVENT_BREAK:
        return sound_of_breaking(kind);
    case EVENT_OPEN:
        return kind->open_picture ? "chest" : NULL;
    default:
        return walk_sounds[event->kind];
    }
}

static const char *sound_of_feature(const Feature *feature) {
    // A script's way to another place is a teleporter in all but name.
    if (feature_is_link(feature) && feature->transition == TRANSITION_STAIRS)
        return "stairs";
    if (feature_is_link(feature) && feature->transition == TRANSITION_FALL)
        return "pit";
    // One that the eye cannot notice is meant to go unnoticed.
    return feature_is_link(feature) && feature->transition == TRANSITION_NONE ? NULL
                                                                              : feature_sounds[feature->kind];
}

static const char *sound_of(const Event *event) {
    switch (event->kind) {
    case EVENT_BUMP:
        return event->feature || event->at_door ? "locked" : "bump";
    case EVENT_FEATURE:
        return sound_of_feature(event->feature);
    case EVENT_LOOT:
        return event->item ? "loot" : "coins";
    case EVENT_SOUND:
        return event->text;
    default:
        return event->prop_kind ? sound_of_actor(event) : walk_sounds[event->kind];
    }
}

static bool is_echo(Foley *foley, const Event *event) {
    EventKind kind = event->kind;
    if (foley->echo == ECHO_OF_BATTLE) {
        if (kind == EVENT_VICTORY || kind == EVENT_DEFEAT || kind == EVENT_FLEE)
            foley->echo = ECHO_OF_SPOILS;
        return true;
    }
    if ((foley->echo == ECHO_OF_SPOILS && kind == EVENT_LOOT) ||
        (foley->echo != ECHO_NONE && event_has_vitals(event)))
        return true;
    foley->echo = kind == EVENT_FEATURE && event->damage > 0 ? ECHO_OF_TRAP : ECHO_NONE;
    return false;
}

static void follow_beat(Foley *foley, const Beat *beat, const Scene *scene) {
    const Event *event = &beat->event;
    Sound sound = {.delay = beat->delay + (event->kind == EVENT_LOOT ? SPOILS_DELAY : 0),
                   .may_be_unknown = event->kind == EVENT_SOUND};
    if (event->kind >= EVENT_STRIKE && event->prop_kind) {
        Earshot earshot = earshot_of(scene);
        sound.bearing = earshot_bearing(&earshot, event->cell);
    }
    if (event->kind == EVENT_STEP) {
        g_autofree char *name = g_strconcat("step-", footing_names[scene->map->theme->steps], NULL);
        add(foley, name, sound);
    } else if (event->kind == EVENT_DOOR) {
        add(foley, beat->is_secret ? "secret-door" : "door", sound);
    } else if (event->kind == EVENT_SOUND && sound_is_file(event->text)) {
        play_file(foley, scene->game->dungeon->world->folder, event->text);
    } else {
        add(foley, sound_of(event), sound);
    }
}

void foley_follow_walk(Foley *foley, const GArray *beats, const Scene *scene) {
    for (guint i = 0; i < beats->len; i++) {
        const Beat *beat = &g_array_index(beats, Beat, i);
        if (beat->event.kind >= EVENT_STRIKE || !is_echo(foley, &beat->event))
            follow_beat(foley, beat, scene);
    }
    if (foley->echo == ECHO_OF_SPOILS)
        foley->echo = ECHO_NONE;
}

void foley_follow_battle(Foley *foley, const Beat *beat, float pan) {
    const Event *event = &beat->event;
    EventKind kind = event->kind;
    foley->echo = ECHO_OF_BATTLE;
    Sound sound = {.bearing.pan = pan,
                   .delay = kind == EVENT_LEVEL ? LEVEL_DELAY : 0,
                   .is_music = kind == EVENT_VICTORY || kind == EVENT_DEFEAT};
    add(foley, battle_sounds[kind], sound);
    if (beat->has_flourish && kind != EVENT_MISS)
        add(foley, flourish_names[beat->flourish], sound);
    if (kind == EVENT_DAMAGE && (event->critical || !beat->has_flourish))
        add(foley, event->critical ? "critical" : "hurt", sound);
    if (kind == EVENT_ACT && event->ability->is_evocation)
        add(foley, "evocation", sound);
    if (kind == EVENT_LOOT && event->actor != NOBODY)
        add(foley, sound_of(event), sound);
}
