// Where something was typed, kept so that a fault found after loading can still point at it.
#pragma once

#include "base/diagnostic.h"

typedef struct {
    const char *file;
    int line, column;
    const char *excerpt; // may be NULL
    int caret;
} Origin;

// It borrows the message, and the origin's strings.
Diagnostic origin_diagnostic(const Origin *origin, DiagnosticCode code, char *message);

void origin_report(const Origin *origin, Diagnostics *diagnostics, DiagnosticCode code, const char *format,
                   ...) G_GNUC_PRINTF(4, 5);
