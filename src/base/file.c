// Strict C11 hides realpath, and GLib has no call that follows links.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "base/file.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

bool file_replace(const char *path, const void *bytes, size_t size, GError **error) {
    g_autofree char *existing = realpath(path, NULL);
    if (existing && !g_file_test(existing, G_FILE_TEST_IS_REGULAR))
        return fail(error, "cannot write %s: it is not an ordinary file", path);
    g_autoptr(GError) cause = NULL;
    if (g_file_set_contents(existing ? existing : path, bytes, (gssize)size, &cause))
        return true;
    // GLib's message is about its temporary file; only the system's reason, at the end, is of use.
    const char *reason = g_strrstr(cause->message, ": ");
    return fail(error, "cannot write %s: %s", path, reason ? reason + 2 : cause->message);
}
