#include "content/phrase.h"

const char *phrase_when(When when) {
    static const char *const phrases[WHEN_COUNT] = {
        [WHEN_UNHURT] = "unhurt",
        [WHEN_HURT] = "at half HP or less",
        [WHEN_DYING] = "at quarter HP or less",
        [WHEN_AFFLICTED] = "afflicted",
        [WHEN_WINDING_UP] = "winding up",
        [WHEN_WAITING] = "yet to act",
        [WHEN_IN_BACK] = "in the back row",
        [WHEN_ALONE] = "alone",
        [WHEN_ESCORTED] = "not alone",
        [WHEN_UNDEAD] = "undead",
        [WHEN_BEAST] = "a beast",
        [WHEN_SLAIN] = "that kills",
    };
    return phrases[when];
}

void phrase_add(GString *text, const char *separator, const char *format, ...) {
    if (text->len > 0)
        g_string_append(text, separator);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}
