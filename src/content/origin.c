#include "content/origin.h"

Diagnostic origin_diagnostic(const Origin *origin, DiagnosticCode code, char *message) {
    return (Diagnostic){.file = (char *)origin->file,
                        .line = origin->line,
                        .column = origin->column,
                        .code = code,
                        .message = message,
                        .excerpt = (char *)origin->excerpt,
                        .caret = origin->caret};
}

void origin_report(const Origin *origin, Diagnostics *diagnostics, DiagnosticCode code, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Diagnostic diagnostic = origin_diagnostic(origin, code, message);
    diagnostics_add(diagnostics, &diagnostic);
}
