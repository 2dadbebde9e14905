#include "app/output.h"
#include "app/subcommands.h"
#include "platform/system.h"

int gen_main(const Options *options) {
    g_autofree char *data_folder = system_data_folder();
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(Generator) generator = generator_create(data_folder, diagnostics);
    print_diagnostics(diagnostics, stderr);
    if (!generator)
        return EXIT_FAULT;
    g_autofree char *text = generate_world(generator, &options->recipe);
    fputs(text, stdout);
    return EXIT_FINE;
}
