#include "app/command_lines.h"

#include "game/command_text.h"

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

char *command_lines_parse(const CommandLines *lines, const Rules *rules, Command *command) {
    return lines->is_cut ? g_strdup_printf("the line is over %d bytes long", LONGEST_COMMAND_LINE)
                         : command_read(rules, lines->text, command);
}
