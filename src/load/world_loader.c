#include "load/world_loader.h"

#include "base/text.h"
#include "load/map_reader.h"
#include "load/placings.h"
#include "load/quests.h"
#include "load/sound_files.h"
#include "load/world_files.h"
#include "load/xml_attribute.h"
#include "load/xml_batch.h"
#include "load/xml_shape.h"

static const char *const raw_blocks[] = {"walls", "marks", "script", NULL};

typedef struct {
    Loading loading;
    int earlier_error_count; // the caller may have used the list for another world
    XmlDocument *document;   // the latest
} Loader;

static bool has_failed(const Loader *loader) {
    return diagnostics_count_of(loader->loading.diagnostics, SEVERITY_ERROR) > loader->earlier_error_count;
}

// Any name might have been defined in what was not read.
static void excuse_unknown_names(Loading *loading) {
    loading->links.maps.is_incomplete = loading->themes.names.is_incomplete = true;
    loading->flags.keys.is_incomplete = loading->flags.gates.is_incomplete = true;
    rulebook_excuse_unknown_names(&loading->rulebook);
}

static void read_themes(Loading *loading, const XmlElement *root) {
    for (const XmlElement *element = xml_child(root, "theme"); element; element = xml_next(element, "theme"))
        themes_read(&loading->themes, &loading->surfaces, element);
}

static void read_maps(Loading *loading, const XmlElement *root) {
    for (const XmlElement *element = xml_child(root, "map"); element && !loading->is_over_limit;
         element = xml_next(element, "map")) {
        loading->is_over_limit = loading->links.layouts->len == WORLD_MAX_MAPS;
        if (loading->is_over_limit)
            xml_report(element, CODE_LIMIT, "this map is over the limit of %d in a world: remove some",
                       WORLD_MAX_MAPS);
        else
            map_read(loading, element);
    }
}

// The first file to give it has its way.
static void read_caption(World *world, const XmlElement *root, const char *name, const char **caption) {
    g_autofree char *text = xml_folded(root, name);
    if (!text || !*text || !xml_check_name_length(root, name) || *caption)
        return;
    g_autofree char *printable = text_printable(text);
    *caption = world_keep_string(world, printable);
}

static const char *advise_on_child(const char *name) {
    return text_find(name, feature_names) >= 0 ? "move it inside the <map> that it stands in" : NULL;
}

static void read_root(Loading *loading, const XmlElement *root) {
    if (xml_is(root, "maps")) {
        xml_check_shape(root, &(XmlShape){.attributes = NAMES("title", "about"),
                                          .children = NAMES("map", "quest", "theme", RULE_ELEMENTS),
                                          .child_advice = advise_on_child});
        read_caption(loading->world, root, "title", &loading->world->title);
        read_caption(loading->world, root, "about", &loading->world->about);
        rulebook_declare(&loading->rulebook, root);
        read_themes(loading, root);
        read_maps(loading, root);
        quests_read(loading, root);
    } else if (xml_is(root, "rules")) {
        xml_check_shape(root, &(XmlShape){.children = NAMES("quest", "theme", RULE_ELEMENTS)});
        quests_read(loading, root);
        rulebook_declare(&loading->rulebook, root);
        read_themes(loading, root);
    } else if (xml_is(root, "map") || xml_which(root, NAMES("quest", "theme", RULE_ELEMENTS)) >= 0) {
        const char *parent = xml_is(root, "map") ? "maps" : "rules";
        xml_report(root, CODE_STRUCTURE, "this %s must stand inside <%s>: add <%s> before it and </%s> after",
                   xml_name(root), parent, parent, parent);
        excuse_unknown_names(loading);
    } else {
        xml_report_unknown(root, NAMES("maps", "rules"));
    }
}

// Takes the document, which is NULL if its file could not be read.
static void read_document(Loader *loader, XmlDocument *document) {
    loader->document = document;
    if (document)
        read_root(&loader->loading, xml_root(document));
    if (!document || loader->loading.is_over_limit)
        excuse_unknown_names(&loader->loading);
}

static void drop_document(Loader *loader) {
    rulebook_take(&loader->loading.rulebook, g_steal_pointer(&loader->document));
}

static void read_file(Loader *loader, const char *path) {
    drop_document(loader);
    read_document(loader, path ? xml_document_read(path, raw_blocks, loader->loading.diagnostics) : NULL);
}

static void read_batch(Loader *loader, const GPtrArray *paths) {
    XmlBatch *batch = xml_batch_create(paths, raw_blocks, loader->loading.diagnostics);
    for (guint i = 0; i < paths->len; i++) {
        read_document(loader, xml_batch_next(batch));
        drop_document(loader);
    }
    xml_batch_destroy(batch);
}

static void read_games_own(Loader *loader, const char *data_folder) {
    Loading *loading = &loader->loading;
    g_autofree char *folder = g_build_filename(data_folder, "data", NULL);
    g_autoptr(GPtrArray) files = world_files_list(folder, loading->diagnostics);
    loading->surfaces.trusts_names = true;
    if (files)
        read_batch(loader, files);
    loading->surfaces.trusts_names = false;
    themes_end_games_own(&loading->themes);
    rulebook_end_games_own(&loading->rulebook);
    const char *lack = has_failed(loader) ? NULL : rulebook_lack(&loading->rulebook);
    if (lack)
        diagnostics_add_for_path(loading->diagnostics, folder, CODE_STRUCTURE,
                                 "the game's own data lacks %s: put it back, or install the game again",
                                 lack);
}

// `folder` is where the world's own pictures are.
static void begin_loading(Loader *loader, const char *folder, const char *data_folder,
                          Diagnostics *diagnostics) {
    World *world = world_create();
    world->folder = world_keep_string(world, folder);
    *loader = (Loader){.loading = {.world = world,
                                   .diagnostics = diagnostics,
                                   .links = links_create(world, diagnostics),
                                   .flags = flags_create(world, diagnostics),
                                   .fights = fights_create(world),
                                   .scripts = scripts_create(world),
                                   .surfaces = surfaces_create(world, folder, data_folder, diagnostics),
                                   .themes = themes_create(world, diagnostics),
                                   .rulebook = rulebook_create(world, diagnostics)},
                       .earlier_error_count = diagnostics_count_of(diagnostics, SEVERITY_ERROR)};
    read_games_own(loader, data_folder);
}

static World *finish_loading(Loader *loader, ScriptCompiler compile) {
    Loading *loading = &loader->loading;
    if (loading->links.layouts->len == 0 && !has_failed(loader))
        xml_report(xml_root(loader->document), CODE_STRUCTURE,
                   "this world has no map: write <maps><map name=\"Cellar\"><walls>|_</walls></map></maps>");
    drop_document(loader);
    links_resolve(&loading->links);
    flags_resolve(&loading->flags);
    themes_resolve(&loading->themes);
    loading->rulebook.scripts = &loading->scripts;
    rulebook_resolve(&loading->rulebook, &loading->surfaces, &loading->flags.keys);
    placings_check(loading->world, loading->diagnostics);
    scripts_resolve(&loading->scripts);
    quests_resolve(loading);
    if (compile && loading->world->scripts->len > 0)
        compile(loading->world, !has_failed(loader), loading->diagnostics);
    scripts_find_pictures(loading->world, &loading->surfaces);
    sounds_find(loading->world, loading->diagnostics);
    scripts_clear(&loading->scripts);
    rulebook_clear(&loading->rulebook);
    links_clear(&loading->links);
    fights_clear(&loading->fights);
    flags_clear(&loading->flags);
    themes_clear(&loading->themes);
    surfaces_clear(&loading->surfaces);
    if (has_failed(loader))
        g_clear_pointer(&loading->world, world_destroy);
    return loading->world;
}

// Unless it `has_neighbours`, a world of one file is its own folder, in which nothing can be found.
static World *load_files(const char *path, bool has_neighbours, const char *data_folder,
                         ScriptCompiler compile, Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) files = world_files_list(path, diagnostics);
    if (!files)
        return NULL;
    if (files->len == 0) {
        diagnostics_add_for_path(diagnostics, path, CODE_STRUCTURE,
                                 "this folder has no .xml file: add one, or use the folder that holds them");
        return NULL;
    }
    const char *first = g_ptr_array_index(files, 0);
    g_autofree char *folder =
        has_neighbours || !g_str_equal(first, path) ? g_path_get_dirname(first) : g_strdup(path);
    Loader loader;
    begin_loading(&loader, folder, data_folder, diagnostics);
    for (guint i = 0; i < files->len && !loader.loading.is_over_limit; i++) {
        const char *file = g_ptr_array_index(files, i);
        read_file(&loader, world_files_check_inside(path, file, diagnostics) ? file : NULL);
    }
    return finish_loading(&loader, compile);
}

World *world_load(const char *path, const char *data_folder, ScriptCompiler compile,
                  Diagnostics *diagnostics) {
    return load_files(path, true, data_folder, compile, diagnostics);
}

World *world_load_alone(const char *path, const char *data_folder, ScriptCompiler compile,
                        Diagnostics *diagnostics) {
    return load_files(path, false, data_folder, compile, diagnostics);
}

World *world_load_bytes(const char *name, const void *bytes, size_t size, const char *data_folder,
                        Diagnostics *diagnostics) {
    g_autofree char *folder = g_path_get_dirname(name);
    Loader loader;
    begin_loading(&loader, folder, data_folder, diagnostics);
    read_document(&loader, xml_document_parse(name, bytes, size, raw_blocks, diagnostics));
    return finish_loading(&loader, NULL);
}
