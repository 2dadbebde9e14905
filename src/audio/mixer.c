#include "audio/mixer.h"

#include "audio/clips.h"
#include "load/sound_files.h"

#include <math.h>

// These are all seconds.
static const float AMBIENCE_FADE = 1.5F, MUSIC_FADE_IN = 0.05F, MUSIC_FADE_OUT = 0.8F;
static const float PRESENCE_FADE = 0.25F, EFFECT_FADE = 0.04F, MASTER_FADE = 0.15F;
static const double SHORTEST_REPEAT = 0.07, CROWDING = 0.25, FADE_STEP = 0.02;

static const float LOW_AMBIENCE = 0.3F;

// A script may ask for any number at once.
enum { MOST_WAITING = 32 };

struct Mixer {
    char *folder;
    GAsyncQueue *faults;
    Clips *clips;
    GPtrArray *voices;
    GArray *waiting; // each Sound whose delay has yet to pass
    Soundscape soundscape;
    float master; // it follows the volume
};

Mixer *mixer_create(const char *folder, GAsyncQueue *faults) {
    g_autofree char *effects = g_build_filename(folder, "effects", NULL);
    Mixer *mixer = g_new(Mixer, 1);
    *mixer = (Mixer){.folder = g_strdup(folder),
                     .faults = faults,
                     .clips = clips_create(effects),
                     .voices = g_ptr_array_new_with_free_func((GDestroyNotify)voice_destroy),
                     .waiting = sounds_create()};
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    g_ptr_array_unref(mixer->voices);
    g_array_unref(mixer->waiting);
    clips_destroy(mixer->clips);
    g_free(mixer->folder);
    g_free(mixer);
}

static void tell_of(const Mixer *mixer, const GError *error) {
    if (error)
        g_async_queue_push(mixer->faults, g_strdup(error->message));
}

static Voice *voice_at(const Mixer *mixer, guint index) {
    return g_ptr_array_index(mixer->voices, index);
}

// By the square, each step of the setting is heard about as much as the next.
static float gain_of(const Mixer *mixer, Volume volume) {
    return powf((float)mixer->soundscape.volumes.percent[volume] / FULL_VOLUME, 2);
}

static void add_loop(const Mixer *mixer, Voice *voice, Volume volume, float fade) {
    voice->volume = volume;
    voice->level = 0;
    voice->fade = fade;
    g_ptr_array_add(mixer->voices, voice);
}

static void change_stream(const Mixer *mixer, Volume volume, const char *name) {
    bool is_music = volume == VOLUME_MUSIC;
    for (guint i = 0; i < mixer->voices->len; i++)
        if (voice_at(mixer, i)->stream && voice_at(mixer, i)->volume == volume)
            voice_end(voice_at(mixer, i), is_music ? MUSIC_FADE_OUT : AMBIENCE_FADE);
    if (!name)
        return;
    g_autofree char *path = sound_is_file(name) ? g_strdup(name)
                                                : g_strdup_printf("%s/%s/%s.ogg", mixer->folder,
                                                                  is_music ? "music" : "ambience", name);
    g_autoptr(GError) error = NULL;
    Voice *voice =
        sound_is_file(name) || ogg_is_whole(path, &error) ? voice_of_file(name, path, &error) : NULL;
    if (voice)
        add_loop(mixer, voice, volume, is_music ? MUSIC_FADE_IN : AMBIENCE_FADE);
    tell_of(mixer, error);
}

static bool is_presence(const Voice *voice) {
    return !voice->stream && isinf(voice->seconds);
}

// The key sets it out of step with others of its kind.
static Voice *find_presence(const Mixer *mixer, const Presence *presence) {
    for (guint i = 0; i < mixer->voices->len; i++)
        if (is_presence(voice_at(mixer, i)) && voice_at(mixer, i)->key == presence->key)
            return voice_at(mixer, i);
    g_autoptr(GError) error = NULL;
    const Clip *clip = clips_pick(mixer->clips, presence->name, &error);
    tell_of(mixer, error);
    if (!clip)
        return NULL;
    Voice *voice = voice_of_clip(presence->name, *clip, true,
                                 fmod((double)(presence->key % 997) * 1.618, clip->seconds));
    voice->key = presence->key;
    add_loop(mixer, voice, VOLUME_AMBIENCE, PRESENCE_FADE);
    return voice;
}

static void set_presences(const Mixer *mixer, const Presence *presences) {
    for (guint i = 0; i < mixer->voices->len; i++)
        if (is_presence(voice_at(mixer, i)))
            voice_end(voice_at(mixer, i), PRESENCE_FADE);
    for (int i = 0; i < MOST_PRESENCES; i++) {
        Voice *voice = presences[i].name ? find_presence(mixer, &presences[i]) : NULL;
        if (!voice)
            continue;
        voice->bearing = presences[i].bearing;
        voice->is_ending = false;
        voice->goal = 1;
    }
}

void mixer_set(Mixer *mixer, const Soundscape *soundscape) {
    if (soundscape->music != mixer->soundscape.music)
        change_stream(mixer, VOLUME_MUSIC, soundscape->music);
    if (!soundscape_has_same_ambience(soundscape, &mixer->soundscape))
        change_stream(mixer, VOLUME_AMBIENCE, soundscape->ambience);
    for (guint i = 0; i < mixer->voices->len; i++) {
        Voice *voice = voice_at(mixer, i);
        if (voice->stream && voice->volume == VOLUME_AMBIENCE && !voice->is_ending)
            voice->goal = soundscape->is_ambience_low ? LOW_AMBIENCE : 1;
    }
    set_presences(mixer, soundscape->presences);
    mixer->soundscape = *soundscape;
}

void mixer_play(Mixer *mixer, GArray *sounds) {
    sounds_move(sounds, mixer->waiting);
    g_array_set_size(mixer->waiting, MIN(mixer->waiting->len, MOST_WAITING));
}

static bool is_effect(const Voice *voice) {
    return isfinite(voice->seconds) && !voice->is_ending;
}

static bool has_just_begun(const Mixer *mixer, const char *name) {
    for (guint i = 0; i < mixer->voices->len; i++) {
        const Voice *voice = voice_at(mixer, i);
        if (isfinite(voice->seconds) && voice->age < SHORTEST_REPEAT && g_str_equal(voice->name, name))
            return true;
    }
    return false;
}

// False if all that play have only just begun themselves. `rival` is the one that must give way, or NULL.
static bool find_room(const Mixer *mixer, Voice **rival) {
    Voice *oldest = NULL;
    int count = 0;
    for (guint i = 0; i < mixer->voices->len; i++) {
        Voice *voice = voice_at(mixer, i);
        count += is_effect(voice);
        if (is_effect(voice) && voice->age >= SHORTEST_REPEAT &&
            (!oldest || voice->seconds - voice->age < oldest->seconds - oldest->age))
            oldest = voice;
    }
    *rival = count < MOST_EFFECTS ? NULL : oldest;
    return count < MOST_EFFECTS || oldest;
}

// A crowd of effects shares the power of two, so a fast battle is no louder than a slow one.
static float share_among_crowd(const Mixer *mixer) {
    int count = 1;
    for (guint i = 0; i < mixer->voices->len; i++)
        count += isfinite(voice_at(mixer, i)->seconds) && voice_at(mixer, i)->age < CROWDING;
    return sqrtf(2.0F / (float)MAX(count, 2));
}

// A modder's file is read each time, so that a change to it is heard at once.
static Voice *create_effect(const Mixer *mixer, const char *name, GError **error) {
    Clip own = {0};
    if (sound_is_file(name) && !clip_load(&own, name, error))
        return NULL;
    const Clip *clip = own.buffer ? &own : clips_pick(mixer->clips, name, error);
    Voice *voice = clip ? voice_of_clip(name, *clip, false, 0) : NULL;
    if (voice)
        voice->own_clip = own;
    return voice;
}

static void begin(const Mixer *mixer, const Sound *sound) {
    Voice *rival = NULL;
    bool is_unknown = sound->may_be_unknown && !clips_has(mixer->clips, sound->name);
    if (is_unknown || has_just_begun(mixer, sound->name) || !find_room(mixer, &rival))
        return;
    g_autoptr(GError) error = NULL;
    Voice *voice = create_effect(mixer, sound->name, &error);
    tell_of(mixer, error);
    if (!voice)
        return;
    if (rival)
        voice_end(rival, EFFECT_FADE);
    voice->volume = sound->is_music ? VOLUME_MUSIC : VOLUME_EFFECTS;
    voice->bearing = sound->bearing;
    voice->bearing.loss = 1 - (1 - sound->bearing.loss) * share_among_crowd(mixer);
    g_ptr_array_add(mixer->voices, voice);
}

// Returns the seconds until the next is due.
static double begin_those_due(const Mixer *mixer, double seconds) {
    double wait = INFINITY;
    for (guint i = 0; i < mixer->waiting->len;) {
        Sound *sound = &g_array_index(mixer->waiting, Sound, i);
        sound->delay -= seconds;
        if (sound->delay > 0) {
            wait = fmin(wait, sound->delay);
            i++;
        } else {
            begin(mixer, sound);
            g_array_remove_index(mixer->waiting, i);
        }
    }
    return wait;
}

static double advance_voices(const Mixer *mixer, double seconds) {
    double wait = INFINITY;
    for (guint i = mixer->voices->len; i-- > 0;) {
        Voice *voice = voice_at(mixer, i);
        g_autoptr(GError) error = NULL;
        if (!voice_advance(voice, seconds, mixer->master * gain_of(mixer, voice->volume), &error))
            g_ptr_array_remove_index(mixer->voices, i);
        else if (voice->level != voice->goal || voice->is_ending)
            wait = FADE_STEP;
        else if (!is_presence(voice))
            wait = fmin(wait, STREAM_PATIENCE);
        tell_of(mixer, error);
    }
    return wait;
}

double mixer_advance(Mixer *mixer, double seconds) {
    float master = gain_of(mixer, VOLUME_MASTER), step = (float)seconds / MASTER_FADE;
    mixer->master = CLAMP(master, mixer->master - step, mixer->master + step);
    advance_voices(mixer, seconds);
    double wait = begin_those_due(mixer, seconds);
    // Those that have just begun have had none of that time.
    wait = fmin(wait, advance_voices(mixer, 0));
    return mixer->master == master ? wait : fmin(wait, FADE_STEP);
}

bool mixer_is_mute(const Mixer *mixer) {
    return mixer->master == 0 && gain_of(mixer, VOLUME_MASTER) == 0;
}
