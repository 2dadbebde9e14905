#include "app/pictures.h"

#include "gfx/image.h"

static bool check_file(const Surface *surface, const char *path, PictureCheck depth,
                       Diagnostics *diagnostics) {
    g_autoptr(GError) error = NULL;
    g_auto(Image) image = {0};
    if (!path ||
        (depth == PICTURES_DECODED ? image_load(&image, path, &error) : image_probe(&image, path, &error)))
        return true;
    origin_report(&surface->origin, diagnostics, CODE_FILE, "%s: export it again from a picture editor",
                  error->message);
    return false;
}

bool pictures_check(const World *world, PictureCheck depth, Diagnostics *diagnostics) {
    bool are_sound = true;
    for (guint i = 0; i < world->surfaces->len; i++) {
        const Surface *surface = g_ptr_array_index(world->surfaces, i);
        if (surface->is_modders) {
            are_sound &= check_file(surface, surface->path, depth, diagnostics);
            are_sound &= check_file(surface, surface->normal_path, depth, diagnostics);
        }
    }
    return are_sound;
}
