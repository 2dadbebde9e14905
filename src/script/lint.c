#include "script/lint.h"

#include "base/text.h"
#include "script/lexer.h"
#include "script/library.h"

typedef struct {
    World *world;
    const Feature *script;
    Diagnostics *diagnostics;
    GHashTable *locals; // and the names that have been reported
    GString *brackets;  // that are open
} Lint;

static char *text_of(const Token *token) {
    int quote = token->kind == TOKEN_PLAIN_STRING;
    return g_strndup(token->start + quote, (size_t)(token->length - 2 * quote));
}

// 1 if it opens one, -1 if it closes one, or else 0.
static int bracket_of(const Token *token) {
    return token->length != 1
               ? 0
               : (strchr("({[", *token->start) != NULL) - (strchr(")}]", *token->start) != NULL);
}

// Takes the fault, which may be NULL.
static void report(const Lint *lint, const Token *token, char *fault) {
    if (fault)
        script_report(lint->script->script, token->start, lint->diagnostics, fault);
    g_free(fault);
}

static void declare_list(const Lint *lint, const Token *token) {
    for (; token->kind == TOKEN_NAME; token++) {
        g_hash_table_add(lint->locals, text_of(token++));
        if (token_is(token, "<")) {
            g_hash_table_add(lint->locals, text_of(token + 1));
            token += 3;
        }
        if (!token_is(token, ","))
            return;
    }
}

static void declare_parameters(const Lint *lint, const Token *token) {
    for (; token->kind != TOKEN_END && !token_is(token, "("); token++)
        if (token_is(token, ":"))
            g_hash_table_add(lint->locals, g_strdup("self"));
    if (token->kind != TOKEN_END)
        declare_list(lint, token + 1);
}

static void find_locals(const Lint *lint, const Token *token) {
    for (; token->kind != TOKEN_END; token++) {
        if (token_is(token, "local") || token_is(token, "for"))
            declare_list(lint, token + 1 + token_is(token + 1, "function"));
        if (token_is(token, "function"))
            declare_parameters(lint, token + 1);
    }
}

static bool is_global(const Lint *lint, const Token *token) {
    const Token *before = token - 1;
    bool is_in_table = g_str_has_suffix(lint->brackets->str, "{");
    bool is_field = is_in_table && token_is(token + 1, "=") &&
                    (token_is(before, "{") || token_is(before, ",") || token_is(before, ";"));
    bool is_label = token_is(before, "goto") || token_is(token + 1, "::");
    return token->kind == TOKEN_NAME && !is_field && !is_label && !token_is(before, ".") &&
           !token_is(before, ":");
}

// Only as far as the arguments are single tokens.
static void check_arguments(const Lint *lint, const Verb *verb, const Token *token) {
    for (int i = 0; token_is(token, i == 0 ? "(" : ",") && token[1].kind != TOKEN_END; i++, token += 2) {
        if (token[1].kind != TOKEN_PLAIN_STRING || !(token_is(token + 2, ",") || token_is(token + 2, ")")))
            continue;
        g_autofree char *text = text_of(token + 1);
        report(lint, token + 1, verb_text_fault(lint->world, lint->script, verb, i, text));
    }
}

static Origin origin_of(const Lint *lint, const Token *token) {
    g_autofree char *excerpt = NULL;
    Origin origin = script_origin(lint->script->script, token->start, &excerpt);
    origin.excerpt = world_keep_string(lint->world, excerpt);
    return origin;
}

// A file of the wrong format is noted too, so that it is reported. Those over the limit are still played, but
// not checked.
static void note_sound(const Lint *lint, const Token *token) {
    g_autofree char *name = text_of(token);
    const char *ending = strrchr(name, '.');
    bool is_file = ending && text_find(ending, NAMES(".ogg", ".wav", ".mp3", ".flac", ".opus")) >= 0;
    bool is_part = token_is(token - 1, "..") || token_is(token + 1, "..");
    if (is_file && !is_part && !world_has_sound(lint->world, name) &&
        lint->world->sounds->len < WORLD_MAX_CHECKED_SOUNDS)
        world_add_sound(lint->world, (OwnSound){.name = name, .origin = origin_of(lint, token)});
}

static void note_picture(const Lint *lint, const Token *token) {
    g_autofree char *name = text_of(token);
    if (world_find_script_picture(lint->world, name))
        return;
    ScriptPicture picture = {.name = world_keep_string(lint->world, name), .origin = origin_of(lint, token)};
    if (lint->world->script_pictures->len < WORLD_MAX_SCRIPT_PICTURES)
        g_array_append_val(lint->world->script_pictures, picture);
    else
        report(lint, token,
               g_strdup_printf("this is over the limit of %d pictures in a world's scenes: use fewer",
                               WORLD_MAX_SCRIPT_PICTURES));
}

static bool is_comparison(const Token *token) {
    return token_is(token, "==") || token_is(token, "~=");
}

// Any quoted name in the argument counts, so that `won and "statue" or "graves"` works.
static void note_files(const Lint *lint, const Verb *verb, const Token *token) {
    int depth = 0, index = 0;
    for (; token->kind != TOKEN_END && (depth += bracket_of(token)) > 0; token++) {
        index += depth == 1 && token_is(token, ",");
        bool is_compared = is_comparison(token - 1) || is_comparison(token + 1);
        bool is_name = depth == 1 && token->kind == TOKEN_PLAIN_STRING && !is_compared;
        if (is_name && verb_takes_picture(verb, index))
            note_picture(lint, token);
        if (is_name && verb_takes_sound(verb, index))
            note_sound(lint, token);
    }
}

static void check_global(const Lint *lint, const Token *token) {
    g_autofree char *name = text_of(token);
    if (g_hash_table_contains(lint->locals, name))
        return;
    bool is_assigned =
        token_is(token + 1, "=") || (token_is(token - 1, "function") && token_is(token + 1, "("));
    char *fault = is_assigned ? library_assignment_fault(name) : library_name_fault(NULL, name);
    if (fault) {
        report(lint, token, fault);
        g_hash_table_add(lint->locals, g_steal_pointer(&name));
    } else if (token_is(token + 1, ".")) {
        g_autofree char *member = text_of(token + 2);
        report(lint, token, library_name_fault(name, member));
    } else if (lint->world && verb_find(name)) {
        check_arguments(lint, verb_find(name), token + 1);
        note_files(lint, verb_find(name), token + 1);
    }
}

void lint_script(World *world, const Feature *script, Diagnostics *diagnostics) {
    g_autoptr(GArray) tokens = lexer_split(script->script->source);
    g_autoptr(GHashTable) locals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) brackets = g_string_new(NULL);
    Lint lint = {world, script, diagnostics, locals, brackets};
    const Token *token = &g_array_index(tokens, Token, 1);
    find_locals(&lint, token);
    for (; token->kind != TOKEN_END && !diagnostics_count_unlisted(diagnostics); token++) {
        if (bracket_of(token) > 0)
            g_string_append_c(brackets, *token->start);
        else if (bracket_of(token) < 0)
            g_string_truncate(brackets, brackets->len - 1);
        else if (is_global(&lint, token))
            check_global(&lint, token);
    }
}
