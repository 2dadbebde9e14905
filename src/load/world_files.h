// Finds the files of a world.
#pragma once

#include "base/diagnostic.h"

enum { WORLD_MAX_FILES = 2000, WORLD_MAX_MIB = 256 };

// Whether a file of this name is part of the world whose folder it is in.
bool world_files_is_member(const char *name);

// Whether it is the name of a packed world, which is not read.
bool world_files_is_archive(const char *name);

// The paths to read, in order: `path` itself, or a folder's .xml files. NULL if the folder is unreadable or
// over a limit, which is reported.
GPtrArray *world_files_list(const char *path, Diagnostics *diagnostics);

// In byte order.
void world_files_sort(GPtrArray *paths);

// Whether something is there, and lies inside the folder once every link is followed.
bool world_files_leads_inside(const char *folder, const char *path);

// Why a modder's picture or sound, as `noun` says, is not an ordinary file of a bearable size inside the
// folder; or NULL. The caller frees it.
char *world_files_own_fault(const char *folder, const char *path, const char *noun, int most_mib,
                            DiagnosticCode *code);

// Reports a file of the world at `world_path` that is a link to anything outside it, and returns false.
bool world_files_check_inside(const char *world_path, const char *file, Diagnostics *diagnostics);
