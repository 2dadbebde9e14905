#include "app/own_files.h"

#include "audio/ogg.h"
#include "gfx/image.h"
#include "load/sound_files.h"

static bool check_picture(const Surface *surface, const char *path, FileCheck depth,
                          Diagnostics *diagnostics) {
    g_autoptr(GError) error = NULL;
    g_auto(Image) image = {0};
    if (!path ||
        (depth == FILES_DECODED ? image_load(&image, path, &error) : image_probe(&image, path, &error)))
        return true;
    origin_report(&surface->origin, diagnostics, CODE_FILE, "%s: export it again from a picture editor",
                  error->message);
    return false;
}

static bool check_sound(const OwnSound *sound, FileCheck depth, Diagnostics *diagnostics) {
    if (!sound->is_found)
        return true;
    g_autoptr(GError) error = NULL;
    g_autoptr(Ogg) ogg = ogg_open(sound->path, &error);
    if (ogg && (depth == FILES_PROBED || ogg_check(ogg, sound->is_ambience, &error)))
        return true;
    sound_report(sound, diagnostics, CODE_FILE, error->message);
    return !sound->is_ambience;
}

bool own_files_check(const World *world, FileCheck depth, Diagnostics *diagnostics) {
    bool are_readable = true;
    for (guint i = 0; i < world->surfaces->len; i++) {
        const Surface *surface = g_ptr_array_index(world->surfaces, i);
        if (surface->is_modders) {
            are_readable &= check_picture(surface, surface->path, depth, diagnostics);
            are_readable &= check_picture(surface, surface->normal_path, depth, diagnostics);
        }
    }
    for (guint i = 0; i < world->sounds->len; i++)
        are_readable &= check_sound(&g_array_index(world->sounds, OwnSound, i), depth, diagnostics);
    return are_readable;
}
