#include "battle/panels.h"

#include "battle/layout.h"
#include "save/setting.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/pane.h"
#include "ui/picture.h"

static const float BAND_TEXT_WIDTH = 860;
static const float KEY_PITCH = 29;

typedef struct {
    char **lines;
    LabelStyle style;
} Paragraph;

// In smaller type, if that makes it fit.
static Paragraph paragraph_of(const Canvas *canvas, const char *text, float size, unsigned colour,
                              guint most) {
    Paragraph paragraph = {
        .style = {
            .size = size, .colour = paint(colour, 1), .align = ALIGN_CENTRE, .max_width = BAND_TEXT_WIDTH}};
    g_auto(GStrv) trial = label_wrap(canvas, text ? text : "", &paragraph.style, (int)most);
    paragraph.style.size -= g_strv_length(trial) == most ? 3 : 0;
    paragraph.lines = label_wrap(canvas, text ? text : "", &paragraph.style, (int)most);
    return paragraph;
}

static float pitch_of(const Paragraph *paragraph) {
    return paragraph->style.size + 3;
}

// The lead is written again, in gold, over the start of the first line.
static void gild(Canvas *canvas, const char *lead, const Paragraph *first, float x, float top) {
    if (!lead || !first->lines[0] || !g_str_has_prefix(first->lines[0], lead))
        return;
    LabelStyle style = {.size = first->style.size, .colour = paint(COLOUR_GOLD, 1)};
    label_draw(canvas, lead, x - label_width(canvas, first->lines[0], &first->style) / 2,
               top + pitch_of(first) - 1, &style);
}

void panels_draw_band(Canvas *canvas, const BandWords *words, float top) {
    g_autofree char *heading = g_strconcat(words->lead ? words->lead : "", words->text, NULL);
    Paragraph parts[] = {paragraph_of(canvas, heading, 23, COLOUR_TEXT, 4),
                         paragraph_of(canvas, words->detail, 19, COLOUR_MUTED, 4),
                         paragraph_of(canvas, words->warning, 19, COLOUR_HARM, 2)};
    float x = canvas_screen(canvas).width / 2;
    float height = 10;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        height += (float)g_strv_length(parts[i].lines) * pitch_of(&parts[i]);
    ornament_band(canvas, rect_around(x, top + height / 2, BAND_TEXT_WIDTH + 140, height), 0.12F,
                  paint(COLOUR_INK, 0.85F));
    ornament_band(canvas, rect_around(x, top, BAND_TEXT_WIDTH, 1), 0.5F, paint(COLOUR_BRASS, 1));
    ornament_band(canvas, rect_around(x, top + height, BAND_TEXT_WIDTH, 1), 0.5F, paint(COLOUR_BRASS, 1));
    float y = top - 1;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        for (char **line = parts[i].lines; *line; line++)
            label_draw(canvas, *line, x, y += pitch_of(&parts[i]), &parts[i].style);
    gild(canvas, words->lead, &parts[0], x, top);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_strfreev(parts[i].lines);
}

static void draw_tile(Canvas *canvas, const Cast *cast, FighterId fighter, Rect tile, bool is_up) {
    enum { FOES_GROUND = 0x5a1c20, PARTYS_GROUND = 0x232a32 };
    const Figure *figure = &cast->figures[fighter];
    if (is_up)
        ornament_glow(canvas, tile, 10, paint(COLOUR_GOLD, 0.7F));
    canvas_fill(canvas, rect_grown(tile, 2),
                paint(is_up             ? COLOUR_GOLD
                      : figure->monster ? COLOUR_RED
                                        : COLOUR_DIM_BRASS,
                      1));
    canvas_fill(canvas, tile, paint(figure->monster ? FOES_GROUND : PARTYS_GROUND, 1));
    const Portrait *portrait = figure->monster ? NULL : cast->members[fighter].portrait;
    if (figure->monster)
        picture_draw_monster_face(canvas, figure->monster, tile, paint(COLOUR_WHITE, 1));
    else
        picture_draw_cropped(canvas, portrait ? portrait->picture : NULL, tile, 1.45F,
                             paint(COLOUR_WHITE, 1));
    const char letter[] = {cast_letter(cast, fighter), '\0'};
    label_draw(canvas, letter, tile.x + 2, tile.y + tile.height - 3,
               &(LabelStyle){.size = 17, .colour = paint(COLOUR_WHITE, 1)});
    if (figure->winding)
        label_draw(canvas, "!", tile.x - 14, tile.y + 36,
                   &(LabelStyle){.size = 36, .colour = paint(COLOUR_HARM, 1), .align = ALIGN_CENTRE});
}

void panels_draw_order(Canvas *canvas, const Playback *playback, const Game *game) {
    const float top = 46;
    const float pitch = BATTLE_TILE_SIDE + 7;
    Screen screen = canvas_screen(canvas);
    FighterId order[MAX_TURNS_IN_ROUND];
    int count = playback_order(playback, game, order, MAX_TURNS_IN_ROUND);
    if (count == 0)
        return;
    float x = screen.width - SCREEN_MARGIN - 4 - BATTLE_TILE_SIDE;
    int shown = MIN(count, (int)((battle_layout_floor(screen) - top - 10) / pitch));
    LabelStyle style = {.size = 18,
                        .colour = paint(COLOUR_MUTED, 1),
                        .typeface = TYPEFACE_ITALIC,
                        .align = ALIGN_CENTRE,
                        .max_width = 80};
    g_autofree char *round = g_strdup_printf("Round %d", playback->round);
    ornament_shadow(canvas, rect_around(x + BATTLE_TILE_SIDE / 2, top - 18, 150, 70));
    label_draw(canvas, round, x + BATTLE_TILE_SIDE / 2, top - 12, &style);
    for (int i = 0; i < shown; i++)
        draw_tile(canvas, &playback->cast, order[i],
                  (Rect){x, top + (float)i * pitch, BATTLE_TILE_SIDE, BATTLE_TILE_SIDE},
                  i == 0 && playback->up != NOBODY);
    g_autofree char *rest = g_strdup_printf("+%d", count - shown);
    if (count > shown)
        label_draw(canvas, rest, x + BATTLE_TILE_SIDE / 2, top + (float)shown * pitch + 12, &style);
}

void panels_draw_recap(Canvas *canvas, const BattleLog *log) {
    const float top = SCREEN_MARGIN + 4 * KEY_PITCH + 8;
    const float pitch = 17;
    enum { LINES = 9 }; // the menu begins below them
    LabelStyle style = {.size = 16, .max_width = BATTLE_MENU_WIDTH + 10};
    ornament_shade(canvas,
                   (Rect){-SCREEN_MARGIN, top, style.max_width + 2 * SCREEN_MARGIN, LINES * pitch + 8});
    int free_lines = LINES;
    const LogEntry *entry = NULL;
    for (int age = 0; (entry = battle_log_entry(log, age)); age++) {
        g_autofree char *text = g_strconcat(entry->doer, entry->text->str, NULL);
        g_auto(GStrv) lines = label_wrap(canvas, text, &style, 5);
        free_lines -= (int)g_strv_length(lines);
        style.colour = paint(entry->is_heading ? COLOUR_BRASS
                             : entry->is_foes  ? COLOUR_HARM
                                               : COLOUR_TEXT,
                             1);
        if (free_lines < 0)
            break;
        for (int i = 0; lines[i]; i++)
            label_draw(canvas, lines[i], SCREEN_MARGIN, top + (float)(free_lines + i + 1) * pitch - 3,
                       &style);
        if (entry->is_opening)
            break;
    }
}

float panels_draw_log(Canvas *canvas, const BattleLog *log, float scroll) {
    Screen screen = canvas_screen(canvas);
    Rect panel = {screen.width / 2 - 420, SCREEN_MARGIN, 840, battle_layout_floor(screen) - SCREEN_MARGIN};
    g_auto(Pane) pane = pane_create();
    for (int age = MIN(log->count, LOG_ENTRIES); age-- > 0;) {
        const LogEntry *entry = battle_log_entry(log, age);
        const char *text = pane_format(&pane, "%s%s", entry->doer, entry->text->str);
        pane_add(&pane, entry->is_heading ? (Block){.kind = BLOCK_HEADING, .label = text}
                                          : (Block){.text = text,
                                                    .tone = entry->is_foes ? COLOUR_HARM
                                                            : *entry->doer ? COLOUR_TEXT
                                                                           : COLOUR_GOLD});
    }
    ornament_panel(canvas, panel);
    return pane_draw_from_end(&pane, canvas, rect_grown(panel, -22), scroll);
}

Rect panels_key_place(Action action) {
    return (Rect){SCREEN_MARGIN, SCREEN_MARGIN + (float)(action - ACTION_REPEAT_ROUND) * KEY_PITCH, 150,
                  KEY_PITCH};
}

void panels_draw_keys(Canvas *canvas, const Occasion *occasion, bool is_auto) {
    g_autofree char *speed = g_strdup_printf(
        "Speed: %s", setting_def(SETTING_BATTLE_SPEED)->keywords[occasion->settings->battle_speed]);
    const char *labels[] = {"Repeat", is_auto ? "Auto: on" : "Auto", speed, "Log"};
    ornament_shade(canvas, (Rect){-SCREEN_MARGIN, -SCREEN_MARGIN, 160, 4 * KEY_PITCH + 2 * SCREEN_MARGIN});
    for (Action action = ACTION_REPEAT_ROUND; action <= ACTION_BATTLE_LOG; action++) {
        Rect place = panels_key_place(action);
        const char *key = key_name(&occasion->keys, action);
        float left = place.x + (*key ? ornament_key_cap_width(canvas, key) : 0);
        if (*key)
            ornament_key_cap(canvas, key, left, rect_centre(place).y);
        bool is_lit = is_auto && action == ACTION_AUTO_BATTLE;
        label_draw(canvas, labels[action - ACTION_REPEAT_ROUND], left + 7, rect_centre(place).y + 6,
                   &(LabelStyle){.size = 19,
                                 .colour = paint(is_lit ? COLOUR_SOUL : COLOUR_MUTED, 1),
                                 .typeface = TYPEFACE_ITALIC});
    }
}
