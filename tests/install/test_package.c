// What is installed beside the game, and the .deb that holds it all.
#include "prefix.h"
#include "support/process.h"
#include "support/suite.h"

#include <glib/gstdio.h>

#define MANUAL(name) SHARED("doc/cadanam/" name)

static bool skips_without(const char *tool) {
    g_autofree char *path = g_find_program_in_path(tool);
    if (path)
        return false;
    g_autofree char *reason = g_strdup_printf("%s is not installed", tool);
    g_test_skip(reason);
    return true;
}

static char *read_installed(const char *name) {
    g_autofree char *path = scratch_path(name);
    return read_text(path);
}

// The first group of each match.
static GPtrArray *find_all(const char *pattern, const char *text) {
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    return found;
}

static void test_desktop_entry_is_valid(void) {
    if (skips_without("desktop-file-validate"))
        return;
    install_and_move();
    const char *entry = SHARED("applications/cadanam.desktop");
    g_auto(Outcome) outcome =
        call_run(&(Call){.program = "desktop-file-validate", .arguments = NAMES(entry)});
    assert_status(outcome, 0);
    g_assert_cmpstr(outcome.out, ==, "");
    g_autofree char *text = read_installed(entry);
    assert_contains(text, "\nIcon=cadanam\n");
    g_autofree char *icon = read_installed(SHARED("icons/hicolor/64x64/apps/cadanam.png"));
    g_assert_true(g_str_has_prefix(icon, "\x89PNG"));
}

// As a desktop starts it, but for the display. `notify-send` is a stand-in that prints what it is given.
static Outcome start_from_desktop_entry(void) {
    g_autofree char *text = read_installed(SHARED("applications/cadanam.desktop"));
    g_autoptr(GKeyFile) entry = g_key_file_new();
    g_assert_true(g_key_file_load_from_data(entry, text, strlen(text), G_KEY_FILE_NONE, NULL));
    g_autofree char *typed = g_key_file_get_string(entry, G_KEY_FILE_DESKTOP_GROUP, "Exec", NULL);
    g_autoptr(GString) line = g_string_new(typed);
    g_string_replace(line, "%%", "%", 0);
    scratch_write(PREFIX "/" BIN_FOLDER "/notify-send", "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
    g_autofree char *stand_in = scratch_path(PREFIX "/" BIN_FOLDER "/notify-send");
    g_assert_no_errno(g_chmod(stand_in, 0700));
    g_string_prepend(line, "PATH=\"$PWD/" PREFIX "/" BIN_FOLDER ":$PATH\" ");
    return call_run(&(Call){.program = "sh", .arguments = NAMES("-c", line->str), .loads_gl = true});
}

static void test_desktop_is_told_of_a_failed_start(void) {
    install_and_move();
    g_auto(Outcome) no_display = start_from_desktop_entry();
    assert_contains(no_display.out, "\nCad Anam has stopped\ncadanam: there is no display");
    scratch_write(INSTALLED("maps/campaign/zz.xml"), "<maps>R&D</maps>");
    g_auto(Outcome) damaged = start_from_desktop_entry();
    assert_contains(damaged.out, "&lt;maps>R&amp;D");
}

static void assert_page_describes(const char *page, const char *command) {
    g_autofree char *pattern = g_strdup_printf("^   cadanam %s (.*(\n(    .*)?)+)", command);
    g_autoptr(GPtrArray) sections = find_all(pattern, page);
    g_assert_cmpuint(sections->len, ==, 1);
    g_auto(Outcome) help = run_game(command, "--help");
    g_autoptr(GPtrArray) options = find_all("^  (--\\S+)", help.out);
    g_assert_cmpuint(options->len, >, 0);
    for (guint i = 0; i < options->len; i++)
        assert_contains(sections->pdata[0], options->pdata[i]);
}

static void test_manual_page_has_every_option(void) {
    if (skips_without("man"))
        return;
    install_and_move();
    const char *path = SHARED("man/man6/cadanam.6");
    g_auto(Outcome) page =
        call_run(&(Call){.program = "man", .arguments = NAMES("--warnings", "--local-file", path)});
    assert_status(page, 0);
    g_assert_cmpstr(page.err, ==, "");
    g_auto(Outcome) help = run_game("--help");
    g_autoptr(GPtrArray) commands = find_all("^  (\\w+)  ", help.out);
    g_assert_cmpuint(commands->len, >, 0);
    for (guint i = 0; i < commands->len; i++)
        assert_page_describes(page.out, commands->pdata[i]);
}

static void assert_links_lead_somewhere(const char *page) {
    g_autofree char *text = read_installed(page);
    g_autofree char *folder = g_path_get_dirname(page);
    g_autoptr(GPtrArray) links = find_all("\\]\\(([\\w./-]+)[#)]", text);
    for (guint i = 0; i < links->len; i++) {
        g_autofree char *target = g_build_filename(scratch_folder(), folder, links->pdata[i], NULL);
        if (!g_file_test(target, G_FILE_TEST_EXISTS))
            g_error("%s links to %s, which is not installed", page, (char *)links->pdata[i]);
    }
}

static void test_manual_is_whole(void) {
    install_and_move();
    assert_links_lead_somewhere(MANUAL("README.md"));
    g_autoptr(GDir) pages = g_dir_open(SOURCE_FOLDER "/docs", 0, NULL);
    for (const char *name; (name = g_dir_read_name(pages));) {
        g_autofree char *page = g_build_filename(MANUAL("docs"), name, NULL);
        if (g_str_has_suffix(name, ".md"))
            assert_links_lead_somewhere(page);
    }
}

static void assert_deb_holds(const char *const *files) {
    g_auto(Outcome) listed =
        call_run(&(Call){.program = "dpkg-deb", .arguments = NAMES("--contents", "game.deb")});
    assert_status(listed, 0);
    for (; *files; files++)
        assert_contains(listed.out, *files);
}

static void assert_deb_depends_on(const char *const *packages) {
    g_auto(Outcome) field =
        call_run(&(Call){.program = "dpkg-deb", .arguments = NAMES("--field", "game.deb", "Depends")});
    assert_status(field, 0);
    for (; *packages; packages++)
        assert_contains(field.out, *packages);
}

// It packs the installed copy, since CPack would otherwise first build every suite.
static void test_deb_has_its_notices_and_dependencies(void) {
    if (skips_without("dpkg-shlibdeps"))
        return;
    install_and_move();
    g_autofree char *folders =
        g_strdup_printf("CPACK_INSTALLED_DIRECTORIES=%s/" PREFIX ";usr", scratch_folder());
    const char *config = BUILD_FOLDER "/CPackConfig.cmake";
    const char *const *arguments =
        NAMES("--config", config, "-G", "DEB", "-D", "CPACK_INSTALL_CMAKE_PROJECTS=", "-D", folders, "-D",
              "CPACK_DEBIAN_FILE_NAME=game.deb");
    g_auto(Outcome) packed = call_run(&(Call){.program = CPACK_PROGRAM, .arguments = arguments});
    assert_status(packed, 0);
    assert_deb_holds(NAMES("./usr/bin/cadanam\n", "/man6/cadanam.6.gz\n", "/doc/cadanam/copyright\n",
                           "/notices/EB-Garamond.txt\n", "/notices/stb.txt\n", "/notices/cglm.txt\n",
                           "/notices/glad.txt\n", "/notices/khrplatform.h\n", "/notices/Apache-2.0.txt\n"));
    assert_deb_depends_on(
        NAMES("libglfw3", "libopenal1", "libgl1,", "libegl1", "libegl-mesa0", "libgl1-mesa-dri"));
}

void add_package_tests(void) {
    g_test_add_func("/install/desktop-is-told-of-a-failed-start", test_desktop_is_told_of_a_failed_start);
    g_test_add_func("/install/desktop-entry-is-valid", test_desktop_entry_is_valid);
    g_test_add_func("/install/manual-page-has-every-option", test_manual_page_has_every_option);
    g_test_add_func("/install/manual-is-whole", test_manual_is_whole);
    g_test_add_func("/install/deb-has-its-notices-and-dependencies",
                    test_deb_has_its_notices_and_dependencies);
}
