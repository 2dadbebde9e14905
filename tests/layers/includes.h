// Every #include under src/.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Its strings live as long as the program.
typedef struct {
    const char *file;  // from src/, such as "game/game.c"
    const char *names; // what is between the quotes or the angle brackets
    bool is_ours;      // it is in quotes
} Include;

// Each Include, in no order.
GArray *includes_read(void);

// "game" for "game/game.c".
const char *layer_of(const char *file);
