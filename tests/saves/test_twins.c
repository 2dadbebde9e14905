// Two real programs are given the same random commands, and one of them also saves and loads.
#include "base/rng.h"
#include "support/json.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

// The game's own rules, with battles and houses close together.
#define YARD                                                                                                 \
    "<maps><party gold='2000'/><map name='Yard'><walls>....\n....</walls>"                                   \
    "<encounters table='gaol-upper' steps='4'/><house at='0,0' side='n' name='guild'/>"                      \
    "<house at='1,0' side='n' name='smithy'/><house at='0,1' side='s' name='inn'/>"                          \
    "<house at='1,1' side='s' name='temple'/></map></maps>"

static const char *const walks[] = {"north", "east", "south", "west", "east", "west", "use", "camp"};

// Any of these may be refused.
static const char *const whims[] = {"dungeon easy", "puzzles hard", "new-game",    "",
                                    "attack z",     "swap 9",       "skill flame", "equip 7 dirk",
                                    "join 99",      "rest",         "\xff %s",     "item salve h"};

#define ANY(dice, list) (list)[rng_below(dice, G_N_ELEMENTS(list))]

static cJSON *read_state(const Process *game) {
    g_autofree char *line = process_read_line(game);
    g_assert_nonnull(line);
    return json_parse(line);
}

static cJSON *ask(const Process *game, const char *command) {
    g_autofree char *line = g_strconcat(command, "\n", NULL);
    process_write(game, line);
    return read_state(game);
}

static bool is_in(const cJSON *state, const char *mode) {
    return g_str_equal(json_string(state, "mode"), mode);
}

// The first choice is often wanted: it leaves a house, which the many ways to change gear would crowd out.
static const char *any_choice(const cJSON *state, Rng *dice) {
    if (is_in(state, "explore"))
        return ANY(dice, walks);
    const cJSON *choices = json_field(state, "choices");
    g_assert_cmpint(cJSON_GetArraySize(choices), >, 0);
    return json_item(choices, rng_percent(dice, 30) ? 0 : rng_below(dice, cJSON_GetArraySize(choices)))
        ->valuestring;
}

// False if the game cannot be saved now.
static bool save_and_load(const Process *game) {
    g_autoptr(cJSON) saved = ask(game, "save twin.xml");
    if (cJSON_HasObjectItem(saved, "error"))
        return false;
    g_autoptr(cJSON) loaded = ask(game, "load twin.xml");
    g_assert_true(cJSON_Compare(saved, loaded, true));
    return true;
}

static int count_events(const cJSON *state, const char *kind) {
    int count = 0;
    for (const cJSON *event = json_field(state, "events")->child; event; event = event->next)
        count += g_str_equal(json_string(event, "kind"), kind);
    return count;
}

static void test_twins_agree(const void *combat) {
    scratch_write("yard.xml", YARD);
    const Call call = {.arguments = NAMES("run", "yard.xml", "--seed=3", "--combat", combat)};
    g_auto(Process) plain = process_start(&call);
    g_auto(Process) twin = process_start(&call);
    cJSON_Delete(read_state(&twin));
    g_autoptr(cJSON) state = read_state(&plain);
    Rng dice = {g_str_hash(combat)};
    int loads = 0, battles = 0, defeats = 0;
    for (int turn = 0; turn < (g_test_thorough() ? 25000 : 600); turn++) {
        loads += rng_percent(&dice, 10) && save_and_load(&twin);
        bool is_whim = rng_percent(&dice, 4);
        g_autofree char *command = g_strdup(is_whim ? ANY(&dice, whims) : any_choice(state, &dice));
        cJSON_Delete(state);
        state = ask(&plain, command);
        g_autoptr(cJSON) twins = ask(&twin, command);
        g_assert_true(is_whim || !cJSON_HasObjectItem(state, "error"));
        g_assert_true(cJSON_Compare(state, twins, true));
        battles += count_events(state, "battle");
        defeats += count_events(state, "defeat");
    }
    g_assert_true(loads > 0 && battles > 0);
    g_assert_true(defeats == 0 || !g_str_equal(combat, "story"));
    g_assert_true(process_finish(&plain) == 0 && process_finish(&twin) == 0);
}

void add_twin_tests(void) {
    g_test_add_data_func("/twins/story", "story", test_twins_agree);
    g_test_add_data_func("/twins/easy", "easy", test_twins_agree);
    g_test_add_data_func("/twins/normal", "normal", test_twins_agree);
    g_test_add_data_func("/twins/hard", "hard", test_twins_agree);
}
