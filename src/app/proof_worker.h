// Proves dungeons on a thread of its own, one at a time, so that the window never waits for a proof.
#pragma once

#include "content/dungeon.h"

typedef struct ProofWorker ProofWorker;

ProofWorker *proof_worker_create(void);

// Waits for the proof that is running, if any.
void proof_worker_destroy(ProofWorker *worker);

// Supersedes all earlier requests. The dungeon must outlive the worker, or be given to it to retire.
void proof_worker_request(ProofWorker *worker, const Dungeon *dungeon);

// Takes both, of which either may be NULL, and destroys them when no proof is reading them. All earlier
// requests are superseded.
void proof_worker_retire(ProofWorker *worker, Dungeon *dungeon, World *world);

// What the latest request found, once; NULL until it is ready. The caller destroys it.
Diagnostics *proof_worker_take(ProofWorker *worker);
