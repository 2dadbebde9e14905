#include "ui/dialogue_screen.h"

#include "base/curve.h"
#include "base/text.h"
#include "ui/hints.h"
#include "ui/interface.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/picture.h"
#include "ui/scene_page.h"

#include <math.h>

enum { PAGE_LINES = 4, CHOICE_LINES = 2 };

static const float PANEL_WIDTH = 1040;
static const float PANEL_HEIGHT = 204;
static const float INSET = 44;
static const float LINE_HEIGHT = 32;
static const float CHOICE_HEIGHT = 44;
static const float FADE_SECONDS = 0.2F;

// A press in the first moments was meant for what came before.
static const float DEAF_SECONDS = 0.25F;

static bool is_shown(G_GNUC_UNUSED const void *state, const Game *game) {
    return game->mode == MODE_DIALOGUE;
}

static Rect panel_of(Screen screen) {
    return (Rect){(screen.width - PANEL_WIDTH) / 2, screen.height - PANEL_HEIGHT - 22, PANEL_WIDTH,
                  PANEL_HEIGHT};
}

// Clicks are taken with no font at hand, so the width goes by the count of letters.
static ListShape shape_of(const Dialogue *dialogue, Screen screen) {
    long longest = 0;
    for (int i = 0; i < dialogue->choice_count; i++)
        longest = MAX(longest, g_utf8_strlen(dialogue->choices[i], -1));
    Rect panel = panel_of(screen);
    float width = CLAMP(110 + 10 * (float)longest, 320, 570),
          height = CHOICE_HEIGHT * (float)dialogue->choice_count;
    return (ListShape){.place = {panel.x + panel.width - width - 12, panel.y - height - 20, width, height},
                       .count = dialogue->choice_count,
                       .row_height = CHOICE_HEIGHT};
}

Rect dialogue_choice_place(const Dialogue *dialogue, Screen screen, int index) {
    ListShape shape = shape_of(dialogue, screen);
    return list_row_place(&(List){0}, &shape, index);
}

static bool is_on_last_page(const DialogueScreen *talk) {
    return talk->page + 1 >= talk->page_count;
}

static void forget(void *state) {
    *(DialogueScreen *)state = (DialogueScreen){0};
}

static void follow(void *state, const Occasion *occasion) {
    DialogueScreen *talk = state;
    bool goes_on = is_shown(state, occasion->game);
    *talk = (DialogueScreen){.presence = goes_on ? talk->presence : 0, .is_waiting = goes_on};
}

static double rest(const void *state) {
    const DialogueScreen *talk = state;
    return talk->is_waiting && talk->age < DEAF_SECONDS ? 0 : INFINITY;
}

static bool advance(void *state, double seconds, const Occasion *occasion) {
    DialogueScreen *talk = state;
    talk->is_waiting = interface_top_screen(occasion->interface, occasion->game) == &dialogue_screen;
    if (rest(talk) > 0)
        return false;
    talk->age += (float)seconds;
    talk->presence = MIN(talk->presence + (float)seconds / FADE_SECONDS, 1);
    return true;
}

static void answer(DialogueScreen *talk, Action action, const Occasion *occasion) {
    const Dialogue *dialogue = &occasion->game->dialogue;
    ListShape shape = shape_of(dialogue, occasion->screen);
    int number = action >= ACTION_FIRST_CHOICE ? (int)(action - ACTION_FIRST_CHOICE) + 1 : 0;
    if (action <= ACTION_LAST_CHOICE && number > 0 && number <= dialogue_answer_count(dialogue))
        talk->answer = number;
    else if (dialogue->choice_count == 0)
        talk->answer = action == ACTION_CONFIRM || action == ACTION_CLICK;
    else if (list_act(&talk->choices, &shape, action, occasion->pointer))
        talk->answer = talk->choices.focus + 1;
}

static void act(void *state, Action action, const Occasion *occasion) {
    DialogueScreen *talk = state;
    if ((talk->age < DEAF_SECONDS && action != ACTION_CANCEL) || talk->answer)
        return;
    if (action == ACTION_CANCEL)
        menu_open(occasion->interface->menu);
    else if (action == ACTION_LEFT || action == ACTION_SCROLL_UP)
        talk->page = MAX(talk->page - 1, 0);
    else if (is_on_last_page(talk))
        answer(talk, action, occasion);
    else
        talk->page += action == ACTION_CONFIRM || action == ACTION_CLICK || action == ACTION_RIGHT;
}

static bool point(void *state, const Occasion *occasion) {
    DialogueScreen *talk = state;
    ListShape shape = shape_of(&occasion->game->dialogue, occasion->screen);
    return is_on_last_page(talk) && list_point(&talk->choices, &shape, occasion->pointer);
}

static bool take_command(void *state, G_GNUC_UNUSED const Game *game, Command *command) {
    DialogueScreen *talk = state;
    if (!talk->answer)
        return false;
    *command = (Command){.kind = COMMAND_CHOOSE, .choice = talk->answer - 1};
    talk->answer = 0;
    return true;
}

// It stands behind the panel, which hides its feet.
static void draw_speaker(Canvas *canvas, const Dialogue *dialogue, Rect panel, float presence) {
    Rect box = {panel.x - 70 - 40 * (1 - presence), panel.y - 440, 600, 600};
    if (canvas_picture_shape(canvas, dialogue->picture) <= 0)
        return;
    ornament_shadow(canvas, rect_grown(box, 60));
    picture_draw(canvas, dialogue->picture, box, paint(COLOUR_WHITE, presence));
}

static void draw_title(Canvas *canvas, const char *title, Rect panel) {
    g_autofree char *words = text_printable(title);
    LabelStyle style = {.size = 27, .colour = paint(COLOUR_GOLD, 1), .align = ALIGN_CENTRE, .max_width = 340};
    style = label_shrunk(canvas, words, style, 16);
    Rect plate = {panel.x + 26, panel.y - 36, MAX(label_width(canvas, words, &style) + 64, 170), 54};
    ornament_panel(canvas, plate);
    label_draw(canvas, words, rect_centre(plate).x, plate.y + 35, &style);
}

static GPtrArray *lines_of(const Canvas *canvas, const char *text, const LabelStyle *style) {
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n", -1);
    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        g_autofree char *words = text_printable(*paragraph);
        g_auto(GStrv) wrapped = label_wrap(canvas, words, style, DIALOGUE_MAX_TEXT);
        // A blank line is kept only within a page.
        if (!*wrapped && lines->len % PAGE_LINES != 0 && paragraph[1])
            g_ptr_array_add(lines, g_strdup(""));
        for (char **line = wrapped; *line; line++)
            g_ptr_array_add(lines, g_strdup(*line));
    }
    return lines;
}

static void draw_words(DialogueScreen *talk, Canvas *canvas, const Dialogue *dialogue, Rect panel) {
    LabelStyle style = {.size = 26,
                        .colour = paint(COLOUR_TEXT, (float)ease(0.3 + talk->age / DEAF_SECONDS)),
                        .typeface = dialogue->title ? TYPEFACE_REGULAR : TYPEFACE_ITALIC,
                        .max_width = panel.width - 2 * INSET};
    g_autoptr(GPtrArray) lines = lines_of(canvas, dialogue->text, &style);
    talk->page_count = MAX(((int)lines->len + PAGE_LINES - 1) / PAGE_LINES, 1);
    talk->page = MIN(talk->page, talk->page_count - 1);
    for (int i = 0; i < PAGE_LINES && talk->page * PAGE_LINES + i < (int)lines->len; i++)
        label_draw(canvas, g_ptr_array_index(lines, talk->page * PAGE_LINES + i), panel.x + INSET,
                   panel.y + 52 + (float)i * LINE_HEIGHT, &style);
}

static void draw_choice(Canvas *canvas, const char *choice, int number, Rect place, bool has_focus) {
    float middle = rect_centre(place).y;
    if (has_focus)
        canvas_gradient(canvas, rect_grown(place, -2), paint(COLOUR_RED, 1), paint(COLOUR_RED, 0.1F));
    ornament_key_cap(canvas, (char[]){(char)('0' + number), '\0'}, place.x + 38, middle);
    g_autofree char *words = text_printable(choice);
    LabelStyle style = {
        .size = 23, .colour = paint(has_focus ? COLOUR_GOLD : COLOUR_TEXT, 1), .max_width = place.width - 62};
    style = label_shrunk(canvas, words, style, 18);
    g_auto(GStrv) lines = label_wrap(canvas, words, &style, CHOICE_LINES);
    float y = middle + 7 - 9.5F * ((float)g_strv_length(lines) - 1);
    for (int i = 0; lines[i]; i++)
        label_draw(canvas, lines[i], place.x + 50, y + 18 * (float)i, &style);
}

static void draw_choices(const DialogueScreen *talk, Canvas *canvas, const Dialogue *dialogue) {
    Screen screen = canvas_screen(canvas);
    ornament_panel(canvas, rect_grown(shape_of(dialogue, screen).place, 12));
    for (int i = 0; i < dialogue->choice_count; i++)
        draw_choice(canvas, dialogue->choices[i], i + 1, dialogue_choice_place(dialogue, screen, i),
                    i == talk->choices.focus);
}

static void draw_footer(const DialogueScreen *talk, Canvas *canvas, const Occasion *occasion, Rect panel) {
    bool asks = is_on_last_page(talk) && occasion->game->dialogue.choice_count > 0;
    Hints hints = {.place = {panel.x, panel.y + panel.height - 44, panel.width - 26, 30}};
    hints_add(&hints, (Hint){.action = ACTION_CONFIRM, .label = asks ? "Answer" : "Go on"});
    hints_draw(&hints, canvas, &occasion->keys);
    g_autofree char *pages = g_strdup_printf("%d of %d", talk->page + 1, talk->page_count);
    if (talk->page_count > 1)
        label_draw(canvas, pages, panel.x + INSET, hints.place.y + 21,
                   &(LabelStyle){.size = 19, .colour = paint(COLOUR_MUTED, 1), .typeface = TYPEFACE_ITALIC});
}

static void draw_scene(DialogueScreen *talk, Canvas *canvas, const Occasion *occasion) {
    const Dialogue *dialogue = &occasion->game->dialogue;
    scene_page_draw(canvas, &(ScenePage){.title = dialogue->title,
                                         .text = dialogue->text,
                                         .picture = dialogue->picture,
                                         .presence = (float)ease(talk->presence),
                                         .clarity = (float)ease(talk->age / DEAF_SECONDS)});
    draw_footer(talk, canvas, occasion, scene_page_footer(occasion->screen));
}

static void draw_speech(DialogueScreen *talk, Canvas *canvas, const Occasion *occasion) {
    const Dialogue *dialogue = &occasion->game->dialogue;
    Screen screen = occasion->screen;
    Rect panel = panel_of(screen);
    float presence = (float)ease(talk->presence);
    canvas_fade(canvas, (Rect){0, 0, screen.width, screen.height}, paint(COLOUR_INK, 0.15F * presence),
                paint(COLOUR_INK, 0.7F * presence));
    draw_speaker(canvas, dialogue, panel, presence);
    canvas_fill(canvas, rect_grown(panel, -8), paint(COLOUR_INK, 1));
    ornament_panel(canvas, panel);
    if (dialogue->title)
        draw_title(canvas, dialogue->title, panel);
    draw_words(talk, canvas, dialogue, panel);
    draw_footer(talk, canvas, occasion, panel);
    if (is_on_last_page(talk) && dialogue->choice_count > 0)
        draw_choices(talk, canvas, dialogue);
    messages_draw_overhead(occasion->interface->messages, canvas);
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    (occasion->game->dialogue.is_scene ? draw_scene : draw_speech)(state, canvas, occasion);
}

const ScreenDef dialogue_screen = {.size = sizeof(DialogueScreen),
                                   .is_shown = is_shown,
                                   .hides_hud = true,
                                   .context = CONTEXT_BATTLE,
                                   .act = act,
                                   .point = point,
                                   .take_command = take_command,
                                   .follow = follow,
                                   .forget = forget,
                                   .advance = advance,
                                   .rest = rest,
                                   .draw = draw};
