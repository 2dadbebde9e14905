// Helpers for putting users' text into messages. Each `char *` result is the caller's to g_free.
// A list of names ends with NULL.
#pragma once

#include <glib.h>
#include <stddef.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

// Any bytes, as one line of UTF-8 that cannot steer a terminal. A tab becomes a space; other control
// characters, invisible ones and broken UTF-8 become U+FFFD. One character stays one character.
char *text_printable(const char *text);

// The same, cut short with an ellipsis where it would swamp a sentence.
char *text_brief(const char *text);

// "a, b or c"
char *text_alternatives(const char *const *names);

// Its index among the names, ignoring letter case; or -1.
int text_find(const char *typed, const char *const *names);

// The name that `typed` is most likely a slip for, ignoring letter case; NULL if none is near.
const char *text_nearest(const char *typed, const char *const *names);

// The ending of a noun that follows `count`.
static inline const char *text_plural(int count) {
    return count == 1 ? "" : "s";
}

// For what a player types. `text` must have room for one more character.
void text_append(char *text, gunichar character);
void text_erase_last(char *text);
