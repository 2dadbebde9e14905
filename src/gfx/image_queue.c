#include "gfx/image_queue.h"

typedef struct {
    char *path;
    Image image;
    GError *error;
    bool done;
} Job;

struct ImageQueue {
    char *data_folder;
    GHashTable *jobs; // by name; only the thread that owns the queue touches the table
    GThreadPool *workers;
    GMutex lock; // guards each job's `done`
    GCond progress;
};

static void decode(void *data, void *owner) {
    Job *job = data;
    ImageQueue *queue = owner;
    image_load(&job->image, job->path, &job->error);
    g_mutex_lock(&queue->lock);
    job->done = true;
    g_cond_broadcast(&queue->progress);
    g_mutex_unlock(&queue->lock);
}

static void destroy_job(void *data) {
    Job *job = data;
    g_free(job->path);
    image_clear(&job->image);
    g_clear_error(&job->error);
    g_free(job);
}

ImageQueue *image_queue_create(const char *data_folder) {
    ImageQueue *queue = g_new0(ImageQueue, 1);
    queue->data_folder = g_strdup(data_folder);
    queue->jobs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, destroy_job);
    queue->workers = g_thread_pool_new(decode, queue, (int)g_get_num_processors(), FALSE, NULL);
    g_mutex_init(&queue->lock);
    g_cond_init(&queue->progress);
    return queue;
}

void image_queue_destroy(ImageQueue *queue) {
    if (!queue)
        return;
    g_thread_pool_free(queue->workers, TRUE, TRUE);
    g_hash_table_unref(queue->jobs);
    g_mutex_clear(&queue->lock);
    g_cond_clear(&queue->progress);
    g_free(queue->data_folder);
    g_free(queue);
}

void image_queue_request(ImageQueue *queue, const char *name) {
    if (g_hash_table_contains(queue->jobs, name))
        return;
    Job *job = g_new0(Job, 1);
    job->path = g_strdup_printf("%s/textures/%s.png", queue->data_folder, name);
    g_hash_table_insert(queue->jobs, g_strdup(name), job);
    g_thread_pool_push(queue->workers, job, NULL);
}

bool image_queue_take(ImageQueue *queue, const char *name, Image *image, GError **error) {
    image_queue_request(queue, name);
    Job *job = g_hash_table_lookup(queue->jobs, name);
    g_mutex_lock(&queue->lock);
    while (!job->done)
        g_cond_wait(&queue->progress, &queue->lock);
    g_mutex_unlock(&queue->lock);

    *image = job->image;
    job->image = (Image){0};
    if (job->error)
        g_propagate_error(error, g_steal_pointer(&job->error));
    g_hash_table_remove(queue->jobs, name);
    return image->pixels;
}
