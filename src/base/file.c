// Strict C11 hides realpath and the nanoseconds of a file's times, and GLib offers neither.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "base/file.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool replace(const char *path, const void *bytes, size_t size, GFileSetContentsFlags care,
                    GError **error) {
    g_autofree char *existing = realpath(path, NULL);
    if (existing && !g_file_test(existing, G_FILE_TEST_IS_REGULAR))
        return fail(error, "cannot write %s: it is not an ordinary file", path);
    g_autoptr(GError) cause = NULL;
    if (g_file_set_contents_full(existing ? existing : path, bytes, (gssize)size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | care, 0666, &cause))
        return true;
    // GLib's message is about its temporary file; only the system's reason, at the end, is of use.
    const char *reason = g_strrstr(cause->message, ": ");
    return fail(error, "cannot write %s: %s", path, reason ? reason + 2 : cause->message);
}

bool file_replace(const char *path, const void *bytes, size_t size, GError **error) {
    return replace(path, bytes, size, G_FILE_SET_CONTENTS_ONLY_EXISTING, error);
}

bool file_replace_durably(const char *path, const void *bytes, size_t size, GError **error) {
    return replace(path, bytes, size, G_FILE_SET_CONTENTS_DURABLE, error);
}

FileStamp file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileStamp){0};
    return (FileStamp){true, status.st_ino, (guint64)status.st_size, (guint64)status.st_ctim.tv_sec,
                       (guint64)status.st_ctim.tv_nsec};
}
