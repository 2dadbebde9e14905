// What is fuzzed. A target gives its bytes to one of the game's readers, and plays a little of what is read.
// A find is a crash, a leak, a hang, a complaint from GLib, or a game that does not load from its own save.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Bench Bench;

typedef struct {
    const char *name;
    // True if the bytes were accepted.
    bool (*feed)(Bench *bench, const char *bytes, size_t size);
    // Adds strings.
    void (*add_seeds)(Bench *bench, GPtrArray *seeds);
} Target;

// Ended by one with no name.
extern const Target targets[];

// Targets write files in the current folder, and nowhere else.
Bench *bench_create(void);
void bench_destroy(Bench *bench);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bench, bench_destroy)
