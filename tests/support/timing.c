#include "support/timing.h"

#include <time.h>

double cpu_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int compare(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double percentile(GArray *times, int percent) {
    g_array_sort(times, compare);
    return g_array_index(times, double, (times->len - 1) * percent / 100);
}
