// Strict C11 hides symlink, mkfifo and truncate.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "load/world_files.h"
#include "load/xml_document.h"
#include "support.h"
#include "topics.h"

#include <glib/gstdio.h>
#ifdef G_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

// A temporary folder that holds the folder "world". Names are relative to it.
typedef struct {
    char *root;
    GPtrArray *paths; // all that were named, to be removed in reverse
    Diagnostics *diagnostics;
    World *world;
} Sandbox;

static const char *path_of(Sandbox *sandbox, const char *name) {
    char *path = g_build_filename(sandbox->root, name, NULL);
    g_ptr_array_add(sandbox->paths, path);
    return path;
}

static void make_folder(Sandbox *sandbox, const char *name) {
    g_assert_cmpint(g_mkdir(path_of(sandbox, name), 0700), ==, 0);
}

static void write_file(Sandbox *sandbox, const char *name, const char *text) {
    g_assert_true(
        g_file_set_contents_full(path_of(sandbox, name), text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void write_map(Sandbox *sandbox, const char *name, const char *map_name) {
    g_autofree char *xml = g_strdup_printf("<maps><map name='%s'><walls>|_</walls></map></maps>", map_name);
    write_file(sandbox, name, xml);
}

static void assert_loads(Sandbox *sandbox, const char *name, const char *faults) {
    sandbox->world = world_load(path_of(sandbox, name), SOURCE_FOLDER, NULL, sandbox->diagnostics);
    assert_faults(sandbox->diagnostics, faults);
    g_assert_true((sandbox->world == NULL) ==
                  (diagnostics_count_of(sandbox->diagnostics, SEVERITY_ERROR) > 0));
}

static void test_byte_order(Sandbox *sandbox) {
    write_map(sandbox, "world/a.xml", "third");
    write_map(sandbox, "world/B.Xml", "second");
    write_map(sandbox, "world/9.XML", "first");
    assert_loads(sandbox, "world", "");
    g_assert_cmpint(world_find_map(sandbox->world, "first"), ==, 0);
    g_assert_cmpint(world_find_map(sandbox->world, "third"), ==, 2);
}

static void test_other_entries_are_skipped(Sandbox *sandbox) {
    write_map(sandbox, "world/a.xml", "A");
    write_file(sandbox, "world/a.xml.bak", "?");
    write_file(sandbox, "world/._a.xml", "?");
    write_file(sandbox, "world/.#a.xml", "?");
    make_folder(sandbox, "world/old.xml");
    write_file(sandbox, "world/old.xml/b.xml", "?");
    assert_loads(sandbox, "world", "");
}

static void test_every_file_is_checked(Sandbox *sandbox) {
    write_file(sandbox, "world/a.xml", "\n\n<maps>");
    write_map(sandbox, "world/b.xml", "Twin");
    write_map(sandbox, "world/c.xml", "Twin");
    assert_loads(sandbox, "world", "xml@3:1 structure@1:7");
    g_assert_true(g_str_has_suffix(diagnostics_get(sandbox->diagnostics, 1)->file, "c.xml"));
    assert_says(sandbox->diagnostics, 1, "b.xml");
}

static void test_file_without_maps(Sandbox *sandbox) {
    write_map(sandbox, "world/a.xml", "A");
    write_file(sandbox, "world/b.xml", "<maps/>");
    write_file(sandbox, "world/c.xml", "<notes/>");
    assert_loads(sandbox, "world", "unknown-element@1:1");
}

static void test_empty_folder(Sandbox *sandbox) {
    assert_loads(sandbox, "world", "structure@1:1");
}

static void test_missing_path(Sandbox *sandbox) {
    assert_loads(sandbox, "nothing.xml", "file@1:1");
}

static void test_too_many_files(Sandbox *sandbox) {
    for (int i = 0; i <= WORLD_MAX_FILES; i++) {
        g_autofree char *name = g_strdup_printf("world/%d.xml", i);
        write_file(sandbox, name, "");
    }
    assert_loads(sandbox, "world", "limit@1:1");
}

#ifdef G_OS_UNIX
static void make_link(Sandbox *sandbox, const char *name, const char *target) {
    g_assert_cmpint(symlink(target, path_of(sandbox, name)), ==, 0);
}

static void write_zeros(Sandbox *sandbox, const char *name, off_t size) {
    write_file(sandbox, name, "");
    g_assert_cmpint(truncate(path_of(sandbox, name), size), ==, 0);
}

static void test_links_that_lead_out(Sandbox *sandbox) {
    write_map(sandbox, "world-private.xml", "Private");
    make_link(sandbox, "world/a.xml", "../world-private.xml");
    make_link(sandbox, "world/up", "..");
    make_link(sandbox, "world/b.xml", "up/world-private.xml");
    make_link(sandbox, "world/c.xml", "c.xml");
    assert_loads(sandbox, "world", "file@1:1 file@1:1 file@1:1");
}

static void test_link_that_stays_inside(Sandbox *sandbox) {
    write_map(sandbox, "world/draft.txt", "A");
    make_link(sandbox, "world/a.xml", "draft.txt");
    make_link(sandbox, "shortcut", "world");
    assert_loads(sandbox, "shortcut/", "");
}

static void test_link_named_by_the_user(Sandbox *sandbox) {
    write_map(sandbox, "a.xml", "A");
    make_link(sandbox, "world/a.xml", "../a.xml");
    assert_loads(sandbox, "world/a.xml", "");
}

static void test_pipe(Sandbox *sandbox) {
    g_assert_cmpint(mkfifo(path_of(sandbox, "world/a.xml"), 0600), ==, 0);
    assert_loads(sandbox, "world", "file@1:1");
}

static void test_file_too_large(Sandbox *sandbox) {
    write_zeros(sandbox, "world/a.xml", XML_MAX_FILE_SIZE + 1);
    assert_loads(sandbox, "world", "limit@1:1");
    assert_says(sandbox->diagnostics, 0, "32 MiB");
}

static void test_world_too_large(Sandbox *sandbox) {
    for (int i = 0; i <= WORLD_MAX_MIB / XML_MAX_FILE_MIB; i++) {
        g_autofree char *name = g_strdup_printf("world/%d.xml", i);
        write_zeros(sandbox, name, XML_MAX_FILE_SIZE);
    }
    assert_loads(sandbox, "world", "limit@1:1");
}
#endif

typedef struct {
    const char *path;
    void (*run)(Sandbox *sandbox);
} FolderCase;

static const FolderCase cases[] = {
    {"/folders/byte-order", test_byte_order},
    {"/folders/other-entries-are-skipped", test_other_entries_are_skipped},
    {"/folders/every-file-is-checked", test_every_file_is_checked},
    {"/folders/file-without-maps", test_file_without_maps},
    {"/folders/empty", test_empty_folder},
    {"/folders/missing-path", test_missing_path},
    {"/folders/too-many-files", test_too_many_files},
#ifdef G_OS_UNIX
    {"/folders/links-that-lead-out", test_links_that_lead_out},
    {"/folders/link-that-stays-inside", test_link_that_stays_inside},
    {"/folders/link-named-by-the-user", test_link_named_by_the_user},
    {"/folders/pipe", test_pipe},
    {"/folders/file-too-large", test_file_too_large},
    {"/folders/world-too-large", test_world_too_large},
#endif
};

static void run_in_sandbox(const void *data) {
    const FolderCase *test = data;
    Sandbox sandbox = {.root = g_dir_make_tmp("cadanam-XXXXXX", NULL),
                       .paths = g_ptr_array_new_with_free_func(g_free),
                       .diagnostics = diagnostics_create()};
    g_assert_nonnull(sandbox.root);
    make_folder(&sandbox, "world");
    test->run(&sandbox);
    for (guint i = sandbox.paths->len; i > 0; i--)
        g_remove(g_ptr_array_index(sandbox.paths, i - 1));
    g_assert_cmpint(g_rmdir(sandbox.root), ==, 0);
    world_destroy(sandbox.world);
    diagnostics_destroy(sandbox.diagnostics);
    g_ptr_array_unref(sandbox.paths);
    g_free(sandbox.root);
}

void add_folders_tests(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add_data_func(cases[i].path, &cases[i], run_in_sandbox);
}
