// Splits Lua that is known to compile into its tokens.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    enum { TOKEN_END, TOKEN_NAME, TOKEN_PLAIN_STRING, TOKEN_OTHER } kind; // a keyword is not a name
    const char *start;                                                    // in the source
    int length; // a plain string is in quotes, which count, and has no escapes
} Token;

// Each Token but for comments, with a TOKEN_END before the first and after the last.
GArray *lexer_split(const char *source);

bool token_is(const Token *token, const char *text);
