#include "save/shelf.h"

#include "base/error.h"

#include <errno.h>

typedef struct {
    Snapshot *snapshot;
    char *path;
    Receipt receipt;
} Job;

struct Shelf {
    char *folder;
    GThreadPool *thread; // NULL until it is needed
    GAsyncQueue *done;
    int receipts_owed;
};

static void destroy_job(void *data) {
    Job *job = data;
    snapshot_destroy(job->snapshot);
    g_free(job->path);
    g_clear_error(&job->receipt.error);
    g_free(job);
}

static void write_job(void *data, void *owner) {
    Job *job = data;
    const Shelf *shelf = owner;
    if (!job->path)
        job->path = save_folder_next(shelf->folder, job->receipt.kind);
    if (g_mkdir_with_parents(shelf->folder, 0700) != 0)
        fail(&job->receipt.error, "cannot make the folder %s: %s", shelf->folder, g_strerror(errno));
    else
        save_file_write(job->path, job->snapshot, &job->receipt.error);
    g_async_queue_push(shelf->done, job);
}

Shelf *shelf_create(const char *folder) {
    Shelf *shelf = g_new(Shelf, 1);
    *shelf = (Shelf){.folder = g_strdup(folder), .done = g_async_queue_new_full(destroy_job)};
    return shelf;
}

void shelf_wait(Shelf *shelf) {
    if (shelf->thread)
        g_thread_pool_free(g_steal_pointer(&shelf->thread), FALSE, TRUE);
}

void shelf_destroy(Shelf *shelf) {
    if (!shelf)
        return;
    shelf_wait(shelf);
    g_async_queue_unref(shelf->done);
    g_free(shelf->folder);
    g_free(shelf);
}

GPtrArray *shelf_list(Shelf *shelf) {
    shelf_wait(shelf);
    return save_folder_list(shelf->folder);
}

void shelf_put(Shelf *shelf, Snapshot *snapshot, SaveKind kind, const char *path) {
    if (!shelf->thread)
        shelf->thread = g_thread_pool_new(write_job, shelf, 1, TRUE, NULL);
    Job job = {snapshot, g_strdup(path), {.kind = kind}};
    shelf->receipts_owed++;
    g_thread_pool_push(shelf->thread, g_memdup2(&job, sizeof job), NULL);
}

void shelf_empty(Shelf *shelf) {
    g_autoptr(GPtrArray) saves = shelf_list(shelf);
    for (guint i = 0; i < saves->len; i++) {
        const SaveEntry *entry = g_ptr_array_index(saves, i);
        if (entry->file.snapshot)
            save_file_delete(entry->path, NULL);
    }
}

bool shelf_is_busy(const Shelf *shelf) {
    return shelf->receipts_owed > 0;
}

bool shelf_take_receipt(Shelf *shelf, Receipt *receipt) {
    Job *job = g_async_queue_try_pop(shelf->done);
    if (!job)
        return false;
    *receipt = (Receipt){job->receipt.kind, g_steal_pointer(&job->receipt.error)};
    destroy_job(job);
    shelf->receipts_owed--;
    return true;
}
