#include "app/launch.h"
#include "app/output.h"
#include "app/stage.h"
#include "app/subcommands.h"
#include "platform/headless.h"

// Enough for a dialogue to have faded in.
static const double SETTLING_SECONDS = 1;

static bool shoot(const Options *options, Game *game, GError **error) {
    g_autoptr(Headless) context = NULL;
    g_autoptr(Stage) stage = stage_create(game->map, options->quality, !options->no_hud);
    context = headless_create(error);
    g_auto(Target) target = {0};
    if (!context || !stage_open(stage, headless_gl_loader(), game->map, error) ||
        !target_create(&target, options->width, options->height, 0, error))
        return false;
    // Not the player's own, so that the picture is the same for everyone.
    Settings settings = settings_default();
    g_autoptr(Session) session = session_create(game, &settings, NULL);
    interface_advance(session->interface, game, SETTLING_SECONDS);
    stage_draw(stage, session, &target);
    g_auto(Image) picture = target_read(&target);
    return image_save(&picture, options->out, error);
}

int shot_main(const Options *options) {
    g_auto(Launch) launch = {0};
    g_autoptr(GError) error = NULL;
    int status = launch_start(&launch, options);
    return status != EXIT_FINE || shoot(options, launch.game, &error) ? status : complain_of(error);
}
