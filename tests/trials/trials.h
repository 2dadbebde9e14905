// Mishaps, each tried many times from a fixed seed.
#pragma once

#include <glib.h>
#include <stdbool.h>

// How many times to try: the variable TRIALS, or else `usual`, which is small enough for CI.
int trial_count(int usual);

// Skips the test if the tools that drive a window are not installed.
bool trial_has_desktop(void);

void add_kill_tests(void);
void add_full_disk_tests(void);
void add_lost_file_tests(void);
void add_memory_tests(void);
void add_monkey_tests(void);
