// The sound card, with an OpenAL context that is current. For this folder only.
#pragma once

#include <stdbool.h>

typedef struct Device Device;

// NULL if there is none. It may take a long time.
Device *device_open(void);
void device_close(Device *device);

// Once it has been unplugged, or its server has stopped, it never plays again.
bool device_is_lost(const Device *device);

// A paused device costs nothing, and what it was playing waits.
void device_set_paused(Device *device, bool is_paused);
