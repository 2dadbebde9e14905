// What every named thing in the rules begins with. The world owns it, and all that it points to.
#pragma once

#include "content/origin.h"

typedef enum {
    DEFINES_STATUS,
    DEFINES_ABILITY, // evocations too
    DEFINES_ITEM,
    DEFINES_CLASS,
    DEFINES_MONSTER,
    DEFINES_ENCOUNTERS,
    DEFINES_SERVICE,
    DEFINES_PORTRAIT,
    DEFINES_ACTOR,
    DEFINES_COUNT
} Defines;

typedef struct {
    const char *name;  // in XML, commands and saves: small letters, digits and hyphens
    const char *title; // on screen
    const char *text;  // what it is, for the player; may be NULL
    int index;         // among those of its kind, in the order of the files
    Origin origin;
} Definition;
