#include "ui/report_screen.h"

#include "base/text.h"
#include "ui/dialog.h"
#include "ui/interface.h"
#include "ui/pane.h"

void report_add(Interface *interface, const char *title, const char *sentence) {
    ReportScreen *report = interface_state(interface, &report_screen);
    if (!report->sentences)
        *report = (ReportScreen){.title = title, .sentences = g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(report->sentences, text_printable(sentence));
    interface->moves = (MoveQueue){0};
}

static void clear(void *state) {
    g_clear_pointer(&((ReportScreen *)state)->sentences, g_ptr_array_unref);
}

static bool is_shown(const void *state, G_GNUC_UNUSED const Game *game) {
    return ((const ReportScreen *)state)->sentences;
}

// Clicks are taken with no font at hand, so the lines are a generous guess.
static Dialog dialog_for(const ReportScreen *report, Screen screen) {
    enum { LINE_LENGTH = 75 };
    glong lines = 0;
    for (guint i = 0; i < report->sentences->len; i++)
        lines += 1 + g_utf8_strlen(g_ptr_array_index(report->sentences, i), -1) / LINE_LENGTH;
    return dialog_of(screen, 760, MIN(190 + 30 * (float)lines, 600));
}

static void act(void *state, Action action, const Occasion *occasion) {
    ReportScreen *report = state;
    Dialog dialog = dialog_for(report, occasion->screen);
    action = hints_translate(&dialog.hints, action, occasion->pointer);
    int step = (action == ACTION_DOWN || action == ACTION_SCROLL_DOWN) -
               (action == ACTION_UP || action == ACTION_SCROLL_UP);
    report->scroll = pane_scrolled(report->scroll, step, report->most_scroll);
    if (action == ACTION_CONFIRM || action == ACTION_CANCEL)
        clear(report);
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    ReportScreen *report = state;
    Dialog dialog = dialog_for(report, occasion->screen);
    dialog_draw(&dialog, canvas, occasion, report->title, NULL, false);
    g_auto(Pane) pane = pane_create();
    for (guint i = 0; i < report->sentences->len; i++)
        pane_add(&pane, (Block){.text = g_ptr_array_index(report->sentences, i)});
    Rect body = dialog.body;
    report->most_scroll = pane_draw(
        &pane, canvas, (Rect){body.x + 20, body.y + 4, body.width - 40, body.height - 8}, report->scroll);
}

const ScreenDef report_screen = {
    .size = sizeof(ReportScreen), .clear = clear, .is_shown = is_shown, .act = act, .draw = draw};
