#include "app/draw_picture.h"
#include "app/draw_text.h"
#include "app/launch.h"
#include "app/output.h"
#include "app/subcommands.h"

int draw_main(const Options *options) {
    g_auto(Launch) launch = {0};
    int status = launch_start(&launch, options);
    if (status != EXIT_FINE)
        return status;
    g_auto(Survey) survey = survey_of(launch.game->dungeon, options->map ? launch.game->map->index : -1);
    g_autoptr(GError) error = NULL;
    if (!options->out)
        survey_print(&survey);
    else if (!survey_save_picture(&survey, options->out, &error))
        return complain_of(error);
    return EXIT_FINE;
}
