// The folder that a player drops worlds in. A mod is known by its name there, and by nothing that is in it:
// so it keeps its saves through an update, and shares them with no other of the same title.
#pragma once

#include <glib.h>

enum { MOST_MODS = 1000 };

// For the caller to g_free.
char *mod_folder(void);
char *mod_path(const char *name);

// The names of its folders, XML files and archives, in the order that they are shown. No file is opened. For
// the caller to unref.
GPtrArray *mod_names(void);
