#include "app/command_lines.h"

#include "base/text.h"

#include <string.h>

bool command_lines_next(CommandLines *lines) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    int byte = 0;
    while (lines->is_cut && byte != EOF && byte != '\n')
        byte = getc(lines->stream);
    size_t length = 0;
    while (length <= LONGEST_COMMAND_LINE && (byte = getc(lines->stream)) != EOF && byte != '\n')
        lines->bytes[length++] = (char)(byte ? byte : '?');
    lines->bytes[length] = '\0';
    lines->is_cut = length > LONGEST_COMMAND_LINE;
    lines->number += lines->number < G_MAXINT;
    g_strchomp(lines->bytes);
    lines->text =
        lines->bytes + (g_str_has_prefix(lines->bytes, byte_order_mark) ? strlen(byte_order_mark) : 0);
    return byte != EOF || length > 0;
}

static char *refusal(const char *typed) {
    if (!*typed)
        return g_strdup("the line is blank; \"cadanam run --help\" lists the commands");
    g_autoptr(GPtrArray) spellings = g_ptr_array_new();
    for (int i = 0; command_spelling(i); i++)
        g_ptr_array_add(spellings, (void *)command_spelling(i));
    g_ptr_array_add(spellings, NULL);
    const char *nearest = text_nearest(typed, (const char *const *)spellings->pdata);
    g_autofree char *brief = text_brief(typed);
    return nearest ? g_strdup_printf("\"%s\" is not a command; did you mean \"%s\"?", brief, nearest)
                   : g_strdup_printf("\"%s\" is not a command; \"cadanam run --help\" lists them", brief);
}

char *command_lines_parse(const CommandLines *lines, Command *command) {
    if (lines->is_cut)
        return g_strdup_printf("the line is over %d bytes long", LONGEST_COMMAND_LINE);
    if (command_parse(lines->text, command))
        return NULL;
    g_autofree char *typed = g_strchug(g_strdup(lines->text));
    return refusal(typed);
}
