// Changes that leave XML well formed. A change of random bytes seldom does, and so seldom reaches our code.
#pragma once

#include "base/rng.h"

#include <glib.h>

// What the changes put in: pieces of the seeds.
typedef struct {
    GPtrArray *lines, *attributes, *words;
} Dictionary;

Dictionary dictionary_create(const GPtrArray *seeds);
void dictionary_clear(Dictionary *dictionary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Dictionary, dictionary_clear)

void mutate(GString *text, const Dictionary *dictionary, Rng *rng);
