#include "ui/journal_screen.h"

#include "base/text.h"
#include "game/journal.h"
#include "ui/dialog.h"
#include "ui/interface.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/pane.h"
#include "ui/toast.h"

static const float LIST_WIDTH = 400;
static const float PAGE_ZOOM = 1.2F;
static const float GUTTER = 28;

typedef struct {
    bool is_open;
    List list;
    float scroll, most_scroll;
    GArray *entries;    // each JournalEntry, as the player was last told; NULL in a game that is new to it
    bool may_have_news; // there has been a command since
    const Quest *news;  // that moved on last, until the journal is next opened
} JournalScreen;

static JournalEntry entry_at(const GArray *entries, int index) {
    return g_array_index(entries, JournalEntry, index);
}

// It looks from `likely` onward, since this is asked of every quest after each command, and few have moved.
static bool has_step(const GArray *entries, const QuestStep *step, int likely) {
    for (int i = 0; i < (int)entries->len; i++)
        if (entry_at(entries, (likely + i) % (int)entries->len).step == step)
            return true;
    return false;
}

static void announce(JournalScreen *journal, JournalEntry entry, Interface *interface) {
    g_autofree char *title = text_printable(entry.quest->title);
    g_autofree char *words = g_strdup_printf("%s: %s", entry.step->is_ending ? "Done" : "Journal", title);
    toast_say(interface, g_intern_string(words));
    journal->news = entry.quest;
}

// True if it has announced something. Of several changes, the first in the journal's order is told.
static bool catch_up(JournalScreen *journal, const Occasion *occasion) {
    g_autoptr(GArray) known = journal->entries;
    journal->entries = journal_read(occasion->game);
    journal->may_have_news = false;
    for (int i = 0; known && i < (int)journal->entries->len; i++) {
        if (!has_step(known, entry_at(journal->entries, i).step, i)) {
            announce(journal, entry_at(journal->entries, i), occasion->interface);
            return true;
        }
    }
    return false;
}

static void forget(void *state) {
    JournalScreen *journal = state;
    g_clear_pointer(&journal->entries, g_array_unref);
    journal->news = NULL;
}

// News waits until a battle or a speech is over.
static bool advance(void *state, G_GNUC_UNUSED double seconds, const Occasion *occasion) {
    JournalScreen *journal = state;
    bool is_due = journal->may_have_news && !interface_top_screen(occasion->interface, occasion->game);
    return (is_due || !journal->entries) && catch_up(journal, occasion);
}

static Dialog dialog_for(const JournalScreen *journal, Screen screen) {
    Dialog dialog = dialog_of(screen, 1120, 600);
    if (journal->most_scroll > 0)
        hints_add(&dialog.hints, (Hint){.action = ACTION_LEFT, .second = ACTION_RIGHT, .label = "Scroll"});
    return dialog;
}

static ListShape shape_of(const JournalScreen *journal, const Dialog *dialog) {
    Rect body = dialog->body;
    return (ListShape){.place = {body.x, body.y + 6, LIST_WIDTH, body.height - 12},
                       .count = (int)journal->entries->len,
                       .row_height = 39};
}

static void settle(JournalScreen *journal, Screen screen) {
    Dialog dialog = dialog_for(journal, screen);
    ListShape shape = shape_of(journal, &dialog);
    list_settle(&journal->list, &shape);
}

// It stays open through a reload, so that a modder sees each change to a quest.
static void follow(void *state, const Occasion *occasion) {
    JournalScreen *journal = state;
    journal->may_have_news = true;
    journal->is_open &= occasion->game->mode == MODE_EXPLORE;
    if (journal->is_open) {
        catch_up(journal, occasion);
        settle(journal, occasion->screen);
    }
}

static void open_journal(JournalScreen *journal, const Occasion *occasion) {
    catch_up(journal, occasion);
    journal->is_open = true;
    journal->list = (List){0};
    journal->scroll = 0;
    for (int i = 0; i < (int)journal->entries->len; i++)
        if (entry_at(journal->entries, i).quest == journal->news)
            journal->list.focus = i;
    journal->news = NULL;
    settle(journal, occasion->screen);
}

static bool open_on(void *state, Action action, const Occasion *occasion) {
    if (action == ACTION_JOURNAL)
        open_journal(state, occasion);
    return action == ACTION_JOURNAL;
}

static bool is_shown(const void *state, G_GNUC_UNUSED const Game *game) {
    return ((const JournalScreen *)state)->is_open;
}

static void act(void *state, Action action, const Occasion *occasion) {
    JournalScreen *journal = state;
    Dialog dialog = dialog_for(journal, occasion->screen);
    ListShape shape = shape_of(journal, &dialog);
    action = hints_translate(&dialog.hints, action, occasion->pointer);
    int focus = journal->list.focus;
    int step = (action == ACTION_RIGHT || action == ACTION_SCROLL_DOWN) -
               (action == ACTION_LEFT || action == ACTION_SCROLL_UP);
    if (!step || rect_contains(shape.place, occasion->pointer))
        list_act(&journal->list, &shape, action, occasion->pointer);
    journal->scroll =
        focus == journal->list.focus ? pane_scrolled(journal->scroll, step, journal->most_scroll) : 0;
    journal->is_open = action != ACTION_CANCEL && action != ACTION_JOURNAL;
}

static bool point(void *state, const Occasion *occasion) {
    JournalScreen *journal = state;
    Dialog dialog = dialog_for(journal, occasion->screen);
    ListShape shape = shape_of(journal, &dialog);
    if (!list_point(&journal->list, &shape, occasion->pointer))
        return false;
    journal->scroll = 0;
    return true;
}

static void draw_row(Canvas *canvas, JournalEntry entry, Rect place, bool has_focus) {
    bool is_done = entry.step->is_ending;
    g_autofree char *title = text_printable(entry.quest->title);
    ListRow row = {.emblem.icon = entry.quest->is_main ? "tome" : "scroll",
                   .label = title,
                   .value = is_done                ? "Done"
                            : entry.quest->is_main ? "Main"
                                                   : NULL,
                   .tone = is_done ? COLOUR_MUTED : COLOUR_GOLD,
                   .label_tone = is_done ? COLOUR_MUTED : 0};
    list_draw_row(canvas, &row, place, has_focus);
}

static void tell(Pane *pane, const Game *game, JournalEntry entry) {
    pane_add(pane,
             (Block){.kind = BLOCK_TITLE, .label = pane_keep(pane, text_printable(entry.quest->title))});
    pane_add(pane, (Block){.text = pane_keep(pane, text_printable(entry.step->text)),
                           .tone = entry.step->is_ending ? 0 : COLOUR_GOLD});
    const char *heading = "Earlier";
    for (int i = (int)(entry.step - entry.quest->steps) - 1; i >= 0; i--) {
        if (!journal_step_holds(game, &entry.quest->steps[i]))
            continue;
        pane_add(pane, (Block){.kind = BLOCK_HEADING, .label = g_steal_pointer(&heading)});
        pane_add(pane, (Block){.kind = BLOCK_ASIDE,
                               .text = pane_keep(pane, text_printable(entry.quest->steps[i].text))});
    }
}

static void draw_pages(JournalScreen *journal, Canvas *canvas, const Occasion *occasion, Dialog dialog) {
    ListShape shape = shape_of(journal, &dialog);
    for (int i = journal->list.top; i < list_end(&journal->list, &shape); i++)
        draw_row(canvas, entry_at(journal->entries, i), list_row_place(&journal->list, &shape, i),
                 i == journal->list.focus);
    list_draw_scroll_bar(canvas, &journal->list, &shape);
    Rect page = {shape.place.x + LIST_WIDTH + 2 * GUTTER, shape.place.y,
                 dialog.body.width - LIST_WIDTH - 3 * GUTTER, shape.place.height};
    canvas_fill(canvas, (Rect){page.x - GUTTER, page.y, 1, page.height}, paint(COLOUR_DIM_BRASS, 1));
    g_auto(Pane) pane = pane_create();
    pane.zoom = PAGE_ZOOM;
    tell(&pane, occasion->game, entry_at(journal->entries, journal->list.focus));
    journal->most_scroll = pane_draw(&pane, canvas, page, journal->scroll);
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    JournalScreen *journal = state;
    Dialog dialog = dialog_for(journal, occasion->screen);
    // Whether there is anything to scroll is known only once the page is laid out.
    dialog.hints.count = 0;
    dialog_draw(&dialog, canvas, occasion, "Journal", NULL, false);
    if (journal->entries->len == 0)
        label_draw(canvas, "Nothing is written here yet.", rect_centre(dialog.body).x,
                   rect_centre(dialog.body).y,
                   &(LabelStyle){.size = 26,
                                 .colour = paint(COLOUR_MUTED, 1),
                                 .align = ALIGN_CENTRE,
                                 .typeface = TYPEFACE_ITALIC});
    else
        draw_pages(journal, canvas, occasion, dialog);
    dialog = dialog_for(journal, occasion->screen);
    hints_draw(&dialog.hints, canvas, &occasion->keys);
}

const ScreenDef journal_screen = {.size = sizeof(JournalScreen),
                                  .clear = forget,
                                  .is_shown = is_shown,
                                  .open = open_on,
                                  .act = act,
                                  .point = point,
                                  .follow = follow,
                                  .forget = forget,
                                  .advance = advance,
                                  .draw = draw};
