#include "audio/voice.h"

#include <math.h>

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <AL/efx.h>

// What is left of the treble behind a wall.
static const float MUFFLED_TREBLE = 0.004F;

// In radians, at a pan of 1. Loudspeakers stand nearer together, so what is at the side is nearly all in one.
static const float WIDEST_ANGLE = 0.9F;

static bool fill(ALuint buffer, Ogg *ogg, double *seconds, bool loops, GError **error) {
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(gint16));
    if (!ogg_read(ogg, *seconds, loops, samples, error))
        return false;
    alBufferData(buffer, ogg_channels(ogg) == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples->data,
                 (ALsizei)(samples->len * sizeof(gint16)), ogg_rate(ogg));
    *seconds = (double)samples->len / ogg_channels(ogg) / ogg_rate(ogg);
    return true;
}

bool clip_load(Clip *clip, const char *path, GError **error) {
    g_autoptr(Ogg) ogg = ogg_open(path, error);
    if (!ogg)
        return false;
    *clip = (Clip){.seconds = LONGEST_CLIP_SECONDS};
    alGenBuffers(1, &clip->buffer);
    if (fill(clip->buffer, ogg, &clip->seconds, false, error))
        return true;
    clip_clear(clip);
    return false;
}

void clip_clear(Clip *clip) {
    alDeleteBuffers(1, &clip->buffer);
    *clip = (Clip){0};
}

static Voice *create(const char *name) {
    Voice *voice = g_new(Voice, 1);
    *voice = (Voice){.name = g_strdup(name), .seconds = INFINITY, .level = 1, .goal = 1, .fade = 1};
    alGenSources(1, &voice->source);
    alSourcef(voice->source, AL_ROLLOFF_FACTOR, 0);
    alGenFilters(1, &voice->muffler);
    alFilteri(voice->muffler, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alFilterf(voice->muffler, AL_LOWPASS_GAINHF, MUFFLED_TREBLE);
    return voice;
}

Voice *voice_of_clip(const char *name, Clip clip, bool loops, double skip) {
    Voice *voice = create(name);
    voice->seconds = loops ? INFINITY : clip.seconds;
    alSourcei(voice->source, AL_BUFFER, (ALint)clip.buffer);
    alSourcei(voice->source, AL_LOOPING, loops);
    alSourcef(voice->source, AL_SEC_OFFSET, (float)skip);
    return voice;
}

static bool queue(const Voice *voice, ALuint buffer, GError **error) {
    double seconds = STREAM_PATIENCE;
    if (!fill(buffer, voice->stream, &seconds, true, error))
        return false;
    alSourceQueueBuffers(voice->source, 1, &buffer);
    return true;
}

Voice *voice_of_file(const char *name, const char *path, GError **error) {
    Ogg *ogg = ogg_open(path, error);
    if (!ogg)
        return NULL;
    Voice *voice = create(name);
    voice->stream = ogg;
    alGenBuffers(STREAM_BUFFERS, voice->buffers);
    for (int i = 0; voice && i < STREAM_BUFFERS; i++)
        if (!queue(voice, voice->buffers[i], error))
            g_clear_pointer(&voice, voice_destroy);
    return voice;
}

void voice_destroy(Voice *voice) {
    alDeleteSources(1, &voice->source);
    alDeleteFilters(1, &voice->muffler);
    alDeleteBuffers(STREAM_BUFFERS, voice->buffers);
    clip_clear(&voice->own_clip);
    ogg_close(voice->stream);
    g_free(voice->name);
    g_free(voice);
}

void voice_end(Voice *voice, float fade) {
    voice->is_ending = true;
    voice->goal = 0;
    voice->fade = fade;
}

static ALint ask(const Voice *voice, ALenum question) {
    ALint answer = 0;
    alGetSourcei(voice->source, question, &answer);
    return answer;
}

static bool feed(const Voice *voice, GError **error) {
    for (ALint spent = ask(voice, AL_BUFFERS_PROCESSED); spent > 0; spent--) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(voice->source, 1, &buffer);
        if (!queue(voice, buffer, error))
            return false;
    }
    return true;
}

bool voice_advance(Voice *voice, double seconds, float gain, GError **error) {
    ALint state = ask(voice, AL_SOURCE_STATE);
    bool has_faded = voice->is_ending && voice->level == 0;
    if (has_faded || (voice->stream ? !feed(voice, error) : state != AL_INITIAL && state != AL_PLAYING))
        return false;
    float step = (float)seconds / voice->fade;
    voice->level = CLAMP(voice->goal, voice->level - step, voice->level + step);
    voice->age += seconds;
    float angle = WIDEST_ANGLE * voice->bearing.pan;
    // By the sine, two that cross keep their power.
    alSourcef(voice->source, AL_GAIN, gain * sinf((float)G_PI_2 * voice->level) * (1 - voice->bearing.loss));
    alSource3f(voice->source, AL_POSITION, sinf(angle), 0, -cosf(angle));
    alSourcei(voice->source, AL_DIRECT_FILTER,
              voice->bearing.is_muffled ? (ALint)voice->muffler : AL_FILTER_NULL);
    if (state != AL_PLAYING)
        alSourcePlay(voice->source);
    return true;
}
