// The volumes that a player sets.
#pragma once

typedef enum { VOLUME_MASTER, VOLUME_MUSIC, VOLUME_AMBIENCE, VOLUME_EFFECTS, VOLUME_COUNT } Volume;

enum { FULL_VOLUME = 100 };

typedef struct {
    int percent[VOLUME_COUNT];
} Volumes;
