#include "app/run_errands.h"

#include "app/command_lines.h"
#include "app/launch_change.h"
#include "app/output.h"
#include "base/text.h"
#include "game/carry_over.h"

typedef enum {
    VERB_SAVE,
    VERB_LOAD,
    VERB_NEW_GAME,
    VERB_END_RUN,
    VERB_COMBAT,
    VERB_DUNGEON,
    VERB_PUZZLES
} Verb;

static const char *const errand_verbs[] = {"save",   "load",    "new-game", "end-run",
                                           "combat", "dungeon", "puzzles",  NULL};

static char *set_level(Launch *launch, Verb verb, const char *typed) {
    const char *const *names = verb == VERB_COMBAT ? combat_names : level_names;
    int level = text_find(typed, names);
    if (level < 0) {
        g_autofree char *alternatives = text_alternatives(names);
        return g_strdup_printf("\"%s\" takes %s", errand_verbs[verb], alternatives);
    }
    Difficulty difficulty = launch->game->dungeon->difficulty;
    if (verb != VERB_COMBAT)
        *(verb == VERB_DUNGEON ? &difficulty.dungeon : &difficulty.puzzles) = level;
    return launch_set_difficulty(launch, difficulty,
                                 verb == VERB_COMBAT ? (Combat)level : launch->game->combat);
}

static char *begin_anew(Launch *launch, const Options *options) {
    Difficulty difficulty = launch->game->dungeon->difficulty;
    Combat combat = launch->game->combat;
    if (options->endless)
        return launch_begin_run(launch, difficulty,
                                (GameDesc){.seed = options->seed, .combat = combat, .is_founding = true});
    launch_found_party(launch, difficulty, combat, options->seed);
    return NULL;
}

static char *end_run(const Launch *launch) {
    if (!launch->storey)
        return g_strdup("This is not a run of the endless mode.");
    if (launch->game->mode == MODE_BATTLE)
        return g_strdup("A run cannot be ended in battle.");
    descent_end(launch->game);
    return NULL;
}

cJSON *run_answer(Launch *launch, const char *refusal) {
    cJSON *state = state_json(launch->game, refusal);
    if (descent_is_due(launch->game)) {
        cJSON *events = cJSON_DetachItemFromObject(state, "events");
        cJSON_Delete(state);
        g_autofree char *fault = launch_descend(launch);
        state = state_json(launch->game, fault ? fault : refusal);
        cJSON_ReplaceItemInObject(state, "events", events);
    }
    launch_free_left_storeys(launch);
    return state;
}

static char *carry_out(Launch *launch, const Options *options, Verb verb, const char *rest) {
    if (verb >= VERB_COMBAT)
        return set_level(launch, verb, rest);
    if ((verb >= VERB_NEW_GAME) != !*rest)
        return g_strdup_printf("\"%s\" takes %s", errand_verbs[verb],
                               *rest ? "nothing after it" : "the name of a file");
    if (verb < VERB_NEW_GAME)
        return verb == VERB_SAVE ? launch_save(launch, rest) : launch_load(launch, rest);
    return verb == VERB_END_RUN ? end_run(launch) : begin_anew(launch, options);
}

// False if the line is no errand.
static bool run_errand(Launch *launch, const Options *options, const char *line) {
    line += strspn(line, " \t");
    g_autofree char *word = g_strndup(line, strcspn(line, " \t"));
    int verb = text_find(word, errand_verbs);
    if (verb < 0)
        return false;
    g_autofree char *rest = g_strstrip(g_strdup(line + strlen(word)));
    GPtrArray *changes = launch->changes;
    g_ptr_array_set_size(changes, 0);
    game_forget_events(launch->game);
    g_autofree char *refusal = carry_out(launch, options, verb, rest);
    cJSON *state = run_answer(launch, refusal);
    if (changes->len > 0)
        cJSON_AddItemToObject(state, "changes",
                              cJSON_CreateStringArray((const char **)changes->pdata, (int)changes->len));
    print_json(state);
    return true;
}

void run_lines(Launch *launch, const Options *options, FILE *stream) {
    // Even a blank line is answered, or a driver that waits for each reply would hang.
    for (CommandLines lines = {.stream = stream}; command_lines_next(&lines) && !ferror(stdout);) {
        if (!lines.is_cut && run_errand(launch, options, lines.text))
            continue;
        Command command;
        g_autofree char *refusal = command_lines_parse(&lines, game_rules(launch->game), &command);
        if (!refusal)
            refusal = g_strdup(game_apply(launch->game, command));
        if (!refusal)
            print_script_errors(launch->game);
        print_json(run_answer(launch, refusal));
    }
}
