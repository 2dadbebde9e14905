// What every suite needs: its start, a scratch folder, and assertions on text.
#pragma once

#include <glib.h>
#include <stdbool.h>

// The exit status that CTest reports as a skipped suite.
enum { EXIT_SKIPPED = 77 };

// Makes a scratch folder, which stands in for the user's home and configuration until the suite ends.
void suite_start(int *argc, char ***argv);

// It is emptied when a test first uses it. Programs are started there, so they can be given bare file names.
const char *scratch_folder(void);
char *scratch_path(const char *name);

// Makes the folders that `name` needs.
void scratch_write(const char *name, const char *text);

char *read_text(const char *path);

#define assert_contains(text, part) assert_holds(G_STRLOC, text, part, true)
#define assert_lacks(text, part) assert_holds(G_STRLOC, text, part, false)
void assert_holds(const char *place, const char *text, const char *part, bool expected);
