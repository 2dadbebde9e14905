#include "app/run_errands.h"

#include "app/launch_change.h"
#include "app/output.h"
#include "base/text.h"
#include "game/carry_over.h"

typedef enum { VERB_SAVE, VERB_LOAD, VERB_NEW_GAME, VERB_COMBAT, VERB_DUNGEON, VERB_PUZZLES } Verb;

static const char *const errand_verbs[] = {"save", "load", "new-game", "combat", "dungeon", "puzzles", NULL};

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

static char *carry_out(Launch *launch, const Options *options, Verb verb, const char *rest) {
    if (verb >= VERB_COMBAT)
        return set_level(launch, verb, rest);
    if ((verb == VERB_NEW_GAME) != !*rest)
        return g_strdup_printf("\"%s\" takes %s", errand_verbs[verb],
                               *rest ? "nothing after it" : "the name of a file");
    if (verb != VERB_NEW_GAME)
        return verb == VERB_SAVE ? launch_save(launch, rest) : launch_load(launch, rest);
    launch_found_party(launch, launch->game->dungeon->difficulty, launch->game->combat, options->seed);
    return NULL;
}

bool run_errand(Launch *launch, const Options *options, const char *line) {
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
    cJSON *state = state_json(launch->game, refusal);
    if (changes->len > 0)
        cJSON_AddItemToObject(state, "changes",
                              cJSON_CreateStringArray((const char **)changes->pdata, (int)changes->len));
    print_json(state);
    return true;
}
