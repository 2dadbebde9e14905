// The party goes round and round a ring of maps, each of another theme, with an autosave at each.
#include "../feel/table.h"
#include "app/stage.h"
#include "base/memory.h"
#include "base/text.h"
#include "gfx/gfx.h"
#include "platform/headless.h"
#include "platform/system.h"
#include "support/suite.h"
#include "trials.h"

#include <malloc.h>

#define DISTRICTS NAMES("street", "gaol", "cisterns", "thornwood", "salt", "mint", "counting")

// These differ in one picture, so a change of map costs a tenth of what it does between districts.
#define CELLARS NAMES("brick", "tally", "keys")
#define CELLAR(name, wall, fog)                                                                              \
    "<theme name='" name "' base='gaol' wall='" wall "' floor='stone-floor-1' fog='" fog "'/>"
#define CELLAR_THEMES                                                                                        \
    CELLAR("brick", "brick-wall-1", "#100000")                                                               \
    CELLAR("tally", "tally-wall", "#001000") CELLAR("keys", "key-wall", "#000010")

// Less than the smallest allocation would come to, were one lost at each of 10,000 changes.
enum { MOST_GROWTH = 128 << 10 };

typedef struct {
    Table *table;
    Stage *stage; // NULL for the rules alone
    Target target;
    int map_count;
} Ring;

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes(void);
#endif

static gint64 heap_in_use(void) {
#ifdef __SANITIZE_ADDRESS__
    return (gint64)__sanitizer_get_current_allocated_bytes();
#else
    struct mallinfo2 heap = mallinfo2();
    return (gint64)(heap.uordblks + heap.hblkhd);
#endif
}

static Table *table_in_ring(const char *const *themes) {
    g_autoptr(GString) xml = g_string_new("<maps>" CELLAR_THEMES);
    for (int i = 0; themes[i]; i++)
        g_string_append_printf(
            xml,
            "<map name='%s' theme='%s'><walls>\n....\n....\n</walls><actor is='pot' at='1,0'/>"
            "<stairs at='0,0' map='%s' to='0,1'/>"
            "<script at='0,1' on='enter'>vars.visits = (vars.visits or 0) + 1</script></map>",
            themes[i], themes[i], themes[themes[i + 1] ? i + 1 : 0]);
    scratch_write("ring.xml", g_string_append(xml, "</maps>")->str);
    g_autofree char *path = scratch_path("ring.xml");
    return table_open(path, false);
}

// As the window's loop does it. Without `looks_ahead`, no picture is left on its way to upset a measure.
static void draw(Ring *ring, bool looks_ahead) {
    g_assert_true(session_scene(ring->table->session).map == ring->table->launch.game->map);
    stage_draw(ring->stage, ring->table->session, &ring->target);
    gfx_finish();
    while (looks_ahead && stage_prepare(ring->stage, ring->table->launch.game))
        g_usleep(1000);
}

static void go_round(Ring *ring, int laps) {
    for (int change = 1; change <= laps * ring->map_count; change++) {
        tap(ring->table, CONTROL_W);
        session_advance(ring->table->session, 2);
        messages_advance(ring->table->session->interface->messages, 60);
        g_assert_cmpint(ring->table->launch.game->map->index, ==, change % ring->map_count);
        if (ring->stage)
            draw(ring, change < laps * ring->map_count);
    }
    g_assert_null(notices_text(session_notices(ring->table->session), 0));
}

static void assert_flat(Ring *ring, int changes) {
    int laps = (changes + ring->map_count - 1) / ring->map_count;
    go_round(ring, 2);
    gint64 before = heap_in_use();
    double peak_before = system_peak_memory();
    go_round(ring, laps);
    gint64 after = heap_in_use();
    g_print(
        "# %d changes of map: the heap went from %d to %d KiB, and the resident peak from %.1f to %.1f MiB\n",
        laps * ring->map_count, (int)(before >> 10), (int)(after >> 10), peak_before, system_peak_memory());
    g_assert_cmpint(after - before, <, MOST_GROWTH);
}

// glibc counts the freed blocks that a thread keeps at hand as in use, and they take thousands of changes to
// stop growing. It can be told to keep none only as a program starts.
static bool is_left_to_a_fresh_process(void) {
    if (g_test_subprocess())
        return false;
    g_setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0", TRUE);
    g_setenv("G_SLICE", "always-malloc", TRUE);
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDOUT | G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    return true;
}

static void test_rules(void) {
    if (is_left_to_a_fresh_process())
        return;
    g_autoptr(Table) table = table_in_ring(DISTRICTS);
    assert_flat(&(Ring){table, .map_count = (int)g_strv_length((char **)DISTRICTS)}, trial_count(70));
}

static void assert_flat_when_drawn(const char *const *themes, Quality quality) {
    if (is_left_to_a_fresh_process())
        return;
    memory_share_between_threads();
    g_autoptr(Table) table = table_in_ring(themes);
    const Game *game = table->launch.game;
    g_autoptr(Headless) context = headless_create(NULL);
    g_assert_nonnull(context);
    g_autoptr(Stage) stage = stage_create(game->map, quality, true);
    stage_reserve(stage, game->dungeon);
    g_assert_true(stage_open(stage, headless_gl_loader(), game->map, NULL));
    Ring ring = {table, stage, .map_count = (int)g_strv_length((char **)themes)};
    g_assert_true(target_create(&ring.target, 160, 90, 0, NULL));
    assert_flat(&ring, trial_count(ring.map_count));
    target_clear(&ring.target);
}

static void test_cellars(void) {
    assert_flat_when_drawn(CELLARS, QUALITY_LOW);
}

static void test_districts(void) {
    if (g_getenv("TRIALS"))
        assert_flat_when_drawn(DISTRICTS, QUALITY_MEDIUM);
    else
        g_test_skip("even one lap is too slow for CI: give TRIALS");
}

void add_memory_tests(void) {
    g_test_add_func("/memory/rules", test_rules);
    g_test_add_func("/memory/cellars", test_cellars);
    g_test_add_func("/memory/districts", test_districts);
}
