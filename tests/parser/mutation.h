// Damages a file at random, as slips of the hand and of the disk do.
#pragma once

#include "content/world.h"

// Asserts that it either loads or has an error, and that its diagnostics are fit to print. NULL on an error.
World *load_mutated(const void *file, size_t size, const char *data_folder, GRand *random);
