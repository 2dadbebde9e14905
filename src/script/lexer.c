#include "script/lexer.h"

#include "base/text.h"

#include <string.h>

bool token_is(const Token *token, const char *text) {
    return (size_t)token->length == strlen(text) && strncmp(token->start, text, strlen(text)) == 0;
}

static bool is_keyword(const Token *token) {
    for (const char *const *word =
             NAMES("and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if",
                   "in", "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while");
         *word; word++)
        if (token_is(token, *word))
            return true;
    return false;
}

// NULL unless [[ or [=[ or the like begins there.
static const char *skip_long_bracket(const char *text) {
    size_t level = *text == '[' ? strspn(text + 1, "=") : 0;
    if (*text != '[' || text[level + 1] != '[')
        return NULL;
    while (*text && !(*text == ']' && strspn(text + 1, "=") == level && text[level + 1] == ']'))
        text++;
    return *text ? text + level + 2 : text;
}

static const char *skip_blanks(const char *text) {
    for (;;) {
        while (g_ascii_isspace(*text))
            text++;
        if (strncmp(text, "--", 2) != 0)
            return text;
        const char *end = skip_long_bracket(text + 2);
        text = end ? end : text + strcspn(text, "\n");
    }
}

static const char *skip_string(const char *text) {
    char quote = *text++;
    while (*text && *text != quote)
        text += text[0] == '\\' && text[1] ? 2 : 1;
    return *text ? text + 1 : text;
}

static const char *skip_word(const char *text) {
    bool is_number = g_ascii_isdigit(*text);
    while (g_ascii_isalnum(*text) || *text == '_' || (is_number && *text == '.'))
        text++;
    return text;
}

static const char *skip_symbol(const char *text) {
    for (const char *const *symbol = NAMES("...", "..", "::", "==", "~=", "<=", ">="); *symbol; symbol++)
        if (strncmp(text, *symbol, strlen(*symbol)) == 0)
            return text + strlen(*symbol);
    const char *end = skip_long_bracket(text);
    return end ? end : text + 1;
}

static Token read_token(const char *text) {
    bool is_string = *text == '"' || *text == '\'', is_word = g_ascii_isalnum(*text) || *text == '_';
    const char *end = is_string ? skip_string(text) : is_word ? skip_word(text) : skip_symbol(text);
    Token token = {TOKEN_OTHER, text, (int)(end - text)};
    if (is_string && !memchr(text, '\\', (size_t)token.length))
        token.kind = TOKEN_PLAIN_STRING;
    if (is_word && !g_ascii_isdigit(*text) && !is_keyword(&token))
        token.kind = TOKEN_NAME;
    return token;
}

GArray *lexer_split(const char *source) {
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    Token end = {TOKEN_END, source, 0};
    g_array_append_val(tokens, end);
    for (const char *text = skip_blanks(source); *text;) {
        Token token = read_token(text);
        g_array_append_val(tokens, token);
        text = skip_blanks(text + token.length);
    }
    return g_array_append_val(tokens, end);
}
