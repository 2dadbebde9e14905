// Bakes the game's pictures. See docs/art.md.
#include "districts/counting/counting.h"
#include "monsters/monster.h"
#include "picture.h"
#include "png_file.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>

static const struct {
    const char *folder;
    const Picture *pictures;
} FAMILIES[] = {
    {.folder = "surfaces", .pictures = STONE_THEME_PICTURES},
    {.folder = "surfaces", .pictures = STREET_THEME_PICTURES},
    {.folder = "roofs", .pictures = ROOF_PICTURES},
    {.folder = "fixtures", .pictures = HOUSE_FRONT_PICTURES},
    {.folder = "props", .pictures = HOUSE_SIGN_PICTURES},
    {.folder = "scenery", .pictures = MONUMENT_PICTURES},
    {.folder = "surfaces", .pictures = GAOL_WALL_PICTURES},
    {.folder = "scenery", .pictures = GAOL_ENGINE_PICTURES},
    {.folder = "scenery", .pictures = ETHRA_STATUE_PICTURES},
    {.folder = "scenery", .pictures = PAY_QUEUE_PICTURES},
    {.folder = "actors", .pictures = ETHRA_DOOR_PICTURES},
    {.folder = "actors", .pictures = WATCH_GEAR_PICTURES},
    {.folder = "actors", .pictures = CORPORAL_PICTURES},
    {.folder = "actors", .pictures = ELDER_PICTURES},
    {.folder = "actors", .pictures = IDOL_PICTURES},
    {.folder = "fixtures", .pictures = FIXTURE_PICTURES},
    {.folder = "props", .pictures = PROP_PICTURES},
    {.folder = "props", .pictures = IRONWORK_PICTURES},
    {.folder = "props", .pictures = STONEWORK_PICTURES},
    {.folder = "monsters", .pictures = CISTERN_MONSTER_PICTURES},
    {.folder = "surfaces", .pictures = CISTERN_SURFACE_PICTURES},
    {.folder = "actors", .pictures = CISTERN_FITTING_PICTURES},
    {.folder = "actors", .pictures = CISTERN_PEOPLE_PICTURES},
    {.folder = "scenery", .pictures = CISTERN_SCENERY_PICTURES},
    {.folder = "monsters", .pictures = GAOL_MONSTER_PICTURES},
    {.folder = "surfaces", .pictures = SALT_THEME_PICTURES},
    {.folder = "scenery", .pictures = SALT_SCENERY_PICTURES},
    {.folder = "actors", .pictures = SALT_LIGHT_PICTURES},
    {.folder = "actors", .pictures = SALT_PEOPLE_PICTURES},
    {.folder = "monsters", .pictures = SALT_MONSTER_PICTURES},
    {.folder = "monsters", .pictures = MINT_MONSTER_PICTURES},
    {.folder = "surfaces", .pictures = MINT_SURFACE_PICTURES},
    {.folder = "actors", .pictures = MINT_ACTOR_PICTURES},
    {.folder = "scenery", .pictures = MINT_SCENERY_PICTURES},
    {.folder = "actors", .pictures = CONTAINER_PICTURES},
    {.folder = "actors", .pictures = MISSILE_PICTURES},
    {.folder = "actors", .pictures = WEB_PICTURES},
    {.folder = "actors", .pictures = BARRIER_PICTURES},
    {.folder = "actors", .pictures = INMATE_PICTURES},
    {.folder = "actors", .pictures = VISITOR_PICTURES},
    {.folder = "surfaces", .pictures = COUNTING_WALL_PICTURES},
    {.folder = "surfaces", .pictures = COUNTING_FLOOR_PICTURES},
    {.folder = "scenery", .pictures = COUNTING_SCENERY_PICTURES},
    {.folder = "actors", .pictures = COUNTING_FURNITURE_PICTURES},
    {.folder = "actors", .pictures = COUNTING_SHRINE_PICTURES},
    {.folder = "actors", .pictures = COUNTING_PEOPLE_PICTURES},
    {.folder = "monsters", .pictures = COUNTING_MONSTER_PICTURES},
    {.folder = "portraits", .pictures = FIGHTER_PICTURES},
    {.folder = "portraits", .pictures = WANDERER_PICTURES},
    {.folder = "portraits", .pictures = MYSTIC_PICTURES},
    {.folder = "keepers", .pictures = KEEPER_PICTURES},
    {.folder = "skies", .pictures = SKY_PICTURES},
    {.folder = "skies", .pictures = THORNWOOD_SKY_PICTURES},
    {.folder = "surfaces", .pictures = THORNWOOD_SURFACE_PICTURES},
    {.folder = "roofs", .pictures = THORNWOOD_CROWN_PICTURES},
    {.folder = "monsters", .pictures = THORNWOOD_MONSTER_PICTURES},
    {.folder = "scenery", .pictures = THORNWOOD_TREE_PICTURES},
    {.folder = "actors", .pictures = THORNWOOD_FOLK_PICTURES},
    {.folder = "actors", .pictures = THORNWOOD_WAYSIDE_PICTURES},
    {.folder = "actors", .pictures = THORNWOOD_FOLLOWER_PICTURES},
    {.folder = "surfaces", .pictures = THORNWOOD_TENT_PICTURES},
    {.folder = "roofs", .pictures = THORNWOOD_TENT_ROOF_PICTURES},
    {.folder = "ui", .pictures = INTERFACE_PICTURES},
};

static const char *const SUFFIXES[ASPECT_COUNT] = {"", "-side", "-back"};

typedef struct {
    const Picture *picture;
    Aspect aspect;
    const char *folder;
    GError *error;
} Job;

static char *job_name(const Job *job) {
    return g_strconcat(job->picture->name, SUFFIXES[job->aspect], NULL);
}

static bool bake(const Job *job, const char *folder, GError **error) {
    const Picture *picture = job->picture;
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        int cause = errno;
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), "Cannot make the folder %s: %s",
                    folder, g_strerror(cause));
        return false;
    }
    g_autofree char *name = job_name(job);
    g_autofree char *stem = g_build_filename(folder, name, NULL);
    if (picture->draw_sprite || picture->monster) {
        g_autofree Image *sprite =
            picture->monster ? monster_draw_aspect(picture->monster, job->aspect) : picture->draw_sprite();
        g_autofree char *path = g_strconcat(stem, ".png", NULL);
        return picture->is_paletted ? png_file_write_paletted(sprite, FULL_PALETTE, path, error)
                                    : png_file_write(sprite, path, error);
    }
    g_autofree Surface *surface = surface_create(&picture->surface);
    if (picture->decorate)
        picture->decorate(surface);
    return (picture->is_cutout ? surface_write_cutout : surface_write)(surface, stem, error);
}

static void run_job(void *job_pointer, void *root) {
    Job *job = job_pointer;
    g_autofree char *folder = g_build_filename(root, job->folder, NULL);
    g_autofree char *name = job_name(job);
    if (bake(job, folder, &job->error))
        g_print("Baked %s/%s\n", job->folder, name);
}

// A monster's own name asks for all its aspects.
static bool is_wanted(const Job *job, const char *const *names) {
    g_autofree char *name = job_name(job);
    return !names[0] || g_strv_contains(names, job->picture->name) || g_strv_contains(names, name);
}

// With no names, a job for every picture.
static GArray *plan_jobs(const char *const *names) {
    GArray *jobs = g_array_new(false, false, sizeof(Job));
    for (size_t i = 0; i < G_N_ELEMENTS(FAMILIES); i++) {
        for (const Picture *picture = FAMILIES[i].pictures; picture->name; picture++) {
            for (Aspect aspect = 0; aspect < (picture->monster ? ASPECT_COUNT : 1); aspect++) {
                Job job = {.picture = picture, .aspect = aspect, .folder = FAMILIES[i].folder};
                if (is_wanted(&job, names))
                    g_array_append_val(jobs, job);
            }
        }
    }
    return jobs;
}

static bool check_name(const char *name) {
    g_autoptr(GArray) matches = plan_jobs((const char *[]){name, NULL});
    if (matches->len > 0)
        return true;
    g_autoptr(GArray) all = plan_jobs((const char *[]){NULL});
    g_printerr("No picture is called '%s'. The pictures are:\n", name);
    for (guint i = 0; i < all->len; i++) {
        g_autofree char *known = job_name(&g_array_index(all, Job, i));
        g_printerr("  %s\n", known);
    }
    return false;
}

static bool run_jobs(GArray *jobs, char *root) {
    GThreadPool *pool = g_thread_pool_new(run_job, root, (int)g_get_num_processors(), false, NULL);
    for (guint i = 0; i < jobs->len; i++)
        g_thread_pool_push(pool, &g_array_index(jobs, Job, i), NULL);
    g_thread_pool_free(pool, false, true);

    bool succeeded = true;
    for (guint i = 0; i < jobs->len; i++) {
        g_autoptr(GError) error = g_array_index(jobs, Job, i).error;
        if (error) {
            g_printerr("%s\n", error->message);
            succeeded = false;
        }
    }
    return succeeded;
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, "");
    if (argc < 2 || argv[1][0] == '-') {
        g_printerr("Usage: baker FOLDER [PICTURE...]\n");
        return EXIT_FAILURE;
    }
    const char *const *names = (const char *const *)argv + 2;
    for (int i = 0; names[i]; i++)
        if (!check_name(names[i]))
            return EXIT_FAILURE;
    g_autoptr(GArray) jobs = plan_jobs(names);
    return run_jobs(jobs, argv[1]) ? EXIT_SUCCESS : EXIT_FAILURE;
}
