#include "ui/closing_screen.h"

#include "base/curve.h"
#include "base/text.h"
#include "game/journal.h"
#include "ui/hints.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/picture.h"
#include "ui/scene_page.h"

#include <math.h>

// It is deaf meanwhile, since the player has been pressing on through speeches.
static const float FADE_SECONDS = 1.2F;

static const float PORTRAIT_SIZE = 136;
static const float PORTRAIT_PITCH = 180;
static const float ROLL_HEIGHT = 270;

typedef struct {
    const Feature *goal; // NULL unless it is due
    float age;
} ClosingScreen;

static void follow(void *state, const Occasion *occasion) {
    for (int i = 0; i < game_event_count(occasion->game); i++) {
        Event event = game_event(occasion->game, i);
        if (event.kind == EVENT_FEATURE && event.feature->kind == FEATURE_GOAL && event.feature->title)
            *(ClosingScreen *)state = (ClosingScreen){.goal = event.feature};
    }
}

static void forget(void *state) {
    *(ClosingScreen *)state = (ClosingScreen){0};
}

// A script that is speaking finishes first.
static bool is_shown(const void *state, const Game *game) {
    return ((const ClosingScreen *)state)->goal && game->mode == MODE_EXPLORE;
}

static double rest(const void *state) {
    const ClosingScreen *closing = state;
    return closing->goal && closing->age < FADE_SECONDS ? 0 : INFINITY;
}

static bool advance(void *state, double seconds, const Occasion *occasion) {
    if (rest(state) > 0 || !is_shown(state, occasion->game))
        return false;
    ((ClosingScreen *)state)->age += (float)seconds;
    return true;
}

static void act(void *state, Action action, G_GNUC_UNUSED const Occasion *occasion) {
    if (rest(state) > 0 && (action == ACTION_CONFIRM || action == ACTION_CANCEL || action == ACTION_CLICK))
        forget(state);
}

static void draw_member(Canvas *canvas, const Character *member, Rect place, float clarity) {
    canvas_fill(canvas, place, paint(COLOUR_INK, clarity));
    picture_draw_portrait(canvas, member->portrait, member->class, place, paint(COLOUR_WHITE, clarity));
    ornament_frame(canvas, rect_grown(place, 6), paint(COLOUR_WHITE, clarity));
    LabelStyle style = {.size = 24,
                        .colour = paint(COLOUR_TEXT, clarity),
                        .align = ALIGN_CENTRE,
                        .max_width = PORTRAIT_PITCH - 8};
    g_autofree char *name = text_printable(member->name);
    label_draw(canvas, name, rect_centre(place).x, place.y + place.height + 34, &style);
    g_autofree char *rank = g_strdup_printf("%s, level %d", member->class->def.title, member->level);
    style.size = 19;
    style.colour = paint(COLOUR_TEXT, 0.85F * clarity);
    style.typeface = TYPEFACE_ITALIC;
    style = label_shrunk(canvas, rank, style, 13);
    label_draw(canvas, rank, rect_centre(place).x, place.y + place.height + 58, &style);
}

static char *tell_deeds(const Game *game) {
    int64_t slain = 0;
    for (int i = 0; i < rules_count(game_rules(game), DEFINES_MONSTER); i++)
        slain += game->party.bestiary[i].slain;
    g_autoptr(GArray) entries = journal_read(game);
    int done = 0, quests = world_quest_count(game->dungeon->world);
    for (guint i = 0; i < entries->len; i++)
        done += g_array_index(entries, JournalEntry, i).step->is_ending;
    GString *deeds = g_string_new(NULL);
    g_string_printf(deeds, "Monsters slain: %" G_GINT64_FORMAT, slain);
    if (quests > 0)
        g_string_append_printf(deeds, "     Quests done: %d of %d", done, quests);
    return g_string_free(deeds, FALSE);
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    const ClosingScreen *closing = state;
    const Party *party = &occasion->game->party;
    float clarity = (float)ease(closing->age / FADE_SECONDS);
    scene_page_draw(canvas, &(ScenePage){.title = closing->goal->title,
                                         .text = closing->goal->text ? closing->goal->text : "",
                                         .presence = 1,
                                         .clarity = clarity,
                                         .floor = ROLL_HEIGHT});
    Rect footer = scene_page_footer(occasion->screen);
    for (int i = 0; i < party->member_count; i++)
        draw_member(
            canvas, &party->members[i],
            rect_around(footer.width / 2 + PORTRAIT_PITCH * ((float)i - (float)(party->member_count - 1) / 2),
                        footer.y - 170, PORTRAIT_SIZE, PORTRAIT_SIZE),
            clarity);
    g_autofree char *deeds = tell_deeds(occasion->game);
    label_draw(canvas, deeds, footer.width / 2, footer.y + 41,
               &(LabelStyle){.size = 22, .colour = paint(COLOUR_TEXT, clarity), .align = ALIGN_CENTRE});
    Hints hints = {.place = {0, footer.y + 20, footer.width - 26, 30}};
    hints_add(&hints, (Hint){.action = ACTION_CONFIRM, .label = "Play on"});
    if (rest(closing) > 0)
        hints_draw(&hints, canvas, &occasion->keys);
}

const ScreenDef closing_screen = {.size = sizeof(ClosingScreen),
                                  .is_shown = is_shown,
                                  .hides_hud = true,
                                  .act = act,
                                  .follow = follow,
                                  .forget = forget,
                                  .advance = advance,
                                  .rest = rest,
                                  .draw = draw};
