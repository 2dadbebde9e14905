// The sounds that a world names. One is known by the name of one of the game's, or by the path of a modder's
// file, and only a path ends in .ogg. Nothing here opens a file.
#pragma once

#include "content/world.h"
#include "load/xml_document.h"

enum { SOUND_MAX_MIB = 16 };

// Whether it ends in .ogg, in any letter case.
bool sound_is_file(const char *name);

// Why the name is not that of a file that may be played from the world's folder, or NULL. The caller frees
// it.
char *sound_file_fault(const char *folder, const char *name, DiagnosticCode *code);

// What a theme's `ambience` names, or NULL for silence. A file is only noted, for `sounds_find`.
const char *sound_read_ambience(World *world, const XmlElement *theme);

// Looks for each of the world's OwnSounds, and reports those that cannot be played.
void sounds_find(World *world, Diagnostics *diagnostics);

// For a script's sound it is only a warning, whatever the code.
void sound_report(const OwnSound *sound, Diagnostics *diagnostics, DiagnosticCode code, const char *fault);
