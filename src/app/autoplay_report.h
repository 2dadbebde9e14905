// What `autoplay` prints. `chronicles` holds each Chronicle, of the seeds from `seed` up.
#pragma once

#include "bot/chronicle.h"

#include <cJSON.h>

cJSON *chronicle_json(const Chronicle *chronicle, uint64_t seed);
cJSON *runs_json(const GPtrArray *chronicles, uint64_t seed);

// Tables of the means.
void print_chronicles(const GPtrArray *chronicles, uint64_t seed);
