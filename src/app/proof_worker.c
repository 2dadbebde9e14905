#include "app/proof_worker.h"

#include "prove/proof.h"

typedef struct {
    const Dungeon *to_prove; // or else the two to retire
    Dungeon *dungeon;
    World *world;
    int serial;
    Diagnostics *found;
} Job;

// One thread takes the jobs in order, so a dungeon is retired only after its proof.
struct ProofWorker {
    GThreadPool *thread;
    GAsyncQueue *finished;
    int latest; // atomic
};

static void destroy_job(void *data) {
    Job *job = data;
    diagnostics_destroy(job->found);
    dungeon_destroy(job->dungeon);
    world_destroy(job->world);
    g_free(job);
}

static void work(void *data, void *owner) {
    Job *job = data;
    ProofWorker *worker = owner;
    if (!job->to_prove || job->serial != g_atomic_int_get(&worker->latest)) {
        destroy_job(job);
        return;
    }
    job->found = diagnostics_create();
    proof_destroy(prove_dungeon(job->to_prove, job->found));
    g_async_queue_push(worker->finished, job);
}

ProofWorker *proof_worker_create(void) {
    ProofWorker *worker = g_new0(ProofWorker, 1);
    worker->finished = g_async_queue_new_full(destroy_job);
    worker->thread = g_thread_pool_new(work, worker, 1, TRUE, NULL);
    return worker;
}

void proof_worker_destroy(ProofWorker *worker) {
    if (!worker)
        return;
    g_atomic_int_inc(&worker->latest);
    g_thread_pool_free(worker->thread, FALSE, TRUE);
    g_async_queue_unref(worker->finished);
    g_free(worker);
}

static void push(ProofWorker *worker, Job job) {
    job.serial = g_atomic_int_add(&worker->latest, 1) + 1;
    g_thread_pool_push(worker->thread, g_memdup2(&job, sizeof job), NULL);
}

void proof_worker_request(ProofWorker *worker, const Dungeon *dungeon) {
    push(worker, (Job){.to_prove = dungeon});
}

void proof_worker_retire(ProofWorker *worker, Dungeon *dungeon, World *world) {
    push(worker, (Job){.dungeon = dungeon, .world = world});
}

Diagnostics *proof_worker_take(ProofWorker *worker) {
    Diagnostics *found = NULL;
    for (Job *job; (job = g_async_queue_try_pop(worker->finished)); destroy_job(job))
        if (job->serial == g_atomic_int_get(&worker->latest))
            found = g_steal_pointer(&job->found);
    return found;
}
