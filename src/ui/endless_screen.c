#include "ui/endless_screen.h"

#include "ui/dialog.h"
#include "ui/difficulty_screen.h"
#include "ui/interface.h"
#include "ui/palette.h"
#include "ui/score_table.h"

static const float LIST_WIDTH = 290;
static const float ROW_HEIGHT = 52;
enum { ROW_CONTINUE, ROW_NEW_RUN, ROW_SCORES, ROW_COUNT };

static void clear(void *state) {
    g_clear_pointer(&((EndlessScreen *)state)->saves, g_ptr_array_unref);
}

void endless_close(Interface *interface) {
    clear(interface_state(interface, &endless_screen));
}

void endless_open(Interface *interface) {
    EndlessScreen *page = interface_state(interface, &endless_screen);
    g_autofree char *path = scores_path();
    clear(page);
    *page = (EndlessScreen){.saves = shelf_list(interface->run_shelf),
                            .scores = scores_read(path),
                            .table = COMBAT_NORMAL,
                            .place = -1};
    const SaveEntry *run = save_newest_good(page->saves);
    page->list.focus = run ? ROW_CONTINUE : ROW_NEW_RUN;
    if (run)
        page->table = score_of(run->file.snapshot).combat;
}

void endless_show_result(Interface *interface, const Score *score, int place) {
    EndlessScreen *page = interface_state(interface, &endless_screen);
    endless_open(interface);
    page->ended = *score;
    page->place = place;
    page->table = score->combat;
    // A key that is still being pressed to get through the battle must not begin another run.
    page->list.focus = ROW_SCORES;
}

static Dialog dialog_for(const EndlessScreen *page, Screen screen) {
    Dialog dialog = dialog_of(screen, 1120, 640);
    if (page->list.focus != ROW_SCORES)
        hints_add(&dialog.hints, (Hint){.action = ACTION_CONFIRM, .label = "Choose"});
    return dialog;
}

static ListShape shape_of(const Dialog *dialog) {
    Rect body = dialog->body;
    return (ListShape){.place = {body.x, body.y + 4, LIST_WIDTH, ROW_COUNT * ROW_HEIGHT},
                       .count = ROW_COUNT,
                       .row_height = ROW_HEIGHT};
}

static void choose(EndlessScreen *page, const Occasion *occasion) {
    const SaveEntry *run = save_newest_good(page->saves);
    if (page->list.focus == ROW_CONTINUE && run)
        occasion->interface->errand = (Errand){.kind = ERRAND_LOAD, .path = g_intern_string(run->path)};
    else if (page->list.focus == ROW_NEW_RUN && run)
        page->question = question_ask("End the run under way, and record its score?");
    else if (page->list.focus == ROW_NEW_RUN)
        difficulty_open(occasion, ERRAND_NEW_RUN);
}

static void turn_table(EndlessScreen *page, const ListShape *shape, Action action, vec2s pointer) {
    Rect row = list_row_place(&page->list, shape, ROW_SCORES);
    int step = list_step_of(action, row, pointer);
    page->table = wrap_index((int)page->table + step, COMBAT_COUNT);
}

static void act(void *state, Action action, const Occasion *occasion) {
    EndlessScreen *page = state;
    if (page->question.is_open) {
        if (question_act(&page->question, action, occasion->screen, occasion->pointer))
            difficulty_open(occasion, ERRAND_NEW_RUN);
        return;
    }
    Dialog dialog = dialog_for(page, occasion->screen);
    ListShape shape = shape_of(&dialog);
    action = hints_translate(&dialog.hints, action, occasion->pointer);
    turn_table(page, &shape, action, occasion->pointer);
    if (action == ACTION_CANCEL)
        clear(page);
    else if (list_act(&page->list, &shape, action, occasion->pointer))
        choose(page, occasion);
}

static bool point(void *state, const Occasion *occasion) {
    EndlessScreen *page = state;
    if (page->question.is_open)
        return question_point(&page->question, occasion->screen, occasion->pointer);
    Dialog dialog = dialog_for(page, occasion->screen);
    ListShape shape = shape_of(&dialog);
    return list_point(&page->list, &shape, occasion->pointer);
}

static bool is_shown(const void *state, G_GNUC_UNUSED const Game *game) {
    return ((const EndlessScreen *)state)->saves;
}

// NULL if nothing is amiss.
static const char *warning_of(const EndlessScreen *page) {
    if (page->scores.is_damaged)
        return "The file of scores cannot be read. It will be kept under another name when a run next ends.";
    if (page->saves->len > 0 && g_ptr_array_index(page->saves, 0) != save_newest_good(page->saves))
        return "The latest save of the endless mode cannot be loaded, and is left untouched.";
    return NULL;
}

static void draw_run(const EndlessScreen *page, Canvas *canvas, Rect place) {
    const SaveEntry *run = save_newest_good(page->saves);
    if (run) {
        Score score = score_of(run->file.snapshot);
        score_card_draw(canvas, "The run under way", &score, place);
    } else if (page->ended.depth > 0) {
        score_card_draw(canvas, page->place == 0 ? "Your best run yet" : "The run is over", &page->ended,
                        place);
    }
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    static const char *const remarks[ROW_COUNT] = {
        [ROW_CONTINUE] = "A run saves itself as you go, apart from your other games.",
        [ROW_NEW_RUN] = "Floor under floor, each larger and more dangerous, until the whole party falls.",
        [ROW_SCORES] = "A run is ranked by the easiest combat that it was played on."};
    const EndlessScreen *page = state;
    if (interface_top_screen(occasion->interface, occasion->game) == &difficulty_screen)
        return;
    Dialog dialog = dialog_for(page, occasion->screen);
    ListShape shape = shape_of(&dialog);
    Rect body = dialog.body;
    const char *warning = warning_of(page);
    dialog_draw(&dialog, canvas, occasion, "Endless", warning ? warning : remarks[page->list.focus], warning);
    const ListRow rows[ROW_COUNT] = {
        [ROW_CONTINUE] = {.label = "Continue", .is_disabled = !save_newest_good(page->saves)},
        [ROW_NEW_RUN] = {.label = "New run"},
        [ROW_SCORES] = {.label = "Scores", .value = combat_label(page->table), .is_stepped = true}};
    for (int i = 0; i < ROW_COUNT; i++)
        list_draw_row(canvas, &rows[i], list_row_place(&page->list, &shape, i), i == page->list.focus);
    float top = shape.place.height + 24;
    draw_run(page, canvas, (Rect){body.x, body.y + top, LIST_WIDTH, body.height - top});
    canvas_fill(canvas, (Rect){body.x + LIST_WIDTH + 14, body.y + 4, 1, body.height - 14},
                paint(COLOUR_DIM_BRASS, 1));
    score_table_draw(canvas, &page->scores, page->table, page->table == page->ended.combat ? page->place : -1,
                     (Rect){body.x + LIST_WIDTH + 30, body.y, body.width - LIST_WIDTH - 30, body.height - 6});
    if (page->question.is_open)
        question_draw(&page->question, canvas);
}

const ScreenDef endless_screen = {.size = sizeof(EndlessScreen),
                                  .clear = clear,
                                  .is_shown = is_shown,
                                  .hides_hud = true,
                                  .act = act,
                                  .point = point,
                                  .draw = draw};
