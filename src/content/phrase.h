// Pieces of English that the descriptions share.
#pragma once

#include "content/ability.h"

// To follow "if" or "when". NULL for WHEN_ALWAYS.
const char *phrase_when(When when);

// Appends `separator` first, unless the text is empty.
void phrase_add(GString *text, const char *separator, const char *format, ...) G_GNUC_PRINTF(3, 4);
