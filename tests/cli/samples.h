// The worlds that the commands are tried on.
#pragma once

#include "support/worlds.h"

// The party starts at 0,1. 2,1 is walled in, and the door east of 1,0 is one-way.
#define SOUND_WORLD                                                                                          \
    "<maps><map name='Cellar'><walls>\n|..+>_\n|_._|_\n</walls></map>"                                       \
    "<map name='Crypt'><walls>|_._</walls><start at='1,0' facing='west'/></map></maps>"

// Each has its one fault at line 2, column 3.
#define WORLD_WITH_WARNING WORLD_XML("", "|___")
#define WORLD_WITH_ERROR WORLD_XML("", "|_#_")
