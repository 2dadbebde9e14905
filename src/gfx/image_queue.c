#include "gfx/image_queue.h"

enum { LARGE_IMAGE_BYTES = 32 << 20 };

typedef struct {
    char *path;
    int side;
    Image image;
    GError *error;
    bool done;
} Job;

struct ImageQueue {
    char *data_folder;
    GHashTable *jobs; // by side and path; only the thread that owns the queue touches the table
    GThreadPool *workers;
    GMutex lock; // guards each job's `done`
    GCond progress;
    GMutex large; // held while a large picture is at its full size, so that many cores do not fill the memory
};

static void decode(void *data, void *owner) {
    Job *job = data;
    ImageQueue *queue = owner;
    bool is_large = image_probe(&job->image, job->path, NULL) && image_size(&job->image) > LARGE_IMAGE_BYTES;
    if (is_large)
        g_mutex_lock(&queue->large);
    if (image_load(&job->image, job->path, &job->error) && job->side > 0)
        image_resize(&job->image, job->side, job->side);
    if (is_large)
        g_mutex_unlock(&queue->large);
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
    g_mutex_init(&queue->large);
    g_cond_init(&queue->progress);
    return queue;
}

void image_queue_destroy(ImageQueue *queue) {
    if (!queue)
        return;
    g_thread_pool_free(queue->workers, TRUE, TRUE);
    g_hash_table_unref(queue->jobs);
    g_mutex_clear(&queue->lock);
    g_mutex_clear(&queue->large);
    g_cond_clear(&queue->progress);
    g_free(queue->data_folder);
    g_free(queue);
}

static char *key_of(const char *path, int side) {
    return g_strdup_printf("%d %s", side, path);
}

void image_queue_request_file(ImageQueue *queue, const char *path, int side) {
    g_autofree char *key = key_of(path, side);
    if (g_hash_table_contains(queue->jobs, key))
        return;
    Job *job = g_new(Job, 1);
    *job = (Job){.path = g_strdup(path), .side = side};
    g_hash_table_insert(queue->jobs, g_steal_pointer(&key), job);
    g_thread_pool_push(queue->workers, job, NULL);
}

bool image_queue_take_file(ImageQueue *queue, const char *path, int side, Image *image, GError **error) {
    image_queue_request_file(queue, path, side);
    g_autofree char *key = key_of(path, side);
    Job *job = g_hash_table_lookup(queue->jobs, key);
    g_mutex_lock(&queue->lock);
    while (!job->done)
        g_cond_wait(&queue->progress, &queue->lock);
    g_mutex_unlock(&queue->lock);

    *image = job->image;
    job->image = (Image){0};
    if (job->error)
        g_propagate_error(error, g_steal_pointer(&job->error));
    g_hash_table_remove(queue->jobs, key);
    return image->pixels;
}

static char *path_of(const ImageQueue *queue, const char *name) {
    return g_strdup_printf("%s/textures/%s.png", queue->data_folder, name);
}

void image_queue_request(ImageQueue *queue, const char *name) {
    g_autofree char *path = path_of(queue, name);
    image_queue_request_file(queue, path, 0);
}

bool image_queue_take(ImageQueue *queue, const char *name, Image *image, GError **error) {
    g_autofree char *path = path_of(queue, name);
    return image_queue_take_file(queue, path, 0, image, error);
}
