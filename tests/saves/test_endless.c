// The endless mode, through the real program.
#include "app/launch_change.h"
#include "game/hands.h"
#include "prove/proof.h"
#include "support/json.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

static Storey *storey_at(uint64_t seed, int depth) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    Storey *storey = storey_generate(seed, depth, false, diagnostics);
    g_assert_cmpint(diagnostics_count(diagnostics), ==, 0);
    return storey;
}

// The commands that lead from that depth's wayhouse to the next.
static void add_route(GString *input, uint64_t seed, int depth) {
    Storey *storey = storey_at(seed, depth);
    storey->dungeons[0] = dungeon_create(storey->world, NORMAL_DIFFICULTY);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(Proof) proof = prove_dungeon(storey->dungeons[0], diagnostics);
    g_assert_cmpint(diagnostics_count(diagnostics), ==, 0);
    g_assert_cmpint(proof->winnable, ==, WINNABLE_YES);
    for (const char **command = proof->route; *command; command++)
        g_string_append_printf(input, "%s\n", *command);
    storey_destroy(storey);
}

static cJSON *last_state(const char *const *arguments, const char *input) {
    g_auto(Outcome) outcome = call_run(&(Call){.arguments = arguments, .input = input});
    assert_status(outcome, 0);
    const char *line = strrchr(g_strchomp(outcome.out), '\n');
    return json_parse(line ? line : outcome.out);
}

#define PEACEFUL_RUN NAMES("run", "--endless", "--seed=7", "--no-encounters")

static void test_the_party_goes_down(void) {
    g_autoptr(GString) input =
        g_string_new("north\nnorth\nwest\nnorth\nbuy wormwood\nleave\neast\nsouth\nsouth\n");
    for (int depth = 1; depth <= 4; depth++)
        add_route(input, 7, depth);
    g_autoptr(cJSON) state = last_state(PEACEFUL_RUN, input->str);
    g_assert_cmpstr(json_string(state, "map"), ==, "The 5th Wayhouse");
    g_assert_cmpfloat(json_number(state, "depth"), ==, 5);
    g_assert_cmpfloat(json_number(state, "score"), ==, 500 + 1000 + 1500 + 2000);
    g_assert_cmpfloat(json_number(json_field(state, "pack"), "wormwood"), ==, 1);
    g_assert_cmpint(cJSON_GetArraySize(json_field(state, "keys")), ==, 0);
    g_assert_true(cJSON_IsFalse(json_field(state, "won")));
    g_autofree char *events = cJSON_PrintUnformatted(json_field(state, "events"));
    assert_contains(events, "goal");
}

static void test_the_same_follows_a_load(void) {
    g_autoptr(GString) first = g_string_new(NULL), rest = g_string_new(NULL);
    add_route(first, 7, 1);
    add_route(rest, 7, 2);
    gssize half = strchr(rest->str + rest->len / 2, '\n') + 1 - rest->str;
    g_string_append(g_string_append_len(first, rest->str, half), "save run.xml\n");
    g_string_append(first, g_string_erase(rest, 0, half)->str);
    g_autoptr(cJSON) unbroken = last_state(PEACEFUL_RUN, first->str);
    g_autoptr(cJSON) loaded = last_state(NAMES("run", "--load=run.xml"), rest->str);
    g_assert_cmpfloat(json_number(loaded, "depth"), ==, 3);
    g_assert_true(cJSON_Compare(unbroken, loaded, true));
}

static void edit_save(const char *from, const char *to) {
    g_autofree char *path = scratch_path("run.xml");
    g_autofree char *saved = read_text(path);
    g_autoptr(GString) text = g_string_new(saved);
    g_string_replace(text, " check=\"", " check=\"none\" was=\"", 1);
    g_assert_cmpuint(g_string_replace(text, from, to, 1), ==, 1);
    scratch_write("edited.xml", text->str);
}

static void test_a_save_keeps_its_floor(void) {
    g_autoptr(cJSON) saved = last_state(PEACEFUL_RUN, "north\nnorth\nnorth\nsave run.xml\n");
    edit_save("<endless seed=\"7\"", "<endless seed=\"8\"");
    g_autoptr(cJSON) loaded = last_state(NAMES("run"), "load edited.xml\n");
    g_assert_true(cJSON_Compare(saved, loaded, true));
    edit_save("&lt;maps&gt;", "");
    g_autoptr(cJSON) refused = last_state(NAMES("run"), "load edited.xml\n");
    assert_contains(json_string(refused, "error"), "The floor cannot be opened");
    g_assert_null(cJSON_GetObjectItem(refused, "depth"));
}

static void test_commands_about_a_run(void) {
    static const struct {
        const char *input, *field, *text;
    } cases[] = {{"north\nnorth\nnorth\ncamp\nretreat\n", "map", "The 1st Wayhouse"},
                 {"end-run\nforward\n", "error", "The run is over."},
                 {"end-run\nsave a.xml\n", "error", "The run is over."},
                 {"end-run\nnew-game\n", "mode", "guild"},
                 {"dungeon hard\nend-run\nforward\n", "error", "The run is over."}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(cJSON) state = last_state(PEACEFUL_RUN, cases[i].input);
        g_assert_cmpstr(json_string(state, cases[i].field), ==, cases[i].text);
        g_assert_cmpfloat(json_number(state, "depth"), ==, 1);
    }
    g_autoptr(cJSON) plain = last_state(NAMES("run"), "end-run\n");
    assert_contains(json_string(plain, "error"), "not a run");
    g_auto(Outcome) outcome = run_game("run", "--endless", "--map=Vault");
    assert_status(outcome, EXIT_WRONG_CALL);
}

static void test_a_battle_scores_and_ranks(void) {
    g_auto(Launch) launch = {0};
    g_assert_null(launch_begin_run(&launch, NORMAL_DIFFICULTY, (GameDesc){.combat = COMBAT_HARD}));
    g_assert_null(launch_set_difficulty(&launch, NORMAL_DIFFICULTY, COMBAT_STORY));
    Game *game = launch.game;
    g_assert_cmpint(game->descent.rank, ==, COMBAT_HARD);
    g_autoptr(GString) route = g_string_new(NULL);
    add_route(route, 0, 1);
    g_auto(GStrv) lines = g_strsplit(route->str, "\n", -1);
    Command command;
    for (char **line = lines; game->mode != MODE_BATTLE && command_parse(*line, &command); line++)
        game_apply(game, command);
    while (game->mode == MODE_BATTLE)
        g_assert_null(game_apply(game, (Command){.kind = COMMAND_AUTO}));
    g_assert_cmpint(game->descent.score, >, 0);
    int victory = 0;
    while (game_event(game, victory).kind != EVENT_VICTORY)
        victory++;
    g_assert_cmpint(game->descent.score, ==,
                    game_event(game, victory).amount + game_event(game, victory).gold);
    g_assert_cmpint(game->descent.rank, ==, COMBAT_STORY);
}

static void test_floors_and_wares_grow(void) {
    int cells = 0, wares = 0;
    for (int depth = 1; depth <= 25; depth += 6) {
        Storey *storey = storey_at(3, depth);
        const Service *shop = rules_find(&storey->world->rules, DEFINES_SERVICE, "smithy");
        g_assert_cmpint(map_cell_count(world_map(storey->world, 1)), >, cells);
        g_assert_cmpint(shop->ware_count, >, wares);
        cells = (int)map_cell_count(world_map(storey->world, 1));
        wares = shop->ware_count;
        storey_destroy(storey);
    }
}

static void test_the_boomerang_goes_down(void) {
    g_auto(Launch) launch = {0};
    g_assert_null(launch_begin_run(&launch, NORMAL_DIFFICULTY, (GameDesc){.seed = 3}));
    g_assert_null(launch_descend(&launch));
    g_assert_null(hands_throwable(launch.game));
    int key = world_find_key(launch.game->dungeon->world, "boomerang");
    g_assert_cmpint(key, >=, 0);
    launch.game->flags[key] = true;
    while (launch.game->descent.depth < 6) {
        g_assert_null(launch_descend(&launch));
        g_assert_nonnull(hands_throwable(launch.game));
        assert_lacks(launch.storey->text, "gives=\"boomerang\"");
    }
}

void add_endless_tests(void) {
    g_test_add_func("/endless/boomerang-goes-down", test_the_boomerang_goes_down);
    g_test_add_func("/endless/party-goes-down", test_the_party_goes_down);
    g_test_add_func("/endless/same-follows-a-load", test_the_same_follows_a_load);
    g_test_add_func("/endless/save-keeps-its-floor", test_a_save_keeps_its_floor);
    g_test_add_func("/endless/commands", test_commands_about_a_run);
    g_test_add_func("/endless/battle-scores-and-ranks", test_a_battle_scores_and_ranks);
    g_test_add_func("/endless/floors-and-wares-grow", test_floors_and_wares_grow);
}
