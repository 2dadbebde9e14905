// The sounds that a world names. One is known by the name of one of the game's, or by the path of a modder's
// file, and only a path ends in .ogg. Nothing here opens a file.
#pragma once

#include "load/xml_document.h"

enum { SOUND_MAX_MIB = 16 };

// Whether it ends in .ogg, in any letter case.
bool sound_is_file(const char *name);

// Why the name is not that of a file that may be played from the world's folder, or NULL. Only then is `path`
// set. The caller frees both.
char *sound_file_fault(const char *folder, const char *name, char **path, DiagnosticCode *code);

// What a theme's `ambience` names; NULL for silence, or for a fault, which is reported. The caller frees it.
char *sound_read_ambience(const XmlElement *theme, const char *folder);
