#include "app/soundtrack.h"

#include "audio/earshot.h"
#include "ui/closing_screen.h"
#include "ui/title_screen.h"

// The pan of a fighter at the screen's edge.
static const float BATTLE_WIDTH = 0.6F;

static const char *const feedback_sounds[FEEDBACK_COUNT] = {[FEEDBACK_MOVE] = "move",
                                                            [FEEDBACK_ACCEPT] = "accept",
                                                            [FEEDBACK_BACK] = "back",
                                                            [FEEDBACK_REFUSED] = "refused",
                                                            [FEEDBACK_PAGE] = "page"};

static float pan_of(const Cast *cast, const Event *event) {
    if (!event_has_vitals(event) || event->kind == EVENT_LEVEL)
        return 0;
    return BATTLE_WIDTH * (2 * rect_centre(cast->figures[event->target].place).x / cast->screen.width - 1);
}

void soundtrack_follow(Session *session) {
    Foley *foley = &session->foley;
    foley_play(foley, feedback_sounds[session->interface->feedback]);
    session->interface->feedback = FEEDBACK_NONE;

    Scene scene = session_scene(session);
    foley_follow_walk(foley, walk_beats(session->walk), &scene);
    g_array_set_size(walk_beats(session->walk), 0);

    Playback *playback = &session_battle(session)->playback;
    g_autoptr(GArray) beats = g_steal_pointer(&playback->beats);
    for (guint i = 0; beats && i < beats->len; i++) {
        const Beat *beat = &g_array_index(beats, Beat, i);
        foley_follow_battle(foley, beat, pan_of(&playback->cast, &beat->event));
    }
}

void soundtrack_begin(Session *session) {
    session->foley.echo = ECHO_NONE;
    for (int i = 0; i < game_event_count(session->game); i++) {
        Beat beat = {.event = game_event(session->game, i)};
        if (beat.event.kind == EVENT_SOUND && !title_is_open(session->interface))
            g_array_append_val(walk_beats(session->walk), beat);
    }
    soundtrack_follow(session);
}

// The game ends to the music that it began with.
static bool is_framed(const Session *session) {
    return title_is_open(session->interface) ||
           interface_top_screen(session->interface, session->game) == &closing_screen;
}

static const char *music_of(const Session *session, const Scene *scene) {
    const BattleScreen *battle = session_battle(session);
    if (is_framed(session))
        return "title";
    if (scene->in_battle)
        return battle->playback.outcome.ending ? NULL : battle->playback.is_boss ? "boss" : "battle";
    return scene->map->is_town ? "town" : NULL;
}

static FileStamp stamp_of(const World *world, const char *ambience) {
    for (guint i = 0; ambience && i < world->sounds->len; i++)
        if (g_array_index(world->sounds, OwnSound, i).path == ambience)
            return g_array_index(world->sounds, OwnSound, i).stamp;
    return (FileStamp){0};
}

Soundscape soundtrack_soundscape(const Session *session) {
    const Settings *settings = session->interface->settings;
    Scene scene = session_scene(session);
    Soundscape soundscape = {.music = g_intern_static_string(music_of(session, &scene)),
                             .ambience = g_intern_string(scene.map->theme->ambience),
                             .ambience_stamp =
                                 stamp_of(session->game->dungeon->world, scene.map->theme->ambience),
                             .is_ambience_low = scene.in_battle || is_framed(session),
                             .volumes = settings->volumes};
    if (!soundscape.is_ambience_low)
        earshot_find_presences(&scene, settings->quality != QUALITY_LOW, soundscape.presences);
    return soundscape;
}

bool soundtrack_play(Session *session, Speaker *speaker, bool has_focus) {
    Soundscape soundscape = soundtrack_soundscape(session);
    if (!has_focus)
        soundscape.volumes.percent[VOLUME_MASTER] = 0;
    speaker_send(speaker, &soundscape, session->foley.sounds);
    char *fault = session->foley.fault ? g_steal_pointer(&session->foley.fault) : speaker_take_fault(speaker);
    bool has_fault = fault;
    for (; fault; fault = speaker_take_fault(speaker)) {
        notices_add_once(session_notices(session), "A sound cannot be played", fault);
        g_free(fault);
    }
    return has_fault;
}
