#include "app/command_lines.h"
#include "app/launch.h"
#include "app/output.h"
#include "app/run_errands.h"
#include "app/subcommands.h"

int run_main(const Options *options) {
    g_auto(Launch) launch = {0};
    int status = launch_start(&launch, options);
    if (status != EXIT_FINE)
        return status;
    print_script_errors(launch.game);
    print_json(run_answer(&launch, NULL));
    // Even a blank line is answered, or a driver that waits for each reply would hang.
    for (CommandLines lines = {.stream = stdin}; command_lines_next(&lines) && !ferror(stdout);) {
        if (!lines.is_cut && run_errand(&launch, options, lines.text))
            continue;
        Command command;
        g_autofree char *refusal = command_lines_parse(&lines, game_rules(launch.game), &command);
        if (!refusal)
            refusal = g_strdup(game_apply(launch.game, command));
        if (!refusal)
            print_script_errors(launch.game);
        print_json(run_answer(&launch, refusal));
    }
    return EXIT_FINE;
}
