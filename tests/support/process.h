// Starts the real game, and the tools that drive it, in the test's scratch folder. A child sees none of the
// user's settings or displays, and is killed if the test dies.
#pragma once

#include "base/text.h"

#include <glib.h>
#include <stdbool.h>

// Only a hang takes this long, however busy the machine is.
enum { PATIENCE_SECONDS = 60 };

typedef struct {
    const char *program; // the game, if left out
    const char *const *arguments;
    const char *input;         // all of standard input, for `call_run`
    const char *display;       // none, if left out
    const char *sound_drivers; // OpenAL's; left out, one that needs no card
    bool loads_gl;             // turns off leak checks, since Mesa leaks
} Call;

typedef struct {
    int status;
    char *out, *err;
} Outcome;

// Runs it to its end. A crash or a sanitizer's report fails the test.
Outcome call_run(const Call *call);
void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

#define run_game(...) call_run(&(Call){.arguments = NAMES(__VA_ARGS__)})
#define run_game_with_gl(...) call_run(&(Call){.arguments = NAMES(__VA_ARGS__), .loads_gl = true})

#define assert_status(outcome, expected) assert_status_at(G_STRLOC, &(outcome), expected)
void assert_status_at(const char *place, const Outcome *outcome, int expected);

// A child that runs beside the test. Its standard error is the test's.
typedef struct {
    GPid id;
    int input, output;
} Process;

Process process_start(const Call *call);
void process_write(const Process *process, const char *text);

// Waits for the next line, and gives it without its newline. NULL once the child has closed its output.
char *process_read_line(const Process *process);

// Closes its input, waits for it to end, and returns its exit status.
int process_finish(Process *process);

// Ends it, if it has not been finished.
void process_clear(Process *process);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Process, process_clear)
