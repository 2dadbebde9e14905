#include "load/world_loader.h"

#include "load/map_reader.h"
#include "load/world_files.h"
#include "load/xml_attribute.h"
#include "load/xml_shape.h"

static const char *const raw_blocks[] = {"walls", "marks", NULL};

typedef struct {
    World *world;
    Diagnostics *diagnostics;
    int earlier_error_count; // the caller may have used the list for another world
    int map_count;           // faulty ones too
    GHashTable *map_files;   // from the name of a map to that of its file
    XmlDocument *document;   // the latest; each is dropped for the next, so a large world needs little memory
} Loader;

static Loader begin_loading(Diagnostics *diagnostics) {
    return (Loader){.world = world_create(),
                    .diagnostics = diagnostics,
                    .earlier_error_count = diagnostics_count_of(diagnostics, SEVERITY_ERROR),
                    .map_files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
}

static bool has_failed(const Loader *loader) {
    return diagnostics_count_of(loader->diagnostics, SEVERITY_ERROR) > loader->earlier_error_count;
}

static bool is_over_map_limit(const Loader *loader) {
    return loader->map_count > WORLD_MAX_MAPS;
}

static void claim_name(Loader *loader, const XmlElement *map) {
    const char *name = xml_attribute(map, "name");
    if (!name || !*name)
        return;
    const char *file = g_hash_table_lookup(loader->map_files, name);
    if (file)
        xml_report_value(map, "name", CODE_STRUCTURE,
                         "is already the name of an earlier map in %s: rename one", file);
    else
        g_hash_table_insert(loader->map_files, g_strdup(name), g_path_get_basename(xml_file(map)));
}

static void read_maps(Loader *loader, const XmlElement *maps) {
    xml_check_shape(maps, &(XmlShape){.children = NAMES("map")});
    for (const XmlElement *element = xml_child(maps, "map"); element; element = xml_next(element, "map")) {
        loader->map_count++;
        if (is_over_map_limit(loader)) {
            xml_report(element, CODE_LIMIT, "this map is over the limit of %d in a world: remove some",
                       WORLD_MAX_MAPS);
            return;
        }
        claim_name(loader, element);
        Map *map = map_read(element);
        if (map)
            g_ptr_array_add(loader->world->maps, map);
    }
}

static void read_document(Loader *loader) {
    if (!loader->document)
        return;
    const XmlElement *root = xml_root(loader->document);
    if (xml_is(root, "maps"))
        read_maps(loader, root);
    else if (xml_is(root, "map"))
        xml_report(root, CODE_STRUCTURE,
                   "a map must stand inside <maps>: add <maps> before it and </maps> after");
    else
        xml_report_unknown(root, NAMES("maps"));
}

static World *finish_loading(Loader *loader) {
    if (loader->map_count == 0 && !has_failed(loader))
        xml_report(xml_root(loader->document), CODE_STRUCTURE,
                   "this world has no map: write <maps><map name=\"Cellar\"><walls>|_</walls></map></maps>");
    xml_document_destroy(loader->document);
    g_hash_table_unref(loader->map_files);
    if (has_failed(loader))
        g_clear_pointer(&loader->world, world_destroy);
    return loader->world;
}

World *world_load(const char *path, G_GNUC_UNUSED const char *data_folder, Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) files = world_files_list(path, diagnostics);
    if (!files)
        return NULL;
    if (files->len == 0) {
        diagnostics_add_for_path(diagnostics, path, CODE_STRUCTURE,
                                 "this folder has no .xml file: add one, or name the folder that holds them");
        return NULL;
    }
    Loader loader = begin_loading(diagnostics);
    for (guint i = 0; i < files->len && !is_over_map_limit(&loader); i++) {
        const char *file = g_ptr_array_index(files, i);
        if (!world_files_check_inside(path, file, diagnostics))
            continue;
        xml_document_destroy(loader.document);
        loader.document = xml_document_read(file, raw_blocks, diagnostics);
        read_document(&loader);
    }
    return finish_loading(&loader);
}

World *world_load_bytes(const char *name, const void *bytes, size_t size,
                        G_GNUC_UNUSED const char *data_folder, Diagnostics *diagnostics) {
    Loader loader = begin_loading(diagnostics);
    loader.document = xml_document_parse(name, bytes, size, raw_blocks, diagnostics);
    read_document(&loader);
    return finish_loading(&loader);
}
