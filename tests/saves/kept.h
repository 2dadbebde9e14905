// The world and the save of version 1 that are kept beside these tests.
#pragma once

#include "base/text.h"
#include "game/snapshot.h"
#include "support/suite.h"
#include "support/worlds.h"

#define KEPT_WORLD (SOURCE_FOLDER "/tests/saves/world.xml")
#define KEPT_SAVE SOURCE_FOLDER "/tests/saves/version-1.xml"

// The file's text with `edits` made: each old text, which must be there, and then its replacement.
char *edited(const char *path, const char *const *edits);

// The kept save in the kept world, each with its edits. The changes told are joined in `told`, which lives as
// long as the program.
Fixture kept_load(const char *const *world_edits, const char *const *save_edits, const char **told);

// For the caller to destroy.
Snapshot *kept_snapshot(void);

// The text of its save, at no date. For the caller to g_free.
char *save_text(const Game *game);
