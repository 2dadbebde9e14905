#include "app/launch.h"
#include "app/output.h"
#include "app/subcommands.h"
#include "base/text.h"

#include <string.h>

// The rest of a longer line is read and dropped, so that endless input cannot fill the memory.
enum { LONGEST_LINE = 4096 };

static bool read_line(GString *line) {
    g_string_truncate(line, 0);
    int byte = 0;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (line->len <= LONGEST_LINE)
            g_string_append_c(line, (char)(byte ? byte : '?'));
    return byte != EOF || line->len > 0;
}

// Even a blank line is answered, or a driver that waits for each reply would hang.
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

int run_main(const Options *options) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    g_auto(Launch) launch = {0};
    int status = launch_start(&launch, options);
    if (status != EXIT_FINE)
        return status;
    print_state(launch.game, NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    while (read_line(line) && !ferror(stdout)) {
        bool is_whole = line->len <= LONGEST_LINE;
        char *text = g_strstrip(line->str +
                                (g_str_has_prefix(line->str, byte_order_mark) ? strlen(byte_order_mark) : 0));
        Command command;
        if (is_whole && command_parse(text, &command)) {
            game_apply(launch.game, command);
            print_state(launch.game, NULL);
        } else {
            g_autofree char *error =
                is_whole ? refusal(text) : g_strdup_printf("the line is over %d bytes long", LONGEST_LINE);
            print_state(launch.game, error);
        }
    }
    return EXIT_FINE;
}
