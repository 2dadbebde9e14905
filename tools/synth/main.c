// Makes the game's sounds. See docs/sound.md.
#include "master.h"
#include "ogg_file.h"
#include "recipe.h"

#include <stdlib.h>

// Room for any sound that ends. What it does not fill is cut off.
static const double LONGEST_EFFECT = 8.5;

typedef struct {
    const char *folder;
    const Recipe *recipes;
    Encoding encoding;
} Family;

#define EFFECTS(recipes)                                                                                     \
    {                                                                                                        \
        "effects", recipes, {                                                                                \
            1, 0.2F, 13                                                                                      \
        }                                                                                                    \
    }

static const Family FAMILIES[] = {
    EFFECTS(STEPS),
    EFFECTS(DUNGEON_SOUNDS),
    EFFECTS(THING_SOUNDS),
    EFFECTS(PRESENCES),
    EFFECTS(BLOWS),
    EFFECTS(SPELLS),
    EFFECTS(BATTLE_SOUNDS),
    EFFECTS(MENU_SOUNDS),
    EFFECTS(STORY_SOUNDS),
    {"effects", JINGLES, {2, 0.2F, 9}},
    {"ambience", AMBIENCES, {2, 0, 8}},
    {"music", MUSIC, {2, 0.2F, 7}},
};

static bool make_variant(const Family *family, const Recipe *recipe, const char *folder, int variant,
                         GError **error) {
    g_autofree char *file = recipe->variants ? g_strdup_printf("%s-%d.ogg", recipe->name, variant + 1)
                                             : g_strconcat(recipe->name, ".ogg", NULL);
    g_autofree char *path = g_build_filename(folder, file, NULL);
    bool loops = recipe->seconds > 0;
    g_auto(Track) track = track_create(loops ? recipe->seconds : LONGEST_EFFECT, loops, file);
    recipe->make(&track);
    room_apply(&track, recipe->room);
    master(&track, recipe->loudness, family->encoding.channels);
    return ogg_file_write(&track, family->encoding, path, error);
}

static bool make(const Family *family, const Recipe *recipe, const char *root) {
    g_autofree char *folder = g_build_filename(root, family->folder, NULL);
    g_mkdir_with_parents(folder, 0777);
    g_autoptr(GError) error = NULL;
    for (int variant = 0; variant < MAX(recipe->variants, 1); variant++) {
        if (!make_variant(family, recipe, folder, variant, &error)) {
            g_printerr("%s\n", error->message);
            return false;
        }
    }
    g_print("Made %s/%s\n", family->folder, recipe->name);
    return true;
}

// With no name, it makes them all.
static bool make_named(const char *root, const char *name) {
    bool is_known = false;
    for (const Family *family = FAMILIES; family < FAMILIES + G_N_ELEMENTS(FAMILIES); family++) {
        for (const Recipe *recipe = family->recipes; recipe->name; recipe++) {
            if (name && !g_str_equal(name, recipe->name))
                continue;
            if (!make(family, recipe, root))
                return false;
            is_known = true;
        }
    }
    if (!is_known)
        g_printerr("No sound is called '%s'.\n", name);
    return is_known;
}

int main(int argc, char **argv) {
    if (argc < 2 || argv[1][0] == '-') {
        g_printerr("Usage: synth FOLDER [SOUND...]\n");
        return EXIT_FAILURE;
    }
    for (int i = 2; i < MAX(argc, 3); i++)
        if (!make_named(argv[1], argv[i]))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
