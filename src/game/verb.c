#include "game/verb_parts.h"

enum { MAX_NUMBER = 1000000000 };

static const Verb *const lists[] = {talk_verbs, party_verbs, dungeon_verbs, actor_verbs};

const Verb *verb_at(int index) {
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const Verb *verb = lists[i]; verb->name; verb++)
            if (index-- == 0)
                return verb;
    return NULL;
}

const Verb *verb_find(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const Verb *verb = lists[i]; verb->name; verb++)
            if (g_str_equal(verb->name, name))
                return verb;
    return NULL;
}

VerbOutcome verb_fail(VerbCall *call, const char *format, ...) {
    int length = g_snprintf(call->fault, sizeof call->fault, "%s: ", call->verb->name);
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(call->fault + length, sizeof call->fault - (size_t)length, format, arguments);
    va_end(arguments);
    return VERB_FAILED;
}

const char *call_words(const VerbCall *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(call->game->plot.words, text);
}

void call_give_pose(VerbCall *call, int first, Pose pose) {
    call->results[first] = value_text(call_words(call, "%d,%d", pose.cell.x, pose.cell.y));
    call->results[first + 1] = value_number(pose.cell.x);
    call->results[first + 2] = value_number(pose.cell.y);
    call->results[first + 3] = value_text(direction_name(pose.facing));
}

// 0 past the last.
static char letter_at(const Verb *verb, int index) {
    for (const char *letter = verb->parameters; *letter; letter++)
        if (*letter != '|' && index-- == 0)
            return *letter;
    return 0;
}

bool verb_takes_picture(const Verb *verb, int index) {
    return letter_at(verb, index) == 'I';
}

bool verb_takes_sound(const Verb *verb, int index) {
    return letter_at(verb, index) == 'S';
}

char *verb_text_fault(const World *world, const Feature *script, const Verb *verb, int index,
                      const char *text) {
    g_autofree char *fault = argument_fault(world, script, letter_at(verb, index), text);
    return fault ? g_strdup_printf("%s: %s", verb->name, fault) : NULL;
}

// # is a number from 0 up, ? a boolean and * anything. Letters are text: see verb_arguments.c.
static bool is_of_kind(char letter, Value value) {
    if (letter == '#')
        return value.kind == IS_NUMBER && value.number >= 0 && value.number <= MAX_NUMBER;
    return letter == '*' || (letter && value.kind == (letter == '?' ? IS_TRUTH : IS_TEXT));
}

static VerbOutcome check_arguments(VerbCall *call) {
    const Verb *verb = call->verb;
    int required = (int)strcspn(verb->parameters, "|");
    for (int i = 0; i < MAX(required, call->count); i++) {
        char letter = letter_at(verb, i);
        if (!letter)
            return verb_fail(
                call, "it was given too many arguments, for it takes %d at most: write it as in %s(%s)", i,
                verb->name, verb->example);
        Value value = call->arguments[i];
        if (i >= required && value.kind == IS_NIL)
            continue;
        if (!is_of_kind(letter, value)) {
            g_autofree char *spelling = value_spell(value);
            return verb_fail(call, "argument %d cannot be %.60s: write it as in %s(%s)", i + 1, spelling,
                             verb->name, verb->example);
        }
        g_autofree char *fault =
            value.text ? argument_fault(call_world(call), call_cue(call)->script, letter, value.text) : NULL;
        if (fault)
            return verb_fail(call, "%s", fault);
    }
    return VERB_DONE;
}

static guint result_count(const Verb *verb) {
    return verb->fields ? g_strv_length((char **)verb->fields) : 1;
}

// Headings, sounds, pictures and prose that asks nothing are left out, so that they may be edited under a
// dialogue. All else decides what the call did, or what the player's answer meant.
static Digest likeness_of_call(const VerbCall *call) {
    Digest digest = digest_number(DIGEST_OF_NOTHING, call->verb == &variable_writer);
    const char *left_out = strchr(call->verb->parameters, 'a') ? "" : "thSI";
    for (int i = 0; i < MIN(call->count, VERB_MAX_VALUES); i++) {
        if (strchr(left_out, letter_at(call->verb, i)))
            continue;
        Value value = call->arguments[i];
        digest = digest_number(digest_text(digest, value.text), (int)value.kind);
        digest = digest_number(digest_number(digest, (int)(value.number >> 32)), (int)value.number);
    }
    return digest;
}

static bool is_next_in_log(const VerbCall *call, const Run *run) {
    const Value *entry = &g_array_index(run->log, Value, run->replayed);
    return run->replayed + 1 + result_count(call->verb) <= run->log->len &&
           g_strcmp0(entry->text, call->verb->name) == 0 &&
           (!run->is_rehearsal || entry->number == 0 || (Digest)entry->number == likeness_of_call(call));
}

VerbOutcome verb_call(VerbCall *call) {
    Run *run = &call->game->plot.run;
    bool is_replay = run->replayed < run->log->len;
    if (is_replay ? !is_next_in_log(call, run) : run->is_rehearsal && !call->verb->speaks)
        return verb_fail(call, "the script did not take the same course as before it waited");
    if (is_replay) {
        memcpy(call->results, &g_array_index(run->log, Value, run->replayed + 1),
               result_count(call->verb) * sizeof(Value));
        run->replayed += 1 + result_count(call->verb);
        return VERB_DONE;
    }
    if (run->waits == RUN_MAX_WAITS)
        return verb_fail(call, "the script has waited %d times in one run: does it loop for ever?",
                         RUN_MAX_WAITS);
    if (run->log->len + 1 + VERB_MAX_VALUES > RUN_MAX_LOG)
        return verb_fail(call,
                         "the script has called on the game too often in one run: does it loop for ever?");
    VerbOutcome outcome = check_arguments(call) == VERB_DONE ? call->verb->apply(call) : VERB_FAILED;
    run_log(run, run_entry(call->verb->name, likeness_of_call(call)));
    for (guint i = 0; outcome == VERB_DONE && i < result_count(call->verb); i++)
        run_log(run, call->results[i]);
    run->replayed = run->log->len;
    run->waits += outcome == VERB_WAITS;
    return outcome;
}
