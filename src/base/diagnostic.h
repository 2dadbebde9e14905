// Faults found in users' files: where each is, and a sentence that says how to mend it.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

// A code fixes the severity. The names are a public interface: see docs/map-format.md.
typedef enum {
    CODE_FILE,
    CODE_XML,
    CODE_STRUCTURE,
    CODE_BAD_VALUE,
    CODE_ROW_LENGTH,
    CODE_ROW_COUNT,
    CODE_BAD_GLYPH,
    CODE_UNKNOWN_NAME,
    CODE_LIMIT,
    CODE_SCRIPT,
    CODE_UNKNOWN_ELEMENT,
    CODE_UNKNOWN_ATTRIBUTE,
    CODE_SWAPPED_GLYPH,
    CODE_LEADS_NOWHERE,
    CODE_NO_BASE,
    CODE_SILENT,
    CODE_UNWINNABLE,
    CODE_SOFTLOCK,
    CODE_NO_RETURN,
    CODE_UNREACHABLE,
    CODE_UNPROVEN,
} DiagnosticCode;

// The strings are valid UTF-8 and hold no control characters. A fault of a whole file is at 1:1.
typedef struct {
    char *file;
    int line, column; // from 1; the column counts characters
    DiagnosticCode code;
    char *message;
    char *excerpt; // the line at fault, or the part of it around the column; NULL if it cannot be shown
    int caret;     // how many characters of the excerpt come before the fault

    // Only from the prover. These strings are constants, and are never copied or freed.
    const char **route;            // the commands that lead to the fault, ended by NULL; or NULL
    const char *dungeon, *puzzles; // the levels at which it was found, if not those asked for; or NULL
} Diagnostic;

// Errors and warnings each have this much room, so a flood of warnings cannot hide an error.
enum { DIAGNOSTICS_MAX_LISTED = 100 };

// A list in order of file (as first reported), line and column.
typedef struct Diagnostics Diagnostics;

Diagnostics *diagnostics_create(void);
void diagnostics_destroy(Diagnostics *diagnostics);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagnostics, diagnostics_destroy)

// Lists a printable copy, or only counts it when its severity has no room left.
void diagnostics_add(Diagnostics *diagnostics, const Diagnostic *diagnostic);

// For a fault of a whole file or folder. `path` is in the file system's encoding.
void diagnostics_add_for_path(Diagnostics *diagnostics, const char *path, DiagnosticCode code,
                              const char *format, ...) G_GNUC_PRINTF(4, 5);

// When there is no room to list a fault, counts it and returns true: the caller need not describe it.
bool diagnostics_count_if_full(Diagnostics *diagnostics, DiagnosticCode code);

// Those that are listed.
int diagnostics_count(const Diagnostics *diagnostics);
const Diagnostic *diagnostics_get(const Diagnostics *diagnostics, int index);

// All that were found, listed or not.
int diagnostics_count_of(const Diagnostics *diagnostics, Severity severity);
int diagnostics_count_unlisted(const Diagnostics *diagnostics);

const char *diagnostic_code_name(DiagnosticCode code);
Severity diagnostic_severity(const Diagnostic *diagnostic);
const char *severity_name(Severity severity);

// "file:line:column: error: sentence [code]"
char *diagnostic_summary(const Diagnostic *diagnostic);

// That, the line and a caret, safe to print to a terminal.
// Any route follows. There is no newline at the end.
char *diagnostic_format(const Diagnostic *diagnostic);

// "north x3, face east, use", with the middle of a long route left out.
char *route_format(const char *const *route);
