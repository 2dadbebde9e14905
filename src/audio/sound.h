// What the game asks to be heard. A sound's name is that of one of the game's, in data/sounds, or the path of
// a modder's file.
#pragma once

#include "base/file.h"
#include "base/volume.h"

#include <glib.h>
#include <stdbool.h>

// How a sound reaches the party. All zeroes is close by, and straight ahead.
typedef struct {
    float pan;  // from -1 at the left to 1 at the right
    float loss; // from 0 to 1, where nothing is left
    bool is_muffled;
} Bearing;

// Played once.
typedef struct {
    char *name;
    Bearing bearing;
    double delay; // seconds
    bool is_music;
    bool may_be_unknown; // a script named it, so it is no fault if there is none
} Sound;

// Something that is heard for as long as it is near.
typedef struct {
    const char *name; // NULL for nothing
    guint64 key;      // the same from one moment to the next
    Bearing bearing;
} Presence;

enum { MOST_PRESENCES = 6 };

// All that goes on and on. Its names live as long as the program, and equal ones are the same pointer.
typedef struct {
    const char *music, *ambience; // each may be NULL
    FileStamp ambience_stamp;     // of a modder's file, which begins again when it is saved
    bool is_ambience_low;
    Presence presences[MOST_PRESENCES];
    Volumes volumes;
} Soundscape;

bool soundscape_equal(const Soundscape *a, const Soundscape *b);
bool soundscape_has_same_ambience(const Soundscape *a, const Soundscape *b);

// An array of Sounds, which owns their names.
GArray *sounds_create(void);

// Moves them all to the end of `to`.
void sounds_move(GArray *from, GArray *to);
