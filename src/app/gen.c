#include "app/nursery_draw.h"
#include "app/output.h"
#include "app/subcommands.h"
#include "base/error.h"
#include "gfx/gfx.h"
#include "gfx/target.h"
#include "platform/system.h"
#include "platform/window.h"
#include "ui/palette.h"

#include <errno.h>

// True if the picture must be drawn again.
static bool take_input(Nursery *nursery, Window *window, double wait) {
    const GArray *events = window_wait(window, wait);
    bool is_stale = false;
    for (guint i = 0; i < events->len; i++) {
        InputEvent event = g_array_index(events, InputEvent, i);
        if (event.kind == INPUT_PRESS || (event.kind == INPUT_REPEAT && event.control == CONTROL_SPACE))
            nursery_press(nursery, event.control);
        is_stale |= event.kind != INPUT_POINTER;
    }
    return is_stale;
}

static void run_loop(Nursery *nursery, Window *window, Canvas *canvas) {
    Target drawn_on = {0};
    bool is_stale = true;
    for (double then = system_seconds(); !nursery->wants_to_quit && !nursery->wants_to_walk;) {
        WindowState state = window_state(window);
        if (state.closing)
            return;
        if (is_stale && state.visible) {
            // A driver may resize its buffers only at the swap, so the first picture of a size is drawn
            // twice.
            is_stale = drawn_on.width != state.width || drawn_on.height != state.height;
            drawn_on = (Target){.width = state.width, .height = state.height};
            target_bind(&drawn_on);
            gfx_clear(rgb(COLOUR_INK));
            canvas_begin(canvas, state.width, state.height);
            nursery_draw(nursery, canvas);
            canvas_end(canvas);
            window_present(window);
        }
        is_stale |= take_input(nursery, window, is_stale && state.visible ? 0 : nursery_rest(nursery));
        double now = system_seconds();
        is_stale |= nursery_advance(nursery, now - then);
        then = now;
    }
}

static bool watch_in_window(Nursery *nursery, const Options *options, GError **error) {
    ImageQueue *images = image_queue_create(nursery->data_folder);
    canvas_request_images(images);
    g_autoptr(Window) window = window_create(
        &(WindowDesc){.title = "Cad Anam", .width = options->width, .height = options->height, .vsync = true},
        error);
    Batch *batch =
        window && gfx_start(window_gl_loader(), error) ? batch_create(nursery->data_folder, error) : NULL;
    Canvas *canvas = batch ? canvas_create(nursery->data_folder, images, batch, error) : NULL;
    bool is_open = canvas;
    if (is_open)
        run_loop(nursery, window, canvas);
    canvas_destroy(canvas);
    batch_destroy(batch);
    image_queue_destroy(images);
    return is_open;
}

// Through a file, so that it is played as any other world is, and can be edited meanwhile.
static int walk(const char *text, const Options *options) {
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "cadanam", NULL);
    g_autofree char *path = g_build_filename(folder, "generated.xml", NULL);
    g_autoptr(GError) error = NULL;
    if (g_mkdir_with_parents(folder, 0700) != 0)
        fail(&error, "cannot make %s: %s", folder, g_strerror(errno));
    if (error || !g_file_set_contents(path, text, -1, &error))
        return complain_of(error);
    printf("Walking %s\n", path);
    fflush(stdout);
    Options to_play = *options;
    to_play.worlds = (char *[]){path, NULL};
    to_play.has_world = true;
    return play_main(&to_play);
}

static int watch(const Generator *generator, const char *data_folder, const Options *options) {
    if (!window_system_start()) {
        complain("there is no display to open a window on. Without --watch, gen needs none");
        return EXIT_FAULT;
    }
    g_autoptr(Nursery) nursery = nursery_create(generator, data_folder, options->recipe);
    g_autoptr(GError) error = NULL;
    bool is_fine = watch_in_window(nursery, options, &error);
    window_system_stop();
    if (!is_fine)
        return complain_of(error);
    return nursery->wants_to_walk && nursery_is_done(nursery) ? walk(nursery->text, options) : EXIT_FINE;
}

int gen_main(const Options *options) {
    g_autofree char *data_folder = system_data_folder();
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(Generator) generator = generator_create(data_folder, diagnostics);
    print_diagnostics(diagnostics, stderr);
    if (!generator)
        return EXIT_FAULT;
    if (options->watch)
        return watch(generator, data_folder, options);
    g_autofree char *text = generate_world(generator, &options->recipe);
    fputs(text, stdout);
    return EXIT_FINE;
}
