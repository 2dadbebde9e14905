// A snapshot as XML: see docs/saves.md. Every later release must read what this one writes.
#pragma once

#include "game/snapshot.h"
#include "load/xml_document.h"

enum { SAVE_VERSION = 3 };

// With its check. The caller frees it.
GString *save_format_write(const Snapshot *snapshot);

// Reads the sections of a <save>, and reports their faults. Only if there are none is the snapshot of use.
Snapshot *save_format_read(const XmlElement *root);

// Whether these are the very bytes that some release wrote; and whether that was of this version.
bool save_check_holds(const char *bytes, size_t size);
bool save_is_as_written(const char *bytes, size_t size);

// The format's own words. Each list ends with NULL.
extern const char *const milestone_names[MILESTONE_KIND_COUNT + 1];
extern const char *const layer_names[ATLAS_LAYER_COUNT + 1];
extern const char *const mention_names[DEFINES_COUNT + 1];
extern const char *const saved_row_names[];

// Those that the player can draw; NULL for any other.
const char *jotted_symbol_name(Symbol symbol);

// Of the check, as it is written.
#define DIGEST_FORMAT "%016" G_GINT64_MODIFIER "x"
#define BLANK_CHECK "0000000000000000"

// Puts the true check in the place of a blank one.
void save_seal(GString *text);
