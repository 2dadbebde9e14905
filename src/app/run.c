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
    run_lines(&launch, options, stdin);
    return EXIT_FINE;
}
