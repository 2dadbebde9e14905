#include "audio/speaker.h"

#include "audio/device.h"
#include "audio/mixer.h"

#include <math.h>

// Of the sounds that wait for the card to open, and of how long they may have waited.
enum { MOST_WAITING = 64 };
static const double LATEST_START = 0.5;

static const gint64 BETWEEN_TRIES = 3 * G_TIME_SPAN_SECOND;

struct Speaker {
    char *folder;
    GAsyncQueue *faults;
    void (*wake)(void);
    GThread *thread; // NULL until there is something to hear
    GMutex lock;     // of all that follows
    GCond news;
    Soundscape soundscape;
    GArray *sounds;
    bool has_news, is_closing;
};

void speaker_hush(void) {
    g_setenv("ALSOFT_LOGLEVEL", "0", FALSE);
}

Speaker *speaker_create(const char *data_folder, void (*wake)(void)) {
    Speaker *speaker = g_new(Speaker, 1);
    *speaker = (Speaker){.folder = g_build_filename(data_folder, "data", "sounds", NULL),
                         .wake = wake,
                         .faults = g_async_queue_new_full(g_free),
                         .sounds = sounds_create()};
    g_mutex_init(&speaker->lock);
    g_cond_init(&speaker->news);
    return speaker;
}

void speaker_destroy(Speaker *speaker) {
    if (!speaker)
        return;
    g_mutex_lock(&speaker->lock);
    speaker->is_closing = speaker->has_news = true;
    g_cond_signal(&speaker->news);
    g_mutex_unlock(&speaker->lock);
    if (speaker->thread)
        g_thread_join(speaker->thread);
    g_cond_clear(&speaker->news);
    g_mutex_clear(&speaker->lock);
    g_array_unref(speaker->sounds);
    g_async_queue_unref(speaker->faults);
    g_free(speaker->folder);
    g_free(speaker);
}

// Waits no longer than `seconds`. False once the speaker is closing.
static bool await_news(Speaker *speaker, double seconds, Soundscape *soundscape, GArray *sounds) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&speaker->lock);
    if (!speaker->has_news && isinf(seconds))
        g_cond_wait(&speaker->news, &speaker->lock);
    else if (!speaker->has_news)
        g_cond_wait_until(&speaker->news, &speaker->lock,
                          g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC));
    speaker->has_news = speaker->is_closing;
    *soundscape = speaker->soundscape;
    sounds_move(speaker->sounds, sounds);
    return !speaker->is_closing;
}

// Until the card is lost or the speaker closes. The card was asked for at the time `then`.
static void play_on(Speaker *speaker, Device *device, gint64 then) {
    Mixer *mixer = mixer_create(speaker->folder, speaker->faults);
    g_autoptr(GArray) sounds = sounds_create();
    Soundscape soundscape;
    for (double wait = 0; await_news(speaker, wait, &soundscape, sounds) && !device_is_lost(device);) {
        gint64 now = g_get_monotonic_time();
        double seconds = (double)(now - then) / G_USEC_PER_SEC;
        if (wait == 0 && seconds > LATEST_START)
            g_array_set_size(sounds, 0);
        // The time that has passed was before the news.
        mixer_advance(mixer, seconds);
        then = now;
        mixer_set(mixer, &soundscape);
        mixer_play(mixer, sounds);
        wait = mixer_advance(mixer, 0);
        device_set_paused(device, mixer_is_mute(mixer));
        wait = mixer_is_mute(mixer) ? INFINITY : wait;
        if (g_async_queue_length(speaker->faults) > 0)
            speaker->wake();
    }
    mixer_destroy(mixer);
}

// Lets sounds go unheard until one comes after `until`, so that a still screen never looks for a card. False
// once the speaker is closing.
static bool go_without(Speaker *speaker, gint64 until) {
    g_autoptr(GArray) sounds = sounds_create();
    Soundscape soundscape;
    while (await_news(speaker, INFINITY, &soundscape, sounds)) {
        if (g_get_monotonic_time() >= until && soundscape.volumes.percent[VOLUME_MASTER] > 0)
            return true;
        g_array_set_size(sounds, 0);
    }
    return false;
}

static void *run(void *speaker) {
    gint64 asked_at = 0;
    do {
        asked_at = g_get_monotonic_time();
        Device *device = device_open();
        if (device) {
            play_on(speaker, device, asked_at);
            device_close(device);
        }
    } while (go_without(speaker, asked_at + BETWEEN_TRIES));
    return NULL;
}

void speaker_send(Speaker *speaker, const Soundscape *soundscape, GArray *sounds) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&speaker->lock);
    if (soundscape->volumes.percent[VOLUME_MASTER] == 0 || speaker->sounds->len > MOST_WAITING)
        g_array_set_size(sounds, 0);
    if (sounds->len == 0 && soundscape_equal(soundscape, &speaker->soundscape))
        return;
    speaker->soundscape = *soundscape;
    sounds_move(sounds, speaker->sounds);
    speaker->has_news = true;
    g_cond_signal(&speaker->news);
    if (!speaker->thread && soundscape->volumes.percent[VOLUME_MASTER] > 0)
        speaker->thread = g_thread_new("sound", run, speaker);
}

char *speaker_take_fault(Speaker *speaker) {
    return g_async_queue_try_pop(speaker->faults);
}
