#include "load/surfaces.h"

#include "base/text.h"
#include "load/picture_files.h"
#include "load/xml_attribute.h"

#include <string.h>

#define SEPARATORS " ,\t\n\r"
#define OPEN_SKY "sky"
#define PICTURE_REMEDY "name a .png or .jpg file in the world's folder"

const char *const role_names[ROLE_COUNT] = {"wall", "floor",  "ceiling", "door",   "roof",
                                            "trim", "banner", "grate",   "sconce", "litter"};

static Shelf create_shelf(const char *data_folder, const char *name, const char *noun) {
    return (Shelf){.folder = g_build_filename(data_folder, "textures", name, NULL),
                   .names = name_table_create(noun, PICTURE_REMEDY)};
}

Surfaces surfaces_create(World *world, const char *folder, const char *data_folder,
                         Diagnostics *diagnostics) {
    Surfaces surfaces = {
        .world = world,
        .diagnostics = diagnostics,
        .folder = folder,
        .shelves = {create_shelf(data_folder, "surfaces", "surface or picture"),
                    create_shelf(data_folder, "skies", "sky or picture"),
                    create_shelf(data_folder, "monsters", "monster's picture"),
                    create_shelf(data_folder, "portraits", "portrait's picture"),
                    create_shelf(data_folder, "keepers", "keeper's picture"),
                    create_shelf(data_folder, "roofs", "roof or picture"),
                    create_shelf(data_folder, "scenery", "prop's picture"),
                    create_shelf(data_folder, "actors", "actor's picture")},
        .figures = {.names = name_table_create("picture", PICTURE_REMEDY), .is_listed = true},
        .by_path = g_hash_table_new(g_str_hash, g_str_equal)};
    surfaces.shelves[SHELF_SURFACES].has_normals = true;
    return surfaces;
}

static void clear_shelf(Shelf *shelf) {
    g_free(shelf->folder);
    name_table_clear(&shelf->names);
}

void surfaces_clear(Surfaces *surfaces) {
    for (int kind = 0; kind < SHELF_COUNT; kind++)
        clear_shelf(&surfaces->shelves[kind]);
    clear_shelf(&surfaces->figures);
    g_hash_table_unref(surfaces->by_path);
}

static const char *keep_path(Surfaces *surfaces, const Shelf *shelf, const char *name, const char *ending) {
    g_autofree char *path = g_strconcat(shelf->folder, G_DIR_SEPARATOR_S, name, ending, NULL);
    return world_keep_string(surfaces->world, path);
}

static void shelve(Surfaces *surfaces, Shelf *shelf, const char *name) {
    name_table_set(&shelf->names, world_keep_string(surfaces->world, name),
                   (char *)keep_path(surfaces, shelf, name, ".png"));
}

// NULL if the game has no texture of that name.
static const char *find_on_shelf(Surfaces *surfaces, Shelf *shelf, const char *name) {
    const char *path = name_table_find(&shelf->names, name);
    if (path || picture_has_extension(name, strlen(name)))
        return path;
    if (surfaces->trusts_names) {
        shelve(surfaces, shelf, name);
    } else if (!shelf->is_listed) {
        g_autoptr(GPtrArray) files = picture_list(shelf->folder);
        for (guint i = 0; i < files->len; i++) {
            char *file = g_ptr_array_index(files, i);
            *strrchr(file, '.') = '\0';
            shelve(surfaces, shelf, file);
        }
        shelf->is_listed = true;
    }
    return name_table_find(&shelf->names, name);
}

bool surfaces_is_on_shelf(Surfaces *surfaces, ShelfKind kind, const char *name) {
    return find_on_shelf(surfaces, &surfaces->shelves[kind], name);
}

// The modder's pictures join the shelf with no path, so that they can be suggested.
static void report_unknown(Surfaces *surfaces, Shelf *shelf, const char *name, const Origin *origin) {
    if (!shelf->has_suggestions) {
        g_autoptr(GPtrArray) files = picture_list(surfaces->folder);
        for (guint i = 0; i < files->len; i++)
            name_table_set(&shelf->names, world_keep_string(surfaces->world, g_ptr_array_index(files, i)),
                           NULL);
        if (shelf == &surfaces->shelves[SHELF_SURFACES] || shelf == &surfaces->shelves[SHELF_ROOFS])
            name_table_set(&shelf->names, OPEN_SKY, NULL);
        shelf->has_suggestions = true;
    }
    name_table_resolve(&shelf->names, name, origin, surfaces->diagnostics);
}

static const Surface *add_surface(Surfaces *surfaces, Surface surface) {
    if (surface.is_modders && ++surfaces->own_count > WORLD_MAX_OWN_PICTURES) {
        if (surfaces->own_count == WORLD_MAX_OWN_PICTURES + 1)
            origin_report(&surface.origin, surfaces->diagnostics, CODE_LIMIT,
                          "this is over the limit of %d pictures in a world: use fewer",
                          WORLD_MAX_OWN_PICTURES);
        return NULL;
    }
    surface.name = world_keep_string(surfaces->world, surface.name);
    Surface *kept = world_keep(surfaces->world, &surface, sizeof surface);
    g_ptr_array_add(surfaces->world->surfaces, kept);
    if (surface.path)
        g_hash_table_insert(surfaces->by_path, (char *)surface.path, kept);
    return kept;
}

static const Surface *add_picture(Surfaces *surfaces, const char *name, const char *path,
                                  const Origin *origin) {
    g_autofree char *normal = picture_find_normal(path);
    Surface surface = {.name = name,
                       .path = world_keep_string(surfaces->world, path),
                       .normal_path = world_keep_string(surfaces->world, normal),
                       .is_modders = true,
                       .origin = *origin};
    if (picture_check(surfaces->folder, path, origin, surfaces->diagnostics) &&
        (!normal || picture_check(surfaces->folder, normal, origin, surfaces->diagnostics)))
        return add_surface(surfaces, surface);
    g_hash_table_insert(surfaces->by_path, (char *)surface.path, NULL);
    return NULL;
}

static const Surface *find(Surfaces *surfaces, Shelf *shelf, const char *name, const Origin *origin) {
    const char *games_path = find_on_shelf(surfaces, shelf, name);
    g_autofree char *path = games_path ? g_strdup(games_path) : picture_path(surfaces->folder, name);
    void *known = NULL;
    if (path && g_hash_table_lookup_extended(surfaces->by_path, path, NULL, &known))
        return known;
    if (games_path)
        return add_surface(surfaces,
                           (Surface){.name = name,
                                     .path = games_path,
                                     .normal_path = shelf->has_normals
                                                        ? keep_path(surfaces, shelf, name, "-normal.png")
                                                        : NULL,
                                     .origin = *origin});
    if (path && picture_has_extension(name, strlen(name)) && picture_is_there(path))
        return add_picture(surfaces, name, path, origin);
    g_autofree char *typed = text_brief(name);
    if (path)
        report_unknown(surfaces, shelf, name, origin);
    else
        origin_report(origin, surfaces->diagnostics, CODE_BAD_VALUE,
                      "\"%s\" is not a path down from the world's folder: put the picture there or in a "
                      "subfolder, and name it as in \"art/moss.png\"",
                      typed);
    return NULL;
}

const Surface *surfaces_find(Surfaces *surfaces, ShelfKind kind, const char *name, const Origin *origin) {
    return find(surfaces, &surfaces->shelves[kind], name, origin);
}

const Surface *surfaces_find_figure(Surfaces *surfaces, const char *name, const Origin *origin) {
    static const ShelfKind kinds[] = {SHELF_ACTORS, SHELF_MONSTERS, SHELF_SCENERY, SHELF_KEEPERS,
                                      SHELF_PORTRAITS};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (surfaces_is_on_shelf(surfaces, kinds[i], name))
            return surfaces_find(surfaces, kinds[i], name, origin);
    // Looking for a name that is not a file's has listed every shelf.
    Shelf *figures = &surfaces->figures;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        for (char **known = (char **)surfaces->shelves[kinds[i]].names.names->pdata; *known; known++)
            name_table_set(&figures->names, *known, NULL);
    return find(surfaces, figures, name, origin);
}

static const Surface *find_open_sky(Surfaces *surfaces, Role role, const Origin *origin) {
    if (role != ROLE_CEILING && role != ROLE_ROOF) {
        origin_report(origin, surfaces->diagnostics, CODE_BAD_VALUE,
                      "only a ceiling or a roof can be sky: give %s a surface or a picture",
                      role_names[role]);
        return NULL;
    }
    if (!surfaces->open_sky)
        surfaces->open_sky = add_surface(surfaces, (Surface){.name = OPEN_SKY, .origin = *origin});
    return surfaces->open_sky;
}

// Up to the end of the first word that ends as a picture's name does; 0 if none does.
static size_t picture_name_length(const char *list) {
    for (size_t length = 0; list[length]; length += strspn(list + length, SEPARATORS)) {
        length += strcspn(list + length, SEPARATORS);
        if (picture_has_extension(list, length))
            return length;
    }
    return 0;
}

// A file's name may hold spaces and commas, so the longer reading wins wherever there is such a file.
static char *first_name(Surfaces *surfaces, ShelfKind shelf, const char *list) {
    g_autofree char *word = g_strndup(list, strcspn(list, SEPARATORS));
    g_autofree char *picture = g_strndup(list, picture_name_length(list));
    g_autofree char *path = strlen(picture) > strlen(word) ? picture_path(surfaces->folder, picture) : NULL;
    if (path && picture_is_there(path))
        return g_steal_pointer(&picture);
    if (strcmp(word, OPEN_SKY) == 0 || find_on_shelf(surfaces, &surfaces->shelves[shelf], word))
        return g_steal_pointer(&word);
    // Nothing has this name. Where it looks like a file's, it is best reported whole.
    const char *name = *picture ? picture : strchr(list, '.') ? list : word;
    return g_strchomp(g_strndup(name, strcspn(name, ",")));
}

void surfaces_read(Surfaces *surfaces, const XmlElement *element, const Origin *origin, Role role,
                   Variants *variants) {
    const char *list = xml_attribute(element, role_names[role]);
    if (!list)
        return;
    *variants = (Variants){0};
    ShelfKind shelf = role == ROLE_ROOF ? SHELF_ROOFS : role_is_cutout(role) ? SHELF_SCENERY : SHELF_SURFACES;
    int named = 0;
    for (; *(list += strspn(list, SEPARATORS)) && named < MAX_VARIANTS; named++) {
        g_autofree char *name = first_name(surfaces, shelf, list);
        list += strlen(name);
        const Surface *surface = strcmp(name, OPEN_SKY) == 0 ? find_open_sky(surfaces, role, origin)
                                                             : surfaces_find(surfaces, shelf, name, origin);
        if (surface)
            variants->items[variants->count++] = surface;
    }
    if (*list)
        xml_report_value(element, role_names[role], CODE_LIMIT,
                         "is over the limit of %d surfaces: list fewer", MAX_VARIANTS);
    else if (named == 0 && !role_is_cutout(role) && role != ROLE_BANNER && role != ROLE_GRATE)
        xml_report_value(element, role_names[role], CODE_BAD_VALUE,
                         "is blank: name a surface or a picture, or delete it");
}

void surfaces_read_sky(Surfaces *surfaces, const XmlElement *element, const Origin *origin,
                       const Surface **sky) {
    g_autofree char *name = g_strdup(xml_attribute(element, "sky"));
    if (xml_is_blank(element, "sky"))
        xml_report_value(element, "sky", CODE_BAD_VALUE, "is blank: name a sky or a picture, or delete it");
    else if (name)
        *sky = surfaces_find(surfaces, SHELF_SKIES, g_strstrip(name), origin);
}

static bool add_within_limit(GHashTable *shown, const Variants *roles, int role_count) {
    for (const Variants *role = roles; role < roles + role_count; role++)
        for (int i = 0; i < role->count; i++)
            if (role->items[i]->path)
                g_hash_table_add(shown, (void *)role->items[i]);
    return g_hash_table_size(shown) <= MAP_MAX_SURFACES;
}

void surfaces_check_count(const Map *map, Diagnostics *diagnostics) {
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    const Origin *fault = add_within_limit(shown, map->theme->surfaces, ROLE_COUNT) ? NULL : &map->origin;
    for (int i = 0; i < map_feature_count(map) && !fault; i++) {
        const Feature *feature = map_feature(map, i);
        if ((feature->paint && !add_within_limit(shown, feature->paint, PAINTED_ROLE_COUNT)) ||
            (feature->picture && !add_within_limit(shown, &(Variants){{feature->picture}, 1}, 1)))
            fault = &feature->origin;
    }
    if (fault)
        origin_report(
            fault, diagnostics, CODE_LIMIT,
            "this is over the limit of %d different surfaces on a map, its theme's included: use fewer, "
            "or split the map",
            MAP_MAX_SURFACES);
}
