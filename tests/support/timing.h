// For the benchmarks. No test asserts a time.
#pragma once

#include <glib.h>

// This thread's, so that a busy machine matters less.
double cpu_microseconds(void);

// It sorts the doubles.
double percentile(GArray *times, int percent);
