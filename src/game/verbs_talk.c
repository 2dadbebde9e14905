// Words, sounds, dice and variables.
#include "game/fortune.h"
#include "game/verb_parts.h"

enum { MAX_DICE = 100 };

// A long string in Lua keeps the script's indentation, and its lines break where the file's did. So only a
// blank line is a break.
static const char *reflow(const VerbCall *call, const char *text) {
    g_autoptr(GString) flowed = g_string_new(NULL);
    for (text += strspn(text, " \t\n"); *text;) {
        size_t word = strcspn(text, " \t\n"), gap = strspn(text + word, " \t\n");
        g_string_append_len(flowed, text, (gssize)word);
        const char *first_break = memchr(text + word, '\n', gap);
        text += word + gap;
        if (*text)
            g_string_append_c(
                flowed,
                first_break && memchr(first_break + 1, '\n', (size_t)(text - first_break - 1)) ? '\n' : ' ');
    }
    return call_words(call, "%s", flowed->str);
}

static VerbOutcome speak(VerbCall *call, const Dialogue *words) {
    plot_open_dialogue(call->game, words);
    game_emit(call->game, (Event){.kind = EVENT_SAY, .text = words->text});
    return VERB_WAITS;
}

static VerbOutcome ask(VerbCall *call) {
    Dialogue words = {.text = reflow(call, call_text(call, 0))};
    for (int i = 1; i < call->count; i++) {
        if (!call_text(call, i))
            return verb_fail(call, "choice %d is nil", i);
        words.choices[words.choice_count++] = call_text(call, i);
    }
    return speak(call, &words);
}

static VerbOutcome scene(VerbCall *call) {
    const ScriptPicture *picture = world_find_script_picture(call_world(call), call_text(call, 2));
    if (!picture && call_text(call, 2))
        return verb_fail(call,
                         "its picture must be named in quotes in the call itself, so that it can be loaded");
    return speak(call, &(Dialogue){.is_scene = true,
                                   .title = call_text(call, 0),
                                   .text = reflow(call, call_text(call, 1)),
                                   .picture = picture ? picture->surface : NULL});
}

static VerbOutcome tell(VerbCall *call) {
    game_emit(call->game, (Event){.kind = EVENT_TELL, .text = reflow(call, call_text(call, 0))});
    return VERB_DONE;
}

static VerbOutcome sound(VerbCall *call) {
    game_emit(call->game, (Event){.kind = EVENT_SOUND, .text = call_words(call, "%s", call_text(call, 0))});
    return VERB_DONE;
}

static VerbOutcome roll(VerbCall *call) {
    int sides = call_number(call, 0, 0), dice = call_number(call, 1, 1);
    if (sides < 1 || dice < 1 || dice > MAX_DICE)
        return verb_fail(call, "there must be from 1 to %d dice, of 1 side or more", MAX_DICE);
    int64_t sum = 0;
    for (int i = 0; i < dice; i++)
        sum += 1 + rng_below(&call->game->rng, sides);
    return verb_give(call, value_number(sum));
}

static VerbOutcome chance(VerbCall *call) {
    return verb_give(call, value_truth(rng_percent(&call->game->rng, call_number(call, 0, 0))));
}

static VerbOutcome turn(VerbCall *call) {
    return verb_give(call, value_number(call->game->plot.clock));
}

const Verb talk_verbs[] = {
    {"say", "t", "\"Halt!\"", .apply = ask, .speaks = true},
    {"ask", "ta|aaaaaaa", "\"Who goes?\", \"Friend\", \"Foe\"", .apply = ask, .speaks = true},
    {"scene", "ht|I", "\"The Gate\", \"It stands open.\", \"statue\"", .apply = scene, .speaks = true},
    {"tell", "t", "\"Water drips.\"", .apply = tell},
    {"sound", "S", "\"bell\"", .apply = sound},
    {"roll", "#|#", "6", .apply = roll},
    {"chance", "#", "25", .apply = chance},
    {"turn", "", "", .apply = turn},
    {0},
};

static VerbOutcome read_variable(VerbCall *call) {
    return verb_give(call, ledger_get(call->game->plot.ledgers[LEDGER_VARIABLES], call_text(call, 0)));
}

static VerbOutcome write_variable(VerbCall *call) {
    Ledger *variables = call->game->plot.ledgers[LEDGER_VARIABLES];
    const char *name = call_text(call, 0);
    if (g_tree_nnodes(variables) >= PLOT_MAX_VARIABLES && call->arguments[1].kind != IS_NIL &&
        !g_tree_lookup(variables, name))
        return verb_fail(call, "there are %d variables already: set some to nil", PLOT_MAX_VARIABLES);
    ledger_set(variables, name, call->arguments[1]);
    return VERB_DONE;
}

const Verb variable_reader = {"vars", "w", "\"name\"", .apply = read_variable};
const Verb variable_writer = {"vars", "w*", "\"name\"", .apply = write_variable};
