#include "app/preferences.h"
#include "save/setting.h"
#include "support/suite.h"
#include "topics.h"

static void assert_same_bindings(const Bindings *a, const Bindings *b) {
    g_assert_cmpmem(a, sizeof *a, b, sizeof *b);
}

static Settings load_sound(void) {
    g_autofree char *path = settings_path();
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    Settings settings = settings_load(path, diagnostics);
    if (diagnostics_count(diagnostics) > 0)
        g_error("%s", diagnostic_format(diagnostics_get(diagnostics, 0)));
    return settings;
}

static void write_settings(const char *text) {
    g_autofree char *path = settings_path();
    scratch_write(path, text);
}

static void test_round_trip(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autofree char *path = settings_path();
    Settings settings = settings_default();
    bindings_clear(&settings.bindings, ACTION_TURN_AROUND);
    for (int round = 0; round < 20; round++) {
        g_assert_true(settings_save(&settings, path, NULL));
        Settings loaded = load_sound();
        g_assert_cmpmem(&loaded, sizeof loaded, &settings, sizeof settings);
        for (Setting setting = 0; setting < SETTING_COUNT; setting++)
            setting_step(&settings, setting, g_rand_int_range(random, -1, 2));
        for (int i = 0; i < 10; i++) {
            Action action = g_rand_int_range(random, ACTION_NONE + 1, ACTION_COUNT);
            bindings_rebind(&settings.bindings, action, g_rand_int_range(random, CONTROL_A, CONTROL_COUNT));
        }
    }
}

static void test_what_is_left_out_keeps_its_default(void) {
    write_settings("<settings><bind action='Forward' to='I, s'/></settings>");
    Settings settings = load_sound();
    g_assert_cmpint(settings.bindings.exploring[CONTROL_I], ==, ACTION_FORWARD);
    g_assert_cmpint(settings.bindings.exploring[CONTROL_S], ==, ACTION_FORWARD);
    g_assert_cmpint(settings.bindings.exploring[CONTROL_W], ==, ACTION_NONE);
    g_assert_cmpint(settings.bindings.exploring[CONTROL_DOWN], ==, ACTION_BACK);
}

static void test_no_file_locks_the_menus(void) {
    write_settings("<settings><bind action='menu' to=''/><bind action='menu-up' to='enter'/>"
                   "<bind action='map' to='space kp-enter mouse-left'/></settings>");
    g_autofree char *path = settings_path();
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    Bindings bindings = settings_load(path, diagnostics).bindings;
    g_assert_cmpint(diagnostics_count(diagnostics), >, 0);
    GString *said = g_string_new(NULL);
    for (int i = 0; i < diagnostics_count(diagnostics); i++)
        g_string_append(said, diagnostics_get(diagnostics, i)->message);
    g_autofree char *report = g_string_free(said, FALSE);
    assert_contains(report, "menu-up cannot have \"enter\" while confirm has no other key");
    g_assert_cmpint(bindings.exploring[CONTROL_ESCAPE], ==, ACTION_MENU);
    g_assert_cmpint(bindings.in_menus[CONTROL_ENTER], ==, ACTION_CONFIRM);
    g_assert_cmpint(bindings.in_menus[CONTROL_UP], ==, ACTION_UP);
    g_assert_cmpint(bindings.in_menus[CONTROL_MOUSE_LEFT], ==, ACTION_CLICK);
    g_assert_cmpint(bindings.in_menus[CONTROL_SPACE], ==, ACTION_MAP);
}

// Each has its one fault on line 2, and must leave the default bindings.
static const struct {
    const char *text, *says;
} faulty_files[] = {
    {"<settings>\n<bind action='forward' to='i page-upp'/></settings>", "\"page-up\""},
    {"<settings>\n<bind action='forwrad' to='i'/></settings>", "forward"},
    {"<settings>\n<bind action='forward'/></settings>", "to="},
    {"<settings><bind action='full-screen' to='f11'/>\n<bind action='back' to='f11'/></settings>",
     "already bound to full-screen"},
    {"<settings><bind action='turn-around' to='x pad-y'/>\n<bnid/></settings>", "bind"},
    {"\n<settings quality='ultra'/>", "medium"},
    {"\n<settings field-of-view='141'/>", "140"},
    {"\n<settings interface-scale='0'/>", "70"},
    {"\n<settings step-speed='0'/>", "50"},
    {"\n<settings flicker='some'/>", "true"},
    {"\n<maps/>", "settings"},
    {"<settings>\n<bind</settings>", "[xml]"},
};

static void test_faults(void) {
    g_autofree char *path = settings_path();
    Bindings defaults = bindings_default();
    for (size_t i = 0; i < G_N_ELEMENTS(faulty_files); i++) {
        write_settings(faulty_files[i].text);
        g_autoptr(Diagnostics) diagnostics = diagnostics_create();
        Settings settings = settings_load(path, diagnostics);
        assert_same_bindings(&settings.bindings, &defaults);
        g_assert_cmpint(diagnostics_count(diagnostics), ==, 1);
        g_autofree char *report = diagnostic_format(diagnostics_get(diagnostics, 0));
        g_strdelimit(report, "\n", '\0');
        assert_contains(report, "settings.xml:2:");
        assert_contains(report, faulty_files[i].says);
    }
}

static void test_faulty_line_counts_for_nothing(void) {
    g_autofree char *path = settings_path();
    write_settings("<settings><bind action='forward' to='i oops'/><bind action='back' to='i'/></settings>");
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    Settings settings = settings_load(path, diagnostics);
    g_assert_cmpint(diagnostics_count(diagnostics), ==, 1);
    g_assert_cmpint(settings.bindings.exploring[CONTROL_I], ==, ACTION_BACK);
}

static void test_faulty_file_is_left_untouched(void) {
    write_settings(faulty_files[0].text);
    g_auto(Preferences) preferences = {0};
    preferences_load(&preferences, &(Options){0});
    preferences.now.full_screen = true;
    g_assert_true(preferences_have_changed(&preferences));
    g_assert_false(preferences_keep(&preferences, NULL));
    g_assert_false(preferences_have_changed(&preferences));
    g_autofree char *text = read_text(preferences.path);
    g_assert_cmpstr(text, ==, faulty_files[0].text);
}

static void test_quality_option_is_not_stored(void) {
    write_settings("<settings quality='high'/>");
    g_auto(Preferences) preferences = {0};
    preferences_load(&preferences, &(Options){.has_quality = true, .quality = QUALITY_LOW});
    g_assert_cmpint(preferences.now.quality, ==, QUALITY_LOW);
    g_assert_true(preferences_keep(&preferences, NULL));
    g_assert_cmpint(load_sound().quality, ==, QUALITY_HIGH);
    preferences.now.quality = QUALITY_MEDIUM;
    g_assert_true(preferences_keep(&preferences, NULL));
    g_assert_cmpint(load_sound().quality, ==, QUALITY_MEDIUM);
}

static void test_folder_cannot_be_made(void) {
    scratch_write("file", "");
    g_autofree char *path = scratch_path("file/settings.xml");
    Settings settings = settings_default();
    g_autoptr(GError) error = NULL;
    g_assert_false(settings_save(&settings, path, &error));
    assert_contains(error->message, "settings.xml");
}

void add_settings_tests(void) {
    g_test_add_func("/settings/round-trip", test_round_trip);
    g_test_add_func("/settings/what-is-left-out-keeps-its-default", test_what_is_left_out_keeps_its_default);
    g_test_add_func("/settings/no-file-locks-the-menus", test_no_file_locks_the_menus);
    g_test_add_func("/settings/faults", test_faults);
    g_test_add_func("/settings/faulty-line-counts-for-nothing", test_faulty_line_counts_for_nothing);
    g_test_add_func("/settings/faulty-file-is-left-untouched", test_faulty_file_is_left_untouched);
    g_test_add_func("/settings/quality-option-is-not-stored", test_quality_option_is_not_stored);
    g_test_add_func("/settings/folder-cannot-be-made", test_folder_cannot_be_made);
}
