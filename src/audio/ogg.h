// Reads an Ogg Vorbis file, a piece at a time.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Ogg Ogg;

// For one of the game's own files. One that has been cut short opens like any other, so this looks for its
// last page.
bool ogg_is_whole(const char *path, GError **error);

// It has one channel or two.
Ogg *ogg_open(const char *path, GError **error);
void ogg_close(Ogg *ogg);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ogg, ogg_close)

int ogg_channels(const Ogg *ogg);
int ogg_rate(const Ogg *ogg);

// Appends up to so many seconds to `samples`, each a gint16 with the channels by turns. One that `loops` goes
// on from its start, and so never gives less; it fails at its end if it has not lasted a second.
bool ogg_read(Ogg *ogg, double seconds, bool loops, GArray *samples, GError **error);

// Decodes up to ten minutes of it, only to find whether it can be played.
bool ogg_check(Ogg *ogg, bool loops, GError **error);
