// Strict C11 hides realpath and the nanoseconds of a file's times, and GLib offers neither.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "base/file.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Then comes the writer's process id. g_file_set_contents would do all but this: what it leaves when it is
// killed is named like "save.xml.BACKUP", which cannot be told from a user's file, and so never cleared away.
#define DRAFT_PREFIX ".cadanam-unfinished-"

static bool is_abandoned_draft(const char *name) {
    long writer = g_str_has_prefix(name, DRAFT_PREFIX) ? strtol(name + strlen(DRAFT_PREFIX), NULL, 10) : 0;
    return writer > 0 && writer <= G_MAXINT && kill((pid_t)writer, 0) != 0 && errno == ESRCH;
}

static void remove_abandoned_drafts(const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = is_abandoned_draft(name) ? g_build_filename(folder, name, NULL) : NULL;
        if (path)
            g_unlink(path);
    }
}

// Closes the file. Returns 0, or the system's reason.
static int fill(int file, const char *bytes, size_t size, bool must_sync) {
    int reason = 0;
    for (size_t done = 0; done < size && !reason;) {
        ssize_t written = write(file, bytes + done, size - done);
        reason = written < 0 && errno != EINTR ? errno : 0;
        done += (size_t)MAX(written, 0);
    }
    // A file system that cannot sync says EINVAL.
    if (!reason && must_sync && g_fsync(file) != 0 && errno != EINVAL)
        reason = errno;
    return close(file) != 0 && !reason ? errno : reason;
}

static void sync_folder(const char *path) {
    int folder = g_open(path, O_RDONLY, 0);
    if (folder < 0)
        return;
    g_fsync(folder);
    close(folder);
}

static bool replace(const char *path, const void *bytes, size_t size, bool is_durable, GError **error) {
    g_autofree char *existing = realpath(path, NULL);
    if (existing && !g_file_test(existing, G_FILE_TEST_IS_REGULAR))
        return fail(error, "cannot write %s: it is not an ordinary file", path);
    const char *target = existing ? existing : path;
    g_autofree char *folder = g_path_get_dirname(target);
    remove_abandoned_drafts(folder);
    g_autofree char *draft = g_strdup_printf("%s/" DRAFT_PREFIX "%ld-XXXXXX", folder, (long)getpid());
    int file = g_mkstemp_full(draft, O_WRONLY, 0666);
    if (file < 0)
        return fail(error, "cannot write %s: %s", path, g_strerror(errno));
    int reason = fill(file, bytes, size, is_durable || existing);
    if (reason || g_rename(draft, target) != 0) {
        fail(error, "cannot write %s: %s", path, g_strerror(reason ? reason : errno));
        g_unlink(draft);
        return false;
    }
    if (is_durable)
        sync_folder(folder);
    return true;
}

bool file_replace(const char *path, const void *bytes, size_t size, GError **error) {
    return replace(path, bytes, size, false, error);
}

bool file_replace_durably(const char *path, const void *bytes, size_t size, GError **error) {
    return replace(path, bytes, size, true, error);
}

FileStamp file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileStamp){0};
    return (FileStamp){true, status.st_ino, (guint64)status.st_size, (guint64)status.st_ctim.tv_sec,
                       (guint64)status.st_ctim.tv_nsec};
}
