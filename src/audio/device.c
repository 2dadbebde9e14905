#include "audio/device.h"

#include <dlfcn.h>
#include <glib.h>

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

struct Device {
    ALCdevice *card;
    ALCcontext *context;
    bool is_paused;
};

typedef void AlsaHandler(const char *file, int line, const char *function, int error, const char *format,
                         ...);

static void ignore(G_GNUC_UNUSED const char *file, G_GNUC_UNUSED int line, G_GNUC_UNUSED const char *function,
                   G_GNUC_UNUSED int error, G_GNUC_UNUSED const char *format, ...) {
}

// With no card, ALSA prints a line for each place where it looked. OpenAL loads it only if it is installed,
// and so do we; it stays loaded, or it would forget.
static void hush_alsa(void) {
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
    int (*set_handler)(AlsaHandler *) = NULL;
    if (alsa)
        *(void **)&set_handler = dlsym(alsa, "snd_lib_error_set_handler");
    if (set_handler)
        set_handler(ignore);
}

Device *device_open(void) {
    hush_alsa();
    Device *device = g_new0(Device, 1);
    device->card = alcOpenDevice(NULL);
    device->context = device->card ? alcCreateContext(device->card, NULL) : NULL;
    if (!device->context || !alcMakeContextCurrent(device->context))
        g_clear_pointer(&device, device_close);
    return device;
}

void device_close(Device *device) {
    if (device->context) {
        alcMakeContextCurrent(NULL);
        alcDestroyContext(device->context);
    }
    if (device->card)
        alcCloseDevice(device->card);
    g_free(device);
}

bool device_is_lost(const Device *device) {
    ALCint is_connected = ALC_TRUE;
    alcGetIntegerv(device->card, ALC_CONNECTED, 1, &is_connected);
    return !is_connected;
}

void device_set_paused(Device *device, bool is_paused) {
    if (is_paused != device->is_paused)
        (is_paused ? alcDevicePauseSOFT : alcDeviceResumeSOFT)(device->card);
    device->is_paused = is_paused;
}
