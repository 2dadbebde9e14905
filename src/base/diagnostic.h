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
    CODE_UNKNOWN_ELEMENT,
    CODE_UNKNOWN_ATTRIBUTE,
    CODE_SWAPPED_GLYPH,
    CODE_LEADS_NOWHERE,
} DiagnosticCode;

// The strings are valid UTF-8.
typedef struct {
    char *file;
    int line, column; // from 1; the column counts characters
    DiagnosticCode code;
    char *message;
    char *excerpt; // the line at fault, or the part of it around the column; NULL if it cannot be shown
    int caret;     // how many characters of the excerpt come before the fault
} Diagnostic;

typedef struct Diagnostics Diagnostics;

Diagnostics *diagnostics_create(void);
void diagnostics_destroy(Diagnostics *diagnostics);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagnostics, diagnostics_destroy)

int diagnostics_count(const Diagnostics *diagnostics);
const Diagnostic *diagnostics_get(const Diagnostics *diagnostics, int index);
int diagnostics_count_of(const Diagnostics *diagnostics, Severity severity);

const char *diagnostic_code_name(DiagnosticCode code);
Severity diagnostic_severity(const Diagnostic *diagnostic);
const char *severity_name(Severity severity);

// "file:line:column: error: sentence [code]", the line and a caret, safe to print to a terminal.
char *diagnostic_format(const Diagnostic *diagnostic);
