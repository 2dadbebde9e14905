#include "game/performance.h"

#include "base/text.h"
#include "game/cue.h"
#include "game/fortune.h"
#include "game/order.h"
#include "game/rounds.h"
#include "game/verb.h"

enum { STEPS_TO_BEGIN_RUN = 100 };

static void report(Game *game, const Feature *feature, int line, const char *fault) {
    ScriptPlace place = script_place(feature->script, script_line(feature->script, line));
    g_autofree char *whole =
        g_strdup_printf("%s:%d: %.*s", feature->script->file, place.line, FAULT_SIZE, fault);
    g_autofree char *text = text_printable(whole);
    game_emit(game,
              (Event){.kind = EVENT_SCRIPT_ERROR, .text = g_string_chunk_insert(game->plot.words, text)});
}

// Only once the interpreter is free: a battle may be lost at once, and going home calls on the prover.
static void begin_battle(Game *game) {
    Band foes = game->plot.run.foes;
    game->plot.run.foes = (Band){0};
    if (foes.rows[ROW_FRONT][0])
        rounds_begin(game, &(BattleDesc){.band = &foes, .is_boss = game->plot.run.is_boss});
}

// Returns the steps that it took.
static int perform(Game *game) {
    Run *run = &game->plot.run;
    Interpreter *interpreter = game->dungeon->world->interpreter;
    int waits = run->waits;
    run->replayed = 0;
    RunResult result = interpreter->run(interpreter, game, run->cue.script);
    g_autofree char *fault = result.fault;
    if (fault)
        report(game, run->cue.script, result.line, fault);
    if (run->waits == waits)
        plot_end_run(&game->plot);
    begin_battle(game);
    game->plot.steps += STEPS_TO_BEGIN_RUN + result.steps;
    return STEPS_TO_BEGIN_RUN + result.steps;
}

static const char *battle_outcome(const Game *game) {
    for (int i = game_event_count(game); i-- > 0;) {
        EventKind kind = game_event(game, i).kind;
        if (kind == EVENT_VICTORY || kind == EVENT_DEFEAT)
            return kind == EVENT_VICTORY ? "won" : "lost";
        if (kind == EVENT_FLEE)
            break;
    }
    return "fled";
}

// The log of a run that waits ends with the name of the verb that is yet to be answered.
static bool awaits_battle(const Run *run) {
    return run->cue.script && g_array_index(run->log, Value, run->log->len - 1).kind == IS_TEXT;
}

static void begin(Game *game, Cue cue) {
    if (cue.depth >= PLOT_MAX_CHAIN) {
        g_autofree char *fault = g_strdup_printf(
            "%d scripts in a row have set one another off, so this one was not run", PLOT_MAX_CHAIN);
        report(game, cue.script, 1, fault);
    } else if (cue_spend(game, &cue)) {
        game->plot.run.cue = cue;
    }
}

static void give_up(Game *game, Cue cue) {
    g_autofree char *fault = g_strdup_printf(
        "this turn's scripts ran for over %d steps in all, so this one and those after it were not run",
        TURN_MAX_STEPS);
    report(game, cue.script, 1, fault);
    g_array_set_size(game->plot.cues, 0);
    plot_end_run(&game->plot);
}

void performance_settle(Game *game) {
    Plot *plot = &game->plot;
    for (int steps = 0; game->mode == MODE_EXPLORE && (plot->run.cue.script || plot->cues->len > 0);) {
        if (awaits_battle(&plot->run))
            run_log(&plot->run, value_text(battle_outcome(game)));
        if (!plot->run.cue.script) {
            Cue cue = g_array_index(plot->cues, Cue, 0);
            g_array_remove_index(plot->cues, 0);
            begin(game, cue);
        }
        if (plot->run.cue.script && steps > TURN_MAX_STEPS)
            give_up(game, plot->run.cue);
        if (plot->run.cue.script)
            steps += perform(game);
    }
}

static char *letters_of(const char *text) {
    GString *letters = g_string_new("");
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_isalnum(g_utf8_get_char(text)))
            g_string_append_unichar(letters, g_utf8_get_char(text));
    return g_string_free(letters, FALSE);
}

static bool has_same_words(const char *first, const char *second) {
    g_autofree char *first_letters = letters_of(first), *second_letters = letters_of(second);
    return g_str_equal(first_letters, second_letters);
}

bool performance_rehearse(Game *game, const char *open_page) {
    Run *run = &game->plot.run;
    Interpreter *interpreter = game->dungeon->world->interpreter;
    // The call that waits is made afresh, so that the player answers the script's present words.
    g_array_set_size(run->log, MAX(run->log->len, 1) - 1);
    run->waits = MAX(run->waits, 1) - 1;
    bool lacks_likeness = run->log->len > 0 && g_array_index(run->log, Value, 0).number == 0;
    game->mode = MODE_EXPLORE;
    run->is_rehearsal = true;
    g_free(interpreter->run(interpreter, game, run->cue.script).fault);
    run->is_rehearsal = false;
    g_array_set_size(game->events, 0);
    bool goes_on =
        game->mode == MODE_DIALOGUE && (!lacks_likeness || has_same_words(open_page, game->dialogue.text));
    if (!goes_on)
        plot_end_run(&game->plot);
    return goes_on;
}

static const char *refuse_choice(const Game *game, Command command) {
    return command.choice >= 0 && command.choice < dialogue_answer_count(&game->dialogue)
               ? NULL
               : "There is no such choice.";
}

static void choose(Game *game, Command command) {
    game->mode = MODE_EXPLORE;
    run_log(&game->plot.run,
            game->dialogue.choice_count > 0 ? value_number(command.choice + 1) : (Value){.kind = IS_NIL});
}

const Order dialogue_orders[] = {
    {COMMAND_CHOOSE, MODE_BIT(MODE_DIALOGUE), refuse_choice, choose},
    {0},
};
