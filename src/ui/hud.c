#include "ui/hud.h"

#include "game/cue.h"
#include "ui/gauge.h"
#include "ui/icon.h"
#include "ui/key_ring.h"
#include "ui/label.h"
#include "ui/minimap.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/party_card.h"

#include <math.h>

static const float COMPASS_SIZE = 90;

static void draw_place_name(Canvas *canvas, const Game *game) {
    const Map *map = game->map;
    const float widest = 620;
    LabelStyle name = {
        .size = 30, .colour = paint(COLOUR_TEXT, 1), .align = ALIGN_CENTRE, .max_width = widest};
    LabelStyle subtitle = {.size = 19,
                           .colour = paint(COLOUR_TEXT, 0.9F),
                           .typeface = TYPEFACE_ITALIC,
                           .align = ALIGN_CENTRE,
                           .max_width = widest};
    g_autofree char *second_line =
        game->descent.depth > 0
            ? g_strdup_printf("%s  ·  Score %d", map->subtitle ? map->subtitle : "", game->descent.score)
            : g_strdup(map->subtitle ? map->subtitle : "");
    float width =
        fmaxf(fmaxf(label_width(canvas, map->name, &name), label_width(canvas, second_line, &subtitle)),
              140) +
        36;
    float x = SCREEN_MARGIN + width / 2;
    ornament_shadow(canvas, rect_around(x, map->subtitle ? 52 : 38, width * 1.9F, map->subtitle ? 190 : 130));
    ornament_rule(canvas, x, 53.5F, width);
    label_draw(canvas, map->name, x, 42, &name);
    label_draw(canvas, second_line, x, 75, &subtitle);
}

// The dial is fixed, as the minimap is, and the needle shows the way that the party faces.
static void draw_compass(Canvas *canvas, float x, float y, float yaw, bool has_needle) {
    const float letter_radius = 31;
    Stamp dial = {.art = ART_COMPASS,
                  .place = rect_around(x, y, COMPASS_SIZE, COMPASS_SIZE),
                  .colour = paint(COLOUR_WHITE, 1)};
    canvas_stamp(canvas, &dial);
    dial.art = ART_COMPASS_ROSE;
    dial.rotation = yaw;
    if (has_needle)
        canvas_stamp(canvas, &dial);
    Direction facing = direction_turned(DIRECTION_NORTH, (int)lroundf(yaw / 90));
    for (Direction direction = 0; (int)direction < DIRECTION_COUNT; direction++) {
        const char letter[] = {g_ascii_toupper(direction_name(direction)[0]), '\0'};
        label_draw(
            canvas, letter, x + letter_radius * direction_dx(direction),
            y + letter_radius * direction_dy(direction) + 4.5F,
            &(LabelStyle){.size = 14,
                          .colour = paint(has_needle && direction == facing ? COLOUR_GOLD : COLOUR_MUTED, 1),
                          .align = ALIGN_CENTRE});
    }
}

// The bar grows hotter as monsters draw near.
static void draw_danger(Canvas *canvas, const Game *game, float left, float y) {
    static const struct {
        const char *word;
        unsigned colour;
    } stages[] = {{"Quiet", COLOUR_DIAMOND}, {"Stirring", COLOUR_GOLD}, {"Close", COLOUR_HARM}};
    bool is_calm = !game_encounters(game);
    int stage = MIN(game->danger * 3 / DANGER_FULL, 2);
    unsigned colour = is_calm ? COLOUR_MUTED : stages[stage].colour;
    icon_draw_tinted(canvas, "eye", (vec2s){{left + 13, y}}, 26, paint(is_calm ? 0x686068 : COLOUR_WHITE, 1));
    label_draw(canvas, is_calm ? "Calm" : stages[stage].word, left + 33, y + (is_calm ? 6 : 0),
               &(LabelStyle){.size = 19, .colour = paint(colour, 1), .typeface = TYPEFACE_ITALIC});
    if (!is_calm)
        gauge_bar(canvas, (Rect){left + 34, y + 9, 96, 5}, (float)game->danger / DANGER_FULL, colour);
}

static void draw_fortunes(Canvas *canvas, const Game *game) {
    float y = canvas_screen(canvas).height - PARTY_CARDS_RISE - 36;
    ornament_shade(canvas, (Rect){-SCREEN_MARGIN, y - 48, game_encounters(game) ? 164 : 120, 66});
    g_autofree char *gold = g_strdup_printf("%d", game->party.gold);
    icon_draw(canvas, "coin", (vec2s){{SCREEN_MARGIN + 13, y - 33}}, 24);
    label_draw(canvas, gold, SCREEN_MARGIN + 33, y - 26,
               &(LabelStyle){.size = 21, .colour = paint(COLOUR_GOLD, 1)});
    draw_danger(canvas, game, SCREEN_MARGIN, y);
}

Rect hud_bearings_place(Screen screen, Automap minimap) {
    float width = minimap == AUTOMAP_OFF ? COMPASS_SIZE : MINIMAP_SIZE;
    return (Rect){screen.width - SCREEN_MARGIN - width, SCREEN_MARGIN, width,
                  COMPASS_SIZE + (minimap == AUTOMAP_OFF ? 0 : MINIMAP_SIZE + 5)};
}

void hud_draw(Canvas *canvas, const Game *game, Viewpoint place, Automap minimap, float foot) {
    Rect bearings = hud_bearings_place(canvas_screen(canvas), minimap);
    float bottom = bearings.y + bearings.height;
    draw_place_name(canvas, game);
    if (minimap != AUTOMAP_OFF)
        minimap_draw(canvas, game, minimap, place, rect_corner(bearings, 0));
    draw_compass(canvas, rect_centre(bearings).x, bottom - COMPASS_SIZE / 2, (float)place.yaw,
                 !game_is_lost(game));
    key_ring_draw(canvas, game, bearings.x + bearings.width, bottom + 5, foot);
    draw_fortunes(canvas, game);
}

static const char *script_prompt(const Game *game) {
    const Script *script = game_is_in_darkness(game) ? NULL : cue_awaiting_use(game);
    if (!script)
        return NULL;
    return script->prompt ? script->prompt : "Use";
}

// The house, lever or stairs that `use` would work, or NULL.
static const Feature *feature_at_hand(const Game *game) {
    const Feature *house = map_find_on_side(game->map, game->pose.cell, FEATURE_HOUSE, game->pose.facing);
    g_auto(Move) move = move_create();
    if (house || !move_plan_use(&move, game->dungeon, game_place(game), game->pose.facing))
        return house;
    return g_ptr_array_index(move.acts, 0);
}

bool hud_prompt_is_out_of_view(const Game *game) {
    const Feature *feature = feature_at_hand(game);
    return feature &&
           feature != map_find_on_side(game->map, game->pose.cell, feature->kind, game->pose.facing);
}

char *hud_prompt(const Game *game) {
    const Feature *feature = feature_at_hand(game);
    if (!feature)
        return g_strdup(script_prompt(game));
    if (feature->kind == FEATURE_HOUSE)
        return g_strdup(feature->service->def.title);
    if (feature->kind == FEATURE_SWITCH)
        return game_is_in_darkness(game) ? NULL : g_strdup("Pull the lever");
    if (feature->title)
        return g_strdup_printf("Take %s", feature->title);
    return g_strdup(feature->leads_up ? "Climb the stairs" : "Go down the stairs");
}
