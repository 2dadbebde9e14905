#include "ui/difficulty_screen.h"

#include "ui/dialog.h"
#include "ui/interface.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

static const float LIST_WIDTH = 340;
static const float ROW_HEIGHT = 52;
static const float LEVEL_HEIGHT = 80;
enum { MOST_LEVELS = COMBAT_COUNT, ROW_DONE = DIAL_COUNT };

static const struct {
    const char *label;
    int count;
    struct {
        const char *label, *text;
    } levels[MOST_LEVELS];
} dials[DIAL_COUNT] = {
    [DIAL_COMBAT] =
        {"Combat",
         COMBAT_COUNT,
         {{"Story",
           "No battle can be lost. Monsters are feeble, nobody ever falls, and any fight can be fled."},
          {"Easy", "Monsters have less health, hit more softly, and never take the party by surprise."},
          {"Normal", "Rows, weaknesses and evocations matter, and a careless party can be wiped out."},
          {"Hard", "Monsters are tougher and hit harder, and some have desperate moves of their own."}}},
    [DIAL_DUNGEON] = {"Dungeon",
                      LEVEL_COUNT,
                      {{"Easy", "No floor spins you round, and traps do half their harm."},
                       {"Normal", "Spinners, traps, pits and darkness, as the builders left them."},
                       {"Hard", "Every hazard that a floor has, with those that it keeps for the bold."}}},
    [DIAL_PUZZLES] = {"Puzzles",
                      LEVEL_COUNT,
                      {{"Easy", "Puzzles are waived: the gates that wait on them are not there."},
                       {"Normal", "Levers and plates must be worked out, and signs give hints."},
                       {"Hard", "Levers and plates must be worked out, with fewer hints."}}},
    [DIAL_AUTOMAP] = {"Automap",
                      AUTOMAP_COUNT,
                      {{"Off", "The full map is blank paper, for you to draw on."},
                       {"Outline", "It fills in with the walls and doors that you have seen."},
                       {"Full", "It shows traps, teleporters and all else that you have found."}}},
    [DIAL_MINIMAP] = {"Minimap",
                      AUTOMAP_COUNT,
                      {{"Off", "Only the compass stands in the corner."},
                       {"Outline", "The corner shows the walls and doors around you."},
                       {"Full", "The corner shows all that you have found around you."}}},
};

const char *combat_label(Combat combat) {
    return dials[DIAL_COMBAT].levels[combat].label;
}

void difficulty_open(const Occasion *occasion, ErrandKind purpose) {
    const Game *game = occasion->game;
    *(DifficultyScreen *)interface_state(occasion->interface, &difficulty_screen) = (DifficultyScreen){
        .is_open = true,
        .purpose = purpose,
        .levels = {game->combat, game->dungeon->difficulty.dungeon, game->dungeon->difficulty.puzzles,
                   occasion->settings->full_map, occasion->settings->minimap}};
}

void difficulty_close(Interface *interface) {
    ((DifficultyScreen *)interface_state(interface, &difficulty_screen))->is_open = false;
}

void difficulty_answer(Interface *interface, const char *refusal) {
    DifficultyScreen *page = interface_state(interface, &difficulty_screen);
    page->is_open = refusal;
    if (refusal) {
        interface->feedback = FEEDBACK_REFUSED;
        g_strlcpy(page->refusal, refusal, sizeof page->refusal);
        return;
    }
    interface->settings->full_map = page->levels[DIAL_AUTOMAP];
    interface->settings->minimap = page->levels[DIAL_MINIMAP];
}

static const char *done_label(const DifficultyScreen *page) {
    return page->purpose == ERRAND_DIFFICULTY ? "Apply" : "Begin";
}

static Dialog dialog_for(const DifficultyScreen *page, Screen screen) {
    Dialog dialog = dialog_of(screen, 940, 484);
    hints_add(&dialog.hints, (Hint){.action = ACTION_CONFIRM, .label = done_label(page)});
    return dialog;
}

static ListShape shape_of(const Dialog *dialog) {
    Rect body = dialog->body;
    return (ListShape){.place = {body.x, body.y + 4, LIST_WIDTH, body.height},
                       .count = ROW_DONE + 1,
                       .row_height = ROW_HEIGHT};
}

static Rect level_place(const Dialog *dialog, int level) {
    Rect body = dialog->body;
    return (Rect){body.x + LIST_WIDTH + 30, body.y + 4 + (float)level * LEVEL_HEIGHT,
                  body.width - LIST_WIDTH - 30, LEVEL_HEIGHT - 4};
}

static void turn_dial(DifficultyScreen *page, const Dialog *dialog, Action action, vec2s pointer) {
    Dial dial = page->list.focus;
    ListShape shape = shape_of(dialog);
    Rect row = list_row_place(&page->list, &shape, page->list.focus);
    int step = list_step_of(action, row, pointer);
    page->levels[dial] = wrap_index(page->levels[dial] + step, dials[dial].count);
    for (int level = 0; action == ACTION_CLICK && level < dials[dial].count; level++)
        if (rect_contains(level_place(dialog, level), pointer))
            page->levels[dial] = level;
}

static void act(void *state, Action action, const Occasion *occasion) {
    DifficultyScreen *page = state;
    Dialog dialog = dialog_for(page, occasion->screen);
    ListShape shape = shape_of(&dialog);
    action = hints_translate(&dialog.hints, action, occasion->pointer);
    page->refusal[0] = '\0';
    page->is_open = action != ACTION_CANCEL;
    bool is_chosen = list_act(&page->list, &shape, action, occasion->pointer);
    if (action == ACTION_CONFIRM || (is_chosen && page->list.focus == ROW_DONE))
        occasion->interface->errand =
            (Errand){.kind = page->purpose,
                     .difficulty = {page->levels[DIAL_DUNGEON], page->levels[DIAL_PUZZLES]},
                     .combat = page->levels[DIAL_COMBAT]};
    else if (page->list.focus != ROW_DONE)
        turn_dial(page, &dialog, action, occasion->pointer);
}

static bool point(void *state, const Occasion *occasion) {
    DifficultyScreen *page = state;
    Dialog dialog = dialog_for(page, occasion->screen);
    ListShape shape = shape_of(&dialog);
    return list_point(&page->list, &shape, occasion->pointer);
}

static bool is_shown(const void *state, G_GNUC_UNUSED const Game *game) {
    return ((const DifficultyScreen *)state)->is_open;
}

static void draw_level(Canvas *canvas, const char *label, const char *text, Rect place, bool is_chosen) {
    if (is_chosen)
        canvas_gradient(canvas, place, paint(COLOUR_DIM_BRASS, 0.55F), paint(COLOUR_DIM_BRASS, 0.05F));
    ornament_gem(canvas, place.x + 18, place.y + 19, is_chosen ? 7 : 4,
                 is_chosen ? COLOUR_GOLD : COLOUR_DIM_BRASS);
    label_draw(canvas, label, place.x + 36, place.y + 26,
               &(LabelStyle){.size = 23, .colour = paint(is_chosen ? COLOUR_GOLD : COLOUR_TEXT, 1)});
    LabelStyle style = {.size = 19,
                        .colour = paint(is_chosen ? COLOUR_TEXT : COLOUR_MUTED, 1),
                        .max_width = place.width - 44};
    g_auto(GStrv) lines = label_wrap(canvas, text, &style, 2);
    for (int i = 0; lines[i]; i++)
        label_draw(canvas, lines[i], place.x + 36, place.y + 48 + (float)i * 20, &style);
}

// On the last row, it sums up the four that shape the game.
static void draw_levels(const DifficultyScreen *page, Canvas *canvas, const Dialog *dialog) {
    Dial focus = page->list.focus;
    for (int level = 0; focus < DIAL_COUNT && level < dials[focus].count; level++)
        draw_level(canvas, dials[focus].levels[level].label, dials[focus].levels[level].text,
                   level_place(dialog, level), level == page->levels[focus]);
    for (Dial dial = 0; focus == DIAL_COUNT && dial < DIAL_MINIMAP; dial++) {
        int level = page->levels[dial];
        g_autofree char *label =
            g_strdup_printf("%s: %s", dials[dial].label, dials[dial].levels[level].label);
        draw_level(canvas, label, dials[dial].levels[level].text, level_place(dialog, dial), false);
    }
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    static const char *const titles[] = {
        [ERRAND_NEW_GAME] = "New Game", [ERRAND_NEW_RUN] = "New Run", [ERRAND_DIFFICULTY] = "Difficulty"};
    const DifficultyScreen *page = state;
    Dialog dialog = dialog_for(page, occasion->screen);
    ListShape shape = shape_of(&dialog);
    dialog_draw(&dialog, canvas, occasion, titles[page->purpose],
                *page->refusal ? page->refusal : "Each can be changed by itself, at any time outside battle.",
                *page->refusal);
    for (int i = 0; i <= ROW_DONE; i++) {
        ListRow row = {.label = done_label(page)};
        if (i < ROW_DONE)
            row = (ListRow){
                .label = dials[i].label, .value = dials[i].levels[page->levels[i]].label, .is_stepped = true};
        list_draw_row(canvas, &row, list_row_place(&page->list, &shape, i), i == page->list.focus);
    }
    canvas_fill(canvas,
                (Rect){dialog.body.x + LIST_WIDTH + 14, dialog.body.y + 4, 1, dialog.body.height - 14},
                paint(COLOUR_DIM_BRASS, 1));
    draw_levels(page, canvas, &dialog);
}

const ScreenDef difficulty_screen = {.size = sizeof(DifficultyScreen),
                                     .is_shown = is_shown,
                                     .hides_hud = true,
                                     .act = act,
                                     .point = point,
                                     .draw = draw};
