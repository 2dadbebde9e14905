#include "app/reloader.h"

#include "app/output.h"
#include "app/proof_worker.h"
#include "app/stage_fault.h"
#include "app/world_watch.h"
#include "game/carry_over.h"

#include <math.h>

// A file that has gone, or that cannot be read to its end, may only be in the middle of being saved.
static const double SAVING_SECONDS = 0.6;

struct Reloader {
    char *path;
    WorldWatch *watch;
    ProofWorker *prover;
    double poll_at, load_at, report_at, prove_at; // INFINITY for never
    Diagnostics *faults;                          // of a failed load, until they are reported
    bool is_broken;                               // and the window says so
    bool has_begun;
};

Reloader *reloader_create(const char *path) {
    Reloader *reloader = g_new(Reloader, 1);
    *reloader = (Reloader){.path = g_strdup(path),
                           .watch = world_watch_create(path),
                           .prover = proof_worker_create(),
                           .load_at = INFINITY,
                           .report_at = INFINITY,
                           .prove_at = INFINITY};
    return reloader;
}

void reloader_destroy(Reloader *reloader) {
    if (!reloader)
        return;
    proof_worker_destroy(reloader->prover);
    world_watch_destroy(reloader->watch);
    diagnostics_destroy(reloader->faults);
    g_free(reloader->path);
    g_free(reloader);
}

// True if anything has changed.
static bool poll(Reloader *reloader, double now) {
    WatchNews news = world_watch_poll(reloader->watch);
    reloader->poll_at = now + world_watch_interval(reloader->watch);
    if (news == WATCH_QUIET)
        return false;
    reloader->load_at = news == WATCH_REMOVED ? now + SAVING_SECONDS : now;
    reloader->report_at = INFINITY;
    return true;
}

static void show(const Session *session, const Diagnostics *diagnostics) {
    print_diagnostics(diagnostics, stderr);
    notices_add_diagnostics(session_notices(session), diagnostics);
}

// The proof starts a little later, so as not to take the processor from the first frame.
static void schedule_proof(Reloader *reloader, double now) {
    reloader->prove_at = now + world_watch_interval(reloader->watch);
}

static void tell_of_reload(const Session *session, const GPtrArray *changes) {
    g_autoptr(GString) story = g_string_new("Reloaded.");
    for (guint i = 0; i < changes->len; i++)
        g_string_append_printf(story, " %s", (const char *)g_ptr_array_index(changes, i));
    messages_say(session->interface->messages, story->str);
}

// Takes all that is in `fresh`.
static void adopt(Reloader *reloader, const ReloadTarget *target, Launch *fresh) {
    Launch old = *target->launch;
    *target->launch = *fresh;
    *fresh = (Launch){0};
    session_change_game(target->session, target->launch->game);
    game_destroy(old.game);
    diagnostics_destroy(old.diagnostics);
    g_ptr_array_unref(old.changes);
    for (size_t i = 0; i < G_N_ELEMENTS(old.dungeons); i++)
        if (old.dungeons[i])
            proof_worker_retire(reloader->prover, old.dungeons[i], NULL);
    proof_worker_retire(reloader->prover, NULL, old.world);
    reloader->is_broken = false;
    world_watch_set_broken(reloader->watch, false);
    notices_clear(session_notices(target->session));
    show(target->session, target->launch->diagnostics);
    tell_of_reload(target->session, target->launch->changes);
}

static bool may_be_half_written(const Diagnostics *faults) {
    for (int i = 0; i < diagnostics_count(faults); i++)
        if (diagnostics_get(faults, i)->code == CODE_XML || diagnostics_get(faults, i)->code == CODE_FILE)
            return true;
    return false;
}

// Takes the faults. Even sure ones wait for one more poll, in case other files are being saved too.
static void hold(Reloader *reloader, Diagnostics *faults, double now) {
    diagnostics_destroy(reloader->faults);
    reloader->faults = faults;
    reloader->report_at = may_be_half_written(faults) ? now + SAVING_SECONDS : reloader->poll_at;
    if (world_watch_set_broken(reloader->watch, true))
        reloader->load_at = now;
}

static bool load(Reloader *reloader, const ReloadTarget *target, double now) {
    reloader->load_at = INFINITY;
    const Launch *old = target->launch;
    g_auto(Launch) fresh = {.diagnostics = diagnostics_create(),
                            .changes = g_ptr_array_new_with_free_func(g_free),
                            .is_peaceful = old->is_peaceful,
                            .seconds_played = old->seconds_played};
    fresh.world = world_open(reloader->path, fresh.diagnostics);
    // What changed while it was being read may have been read by halves.
    if (poll(reloader, now))
        return false;
    if (fresh.world) {
        world_watch_add_named(reloader->watch, fresh.world);
        fresh.game =
            game_carry_over(old->game, launch_dungeon(&fresh, old->game->dungeon->difficulty), fresh.changes);
        g_autoptr(GError) error = NULL;
        if (target->restage(target->stage, fresh.game->map, &error)) {
            adopt(reloader, target, &fresh);
            schedule_proof(reloader, now);
            return true;
        }
        stage_fault_report(error, fresh.world, fresh.diagnostics);
    }
    hold(reloader, g_steal_pointer(&fresh.diagnostics), now);
    return false;
}

static void report(Reloader *reloader, const Session *session) {
    reloader->report_at = INFINITY;
    reloader->is_broken = true;
    messages_say(session->interface->messages, "The save has a fault.");
    notices_clear(session_notices(session));
    notices_pin(session_notices(session), "Not reloaded: the last good save is running");
    show(session, reloader->faults);
}

static bool tend_proof(Reloader *reloader, const ReloadTarget *target, double now) {
    if (now >= reloader->prove_at) {
        reloader->prove_at = INFINITY;
        proof_worker_request(reloader->prover, target->launch->game->dungeon);
    }
    g_autoptr(Diagnostics) found = proof_worker_take(reloader->prover);
    if (!found || reloader->is_broken)
        return false;
    show(target->session, found);
    return diagnostics_count(found) > 0;
}

bool reloader_advance(Reloader *reloader, const ReloadTarget *target, double now) {
    if (!reloader->has_begun) {
        reloader->has_begun = true;
        world_watch_add_named(reloader->watch, target->launch->world);
        schedule_proof(reloader, now);
    }
    if (now < reloader_next_time(reloader))
        return false;
    poll(reloader, now);
    if (now >= reloader->load_at)
        return load(reloader, target, now);
    if (now < reloader->report_at)
        return tend_proof(reloader, target, now);
    report(reloader, target->session);
    return true;
}

double reloader_next_time(const Reloader *reloader) {
    return fmin(reloader->poll_at, fmin(reloader->load_at, reloader->report_at));
}
