#include "seeds.h"

#include "app/launch_change.h"
#include "play.h"
#include "save/scores.h"
#include "save/settings.h"
#include "sources.h"
#include "support/suite.h"

#define XML_EXAMPLE(start) "^```xml\n(" start ".*?)^```"
#define ROOM(features)                                                                                       \
    "<map name=\"Room\">\n<walls>\n....\n....\n</walls>\n" features "\n<goal at=\"1,1\"/>\n</map>\n"

// The files of each folder make one world.
static void add_worlds(GPtrArray *seeds, const char *top, const GPtrArray *definitions) {
    g_autoptr(GPtrArray) paths = source_paths(top, ".xml");
    g_autoptr(GString) world = g_string_new(NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *elements = source_elements(paths->pdata[i]);
        g_string_append(world, elements);
        g_autofree char *folder = g_path_get_dirname(paths->pdata[i]);
        if (i + 1 < paths->len && g_str_has_prefix(paths->pdata[i + 1], folder))
            continue;
        g_ptr_array_add(seeds, world_with_definitions(world->str, definitions));
        g_string_truncate(world, 0);
    }
}

static void add_examples(GPtrArray *seeds, const GPtrArray *definitions) {
    g_autoptr(GPtrArray) examples = source_matches("docs", ".md", XML_EXAMPLE(""));
    for (guint i = 0; i < examples->len; i++) {
        const char *example = examples->pdata[i];
        g_autofree char *elements = source_elements(put_file("example.xml", example, strlen(example)));
        g_autofree char *whole = strstr(elements, "<map ")    ? g_strdup(elements)
                                 : strstr(example, "<rules>") ? g_strconcat(elements, ROOM(""), NULL)
                                                              : g_strdup_printf(ROOM("%s"), elements);
        g_ptr_array_add(seeds, world_with_definitions(whole, definitions));
    }
}

void add_map_seeds(G_GNUC_UNUSED Bench *bench, GPtrArray *seeds) {
    g_autoptr(GPtrArray) definitions = source_definitions();
    add_worlds(seeds, "maps/examples", definitions);
    add_worlds(seeds, "maps/starter", definitions);
    add_examples(seeds, definitions);
    g_autoptr(GPtrArray) scripts = source_matches("maps/campaign", ".lua", "\\A(.{1,1200})\\z");
    g_ptr_array_add(scripts, read_text(SOURCE_FOLDER "/tests/fuzz/library.lua"));
    for (guint i = 0; i < scripts->len; i++) {
        g_autofree char *room =
            g_strdup_printf(ROOM("<script at=\"1,0\" on=\"enter\">\n%s</script>"), (char *)scripts->pdata[i]);
        g_ptr_array_add(seeds, world_with_definitions(room, definitions));
    }
}

// Where a definition of that kind is soon met.
static char *stage_for(const char *definition) {
    g_auto(GStrv) parts = g_strsplit(definition, "\"", 3);
    const char *start = parts[0], *name = parts[1];
    if (strstr(start, "<monster"))
        return g_strdup_printf(ROOM("<fight at=\"1,0\" front=\"%s\"/>"), name);
    if (strstr(start, "<actor"))
        return g_strdup_printf(ROOM("<actor at=\"1,0\" is=\"%s\"/>"), name);
    if (!strstr(start, "<class"))
        return NULL;
    return g_strdup_printf("<party><member name=\"Ann\" class=\"%s\" level=\"9\"/></party>\n" ROOM(
                               "<fight at=\"1,0\" front=\"sump-rat\"/>"),
                           name);
}

void add_rule_seeds(G_GNUC_UNUSED Bench *bench, GPtrArray *seeds) {
    g_autoptr(GPtrArray) definitions = source_definitions();
    add_worlds(seeds, "maps/examples/rules", definitions);
    add_worlds(seeds, "maps/examples/town", definitions);
    add_worlds(seeds, "tests/party/recording", definitions);
    for (guint i = 0; i < definitions->len; i++) {
        g_autofree char *stage = stage_for(definitions->pdata[i]);
        if (stage)
            g_ptr_array_add(seeds, world_with_definitions(stage, definitions));
    }
}

// With no check, which a changed save would never match. Takes the text, which may be NULL.
static void add_save(GPtrArray *seeds, char world, char *text) {
    g_autofree char *save = text;
    g_autoptr(GRegex) check = g_regex_new("check=\"\\w*\"", 0, 0, NULL);
    g_autofree char *unchecked = save ? g_regex_replace(check, save, -1, 0, "check=\"none\"", 0, NULL) : NULL;
    if (unchecked)
        g_ptr_array_add(seeds, g_strdup_printf("%c%s", world, unchecked));
}

void add_save_seeds(Bench *bench, GPtrArray *seeds) {
    add_save(seeds, '0', read_text(SOURCE_FOLDER "/tests/saves/version-1.xml"));
    for (int world = '0'; world < '0' + BENCH_WORLD_COUNT; world++) {
        g_auto(Play) play = play_start_in(bench, (char)world);
        Rng rng = {1};
        for (int kept = 0, step = 1; step < 2000 && kept < 6; step++) {
            play_wander(&play, &rng, 1, NULL);
            if (step % 100 == 0 || play.game->mode == MODE_DIALOGUE) {
                add_save(seeds, (char)world, play_save_text(&play));
                kept++;
            }
        }
    }
    g_auto(Play) run = play_start_in(bench, '0');
    g_assert_null(launch_begin_run(&run, NORMAL_DIFFICULTY, (GameDesc){.seed = 1}));
    add_save(seeds, '0', play_save_text(&run));
}

void add_settings_seeds(G_GNUC_UNUSED Bench *bench, GPtrArray *seeds) {
    g_ptr_array_extend_and_steal(seeds, source_matches("docs", ".md", XML_EXAMPLE("<settings")));
    Settings settings = settings_default();
    g_assert_true(settings_save(&settings, "default.xml", NULL));
    g_ptr_array_add(seeds, read_text("default.xml"));
    Score score = {.points = 900, .depth = 3, .member_count = 2, .members = {{"Ann", 4}, {"Bo", 5}}};
    g_assert_true(scores_record("scores.xml", &score, &(int){0}, NULL));
    g_ptr_array_add(seeds, read_text("scores.xml"));
}

void add_command_seeds(Bench *bench, GPtrArray *seeds) {
    for (int i = 0; i < 5 * BENCH_WORLD_COUNT; i++) {
        char world = (char)('0' + i % BENCH_WORLD_COUNT);
        g_auto(Play) play = play_start_in(bench, world);
        GString *log = g_string_append_c(g_string_new(NULL), world);
        play_wander(&play, &(Rng){(uint64_t)i}, 25, log);
        g_ptr_array_add(seeds, g_string_free(log, FALSE));
    }
    g_ptr_array_add(seeds, g_strdup("0save a\ncombat hard\ndungeon easy\npuzzles hard\nload a\nend-run\n"
                                    "new-game\ncreate old-guard\nready-made\nleave\n"));
    g_autoptr(GPtrArray) tests = source_matches("maps/examples/scripts", ".txt", "\\A(.*)");
    for (guint i = 0; i < tests->len; i++)
        g_ptr_array_add(seeds, g_strconcat("2", tests->pdata[i], NULL));
}
