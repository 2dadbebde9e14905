#include "gfx/image_queue.h"

#include "base/file.h"
#include "base/memory.h"

#include <string.h>

enum { LARGE_IMAGE_BYTES = 32 << 20 };

typedef struct {
    const char *path;
    ImageFit fit;
    enum { JOB_WAITING, JOB_RUNNING, JOB_DONE } state;
    FileStamp stamp; // from before it was read
    Mipmaps mipmaps;
    GError *error;
} Job;

struct ImageQueue {
    char *data_folder;
    GStringChunk *paths;
    GHashTable *jobs; // a set, which the workers never touch
    GQueue faults;    // sentences
    GThreadPool *workers;
    GMutex lock;    // guards the next two, and each job's state
    bool is_untidy; // pictures have been freed, and their memory not yet given back
    GQueue waiting; // each Job, oldest first
    GCond progress;
    GMutex large; // held while a large picture is at its full size, so that many cores do not fill the memory
};

static void decode(ImageQueue *queue, Job *job) {
    job->stamp = file_stamp(job->path);
    Image image = {0};
    bool is_large = image_probe(&image, job->path, NULL) && image_size(&image) > LARGE_IMAGE_BYTES;
    if (is_large)
        g_mutex_lock(&queue->large);
    if (image_load(&image, job->path, &job->error)) {
        float aspect = (float)image.width / (float)image.height;
        job->mipmaps = job->fit(&image);
        job->mipmaps.aspect = aspect;
    }
    if (is_large)
        g_mutex_unlock(&queue->large);
}

// Called with the lock, which it lets go of meanwhile.
static void run(ImageQueue *queue, Job *job) {
    g_queue_remove(&queue->waiting, job);
    job->state = JOB_RUNNING;
    g_mutex_unlock(&queue->lock);
    decode(queue, job);
    g_mutex_lock(&queue->lock);
    job->state = JOB_DONE;
    g_cond_broadcast(&queue->progress);
}

static void work(void *owner, G_GNUC_UNUSED void *unused) {
    ImageQueue *queue = owner;
    g_mutex_lock(&queue->lock);
    if (queue->waiting.head)
        run(queue, queue->waiting.head->data);
    bool must_tidy = queue->is_untidy && !queue->waiting.head;
    queue->is_untidy &= !must_tidy;
    g_mutex_unlock(&queue->lock);
    if (must_tidy)
        memory_give_back();
}

static guint hash_job(const void *job) {
    return g_str_hash(((const Job *)job)->path);
}

static gboolean jobs_equal(const void *first, const void *second) {
    const Job *a = first;
    const Job *b = second;
    return a->fit == b->fit && g_str_equal(a->path, b->path);
}

static void destroy_job(void *data) {
    Job *job = data;
    mipmaps_clear(&job->mipmaps);
    g_clear_error(&job->error);
    g_free(job);
}

ImageQueue *image_queue_create(const char *data_folder) {
    ImageQueue *queue = g_new0(ImageQueue, 1);
    queue->data_folder = g_strdup(data_folder);
    queue->paths = g_string_chunk_new(4096);
    queue->jobs = g_hash_table_new_full(hash_job, jobs_equal, destroy_job, NULL);
    // One core is left for drawing. That thread joins in whenever it would have to wait.
    queue->workers = g_thread_pool_new(work, NULL, MAX((int)g_get_num_processors() - 1, 1), FALSE, NULL);
    g_mutex_init(&queue->lock);
    g_mutex_init(&queue->large);
    g_cond_init(&queue->progress);
    return queue;
}

void image_queue_destroy(ImageQueue *queue) {
    if (!queue)
        return;
    g_thread_pool_free(queue->workers, TRUE, TRUE);
    g_queue_clear(&queue->waiting);
    g_queue_clear_full(&queue->faults, g_free);
    g_hash_table_unref(queue->jobs);
    g_mutex_clear(&queue->lock);
    g_mutex_clear(&queue->large);
    g_cond_clear(&queue->progress);
    g_string_chunk_free(queue->paths);
    g_free(queue->data_folder);
    g_free(queue);
}

const char *image_queue_path(ImageQueue *queue, const char *name) {
    g_autofree char *path = g_strdup_printf("%s/textures/%s.png", queue->data_folder, name);
    return g_string_chunk_insert_const(queue->paths, path);
}

// Called with the lock.
static Job *job_for(ImageQueue *queue, const char *path, ImageFit fit) {
    Job *job = g_hash_table_lookup(queue->jobs, &(Job){.path = path, .fit = fit});
    if (job)
        return job;
    job = g_new(Job, 1);
    *job = (Job){.path = g_string_chunk_insert_const(queue->paths, path), .fit = fit};
    g_hash_table_add(queue->jobs, job);
    g_queue_push_tail(&queue->waiting, job);
    g_thread_pool_push(queue->workers, queue, NULL);
    return job;
}

bool image_queue_request(ImageQueue *queue, const char *path, ImageFit fit) {
    g_mutex_lock(&queue->lock);
    bool is_ready = job_for(queue, path, fit)->state == JOB_DONE;
    g_mutex_unlock(&queue->lock);
    return is_ready;
}

static Job *finished_job(ImageQueue *queue, const char *path, ImageFit fit) {
    g_mutex_lock(&queue->lock);
    Job *job = job_for(queue, path, fit);
    while (job->state != JOB_DONE) {
        if (queue->waiting.head)
            run(queue, job->state == JOB_WAITING ? job : queue->waiting.head->data);
        else
            g_cond_wait(&queue->progress, &queue->lock);
    }
    g_mutex_unlock(&queue->lock);
    return job;
}

bool image_queue_take(ImageQueue *queue, const char *path, ImageFit fit, Mipmaps *mipmaps, GError **error) {
    Job *job = finished_job(queue, path, fit);
    FileStamp stamp = file_stamp(path);
    if (memcmp(&stamp, &job->stamp, sizeof stamp) != 0) {
        g_hash_table_remove(queue->jobs, job);
        job = finished_job(queue, path, fit);
    }
    *mipmaps = job->mipmaps;
    job->mipmaps = (Mipmaps){0};
    if (job->error && error)
        g_propagate_error(error, g_steal_pointer(&job->error));
    else if (job->error)
        g_queue_push_tail(&queue->faults, g_strdup(job->error->message));
    g_hash_table_remove(queue->jobs, job);
    return mipmaps->count > 0;
}

char *image_queue_take_fault(ImageQueue *queue) {
    return g_queue_pop_head(&queue->faults);
}

static gboolean is_at_rest(void *job, G_GNUC_UNUSED void *same, G_GNUC_UNUSED void *unused) {
    return ((const Job *)job)->state != JOB_RUNNING;
}

void image_queue_forget(ImageQueue *queue) {
    g_mutex_lock(&queue->lock);
    g_queue_clear(&queue->waiting);
    g_hash_table_foreach_remove(queue->jobs, is_at_rest, NULL);
    queue->is_untidy = true;
    g_thread_pool_push(queue->workers, queue, NULL);
    g_mutex_unlock(&queue->lock);
}
